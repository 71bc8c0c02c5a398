#pragma once

#include "school_scene.hpp"

namespace jokerjack::scenes::school {

/// Takes a number for an answer: by one click on a row of them, by its digits, or by left and right.
class NumberLine {
public:
    using Give = std::function<void(Decimal)>;

    explicit NumberLine(const game::Question& question);

    /// `plate` shows the number in hand, and gives it when pressed.
    void compose(Frame& frame, Rect row, Rect plate, const Give& give);

private:
    [[nodiscard]] std::int64_t places() const { return place_of(range_.most) + 1; }
    [[nodiscard]] std::int64_t place_of(Decimal number) const;
    [[nodiscard]] Decimal number_at(std::int64_t place) const;
    /// Empty while what has been typed is no number.
    [[nodiscard]] std::optional<Decimal> in_hand() const;
    void scroll_to(std::int64_t first);
    void point_at(std::int64_t place);
    void type(const std::string& typed);
    void compose_row(Frame& frame, Rect row, const Give& give);

    game::Ask ask_;
    game::NumberRange range_;
    std::int64_t in_view_;
    std::int64_t first_ = 0;
    std::int64_t pointed_;
    std::string typed_;
};

}  // namespace jokerjack::scenes::school
