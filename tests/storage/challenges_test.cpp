// The game's challenges, each key of a challenge, and what a challenge leaves in the save and the profile.

#include "jokerjack/game/challenges.hpp"

#include "jokerjack/game/player_input.hpp"
#include "player.hpp"
#include "support/challenge_wins.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

/// A mod with the challenge `trial`, which has these keys from line 3 on.
class Trial {
public:
    explicit Trial(const std::string& keys, int rulebook = 2)
        : resources(shipped().directory(),
                    {.named = {utf8(write_mod(folder_ / "mod", "[[challenge]]\nid = 'trial'\n" + keys))}}, rulebook) {}

    [[nodiscard]] RunView start() const {
        return game::start_of(game::challenge_named("trial", *resources.content()), resources);
    }

    /// Every view on the way through three antes that cannot be lost, with nothing bought.
    [[nodiscard]] std::vector<RunView> stroll(const std::string& seed = "stroll") const {
        TableRules rules = rules_of("run");
        rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(1000);
        jokerjack::Run run(resources.content(), rules, {seed}, {}, {.challenge = "trial"});
        std::vector<RunView> views;
        while (run.table().ante <= 3) {
            const RunView& view = views.emplace_back(run.view());
            const std::vector<Command> steps{Deal{}, Collect{}, NextTable{}, game::parse_command("stay")};
            const auto step = std::ranges::find_if(steps, [&](const Command& one) { return view.allows(one); });
            if (step == steps.end()) throw std::runtime_error("the stroll is stuck");
            run.apply(*step);
        }
        EXPECT_TRUE(run.is_sound());
        return views;
    }

    [[nodiscard]] std::string fault() const {
        return resources.skipped_mods().empty() ? "none" : resources.skipped_mods().front().cause;
    }

private:
    Scratch folder_;

public:
    storage::Resources resources;
};

TEST(Challenges, EachIsWonByItsRecordedGame) {
    const storage::Resources& book = shipped(2);
    const auto wins = challenge_wins();
    EXPECT_EQ(book.content()->challenges.size(), 20U);
    EXPECT_EQ(wins.size(), book.content()->challenges.size());
    for (const ChallengeSpec& challenge : book.content()->challenges) {
        const ChallengeWin& win = wins.at(challenge.id);
        jokerjack::Run run(book.content(), book.table("run").rules, {win.seed}, {}, {.challenge = challenge.id});
        for (const std::string& move : text::split(win.moves, U",")) {
            if (run.apply(game::parse_command(move)).refused()) break;
        }
        EXPECT_EQ(run.status().phase, RunPhase::Won)
            << challenge.id << ": if the content has changed, see Challenges in docs/content.md";
        EXPECT_TRUE(run.is_sound()) << challenge.id;
    }
}

TEST(Challenges, NameOnlyWhatTheRulebookHasAndHaveWordsForEveryRule) {
    const Content& content = *shipped(2).content();
    std::set<std::string> posters;
    for (const ChallengeSpec& challenge : content.challenges) {
        SCOPED_TRACE(challenge.id);
        const RunView start = game::start_of(challenge, shipped(2));
        EXPECT_EQ(start.jokers.size(), challenge.jokers.size());
        EXPECT_EQ(start.tricks.size(), challenge.tricks.size());
        EXPECT_EQ(start.perks.size(), challenge.perks.size());
        for (const std::string& id : challenge.bosses) EXPECT_NE(find_by_id(content.bosses, id), nullptr) << id;
        for (const std::string& id : challenge.dealers) EXPECT_NE(content.find_dealer(id), nullptr) << id;
        EXPECT_TRUE(content.find_joker(challenge.poster) != nullptr && posters.insert(challenge.poster).second);
        for (const storage::Language language : all<storage::Language>()) {
            const game::Wording words(shipped(2).catalog(language));
            std::string told = words.name(challenge).plain() + words.describe(challenge, content).plain();
            for (const game::RichText& rule : game::challenge_rules(challenge, content, words)) told += rule.plain();
            EXPECT_FALSE(says(told, "{") || says(told, "challenge.") || says(told, "effect.")) << told;
        }
    }
}

TEST(Challenges, ChangeNoOrdinaryRun) {
    Content bare = *shipped(2).content();
    bare.challenges.clear();
    jokerjack::Run with_them(shipped(2).content(), rules_of("run"), {"ordinary"});
    jokerjack::Run without_them(std::make_shared<const Content>(bare), rules_of("run"), {"ordinary"});
    Random random({"ordinary"}, "moves");
    while (!is_over(with_them)) {
        const Command command = random_command(with_them, random);
        with_them.apply(command);
        without_them.apply(command);
        ASSERT_EQ(Snapshot::write(with_them).text(), Snapshot::write(without_them).text());
    }
}

TEST(Challenges, StartAsWritten) {
    const Trial trial(
        "deck = 'heiress'\nranks = ['A', '2', '3', '4', '5', '6']\nenhanced = { inked = ['AS'] }\n"
        "jokers = ['encore', { id = 'bellhop', finish = 'gilt', term = 'worn' }]\ntricks = ['candle', 'candle']\n"
        "perks = ['late-licence']\nset = { hands = 2, worn_tables = 3 }\n");
    const RunView start = trial.start();
    EXPECT_EQ(start.setup.deck, "heiress");
    EXPECT_EQ(start.money, Dollars{12});
    EXPECT_EQ(start.deck.size(), 24U);
    EXPECT_EQ(start.deck.front().enhancement, Enhancement::Inked);
    ASSERT_EQ(start.jokers.size(), 2U);
    EXPECT_EQ(start.jokers[1], (Joker{.spec = start.content->find_joker("bellhop"),
                                      .finish = Finish::Gilt,
                                      .term = Term::Worn,
                                      .tables_left = 3}));
    EXPECT_EQ(start.tricks.size(), 2U);
    EXPECT_EQ(start.hands_left, 3) << "a perk comes after the challenge's rules";
}

TEST(Challenges, OverruleTheRestOfTheSetup) {
    const RunSetup asked{.deck = "penny", .stake = 4, .experience = 0, .jokers = {"encore"}, .challenge = "for-keeps"};
    const jokerjack::Run run(shipped(2).content(), rules_of("run"), {"any"}, {}, asked);
    EXPECT_EQ(run.status().setup, (RunSetup{.deck = "standard", .challenge = "for-keeps"}));
    EXPECT_TRUE(run.status().jokers.empty());
}

TEST(Challenges, AClosedShelfStaysEmptyAndNoPackHoldsItsWares) {
    const Trial trial("closed = ['jokers', 'lesson', 'perk']");
    std::set<PackKind> packs;
    for (const char* seed : {"one", "two"}) {
        for (const RunView& view : trial.stroll(seed)) {
            if (view.phase != RunPhase::Shop) continue;
            ASSERT_EQ(view.shop.offers(), (std::vector<Buy>{{0, Shelf::Trick}, {0, Shelf::Pack}}));
            packs.insert(std::get<const PackSpec*>(*view.shop.at({0, Shelf::Pack}))->holds);
        }
    }
    EXPECT_EQ(packs, (std::set{PackKind::Trick, PackKind::Card}));
}

TEST(Challenges, OfferOnlyTheJokersOfTheirBuilds) {
    const Trial trial("builds = ['busts']");
    std::set<const JokerSpec*> offered;
    for (const RunView& view : trial.stroll()) {
        for (const std::optional<Ware>& ware : view.shop.shelves[Shelf::Joker]) {
            if (ware) offered.insert(std::get<Joker>(*ware).spec);
        }
    }
    EXPECT_GT(offered.size(), 3U);
    for (const JokerSpec* joker : offered) EXPECT_TRUE(joker->builds.contains(Archetype::Busts)) << joker->id;
}

TEST(Challenges, SeatOnlyTheirCast) {
    const Trial trial("bosses = ['ferryman']\ndealers = ['rex', 'widow']");
    std::set<std::string> at_boss_tables;
    std::set<std::string> elsewhere;
    for (const RunView& view : trial.stroll()) {
        if (view.dealer != nullptr)
            (view.table.stage == Stage::Boss ? at_boss_tables : elsewhere).insert(view.dealer->id);
        EXPECT_FALSE(view.allows(ChangeBoss{}));
    }
    EXPECT_EQ(at_boss_tables, std::set<std::string>{"ferryman"});
    EXPECT_EQ(elsewhere, (std::set<std::string>{"rex", "widow"}));
}

TEST(Challenges, OfAModPassOverWhatTheRulebookLacks) {
    const Trial trial("deck = 'sawdust'\njokers = ['flapper', 'encore']\nbosses = ['ferryman']\ndealers = ['rex']", 1);
    const RunView start = trial.start();
    EXPECT_EQ(start.setup.deck, "standard");
    EXPECT_EQ(start.jokers.size(), 1U);
    EXPECT_EQ(start.boss->first_ante, 1);
}

TEST(Challenges, AFaultyOneIsRefusedWithItsLineAndCause) {
    const std::pair<const char*, const char*> faults[] = {
        {"jokers = [{ id = 'encor' }]", ":3: there is no joker 'encor'"},
        {"jokers = [{ id = 'encore', term = 'glued' }]", "'glued'"},
        {"jokers = ['encore', 'encore']", ":3: 'jokers' has 'encore' twice"},
        {"tricks = ['candle', 'candle', 'candle', 'candle', 'candle']", ":3: 'tricks' holds 4 at most"},
        {"deck = 'thirsty'", ":3: there is no deck 'thirsty'"},
        {"bosses = ['rex']", ":3: there is no boss 'rex'"},
        {"dealers = ['nobody']", ":3: there is no dealer 'nobody'"},
        {"closed = ['bar']", "'bar'"},
        {"ranks = ['A']", ":1: a deck holds"},
    };
    for (const auto& [keys, cause] : faults) EXPECT_TRUE(says(Trial(keys).fault(), cause)) << keys;
}

TEST(Challenges, AWinIsKeptAndEarnsNothingElseEvenWithAModInstalled) {
    const Scratch data;
    install_garden(data.path());
    const storage::Resources modded(shipped().directory(), {.data_directory = utf8(data.path())}, 2);
    const ChallengeWin win = challenge_wins().at("one-shot");
    const std::size_t half = win.moves.find(',', win.moves.size() / 2);
    {
        Session session(modded, data.path());
        session.start_run(rules_of("run"), {win.seed}, {.challenge = "one-shot"});
        play(session, win.moves.substr(0, half));
        EXPECT_TRUE(session.save().profile.challenges_won.empty());
    }
    {
        Session session(modded, data.path());
        play(session, win.moves.substr(half + 1));
    }
    Session session(modded, data.path());
    const storage::Profile& profile = session.save().profile;
    EXPECT_EQ(profile.challenges_won, std::set<std::string>{"one-shot"});
    EXPECT_TRUE(profile.stakes_won.empty() && profile.winning_jokers.empty() && profile.feats.done.empty());
    EXPECT_EQ(profile.tables_cleared, 0);

    const storage::Replay filed = session.record(1).replay;
    EXPECT_EQ(filed.setup.challenge, "one-shot");
    EXPECT_EQ(session.watch(filed), std::nullopt);
}

TEST(Challenges, AWinUnderOtherRulesIsNotKept) {
    TableRules rules = rules_of("run");
    rules.natural_pays = Decimal::whole(2);  // No run heeds it, so the recorded game still wins.
    const ChallengeWin win = challenge_wins().at("one-shot");
    Session session(shipped(2), std::nullopt);
    session.start_run(rules, {win.seed}, {.challenge = "one-shot"});
    play(session, win.moves);
    EXPECT_EQ(session.run().status().phase, RunPhase::Won);
    EXPECT_TRUE(session.save().profile.challenges_won.empty());
}

}  // namespace
}  // namespace jokerjack::test
