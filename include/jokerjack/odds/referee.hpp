#pragma once

#include <memory>
#include <optional>
#include <stop_token>

#include "jokerjack/domain/classic/counting.hpp"
#include "jokerjack/odds/advice.hpp"

namespace jokerjack::odds {

/// The coach of one classic table, speaking for one Judge. Copies share the chart or indices once those are worked
/// out, and may be asked from any thread.
class Referee {
public:
    /// For the exact shoe, at any table.
    Referee() = default;
    Referee(Judge judge, const TableRules& rules, const CountSystem& system);

    [[nodiscard]] Judge judge() const { return judge_; }
    /// Does ahead what the first `advise` would have to, which for the count takes seconds. False if cancelled.
    [[nodiscard]] bool prepare(const std::stop_token& stop = {}) const;
    /// The exact worth of each move, with the judge's move first. A round must be in play. Empty if cancelled.
    [[nodiscard]] std::optional<Advice> advise(const ClassicView& view, const std::stop_token& stop = {}) const;

private:
    struct Book;

    Judge judge_ = Judge::Shoe;
    std::shared_ptr<Book> book_;
};

}  // namespace jokerjack::odds
