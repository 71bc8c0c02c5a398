#pragma once

#include <optional>
#include <string>

#include "commands.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/odds/count_gauge.hpp"
#include "jokerjack/odds/review.hpp"

namespace jokerjack::terminal {

/// The judge and the count of the text game's classic tables. Until a judge is chosen, hints go by the exact shoe and
/// no mistake is flagged.
class Trainer {
public:
    /// Throws a UserError for a --judge or --count that is unknown.
    Trainer(const Invocation& call, const game::Session& session);

    /// Throws a UserError if the flags ask for what this table lacks.
    void check_table(const TableRules& rules) const;
    /// Carries out a line that begins with "judge" or "count". False for any other.
    bool take(const std::string& line);
    [[nodiscard]] const odds::Referee& referee();

    /// Call it before a move that is allowed.
    void judge(Move move);
    /// Both add the count, if it is shown.
    void tell();
    void add_to(storage::Json& state);

private:
    struct Edges {
        odds::ShoeValue exact;
        double estimate = 0;
    };

    [[nodiscard]] Edges weigh_shoe();
    void choose_count(const std::string& id);
    void say(const game::RichText& words) const;

    const Invocation& call_;
    const game::Session& session_;
    std::optional<Judge> judge_;
    std::optional<CountSystem> system_;
    bool shows_count_ = false;
    std::optional<odds::Referee> referee_;
    std::optional<odds::CountGauge> gauge_;
    std::optional<odds::Mistake> mistake_;
};

}  // namespace jokerjack::terminal
