#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "jokerjack/domain/run/feat.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"
#include "jokerjack/storage/school_record.hpp"

namespace jokerjack::storage {

enum class ItemKind : std::uint8_t {
    Joker,
    Boss,
    Trick,
    Enhancement,
    Lesson,
    Perk,
    Pack,
    Deck,
    Stake,
    Finish,
    Dealer,
    Favour
};
constexpr auto names(ItemKind /*tag*/) {
    return ids("jokers", "bosses", "tricks", "enhancements", "lessons", "perks", "packs", "decks", "stakes", "finishes",
               "dealers", "favours");
}

/// The best of one day's daily runs.
struct DailyResult {
    std::string date;
    int tables_cleared = 0;
    bool won = false;

    bool operator==(const DailyResult&) const = default;
};

/// What lasts from run to run. It names content by id, and keeps the ids that today's content lacks, so that
/// playing without a mod for a while loses nothing.
struct Profile {
    /// Where the profile stood as the latest run began, to tell what that run has earned.
    struct Mark {
        int tables_cleared = 0;
        int stake_won = 0;  ///< With that run's deck.
        int feats_done = 0;

        bool operator==(const Mark&) const = default;
    };

    int tables_cleared = 0;
    std::map<std::string, int> stakes_won;  ///< The highest, by deck.
    std::string deck;                       ///< As last chosen; empty for the usual one.
    int stake = 1;
    EnumMap<ItemKind, std::set<std::string>> met;
    std::map<std::string, int> winning_jokers;  ///< The highest stake won with each.
    std::optional<DailyResult> daily;
    Mark before_run;
    FeatLog feats;
    /// The tables that it had cleared when there were no feats. What they opened under the first rulebook stays open.
    int tables_before_feats = 0;
    std::set<std::string> challenges_won;
    SchoolRecord school;

    /// 0 if the deck has never won.
    [[nodiscard]] int stake_won(const std::string& deck_id) const;
    [[nodiscard]] int stake_won_with_joker(const std::string& joker_id) const;
    bool operator==(const Profile&) const = default;
};

Json to_json(const Profile& profile);
Profile read_profile(const Node& node);

}  // namespace jokerjack::storage
