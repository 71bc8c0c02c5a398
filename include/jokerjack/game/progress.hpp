#pragma once

#include <span>
#include <string>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/game/feats.hpp"
#include "jokerjack/storage/history.hpp"

namespace jokerjack {
class Run;
}

// How runs add to the profile, and what the profile opens.
namespace jokerjack::game {

/// The feats of a rulebook, and what opened its items before there were any.
struct FeatBook {
    const Feats* feats = nullptr;
    const Content* first_rulebook = nullptr;  ///< Needed only for a profile with `tables_before_feats`.
};

/// What is open to a player. All that it refers to must outlive it.
class Unlocks {
public:
    Unlocks(const Content& content, const storage::Profile& profile, bool everything, FeatBook book = {})
        : content_(&content), profile_(&profile), everything_(everything), book_(book) {}

    [[nodiscard]] bool everything() const { return everything_; }
    /// Empty if the item is open.
    [[nodiscard]] std::optional<Lock> lock_on(const Item& item) const;
    /// How many more tables must be cleared for something to open; 0 if it is open.
    [[nodiscard]] int tables_until(int unlock_at) const;
    /// Winning a stake with a deck opens the next for that deck.
    [[nodiscard]] int highest_stake(const std::string& deck) const;
    [[nodiscard]] int highest_stake_of_any_deck() const;
    /// The open setup that is nearest to this choice.
    [[nodiscard]] RunSetup setup(const std::string& deck, int stake) const;
    /// The one that is nearest to the player's last choice.
    [[nodiscard]] RunSetup setup() const { return setup(profile_->deck, profile_->stake); }

    /// What the latest run, which had this setup, has opened.
    [[nodiscard]] std::vector<Item> earned(const RunSetup& setup, const Wording& words) const;
    /// The jokers and decks that are still locked, nearest first.
    [[nodiscard]] std::vector<Item> to_come(const Wording& words) const;
    /// Until tables next open something. Empty if they never will.
    [[nodiscard]] std::optional<int> tables_to_next() const;
    /// How far it is from the last such unlock to the next, from 0 to 1.
    [[nodiscard]] double share_of_next() const;

    /// Every feat, in the rulebook's order.
    [[nodiscard]] std::vector<FeatCard> feats(const Wording& words) const;
    [[nodiscard]] FeatCard card_of(const FeatSpec& feat, const Wording& words) const;
    /// Empty if no feat is left to do.
    [[nodiscard]] std::optional<FeatCard> nearest_feat(const Wording& words) const;

private:
    [[nodiscard]] storage::Profile::Mark now() const;
    [[nodiscard]] bool is_open(ItemKind kind, const std::string& id, int unlock_at, storage::Profile::Mark when) const;
    [[nodiscard]] bool was_open_before_feats(ItemKind kind, const std::string& id) const;
    [[nodiscard]] const FeatSpec* feat_for(ItemKind kind, const std::string& id) const;
    /// Those for which tables are needed, soonest first, and then those for which a feat is.
    [[nodiscard]] std::vector<Item> jokers_and_decks(const Wording& words) const;
    [[nodiscard]] int stake_after(int won) const;

    const Content* content_;
    const storage::Profile* profile_;
    bool everything_;
    FeatBook book_;
};

/// Takes note of a run's deck and stake, and of where the profile stood before it.
void note_start(storage::Profile& profile, const Run& run, const Content& content);
/// Adds what is in sight to the collection, under any rules.
void note_sights(storage::Profile& profile, const Run& run);
/// Only a run under the game's own rules counts towards unlocks and stakes: a mod or an option can make any run easy.
/// So can the start of a challenge.
bool counts(const storage::Replay& replay, const TableRules& usual_rules);
/// Takes note of what a move has earned in a run that counts.
void note_earnings(storage::Profile& profile, const RunStatus& status, std::span<const Event> events);
void note_stake_won(storage::Profile& profile, const RunSetup& setup);

/// The date is written as 2031-01-31.
Seed daily_seed(const std::string& date);
/// Whether this was the run of the day on which it began: that day's seed, and nothing else out of the usual.
bool is_daily(const storage::RunRecord& record, const Content& content, const TableRules& usual_rules);
/// Keeps the better of this and any earlier result of the same day.
void note_daily(storage::Profile& profile, const storage::RunRecord& record, const RunStatus& status);

}  // namespace jokerjack::game
