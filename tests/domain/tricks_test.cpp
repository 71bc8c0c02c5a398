// Each trick and enhancement, and the rules that all tricks follow.

#include "sitting.hpp"

namespace jokerjack::test {
namespace {

Sitting with_trick(const std::string& trick = subject(), const std::string& rules = "") {
    return Sitting({.rules = rules, .trick = trick});
}

int trick_amount() {
    return find_by_id(shipped().content()->tricks, subject())->amount;
}

/// How the deck differs from the usual 52, such as "-9H +10H" or "-9H +9H:inked".
std::string deck_changes(const Sitting& sitting) {
    const auto faces = [](const std::vector<Card>& cards) {
        std::vector<std::string> words;
        for (const Card card : cards) {
            const bool plain = card.enhancement == Enhancement::None;
            words.push_back(to_string(card) + (plain ? "" : ":" + std::string(name_of(card.enhancement))));
        }
        std::ranges::sort(words);
        return words;
    };
    const auto usual = faces(make_cards());
    const auto owned = faces(sitting.view().deck);
    std::vector<std::string> lost;
    std::vector<std::string> gained;
    std::ranges::set_difference(usual, owned, std::back_inserter(lost));
    std::ranges::set_difference(owned, usual, std::back_inserter(gained));
    for (std::string& card : lost) card.insert(0, 1, '-');
    for (const std::string& card : gained) lost.push_back("+" + card);
    return text::join(lost, " ");
}

void expect_it_to_make_a_card(const std::string& enhancement) {
    Sitting sitting = with_trick().deal("10S 9H", "10 7", "use 1 2");
    EXPECT_EQ(name_of(sitting.last_hand().cards[1].enhancement), enhancement);
    EXPECT_EQ(deck_changes(sitting), "-9H +9H:" + enhancement);
}

std::string shifted(Rank rank, int steps) {
    return to_string(Card{static_cast<Rank>((static_cast<int>(rank) + steps + 13) % 13), Suit::Hearts});
}

TEST(EachTrick, GoldLeaf) {
    expect_it_to_make_a_card("gilded");
}

TEST(EachTrick, RedInk) {
    expect_it_to_make_a_card("inked");
}

TEST(EachTrick, LeadWeight) {
    expect_it_to_make_a_card("leaded");
}

TEST(EachTrick, CutGlass) {
    expect_it_to_make_a_card("crystal");
}

TEST(EachTrick, Quill) {
    expect_it_to_make_a_card("feather");
}

TEST(EachTrick, Candle) {
    Sitting sitting = with_trick().deal("10S 5D 9H", "10 7", "hit, use 1 2, stay");
    EXPECT_EQ(sitting.score(), 116);
    EXPECT_EQ(deck_changes(sitting), "-5D");
    EXPECT_EQ(sitting.view().discards_left, 3);
    EXPECT_EQ(with_trick(subject(), "discard_from=2").deal("10S 9H", "10 7", "discard 1").verdict("use 1 1"),
              "too-few-cards");
}

TEST(EachTrick, CarbonPaper) {
    const Sitting sitting = with_trick().deal("10S 9H", "10 7", "use 1 2");
    EXPECT_EQ(sitting.cards(), "10S 9H");
    const auto copies = static_cast<std::size_t>(trick_amount());
    EXPECT_EQ(deck_changes(sitting), text::join(std::vector<std::string>(copies, "+9H"), " "));
    EXPECT_EQ(sitting.view().round.cards_left[Side::Player], 50 + copies) << "they can be drawn at this table";
}

TEST(EachTrick, StepLadder) {
    EXPECT_GT(trick_amount(), 0);
    const Sitting sitting = with_trick().deal("10S 6H", "10 7", "use 1 2");
    EXPECT_EQ(sitting.cards(), "10S " + shifted(Rank::Six, trick_amount()));
    EXPECT_EQ(deck_changes(sitting), "-6H +" + shifted(Rank::Six, trick_amount()));
    EXPECT_EQ(with_trick().deal("10S KH", "10 7", "use 1 2").cards(), "10S " + shifted(Rank::Ace, trick_amount() - 1));
}

TEST(EachTrick, BananaPeel) {
    EXPECT_LT(trick_amount(), 0);
    const Sitting sitting = with_trick().deal("10S 6H", "10 7", "use 1 2");
    EXPECT_EQ(sitting.cards(), "10S " + shifted(Rank::Six, trick_amount()));
    EXPECT_EQ(deck_changes(sitting), "-6H +" + shifted(Rank::Six, trick_amount()));
    EXPECT_EQ(with_trick().deal("10S AH", "10 7", "use 1 2").cards(), "10S " + shifted(Rank::King, trick_amount() + 1));
}

TEST(EachTrick, AceInTheHat) {
    Sitting sitting = with_trick().deal("10S KH", "10 7", "use 1, stay");
    EXPECT_EQ(sitting.cards(), "10S KH AS");
    EXPECT_EQ(sitting.ranking(), "twenty-one");
    EXPECT_EQ(deck_changes(sitting), "+AS");
    EXPECT_EQ(with_trick().deal("10S KH 5D", "10 7", "hit").verdict("use 1"), "hand-is-bust");
    EXPECT_EQ(with_trick(subject(), "max_cards=3").deal("2S 3H 5D", "10 7", "hit").verdict("use 1"), "hand-is-full");
}

TEST(EachTrick, LuckyPenny) {
    const std::string made = to_string(Card{find_by_id(shipped().content()->tricks, subject())->rank, Suit::Hearts});
    const Sitting sitting = with_trick().deal("2S QH", "10 7", "use 1 2");
    EXPECT_EQ(sitting.cards(), "2S " + made);
    EXPECT_EQ(deck_changes(sitting), "-QH +" + made);
    EXPECT_EQ(with_trick().deal("2S " + made).verdict("use 1 2"), "changes-nothing");
}

TEST(EachTrick, DyeVat) {
    const Sitting sitting = with_trick().deal("10S 5H 4D", "10 7", "hit, use 1 2, stay");
    EXPECT_EQ(sitting.ranking(), "flush");
    EXPECT_EQ(deck_changes(sitting), "-10S -4D +10H +4H");
    EXPECT_EQ(with_trick().deal("10S 5S").verdict("use 1 1"), "changes-nothing");
}

/// These descriptions spell their cards out, so the cards are taken from there.
void expect_it_to_add_the_cards_that_it_names() {
    const std::string description =
        shipped().catalogs()[storage::Language::English].patterns.at(text::key("trick", subject(), "description"));
    std::vector<std::string> named;
    for (const std::string& word : text::split(description, U" []")) {
        if (const auto card = parse_card(word); card && card->suit) named.push_back("+" + to_string(*card));
    }
    std::ranges::sort(named);
    EXPECT_FALSE(named.empty());
    const Sitting sitting = with_trick().deal("10S 9H", "10 7", "use 1");
    EXPECT_EQ(deck_changes(sitting), text::join(named, " "));
    EXPECT_EQ(sitting.cards(), "10S 9H");
    EXPECT_EQ(deck_changes(Sitting({.trick = subject(), .easy = true}).to_shop().then("use 1, next")),
              text::join(named, " "));
}

TEST(EachTrick, RoyalSummons) {
    expect_it_to_add_the_cards_that_it_names();
}

TEST(EachTrick, SmallFry) {
    expect_it_to_add_the_cards_that_it_names();
}

TEST(EachTrick, ColdDeck) {
    Sitting sitting = with_trick().deal("10S 9H 5D AS KH", "10 7", "hit, use 1");
    EXPECT_EQ(written(sitting.view().round.used[Side::Player]), "5D 9H 10S");
    EXPECT_EQ(sitting.then("stay").ranking(), "blackjack");
    EXPECT_EQ(sitting.view().hands_left, 4);
    EXPECT_EQ(deck_changes(sitting), "");
}

TEST(EachTrick, SecondWind) {
    EXPECT_EQ(with_trick().then("use 1").view().hands_left, 5 + trick_amount());
    EXPECT_EQ(with_trick(subject(), "hands=1").deal("10S 9H", "10 7", "use 1, stay").verdict("deal"), "allowed");
    EXPECT_EQ(Sitting({.trick = subject(), .easy = true}).then("use 1").to_shop().then("next").view().hands_left, 5);
}

TEST(EachTrick, WhiskBroom) {
    EXPECT_EQ(with_trick().then("use 1").view().discards_left, 3 + trick_amount());
    EXPECT_EQ(Sitting({.trick = subject(), .easy = true}).then("use 1").to_shop().then("next").view().discards_left, 3);
}

TEST(EachTrick, TipJar) {
    EXPECT_EQ(with_trick().deal(low_cards(4), "10 7", "hit, hit, use 1").earned(), 4 * trick_amount());
    EXPECT_EQ(with_trick().verdict("use 1"), "no-hand-in-play");
}

TEST(EachTrick, CribSheet) {
    const Sitting sitting = with_trick().deal("5S 5H 5D", "10 7", "use 1, hit, stay");
    Lessons expected;
    expected[Ranking::Pair] = trick_amount();
    EXPECT_EQ(sitting.view().lessons, expected);
}

TEST(EachTrick, Shiner) {
    Sitting sitting = with_trick(subject(), "up_card=false").deal("10S 9H", "10 7", "use 1");
    EXPECT_EQ(sitting.dealer_total(), 17);
    EXPECT_EQ(sitting.then("stay, deal").dealer_total(), 0);
    EXPECT_EQ(with_trick(subject(), "hole_card=false").deal("10S 9H").verdict("use 1"), "changes-nothing");
}

/// A win with 10♠ 9♥, of which the trick has enhanced the 9. Without it that is 29 × 2 × 2.
Sitting enhanced_by(const std::string& trick, const std::string& jokers = "", const std::string& boss = "") {
    return Sitting({.jokers = jokers, .boss = boss, .trick = trick}).deal("10S 9H", "10 7", "use 1 2, stay");
}

Decimal bonus() {
    return shipped().content()->enhancements[from_name<Enhancement>(subject()).value()].value().amount;
}

TEST(EachEnhancement, Gilded) {
    EXPECT_EQ(enhanced_by("gold-leaf").earned(), bonus().whole_part());
    EXPECT_EQ(enhanced_by("gold-leaf", "cuckoo-clock").earned(), 2 * bonus().whole_part());
    EXPECT_EQ(enhanced_by("gold-leaf", "", "widow").earned(), 0);
}

TEST(EachEnhancement, Inked) {
    EXPECT_EQ(enhanced_by("red-ink").score(), (Points{Wide{29} * 2} * (number("2") + bonus())).value);
    EXPECT_EQ(enhanced_by("red-ink", "", "widow").score(), 20 * 2 * 2);
}

TEST(EachEnhancement, Leaded) {
    EXPECT_EQ(enhanced_by("lead-weight").score(), (29 + bonus().whole_part()) * 2 * 2);
    EXPECT_EQ(enhanced_by("lead-weight", "", "widow").score(), 20 * 2 * 2);
}

TEST(EachEnhancement, Crystal) {
    const Decimal before_the_joker = number("2") * bonus();
    EXPECT_EQ(enhanced_by("cut-glass", "gravedigger").score(),
              (Points{Wide{29} * 2} * (before_the_joker + number("3"))).value);
    EXPECT_EQ(enhanced_by("cut-glass", "", "widow").score(), 20 * 2 * 2);
}

TEST(EachEnhancement, Feather) {
    const Sitting sitting = with_trick("quill").deal("10S 9H 5D", "10 7", "hit, use 1 3, stay");
    EXPECT_EQ(sitting.last_hand().total.value, 19);
    EXPECT_EQ(sitting.score(), 34 * 2 * 2) << "it keeps its chips";
    const Sitting ace = with_trick("quill").deal("KS AH", "10 7", "use 1 2, stay");
    EXPECT_EQ(ace.last_hand().total, Total{10});
    EXPECT_EQ(ace.ranking(), "total");
}

TEST(Tricks, AChangedCardIsStillChangedAtTheNextTable) {
    Sitting sitting({.trick = "lead-weight", .easy = true});
    const std::int64_t score = sitting.deal("10S 9H", "10 7", "use 1 2, stay").score();
    EXPECT_TRUE(sitting.view().tricks.empty());
    EXPECT_EQ(sitting.then("collect, next").hand("10S 9H").score(), score);
}

TEST(Tricks, ABustWaitsForJustThoseThatCanUndoIt) {
    for (const TrickSpec& trick : shipped().content()->tricks) {
        SCOPED_TRACE(trick.id);
        // With discards in hand every bust waits, which shows what the trick could do about this one.
        bool can_undo = false;
        for (const char* cards : {"10S 9H 3D", "KS 9H 3D"}) {
            const Sitting bust = with_trick(trick.id, "discards=1").deal(cards, "10 7", "hit");
            for (const char* use : {"use 1", "use 1 1", "use 1 2", "use 1 3"}) {
                if (bust.verdict(use) != "allowed") continue;
                const Sitting after = Sitting(bust).then(use);
                can_undo = can_undo || !after.last_hand().total.bust || after.view().discards_left > 1;
            }
        }
        Sitting sitting = with_trick(trick.id, "discards=0").deal("10S 9H 3D", "10 7", "hit");
        EXPECT_EQ(sitting.outcome(), can_undo ? "in play" : "bust");
        EXPECT_EQ(sitting.then("sell-trick 1").outcome(), "bust");
    }
}

TEST(Tricks, MoreDiscardsSaveABustThatNoneWasLeftFor) {
    EXPECT_EQ(with_trick("whisk-broom", "discards=0").deal("10S 9H 5D", "10 7", "hit, use 1, discard 3, stay").score(),
              116);
}

TEST(Tricks, OneThatLeavesTheHandBustEndsIt) {
    EXPECT_EQ(with_trick("quill", "discards=0").deal("2S KH 9D QC", "10 7", "hit, hit, use 1 1").outcome(), "bust");
    EXPECT_EQ(with_trick("quill").deal("10S 9H 5D", "10 7", "double").outcome(), "bust") << "nothing saves a double";
}

TEST(Tricks, RefusalsGiveTheReasonAndChangeNothing) {
    EXPECT_EQ(with_trick("candle").verdict("use 1 1"), "no-hand-in-play");
    const Sitting candle = with_trick("candle", "take=true").deal("2S 3H", "KD 7 9", "take");
    EXPECT_EQ(candle.verdict("use 1"), "card-needed");
    EXPECT_EQ(candle.verdict("use 1 3"), "borrowed-card");
    EXPECT_EQ(candle.verdict("use 1 4"), "no-such-card");
    EXPECT_EQ(candle.verdict("use 2 1"), "no-such-trick");
    EXPECT_EQ(with_trick("tip-jar").deal("2S 3H").verdict("use 1 1"), "no-card-needed");
    EXPECT_EQ(Sitting({.trick = "second-wind", .easy = true}).to_shop().verdict("use 1"), "no-hand-in-play");
    EXPECT_EQ(with_trick("small-fry", "hands=1").hand("10S 9H").verdict("use 1"), "run-over");
}

/// Holds the trick with a hand in play, and a deck of this many cards.
Run tricked_with_deck_of(std::size_t cards, const std::string& trick) {
    const auto content = content_with_boss("veil", {1});
    content->decks = {{"sized", make_cards(3)}};
    content->decks[0].cards.resize(cards);
    content->tricks = {*find_by_id(shipped().content()->tricks, trick)};
    Run run(content, fixed_rules("starting_money=500"), {});
    clear_table(run);
    play(run, "collect, buy-trick, next, deal");
    return run;
}

TEST(Tricks, TheDeckStaysWithinItsLimits) {
    const auto verdict = [](std::size_t cards, const char* trick, const char* use) {
        auto run = tricked_with_deck_of(cards, trick);
        const Verdict refusal = run.apply(command_of(use));
        EXPECT_TRUE(run.is_sound());
        return reason_of(refusal);
    };
    EXPECT_EQ(verdict(smallest_deck + 1, "candle", "use 1 1"), "allowed");
    EXPECT_EQ(verdict(smallest_deck, "candle", "use 1 1"), "deck-too-small");
    EXPECT_EQ(verdict(largest_deck - 1, "ace-in-the-hat", "use 1"), "allowed");
    EXPECT_EQ(verdict(largest_deck, "ace-in-the-hat", "use 1"), "deck-too-large");
    EXPECT_EQ(verdict(largest_deck, "carbon-paper", "use 1 1"), "deck-too-large");
    EXPECT_EQ(verdict(largest_deck - 1, "small-fry", "use 1"), "deck-too-large");
}

TEST(Tricks, NewCardsDoNotChangeANextCardThatIsShown) {
    Sitting sitting = with_trick("small-fry", "next_card_shown=true").deal("2S 3H");
    const std::optional<Card> shown = sitting.view().round.stock.next;
    EXPECT_EQ(sitting.then("use 1").view().round.stock.next, shown);
}

TEST(Tricks, ARunIsRestoredWholeBeforeAndAfterEachOne) {
    for (const TrickSpec& trick : shipped().content()->tricks) {
        Sitting sitting = with_trick(trick.id, "next_card_shown=true").deal("5S 5H 4D 2C", "10 7", "split, hit");
        EXPECT_TRUE(restored(sitting.run) == sitting.run) << trick.id;
        sitting.then(trick.names_a_card() ? "use 1 2" : "use 1");
        EXPECT_TRUE(restored(sitting.run) == sitting.run) << trick.id;
    }
    const Sitting waiting = with_trick("candle", "discards=0").deal("10S 9H 5D", "10 7", "hit");
    auto run = restored(waiting.run);
    play(run, "use 1 3, stay");
    EXPECT_EQ(run.table().score.value, 116);
}

}  // namespace
}  // namespace jokerjack::test
