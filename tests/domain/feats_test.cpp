// Plays fixtures/feats.toml through the engine. Its steps are separated by semicolons:
//
//   10 6 3 v 10 7        a hand, at the next table if need be: the player takes all these cards and stays
//   5 4 K v 10 7: double the same with its moves given
//   shop                 on to the next shop
//   run hands=1          a new run with these options, and any of `target`, `antes`, `jokers` and the shop's one
//   `trick` 3x shop | learn      three times over
//
// Anything else is a move. By default any score clears a table, tables pay nothing, and no dealer has a habit.

#include <set>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/storage/feat_file.hpp"
#include "support/scratch.hpp"
#include "support/script.hpp"

namespace jokerjack::test {
namespace {

const Feats& shipped_feats() {
    static const Feats feats = storage::feats_of(shipped(2));
    return feats;
}

std::shared_ptr<Content> content_for_feats(Points target, std::size_t antes, const std::string& trick) {
    const auto content = content_with_targets(std::vector(antes, target), 2);
    // The scripts state scores, so these come from the rulebook that never changes.
    content->rankings = shipped(1).content()->rankings;
    content->stages = shipped(1).content()->stages;
    content->bosses = {{"idle"}};
    content->dealers = {{.id = "plain", .seat = Seat::Usual}, {.id = "grand", .seat = Seat::High}};
    content->favours = {{.id = "token", .money = {1}}};
    std::erase_if(content->tricks, [&](const TrickSpec& spec) { return spec.id != trick; });
    for (StageSpec& stage : content->stages.values) stage.reward = {};
    content->economy.per_unused_hand = content->economy.interest_cap = {};
    return content;
}

class FeatAttempt {
public:
    explicit FeatAttempt(const FeatSpec& feat) : feats_{feat} { start_run(""); }

    void follow(std::string_view script) {
        for (const std::string& line : text::split(script, U";")) {
            const bool repeats = std::isdigit(line.front()) != 0 && line.find("x ") != std::string::npos;
            for (int times = repeats ? std::stoi(line) : 1; times > 0; --times) {
                for (const std::string& step : text::split(repeats ? line.substr(line.find("x ") + 2) : line, U"|"))
                    take(step);
            }
        }
    }

    FeatLog log;
    int announcements = 0;

private:
    void take(const std::string& step) {
        if (step.starts_with("run")) return start_run(step.substr(3));
        if (step.find(" v ") != std::string::npos) return play_hand(step);
        if (step != "shop") return apply(step);
        if (run_->status().phase != RunPhase::CashOut) play_hand("10 9 v 10 7");
        apply("collect");
    }

    void start_run(const std::string& settings) {
        std::map<std::string, std::string> own{
            {"target", "1"}, {"antes", "20"}, {"jokers", ""}, {"trick", "gold-leaf"}};
        TableRules rules = fixed_rules("bust_scores=1");
        for (const std::string& setting : text::split(settings, U" ")) {
            const auto found = own.find(setting.substr(0, setting.find('=')));
            if (found == own.end()) {
                storage::apply_setting(rules, setting);
            } else {
                found->second = setting.substr(setting.find('=') + 1);
            }
        }
        const auto content = content_for_feats({std::stoi(own["target"])}, std::stoul(own["antes"]), own["trick"]);
        run_ = std::make_shared<jokerjack::Run>(content, rules, Seed{"feats"}, jokers_of(own["jokers"], *content));
        log.begin_run(feats_);
    }

    void play_hand(const std::string& step) {
        if (run_->status().phase == RunPhase::CashOut) apply("collect");
        if (run_->status().phase == RunPhase::Shop) apply("next");
        const std::vector<std::string> parts = text::split(step, U"v:");
        stack(*run_, parts[0], parts[1]);
        apply("deal");
        if (parts.size() > 2) {
            for (const std::string& move : text::split(parts[2], U",")) apply(move);
        } else {
            for (std::size_t card = 2; card < patterns(parts[0]).size(); ++card) apply("hit");
        }
        if (run_->round().in_play()) apply("stay");
    }

    void apply(const std::string& move) {
        const Command command = move == "next high" ? NextTable{Door::High} : command_of(move);
        const TableProgress before = run_->progress();
        Events events;
        ASSERT_EQ(reason_of(run_->apply(command, events)), "allowed") << move;
        const RunView after = run_->view();
        announcements += static_cast<int>(log.follow(feats_, {command, before, after, events}).size());
    }

    Feats feats_;
    std::shared_ptr<jokerjack::Run> run_;
};

TEST(Feats, EachIsDoneByItsLastStepAndNotByANearMiss) {
    const storage::Node scripts = storage::read_toml(source_directory / "tests/fixtures/feats.toml");
    EXPECT_EQ(shipped_feats().size(), 40U);
    EXPECT_EQ(scripts.entries().size(), shipped_feats().size());
    for (const FeatSpec& feat : shipped_feats()) {
        for (const bool succeeds : {true, false}) {
            SCOPED_TRACE(feat.id + (succeeds ? " does" : " misses"));
            FeatAttempt attempt(feat);
            if (const storage::Node* start = scripts[feat.id].find("start")) attempt.follow(start->text());
            EXPECT_FALSE(attempt.log.is_done(feat));
            attempt.follow(scripts[feat.id][succeeds ? "does" : "misses"].text());
            EXPECT_EQ(attempt.log.is_done(feat), succeeds);
            EXPECT_EQ(attempt.announcements, succeeds ? 1 : 0);
        }
    }
}

TEST(Feats, ACountThatStartsAgainKeepsItsBestAndAFeatIsDoneOnce) {
    const FeatSpec feat{.id = "three-hands", .counts = {Deed::Hand}, .within = Stretch::Table, .goal = 3};
    FeatAttempt attempt(feat);
    attempt.follow("run target=200; 10 9 v 10 7; 7 7 7 v 10 7; 10 9 v 10 7");
    EXPECT_EQ(attempt.log.tallies.at(feat.id), (FeatTally{.now = 1, .best = 2}));
    attempt.follow("run target=9999; 4x 10 9 v 10 7");
    EXPECT_EQ(attempt.announcements, 1);
    EXPECT_EQ(attempt.log, FeatLog{.done = {feat.id}});
}

TEST(Feats, TheNearestIsTheLargestShareOfThoseNotDone) {
    const Feats feats{{.id = "a", .goal = 2}, {.id = "b", .goal = 10}, {.id = "c", .goal = 4}};
    FeatLog log;
    EXPECT_EQ(log.nearest(feats)->id, "a");
    log = {{"a"}, {{"b", {.best = 7}}, {"c", {.best = 3}}}};
    EXPECT_EQ(log.nearest(feats)->id, "c");
    log.done = {"a", "b", "c"};
    EXPECT_EQ(log.nearest(feats), nullptr);
}

TEST(Feats, EachItemThatWaitsForAFeatHasExactlyOne) {
    const auto expect_one_each = [](const auto& specs, std::vector<std::string> FeatSpec::* opens) {
        std::multiset<std::string> waiting;
        for (const auto& spec : specs) {
            if (spec.unlock_at == opened_by_feat) waiting.insert(spec.id);
        }
        std::multiset<std::string> opened;
        for (const FeatSpec& feat : shipped_feats()) opened.insert((feat.*opens).begin(), (feat.*opens).end());
        EXPECT_EQ(opened, waiting);
    };
    expect_one_each(shipped(2).content()->jokers, &FeatSpec::jokers);
    expect_one_each(shipped(2).content()->decks, &FeatSpec::decks);
}

TEST(Feats, TheShopOffersWhatTheSetupHasOpenedAndNoMore) {
    const auto content = content_for_feats({1}, 1, "gold-leaf");
    content->jokers = {{.id = "earned", .unlock_at = opened_by_feat}, {.id = "locked", .unlock_at = opened_by_feat}};
    jokerjack::Run run(content, fixed_rules(), {"pool"}, {}, {.experience = 9999, .opened = {"earned"}});
    win_with_sevens(run);
    play(run, "collect");
    std::vector<std::string> offered;
    for (const std::optional<Ware>& ware : run.status().shop.shelves[Shelf::Joker]) {
        if (ware) offered.push_back(std::get<Joker>(*ware).spec->id);
    }
    EXPECT_EQ(offered, std::vector<std::string>{"earned"});
}

TEST(Feats, ABadOneIsRefusedWithItsLineAndCause) {
    for (const auto& [keys, cause] :
         {std::pair{"goal = 2", "feats.toml:1: a goal above 1 needs"},
          {"if = { suit = 'hearts' }", "feats.toml:4: a condition about a card"},
          {"without = { on = 'discard' }", "feats.toml:4: 'without' needs within"},
          {"[[feat]]\nid = 'a'\non = 'sale'", "feats.toml:4: the id 'a' is already taken"}}) {
        std::string message;
        try {
            storage::read_feats(
                storage::parse_toml("[[feat]]\nid = 'a'\non = 'hand'\n" + std::string(keys), "feats.toml"));
        } catch (const UserError& refusal) {
            message = refusal.what();
        }
        EXPECT_TRUE(says(message, cause));
    }
}

}  // namespace
}  // namespace jokerjack::test
