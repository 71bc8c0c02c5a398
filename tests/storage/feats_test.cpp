// Feats, best stakes and habits, as a profile keeps them.

#include "jokerjack/game/habits.hpp"
#include "jokerjack/storage/feat_file.hpp"
#include "player.hpp"
#include "support/busting.hpp"

namespace jokerjack::test {
namespace {

storage::Profile profile_from(const std::string& json) {
    return storage::read_profile(storage::parse_json(json, "profile"));
}

TEST(FeatsInAProfile, OneIsKeptAndOpensItsItemsForTheNextRun) {
    const Scratch folder;
    std::optional<Session> session(std::in_place, shipped(2), folder.path());
    const TableRules usual = shipped(2).table("run").rules;
    TableRules own = usual;
    own.hands = 9;
    session->start_run(own, {"own rules"});
    lose_recklessly(*session);
    EXPECT_EQ(session->save().profile.feats.done.size(), 0U);
    EXPECT_FALSE(session->save().profile.feats.tallies.contains("overboard"));
    EXPECT_EQ(session->unlocks().setup("sawdust", 1), (RunSetup{"standard", 1, 0}));

    go_overboard(*session);
    EXPECT_EQ(std::ranges::count(session->new_feats(), "overboard", &FeatSpec::id), 1);
    EXPECT_EQ(std::ranges::count(session->run().status().setup.opened, "dynamite"), 0) << "a run keeps its pool";
    const storage::Profile profile = session->save().profile;

    session.emplace(shipped(2), folder.path());
    EXPECT_TRUE(session->save().profile == profile);
    EXPECT_TRUE(session->new_feats().empty());
    const std::vector<game::Item> earned = session->unlocks().earned({"standard"}, session->words());
    for (const char* id : {"sawdust", "dynamite"}) EXPECT_EQ(std::ranges::count(earned, id, &game::Item::id), 1) << id;

    const RunSetup next = session->unlocks().setup("sawdust", 1);
    EXPECT_EQ(next.deck, "sawdust");
    EXPECT_EQ(std::ranges::count(next.opened, "dynamite"), 1);
    EXPECT_EQ(std::ranges::count(next.opened, "snow-queen"), 0);
    session->start_run(usual, {"next"}, next);
    EXPECT_TRUE(session->unlocks().earned(next, session->words()).empty());
    lose_recklessly(*session);
    session.emplace(shipped(2), folder.path());
    EXPECT_EQ(session->run().status().setup, next);
    EXPECT_EQ(session->record(session->save().statistics.last_number).replay.setup, next);
}

TEST(FeatsInAProfile, AFirstReleaseProfileKeepsAllThatItsTablesOpened) {
    const Feats feats = storage::feats_of(shipped(2));
    const Content& first = *shipped(1).content();
    const Content& second = *shipped(2).content();
    const auto expect_kept = [&](game::ItemKind kind, const auto& old_specs, const auto& specs) {
        for (const auto& old : old_specs) {
            ASSERT_NE(find_by_id(specs, old.id), nullptr) << old.id;
            const game::Item item{.kind = kind, .id = old.id, .unlock_at = find_by_id(specs, old.id)->unlock_at};
            const auto is_locked = [&](int tables, int before_feats) {
                const storage::Profile profile{.tables_cleared = tables, .tables_before_feats = before_feats};
                return game::Unlocks(second, profile, false, {&feats, &first}).lock_on(item).has_value();
            };
            EXPECT_FALSE(is_locked(old.unlock_at, old.unlock_at)) << old.id;
            EXPECT_EQ(is_locked(9999, old.unlock_at - 1), item.unlock_at == opened_by_feat) << old.id;
        }
    };
    expect_kept(game::ItemKind::Joker, first.jokers, second.jokers);
    expect_kept(game::ItemKind::Deck, first.decks, second.decks);

    const Scratch folder;
    std::filesystem::copy(fixture("data-directory"), folder, std::filesystem::copy_options::recursive);
    Session(shipped(2), folder.path()).choose("plunger", 1);
    const Session session(shipped(2), folder.path());
    const RunSetup setup = session.unlocks().setup();
    EXPECT_EQ(setup.deck, "plunger");
    EXPECT_EQ(text::join(setup.opened, " "), "governess mountaineer boomerang referee photo-finish chameleon rabbit");
    ASSERT_FALSE(session.save().profile.winning_jokers.empty());
    for (const auto& [joker, stake] : session.save().profile.winning_jokers) EXPECT_EQ(stake, 1) << joker;
}

TEST(FeatsInAProfile, AJokerKeepsTheHighestStakeThatItHasWon) {
    storage::Profile profile;
    RunStatus status;
    status.jokers = jokers_of("encore");
    for (const int stake : {1, 3, 2}) {
        status.setup.stake = stake;
        game::note_earnings(profile, status, Events{RunEnded{true}});
    }
    status.setup.stake = 5;
    game::note_earnings(profile, status, Events{RunEnded{false}});
    EXPECT_EQ(profile_from(to_json(profile).text()).stake_won_with_joker("encore"), 3);
    EXPECT_EQ(profile.stake_won_with_joker("bullseye"), 0);
}

TEST(Habits, StreaksAndFavouritesCountEachHandOnceThoughARunIsPlayedOn) {
    const auto hand = [](Outcome outcome, Ranking ranking, std::vector<std::string> jokers) {
        return storage::PlayedHand{.hand = {.ranking = ranking}, .result = {outcome}, .jokers = std::move(jokers)};
    };
    storage::Statistics totals;
    storage::RunRecord record{.number = 1, .ending = storage::Ending::Won};
    record.hands = {hand(Outcome::Win, Ranking::Pair, {"encore"}), hand(Outcome::Push, Ranking::Flush, {"encore"}),
                    hand(Outcome::Win, Ranking::Flush, {"bullseye", "encore", "from-a-mod"})};
    totals.add(record);
    record.hands.push_back(hand(Outcome::Win, Ranking::Flush, {"encore"}));
    totals.add_hands(record);
    for (const auto ending : {storage::Ending::Won, storage::Ending::Abandoned, storage::Ending::Won})
        totals.add({.ending = ending, .hands = {hand(Outcome::Win, Ranking::Pair, {})}});
    EXPECT_EQ(std::tuple(totals.win_streak, totals.best_win_streak, totals.best_hand_streak), std::tuple(1, 2, 2));

    const game::Wording words(shipped().catalog(storage::Language::English));
    const auto told = [](const std::vector<game::Favourite>& favourites) {
        std::string line;
        for (const auto& [item, hands] : favourites) line += item.id + " " + std::to_string(hands) + ";";
        return line;
    };
    EXPECT_EQ(told(game::favourite_jokers(totals, *shipped().content(), words)), "encore 4;bullseye 1;");
    EXPECT_EQ(told(game::favourite_rankings(totals, words)), "pair 4;flush 3;");

    for (int run = 1; run <= 40; ++run) totals.add_review({run, 10, 5});
    totals.add_review({40, 90, 85});
    EXPECT_EQ(totals.reviews.front().run, 9);
    EXPECT_EQ(game::best_moves_in_all(totals, words).plain(), "60% of 400 decisions");
    EXPECT_TRUE(storage::read_statistics(storage::parse_json(to_json(totals).text(), "statistics")) == totals);
}

}  // namespace
}  // namespace jokerjack::test
