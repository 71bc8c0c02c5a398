#pragma once

#include <memory>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/domain/run/table.hpp"

namespace jokerjack {

/// A Joker Run, from its first table to its end. It leads the player's holdings from table to shop to table, and
/// leaves the rules of each to them. It is a value: copy it to try something out.
class Run {
public:
    /// Starts at the first table, waiting for a Deal. The content must have the setup's deck and stake.
    Run(std::shared_ptr<const Content> content, const TableRules& rules, const Seed& seed, const Jokers& jokers = {},
        const RunSetup& setup = {});

    [[nodiscard]] Verdict check(const Command& command) const;
    Verdict apply(const Command& command, EventSink events = {});
    [[nodiscard]] std::vector<Command> legal_commands() const;
    [[nodiscard]] RunView view() const;

    [[nodiscard]] const RunStatus& status() const { return status_; }
    /// In the shop, the table to come.
    [[nodiscard]] const TableRecord& table() const { return table_.record(); }
    [[nodiscard]] const Round& round() const { return table_.round(); }
    [[nodiscard]] int hands_left() const { return round().left().hands; }
    /// See Deck::stack. It lasts until the table ends.
    std::optional<CardPattern> stack(Side side, std::span<const CardPattern> order) {
        return table_.stack(side, order);
    }

    /// See Round::is_sound.
    [[nodiscard]] bool is_sound() const;

    bool operator==(const Run&) const = default;

private:
    friend struct Snapshot;
    struct Checks;
    struct Actions;

    [[nodiscard]] TableRules house_rules() const;
    [[nodiscard]] TableRules rules_with(const Jokers& jokers) const;
    [[nodiscard]] Wanted wanted_at(const std::string& table_number) const;
    void equip(const DeckSpec& deck);
    void choose_boss(int ante);
    void set_table(int ante, Stage stage);

    std::shared_ptr<const Content> content_;
    TableRules base_rules_;
    RunStatus status_;
    Table table_;
    int last_perk_ante_ = 0;
    std::vector<const BossSpec*> bosses_met_;
    Random shop_random_;
    Random boss_random_;
};

}  // namespace jokerjack
