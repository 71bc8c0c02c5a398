// Advice in a run: at the table, in the shop and in a pack.

#include "jokerjack/odds/advice.hpp"
#include "support/parlour.hpp"

namespace jokerjack::test {
namespace {

class Coached : public Parlour {
protected:
    using Ids = std::set<std::string>;

    /// The first ante is a gift, and the second hangs in the balance.
    void SetUp() override { load("targets = [1, 900]\nendless_growth = 2", multiplier("tripler", {3})); }

    static TableRules rich(int hands = 5) {
        TableRules rules = rules_of("run");
        rules.starting_money = 9999;
        rules.hands = hands;
        return rules;
    }
    [[nodiscard]] Ids marked() const {
        Ids found;
        for (const ui::Control& control : rig->client->controls().all()) {
            if (control.advised) found.insert(control.id);
        }
        return found;
    }
    /// Follows the coach, seed after seed, until it wants such a step, for a player who has bought these wares.
    template <class Step>
    Step sit_until_advised_to(const std::vector<std::string>& wares, int hands) {
        for (int seed = 0; seed < 60; ++seed) {
            go_shopping(rich(hands), seed);
            if (view().is_over()) continue;
            for (const std::string& ware : wares) buy(ware);
            if (!stay_until([](const RunView& now) { return now.table.ante == 2 && now.round.in_play(); })) continue;
            while (view().round.in_play()) {
                const Command command = odds::advise(view())->command();
                if (const auto* step = std::get_if<Step>(&command)) return *step;
                make(command);
            }
        }
        throw std::runtime_error("the coach never wanted that");
    }
    void ask() {
        rig->press(ui::letter_key('A'));
        rig->await_coach();
    }
    void expect_table_advice() { EXPECT_TRUE(shows(words().verdict(*odds::advise(view()), view()))); }
    odds::ShopAdvice expect_shop_advice() {
        const odds::ShopAdvice advice = *odds::advise_shopping(view());
        EXPECT_TRUE(shows(words().verdict(advice, view())));
        for (const odds::OfferAdvice& offer : advice.offers) EXPECT_TRUE(!offer.effect || shows(words().change(offer)));
        EXPECT_EQ(marked().size(), 1U);
        EXPECT_EQ(rig->out_of_arrows_reach(), Ids{});
        return advice;
    }
};

TEST_P(Coached, ATrickAndItsCardAreMarkedAndTheCardIsChosenAsTheTrickIsPickedUp) {
    const auto use = sit_until_advised_to<UseTrick>({"sample", "gold-leaf"}, 3);
    open_window();
    ask();
    expect_table_advice();
    const std::string card = "card-" + std::to_string(use.card.value());
    EXPECT_EQ(marked(), (Ids{"trick-0", card}));
    EXPECT_EQ(rig->out_of_arrows_reach(), Ids{});
    rig->press(ui::letter_key('Q'));
    EXPECT_EQ(marked(), (Ids{"trick-0", card, "use-trick"}));
    rig->press(ui::Key::Enter);
    EXPECT_EQ(rig->session.replay().moves.back(), game::notation(use));
}

TEST_P(Coached, AJokerIsMovedWithOnePressAndTheAdviceGoesOnToAMoveThatTheReviewAccepts) {
    const auto order = sit_until_advised_to<Reorder>({"tripler", "sample"}, 2);
    open_window();
    ask();
    expect_table_advice();
    EXPECT_EQ(marked(), Ids{"joker-" + std::to_string(order.from)});
    rig->steer_to("follow-advice");
    rig->send(ui::PadPressed{ui::Pad::A});
    rig->await_coach();
    EXPECT_EQ(view().jokers[0].spec->id, "sample");
    expect_table_advice();
    EXPECT_FALSE(rig->usable("follow-advice"));

    const game::PublicSession session(rig->session);
    const odds::Review before = *session.review_of_run()({}, {});
    rig->must_click(*marked().begin());
    EXPECT_EQ(marked(), Ids{});
    EXPECT_EQ(session.review_of_run()({}, {})->best_moves, before.best_moves + 1);
    rig->advance_to("run-end");
    rig->must_click("review");
    rig->await_coach();
    EXPECT_TRUE(shows(words()("review.moves-only")));
}

TEST_P(Coached, ShopAdviceFollowsEachPurchaseAndIsNeverStale) {
    go_shopping(rich());
    open_window();
    rig->send(ui::PadPressed{ui::Pad::Back});
    rig->await_coach();
    const odds::ShopAdvice first = expect_shop_advice();
    const std::string effect = words().describe(first.offers.front(), first.average_hand, view()).plain();
    for (const char* id : {"ware-0", "buy-0"}) EXPECT_TRUE(says(tip_of(id), effect));

    rig->tap(rig->place_of(*marked().begin()));
    rig->frame();
    EXPECT_TRUE(shows(words()("coach.working")));
    EXPECT_FALSE(shows(words().change(first.offers.front())));
    EXPECT_EQ(marked(), Ids{});
    rig->settle();
    rig->await_coach();
    expect_shop_advice();

    rig->must_click("advice");
    rig->must_click("reroll");
    rig->await_coach();
    EXPECT_EQ(marked(), Ids{});
    EXPECT_FALSE(shows(words()("coach.working")));
}

TEST_P(Coached, AStepTakenWhileTheCoachThinksGetsAnAnswerOfItsOwn) {
    go_shopping(rich());
    open_window();
    for (const char* id : {"advice", "buy-0", "reroll"}) rig->must_click(id);
    for (int question = 0; question < 2; ++question) rig->await_coach();
    expect_shop_advice();
}

TEST_P(Coached, APackIsAdvisedOn) {
    go_shopping(rich());
    open_window();
    ask();
    rig->must_click("open-pack");
    rig->await_coach();
    const odds::ShopAdvice advice = expect_shop_advice();
    EXPECT_TRUE(says(tip_of("pick-0"), words().describe(advice.offers.front(), advice.average_hand, view()).plain()));
    rig->must_click(*marked().begin());
    EXPECT_TRUE(view().shop.prizes.empty());
}

TEST_P(Coached, AJokerToSellIsMarked) {
    TableRules rules = rich();
    rules.joker_slots = 1;
    go_shopping(rules);
    buy("encore");
    while (!view().shop.shows(Joker{view().content->find_joker("tripler")})) ASSERT_TRUE(make(Reroll{}));
    open_window();
    ask();
    expect_shop_advice();
    EXPECT_EQ(marked(), Ids{"joker-0"});
    rig->press(ui::letter_key('F'));
    EXPECT_TRUE(view().jokers.empty());
}

TEST_P(Coached, WithTheCoachOffTheShopHasNoAdvice) {
    go_shopping(rich());
    open_window();
    ask();
    rig->session.override_settings([](game::Settings& settings) { settings.coach = storage::CoachLevel::Off; });
    rig->must_click("reroll");
    EXPECT_EQ(rig->find("advice"), nullptr);
    EXPECT_EQ(marked(), Ids{});
}

INSTANTIATE_TEST_SUITE_P(Languages, Coached, testing::ValuesIn(all<storage::Language>()));

}  // namespace
}  // namespace jokerjack::test
