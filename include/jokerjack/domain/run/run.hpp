#pragma once

#include <memory>
#include <vector>

#include "jokerjack/domain/run/doors.hpp"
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
    [[nodiscard]] const TableProgress& progress() const { return table_.progress(); }
    /// See RunView::dealer.
    [[nodiscard]] const DealerSpec* dealer() const { return table_.dealer(); }
    [[nodiscard]] Wanted wanted() const { return table_.wanted(); }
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
    [[nodiscard]] Wanted wanted_at(TablePlace place) const;
    /// The table in play or to come, as it is behind this door.
    [[nodiscard]] TableOffer behind(Door door) const;
    void equip(const std::vector<std::string>& jokers, const std::vector<std::string>& tricks);
    void equip(const ChallengeSpec& challenge);
    void choose_boss(int ante, const DealerSpec* instead_of = nullptr);
    void set_table(TablePlace place);

    std::shared_ptr<const Content> content_;
    TableRules base_rules_;
    RunStatus status_;
    Table table_;
    int last_perk_ante_ = 0;
    std::vector<const DealerSpec*> bosses_met_;
    Random shop_random_;
    Random boss_random_;
};

}  // namespace jokerjack
