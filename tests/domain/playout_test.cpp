// What must hold after every move of any game.

#include "support/playout.hpp"

#include "jokerjack/storage/json.hpp"
#include "sitting.hpp"
#include "support/pinned.hpp"

namespace jokerjack::test {
namespace {

/// A command that may or may not make sense.
Command wild_command(Random& random) {
    const auto action = static_cast<Action>(random.below(names_of<Action>.size()));
    const std::size_t a = random.below(9);
    const std::size_t b = random.below(9);
    const Decimal bet = Decimal::from_millionths(static_cast<std::int64_t>(a * b) * 30'250'000) - one;
    const Command commands[] = {Move{action, a},
                                Move{action, b},
                                Deal{},
                                PlaceBet{bet},
                                NewBankroll{},
                                Collect{},
                                Buy{a},
                                Buy{0, Shelf::Lesson},
                                Reroll{},
                                Sell{a},
                                Reorder{a, b},
                                NextTable{},
                                GoEndless{},
                                Buy{0, Shelf::Trick},
                                Buy{0, Shelf::Perk},
                                Buy{0, Shelf::Pack},
                                Pick{a},
                                SkipPack{},
                                UseTrick{a % 3},
                                UseTrick{a % 3, b},
                                SellTrick{a},
                                Swap{a % 4, b},
                                RemoveCard{a},
                                NextTable{Door::High},
                                ChangeBoss{}};
    return commands[random.below(std::size(commands))];
}

/// Counted from the view alone, apart from the engine's own census.
bool holds_every_card(const RoundView& view, std::vector<Card> owned) {
    std::vector<Card> cards = view.unseen[Side::Player];
    cards.insert(cards.end(), view.used[Side::Player].begin(), view.used[Side::Player].end());
    for (const Hand& hand : view.hands) cards.insert(cards.end(), hand.cards.begin(), hand.cards.end());
    if (view.sleeve) cards.push_back(*view.sleeve);
    for (const std::optional<Card>& card : view.dealer) {
        if (card && view.shared_deck) cards.push_back(*card);
    }
    std::erase_if(cards, [](Card card) { return card.id == borrowed; });
    std::ranges::sort(cards);
    std::ranges::sort(owned);
    return cards == owned;
}

std::vector<Card> cards_owned(const Run& run) {
    return run.view().deck;
}

std::vector<Card> cards_owned(const ClassicTable& table) {
    const TableRules& rules = table.round().rules();
    return make_cards(rules.decks, rules.ranks, rules.suits);
}

/// The dealer's cards as someone who only watches the events knows them.
struct Onlooker {
    std::vector<std::optional<Card>> dealer;
    bool totals_were_fair = true;
    bool turned_early = false;
    bool player_is_acting = false;
    bool may_look = false;

    [[nodiscard]] Total total(const TableRules& rules) const {
        Cards shown;
        for (const std::optional<Card>& card : dealer) {
            if (card) shown.push_back(*card);
        }
        return total_of(shown, rules.dealer_counting());
    }

    void watch(const Event& event, const TableRules& rules) {
        if (std::holds_alternative<RoundStarted>(event) || std::holds_alternative<ShopStocked>(event)) dealer.clear();
        if (const auto* turn = std::get_if<TurnPassed>(&event)) player_is_acting = turn->hand.has_value();
        if (const auto* dealt = std::get_if<CardDealt>(&event); dealt != nullptr && dealt->side == Side::Dealer) {
            dealer.push_back(dealt->card);
            totals_were_fair = totals_were_fair && dealt->total == total(rules);
        }
        if (std::holds_alternative<CardTaken>(event)) dealer.erase(dealer.begin());
        if (const auto* spent = std::get_if<TrickSpent>(&event))
            may_look = !spent->sold && spent->trick->effect == TrickEffect::Reveal;
        if (std::holds_alternative<AllowanceChanged>(event)) may_look = false;
        if (const auto* turned = std::get_if<CardRevealed>(&event)) {
            dealer.at(turned->position) = turned->card;
            turned_early = turned_early || (player_is_acting && !may_look);
        }
    }
};

void expect_hole_card_hidden(const RoundView& view, const Events& events, Onlooker& onlooker) {
    for (const Event& event : events) onlooker.watch(event, view.rules);
    ASSERT_TRUE(onlooker.totals_were_fair && !onlooker.turned_early);
    ASSERT_TRUE(view.dealer == onlooker.dealer && view.dealer_total == onlooker.total(view.rules));
    ASSERT_TRUE(std::ranges::is_sorted(view.unseen[Side::Player]) && std::ranges::is_sorted(view.unseen[Side::Dealer]));
    ASSERT_FALSE(view.in_play() && view.rules.hole_card && view.rules.mode == Mode::Classic && view.dealer[1]);
}

void expect_books_balance(const Run& before, const Command& /*command*/, const Events& events, const Run& after) {
    Dollars money = before.status().money;
    for (const MoneyChanged& changed : only<MoneyChanged>(events)) money = changed.money;
    ASSERT_TRUE(after.status().money == money && money >= Dollars{});
    Points score = before.table().score;
    for (const HandScored& hand : only<HandScored>(events)) score += hand.score;
    ASSERT_EQ(after.table().score, after.status().phase == RunPhase::Shop ? Points{} : score);
}

void expect_books_balance(const ClassicTable& before, const Command& command, const Events& events,
                          const ClassicTable& after) {
    Decimal expected = std::holds_alternative<NewBankroll>(command) ? number("1000") : before.bankroll();
    for (const RoundPaid& paid : only<RoundPaid>(events)) {
        ASSERT_EQ(after.view().payment.value().net, paid.net);
        if (after.round().rules().bets) expected += paid.net;
    }
    ASSERT_EQ(after.bankroll(), expected);
    ASSERT_GE(after.bankroll(), Decimal{});
}

/// The twin starts from the same seed, and is neither watched nor sent refused commands.
template <class Game>
void play_out(Game& game, Game twin, int moves, Random& random) {
    Onlooker onlooker;
    for (; moves > 0 && !is_over(game) && !testing::Test::HasFailure(); --moves) {
        Events events;
        if (const Command wild = wild_command(random); game.check(wild).refused()) {
            ASSERT_TRUE(game.apply(wild, events).refused() && events.empty());
        }
        ASSERT_TRUE(game == twin) << "a refusal changed the game, or one seed gave two games";
        ASSERT_FALSE(game.legal_commands().empty());
        const Command command = random_command(game, random);
        ASSERT_EQ(reason_of(game.apply(command, events)), "allowed");
        ASSERT_TRUE(game.is_sound());
        const RoundView view = game.round().view();
        ASSERT_TRUE(holds_every_card(view, cards_owned(game)));
        expect_hole_card_hidden(view, events, onlooker);
        expect_books_balance(twin, command, events, game);
        twin.apply(command);
    }
}

class RunPlayouts : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Rulebook, RunPlayouts, testing::Values(1, 2), testing::PrintToStringParamName());

TEST_P(RunPlayouts, ToBothEnds) {
    const std::shared_ptr<const Content> content = shipped(GetParam()).content();
    Random random({"runs"}, "moves");
    int won = 0;
    int lost = 0;
    for (int i = 0; i < repeats(400) && !HasFailure(); ++i) {
        SCOPED_TRACE("run " + std::to_string(i));
        auto run = random_run(i, content);
        play_out(run, random_run(i, content), 400, random);
        won += run.status().endless ? 1 : 0;
        lost += is_over(run) ? 1 : 0;
    }
    EXPECT_TRUE((won > 0 || sanitized) && lost > 0) << "the playouts must reach both ends";
}

/// In turn with each deck and stake, and rich enough to buy tricks and packs between its easy tables.
void play_out_with(const std::shared_ptr<const Content>& content, const Jokers& jokers, std::size_t number, int moves) {
    const Seed seed{std::to_string(number)};
    const RunSetup setup{content->decks[number % content->decks.size()].id,
                         1 + static_cast<int>(number / content->decks.size() % content->stakes.size())};
    static const TableRules rules = fixed_rules("starting_money=40");
    Run run(content, rules, seed, jokers, setup);
    while (content->bosses.size() == 1 && run.table().stage != Stage::Boss && !testing::Test::HasFailure()) {
        clear_table(run);
        play(run, "collect");
        run.apply(Buy{0, Shelf::Trick});  // A joker may have filled the slots.
        play(run, "next");
    }
    Random random(seed, "moves");
    play_out(run, run, moves, random);
}

TEST_P(RunPlayouts, OfEveryPairOfJokers) {
    const std::shared_ptr<const Content> content = content_with_targets({{300}, {1000}}, GetParam());
    const std::vector<JokerSpec>& jokers = content->jokers;
    std::size_t number = 0;
    for (std::size_t a = 0; a < jokers.size(); ++a) {
        for (std::size_t b = 0; b < a && !HasFailure(); ++b) {
            SCOPED_TRACE(jokers[a].id + " with " + jokers[b].id);
            const bool swapped = (a + b) % 2 == 0;
            play_out_with(content, {{&jokers[swapped ? b : a]}, {&jokers[swapped ? a : b]}}, ++number,
                          sanitized ? 3 : 20);
        }
    }
    EXPECT_EQ(number, jokers.size() * (jokers.size() - 1) / 2);
}

TEST_P(RunPlayouts, OfEveryJokerWithEveryBoss) {
    std::size_t number = 0;
    for (const DealerSpec& boss : shipped(GetParam()).content()->bosses) {
        const std::shared_ptr<const Content> content = content_with_boss(boss.id, {2000}, GetParam());
        for (const JokerSpec& joker : content->jokers) {
            if (HasFailure()) return;
            SCOPED_TRACE(joker.id + " against " + boss.id);
            play_out_with(content, {{&joker}}, ++number, sanitized ? 3 : 20);
        }
        ++number;  // So that a joker meets another deck with each boss.
    }
}

TEST_P(RunPlayouts, ARunRestoredAtAnyMomentIsTheSameRun) {
    Random random({"restored"}, "moves");
    int open_packs = 0;
    int tricks_in_play = 0;
    int borrowed_cards = 0;
    for (int i = 0; i < repeats(60) && !HasFailure(); ++i) {
        const auto content = content_with_targets({{60}, {100}, {200}}, GetParam());
        jokerjack::Run run(content, fixed_rules("starting_money=90 take=true sleeve=true next_card_shown=true"),
                           {std::to_string(i)});
        for (int move = 0; move < 120 && !is_over(run); ++move) {
            const Command command = random_command(run, random);
            run.apply(command);
            const bool tricked = std::holds_alternative<UseTrick>(command) && run.round().in_play();
            const bool took = command == Command{Move{Action::Take}};
            open_packs += run.status().shop.prizes.empty() ? 0 : 1;
            tricks_in_play += tricked ? 1 : 0;
            borrowed_cards += took ? 1 : 0;
            if (!tricked && !took && run.status().shop.prizes.empty() && move % 8 != 0) continue;
            ASSERT_TRUE(restored(run) == run) << "run " << i << ", move " << move;
        }
    }
    EXPECT_TRUE(open_packs > 0 && tricks_in_play > 0 && borrowed_cards > 0);
}

TEST(Playouts, ThroughBothDoorsAtTheLowestAndHighestStake) {
    const auto content = content_with_targets(std::vector<Points>(8, {40}), 2);
    const TableRules rules = fixed_rules("starting_money=100 win_scores=20 push_scores=20");
    Random random({"doors"}, "moves");
    for (const int stake : {1, static_cast<int>(content->stakes.size())}) {
        std::set<const FavourSpec*> favours;
        SmallSet<Term> terms{Term::None};
        for (int i = 0; i < repeats(30) && !HasFailure(); ++i) {
            SCOPED_TRACE("stake " + std::to_string(stake) + ", run " + std::to_string(i));
            jokerjack::Run run(content, rules, {std::to_string(i)}, {}, {.stake = stake});
            play_out(run, run, 300, random);
            EXPECT_TRUE(restored(run) == run);
            favours.insert(run.status().favours.begin(), run.status().favours.end());
            for (const Joker& joker : run.status().jokers) terms.insert(joker.term);
        }
        EXPECT_GT(favours.size(), sanitized ? 0 : content->favours.size() / 2);
        EXPECT_TRUE(sanitized || terms.size() == (stake == 1 ? 1 : 4));
    }
}

TEST(Playouts, OfClassicTables) {
    Random random({"tables"}, "moves");
    for (int i = 0; i < repeats(360) && !HasFailure(); ++i) {
        SCOPED_TRACE("table " + std::to_string(i));
        ClassicTable table = random_table(i);
        play_out(table, random_table(i), 80, random);
    }
}

TEST(Playouts, GamesThatDifferInTheHoleCardLookAlike) {
    for (const char* id : {"duel", "casino"}) {
        const auto seen = [&](const char* cards) {
            ClassicTable table = stacked_table(rules_of(id), cards);
            play(table, table.check(Deal{}).refused() ? "bet 5, hit" : "deal, hit");
            return table.view().round;
        };
        EXPECT_EQ(seen("2S KS 3S 5D 4S"), seen("2S KS 3S 9C 4S")) << id;
    }
    const auto seen = [](const char* dealer) {
        jokerjack::Run run(shipped().content(), rules_of("run"), {}, jokers_of("medium champagne"));
        stack(run, "", dealer);
        play(run, "deal, hit");
        return run.view().round;
    };
    EXPECT_EQ(seen("KS AS"), seen("KS 6D"));
}

void note(const Event& event, std::string& story) {
    std::visit(Overloaded{
                   [&](const CardDealt& dealt) { story += dealt.card ? to_string(*dealt.card) : "?"; },
                   [&](const CardRevealed& turned) { story += to_string(turned.card); },
                   [&](const HandSettled& settled) { story += name_of(settled.result.cause); },
                   [&](const RoundPaid& paid) { story += "=" + paid.bankroll.to_string(); },
                   [&](const HandScored& scored) { story += "+" + digits_of(scored.score.value); },
                   [&](const MoneyChanged& changed) { story += "$" + std::to_string(changed.money.value); },
                   [&](const JokerGained& bought) { story += bought.joker.spec->id; },
                   [&](const LessonLearned& lesson) { story += name_of(lesson.ranking); },
                   [](const auto&) {},
               },
               event);
}

template <class Game>
std::string story_of(Game game) {
    Random random({"signature"}, "moves");
    Events events;
    for (int move = 0; move < 300 && !is_over(game); ++move) game.apply(random_command(game, random), events);
    std::string story;
    for (const Event& event : events) note(event, story);
    return story;
}

// Any change to the rules, the pinned content or the random streams changes this number, and no compiler may.
// If the change is meant and is in the code, raise storage::engine_revision, so that old replays are named as such.
TEST(Playouts, TheSignatureIsUnchanged) {
    // An option that is added later must not shift the random draws of the games that the number stands for.
    constexpr auto later_options =
        ids("silenced_suit", "silenced_rank", "dealer_bust_bonus", "finish_boost", "extra_picks", "ornaments_count",
            "usual_table_percent", "rent", "bolted_percent", "worn_percent", "rented_percent", "worn_tables", "9-10");
    constexpr auto later_at_classic_tables =
        ids("9-10", "cards_to_win", "double_any_time", "resplit_aces", "hit_split_aces", "early_surrender",
            "original_bets_only", "min_bet", "max_bet");
    std::string stories;
    for (int i = 0; i < 60; ++i) {
        stories += story_of(random_run(i, pinned().content(), fixed_rules(), later_options));
        stories += story_of(random_table(i, later_at_classic_tables));
    }
    EXPECT_EQ(storage::digest(stories), "503fbebf10cbcaf9");
}

}  // namespace
}  // namespace jokerjack::test
