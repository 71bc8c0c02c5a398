#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/guided_step.hpp"
#include "jokerjack/storage/run_content.hpp"

namespace jokerjack::game {

/// One table of a real run, with arranged cards and a script that allows one command at a time. It has its own target
/// and no mods, and every figure in its words is asked of the engine.
class GuidedTable {
public:
    explicit GuidedTable(const storage::Resources& resources);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const storage::RunContent& content() const { return *content_; }
    /// The name of the present step, under which its words are kept.
    [[nodiscard]] std::string_view step_id() const;
    /// Empty once the table is cleared.
    [[nodiscard]] std::optional<Command> wanted() const;
    [[nodiscard]] GuidedStep step(const Wording& words) const;

    [[nodiscard]] Verdict check(const Command& command) const;
    /// Why the present step does not want a command that the rules allow.
    [[nodiscard]] RichText why_not(const Command& command, const Wording& words) const;
    /// Adds what happened to `events`.
    Verdict apply(const Command& command, Events& events);

private:
    [[nodiscard]] text::Arguments figures(const Wording& words) const;

    std::shared_ptr<const storage::RunContent> content_;
    Run run_;
    std::size_t step_ = 0;
    std::vector<Points> scores_;  ///< Of each hand so far.
    Points passed_up_;            ///< What a win would have scored before the last discard or change of order.
};

}  // namespace jokerjack::game
