#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "support/script.hpp"

// What the tests of the shipped items share. Each is named after its item, as `EachJoker.PhotoFinish`, and takes the
// item's amounts from the content, so that it holds however they are balanced.
namespace jokerjack::test {

/// The largest share by which rounding moves a target.
inline constexpr double target_rounding = 0.025;

/// "photo-finish" for the test PhotoFinish.
std::string id_in_name(std::string_view test_name);
/// The ids that the tests of a suite are named after.
std::set<std::string> ids_tested_in(std::string_view suite_name);
/// The id that the running test is named after.
std::string subject();
/// The amount by which the subject bends this option. It must bend it.
Decimal bends_exactly(std::string_view option);
int bends(std::string_view option);
/// Of the subject's first clause.
const Condition& condition();

/// Two or three cards with this hard total, from 4 to 29.
std::string totalling(int total);
/// Up to twelve low cards, of which eleven make 21.
std::string low_cards(int count);

/// The shipped content with this boss alone, whose table has this target. Any score clears the two before it.
std::shared_ptr<Content> content_with_boss(std::string_view boss, Points target, int rulebook = 1);
/// Stays against a dealer who draws to 23, until the table is cleared.
void clear_table(Run& run);
/// The run as it comes back from a save.
Run restored(const Run& run);

struct Setting {
    std::string jokers;
    std::string rules;  ///< As for `fixed_rules`.
    std::string boss;   ///< Play starts at its table.
    std::string trick;  ///< It is bought in the first shop, and play starts at the next table.
    std::string perk;   ///< Likewise.
    std::string pack;   ///< The one that every shop has.
    std::string deck;
    int stake = 1;
    bool easy = false;  ///< Any score clears any table. Otherwise none clears the one that play starts at.
    int rulebook = 1;
    std::string seed = "sitting";
    Finish finish{};     ///< Of each joker.
    std::string held;    ///< Tricks that the run starts with.
    std::string sample;  ///< The clauses, in TOML, of one more joker with the id "sample".
    std::string dealer;  ///< Of the first table. Otherwise every deck is an ordinary one, and only a boss has a habit.
    std::function<void(Content&)> change;  ///< Anything else about the content.
};

/// A run under test, and what its last hand came to.
class Sitting {
public:
    explicit Sitting(const Setting& setting = {});

    /// Deals these cards and makes the moves, which may leave the hand in play.
    Sitting& deal(std::string_view player, std::string_view dealer = "10 7", std::string_view moves = "");
    /// Takes all the cards and stays.
    Sitting& hand(std::string_view player, std::string_view dealer = "10 7");
    Sitting& then(std::string_view moves);
    /// Clears an easy table and enters the shop.
    Sitting& to_shop();

    /// Expects that the subject did just this to the last hand scored. "chips 2, times 1" is twice the amount of its
    /// add-chips clause and then once that of its times-mult clause, each with its base if it scales. The other words
    /// are "mult" and "money".
    Sitting& adds(std::string_view effects);

    /// The reason's id, or "allowed". A refusal must change nothing.
    [[nodiscard]] std::string_view verdict(std::string_view move) const;
    [[nodiscard]] std::string_view outcome() const;
    [[nodiscard]] std::string_view ranking() const { return name_of(ranked().ranking); }
    [[nodiscard]] HandRanked ranked() const;
    /// Of the last hand scored.
    [[nodiscard]] std::int64_t score() const;
    /// The cards of the hand in play, or of the last one played.
    [[nodiscard]] std::string cards() const { return written(last_hand().cards); }
    [[nodiscard]] Hand last_hand() const;
    [[nodiscard]] int dealer_total() const { return view().round.dealer_total.value; }
    [[nodiscard]] std::int64_t money() const { return run.status().money.value; }
    /// Since the last deal.
    [[nodiscard]] std::int64_t earned() const { return money() - money_at_deal_; }
    /// What the moves cost.
    std::int64_t cost_of(std::string_view moves);
    /// The line of a cleared table's pay, or 0.
    [[nodiscard]] std::int64_t pay(PayKind kind) const;
    [[nodiscard]] RunView view() const { return run.view(); }
    [[nodiscard]] const Content& content() const { return *view().content; }

    Run run;
    Events events;  ///< Since the last deal.

private:
    std::int64_t money_at_deal_ = 0;
};

}  // namespace jokerjack::test
