#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack::storage {

struct Problem {
    std::string file;
    std::size_t line = 0;  ///< 0 if it is about the whole file.
    std::string cause;

    /// "jokers.toml:5: 'price' is missing"
    [[nodiscard]] std::string message() const;
    bool operator==(const Problem&) const = default;
};

/// What a Node throws, with its parts still apart.
class ProblemFound : public UserError {
public:
    explicit ProblemFound(Problem found) : UserError(found.message()), problem(std::move(found)) {}

    Problem problem;
};

/// Lets a reader go on after a fault, so that an author sees them all at once.
class Problems {
public:
    /// Once there are `most`, nothing more is attempted.
    explicit Problems(std::size_t most = 1000) : most_(most) {}

    void add(Problem problem);
    void add(const Node& node, std::string cause) { add({*node.file, node.line, std::move(cause)}); }
    /// Runs one step of reading and keeps what it throws. Returns whether the step found nothing wrong.
    bool attempt(const std::function<void()>& step);
    /// The same, for a step that may also refuse the file as a whole.
    bool attempt(const Path& file, const std::function<void()>& step);

    /// It rises with each fault, even one that is not kept.
    [[nodiscard]] std::size_t faults() const { return faults_; }
    [[nodiscard]] bool full() const { return kept_.size() >= most_; }
    /// By file and line.
    [[nodiscard]] std::vector<Problem> sorted() const;
    void throw_first() const;

private:
    std::size_t most_;
    std::size_t faults_ = 0;
    std::vector<Problem> kept_;
};

/// A key that is given twice in different letter case is added to the problems. The first fault of syntax is thrown.
Node parse_toml(std::string_view bytes, std::string file_name, Problems& problems);

}  // namespace jokerjack::storage
