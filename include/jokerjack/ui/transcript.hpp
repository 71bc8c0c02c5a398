#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "jokerjack/ui/geometry.hpp"

namespace jokerjack::ui {

/// When a text is read aloud. Whatever is painted is read as it appears, unless its scene says otherwise.
enum class Heard : std::uint8_t { Always, OnRequest, Never };

/// A text of a frame, for the ear.
struct Passage {
    std::string text;
    Rect box;  ///< Empty for one that belongs to no place, and so to no control.
    Heard heard{};
    bool is_aside = false;  ///< It is not painted.
};
using Transcript = std::vector<Passage>;

/// Says how what is painted while it lives is heard.
class [[nodiscard]] Hearing {
public:
    Hearing(Heard& in_force, Heard wanted) : in_force_(in_force), before_(std::exchange(in_force, wanted)) {}
    ~Hearing() { in_force_ = before_; }
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;

private:
    Heard& in_force_;
    Heard before_;
};

}  // namespace jokerjack::ui
