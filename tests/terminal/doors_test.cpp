// Dealers, doors, favours and terms in the text game. Every amount is read from the content or set here.

#include "call.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/environment.hpp"

namespace jokerjack::test {
namespace {

const Content& second_content() {
    return *shipped(2).content();
}

game::Wording second_words() {
    return game::Wording(shipped(2).catalog(storage::Language::English));
}

/// Each `stay` clears an early table.
Reply play_easily(const std::string& flags, const std::string& input) {
    return call(text::trim("play --rulebook 2 --seed doors --set wins_from=1 --set win_scores=999 "
                           "--set starting_money=500 " +
                           flags),
                input);
}

const storage::Node& table_in(const storage::Node& shop, Door door) {
    return shop["shop"]["tables"].items()[index_of(door)];
}

TEST(TextDoors, TheTableOfferedIsTheTablePlayed) {
    for (const Door door : all<Door>()) {
        const std::string move = door == Door::High ? "next high" : "next";
        const Reply reply = play_easily("--json", "stay\n" + move + "\n");
        EXPECT_EQ(reply.json(0)["dealer"]["id"].text(), second_content().dealers.front().id);
        const storage::Node shop = reply.json(1);
        const storage::Node& offer = table_in(shop, door);
        EXPECT_EQ(offer["kind"].text(), name_of(door));
        EXPECT_EQ(offer["move"].text(), move);
        EXPECT_TRUE(says(listed(shop["legal"]) + ",", move + ","));
        const DealerSpec& dealer = *find_by_id(second_content().dealers, offer["dealer"].text());
        EXPECT_EQ(offer["deck"].items().size(), dealer.cards.size());
        EXPECT_EQ(offer["habit"].text(), second_words().describe(dealer).plain());

        const storage::Node table = reply.json(2);
        EXPECT_EQ(table["door"].text(), name_of(door));
        EXPECT_EQ(table["dealer"]["id"].text(), dealer.id);
        EXPECT_EQ(table["dealer"]["stays_on"].integer(0, 21), dealer.stays_on);
        EXPECT_EQ(table["dealer"]["unseen"].items().size() + table["dealer"]["cards"].items().size(),
                  dealer.cards.size());
        EXPECT_EQ(table["target"].text(), offer["target"].text());
        EXPECT_EQ(table["discards_left"].text(), offer["discards"].text());
        EXPECT_EQ(says(reply.lines().at(2), R"("favour":null)"), door == Door::Usual);
    }
}

TEST(TextDoors, AFavourIsShownWonAndKept) {
    const std::string moves = "stay\nnext high\nstay\nfavours\n";
    const Reply reply = play_easily("--json --jokers bullseye", moves);
    const storage::Node shop = reply.json(1);
    const std::string id = table_in(shop, Door::High)["favour"].text();
    EXPECT_EQ(reply.json(2)["favour"].text(), id);
    EXPECT_EQ(listed(reply.json(2)["favours"]), "");
    EXPECT_EQ(listed(reply.json(3)["favours"]), id);
    EXPECT_TRUE(
        says(reply.lines().at(3), R"("favour-granted","by":null,"favour":")" + id + R"(","cash_instead":null)"));

    const std::string name = second_words().name(*find_by_id(second_content().favours, id)).plain();
    const std::string told = play_easily("--jokers bullseye", moves).out;
    for (const std::string& said : {"    Favour: " + name, "\nFavour: " + name, "You win the favour " + name,
                                    "\n  " + name, std::string(", at the high table. Target ")}) {
        EXPECT_TRUE(says(told, said));
    }
}

TEST(TextDoors, PeopleAreToldAllBeforeTheyChoose) {
    const storage::Node shop = play_easily("--json", "stay\n").json(1);
    const std::string told = play_easily("", "dealer\nstay\ndealer\nhint\n").out;
    const game::Wording words = second_words();
    for (const Door door : all<Door>()) {
        const storage::Node& offer = table_in(shop, door);
        const DealerSpec& dealer = *second_content().find_dealer(offer["dealer"].text());
        const std::string table = "the " + offer["kind"].text() + " table";
        const std::string who = "Dealer: " + words.name(dealer).plain() + ". " + offer["habit"].text() + ". Stays on " +
                                offer["stays_on"].text();
        EXPECT_TRUE(says(
            told, text::join(
                      std::vector<std::string>{offer["move"].text(), ": ", table, ", target ",
                                               game::show(Points{offer["target"].whole(0, 1'000'000)}), ".\n    ", who},
                      "")));
        EXPECT_TRUE(says(told, ("At " + table).append(". ").append(who)));
        EXPECT_TRUE(says(told, words.describe_deck(dealer).plain() +
                                   ".\nThe whole deck: " + std::to_string(dealer.cards.size()) + " cards."));
        EXPECT_TRUE(says(told, "you clear " + table + " about "));
    }
    EXPECT_TRUE(says(told, "Unseen: " + std::to_string(second_content().dealers.front().cards.size() - 1) + " cards."));
    EXPECT_TRUE(says(told, "next high, change-boss.\n"));
}

TEST(TextDoors, TheHintRatesEachDoor) {
    const Reply reply = call("play --rulebook 2 --seed doors --json --set wins_from=1 --set hands=8", [] {
        std::string lines;
        for (int hand = 0; hand < 8; ++hand) lines += "stay\n";
        return lines + "hint\n";
    }());
    const storage::Node shop = reply.last_json();
    const auto tables = shop["hint"]["tables"].items();
    ASSERT_EQ(tables.size(), 2U);
    EXPECT_EQ(tables[1]["move"].text(), "next high");
    EXPECT_GT(figure(tables[0]["clears"]), 0.5);
    EXPECT_GT(figure(tables[0]["clears"]), figure(tables[1]["clears"]));
}

TEST(TextDoors, TheBossIsChangedOnceForItsPrice) {
    const Reply reply = play_easily("--json", "stay\nchange-boss\nchange-boss\n");
    const storage::Node before = reply.json(1);
    const storage::Node after = reply.json(2);
    EXPECT_NE(after["boss"].text(), before["boss"].text());
    EXPECT_EQ(figure(after["money"]), figure(before["money"]) - figure(before["shop"]["boss_price"]));
    EXPECT_EQ(after["events"].items()[0]["boss"].text(), after["boss"].text());
    EXPECT_TRUE(says(reply.lines().at(2), R"("boss_price":null)"));
    EXPECT_TRUE(says(reply.json(3)["error"].text(), "'change-boss' is refused"));
    const std::string name = second_words().name(*second_content().find_dealer(after["boss"].text())).plain();
    EXPECT_TRUE(says(play_easily("", "stay\nchange-boss\n").out, "The boss is now " + name));
}

TEST(TextDoors, TheFirstRulebookHasOneDoorAndNoDealer) {
    const Reply reply = call_pinned("play --seed a --json --set wins_from=1 --set win_scores=999", "stay\nnext high\n");
    EXPECT_TRUE(says(reply.lines().at(0), R"("id":null)"));
    EXPECT_EQ(reply.json(1)["shop"]["tables"].items().size(), 1U);
    EXPECT_EQ(reply.json(2)["phase"].text(), "shop");
    EXPECT_TRUE(says(reply.json(2)["error"].text(), "'next high' is refused"));
}

TEST(TextTerms, AreShownOnOfferAndInTheRack) {
    const auto with = [](const std::string& term, const std::string& flags) {
        return play_easily("--set worn_tables=2 --set rent=7 --set " + term + "_percent=100 " + flags,
                           "stay\nbuy 1\nnext\nstay\nnext\nstay\n");
    };
    for (const char* term : {"bolted", "worn", "rented"}) {
        const Reply reply = with(term, "--json");
        EXPECT_EQ(reply.json(1)["shop"]["jokers"].items()[0]["term"].text(), term);
        EXPECT_EQ(listed(reply.json(2)["terms"]), term);
        EXPECT_EQ(says(listed(reply.json(2)["legal"]), "sell 1"), std::string_view(term) != "bolted");
    }
    EXPECT_EQ(listed(with("worn", "--json").json(4)["tables_left"]), "1");
    EXPECT_EQ(with("rented", "--json").json(2)["rent"].text(), "7");
    for (const auto& [term, said] : {std::pair{"bolted", ", bolted."},
                                     {"worn", "worn, tables left: 2"},
                                     {"worn", " will last 1 more table."},
                                     {"worn", " is worn out, and crumbles."},
                                     {"rented", "rented at $7 a table"},
                                     {"rented", ": −$7."}}) {
        EXPECT_TRUE(says(with(term, "").out, said));
    }
}

TEST(TextDealers, AStepNamesTheDealerOrTheBossWhoTookIt) {
    const Reply dealer = call("score --rulebook 2 --json --hand 'KS 7H' --dealer '10 6 K' --boss Ossie");
    EXPECT_TRUE(says(dealer.out, R"({"source":"dealer","dealer":"ossie",)"));
    EXPECT_TRUE(says(call("score --rulebook 2 --hand 'KS 7H' --dealer '10 6 K' --boss ossie").out, "  Ossie: "));
    const Reply boss = play_easily("--json --boss gatekeeper", "stay\n");
    EXPECT_TRUE(says(boss.lines().at(1), R"({"source":"boss","boss":"gatekeeper",)"));
    EXPECT_EQ(boss.json(1)["last_round"]["dealer"]["id"].text(), "gatekeeper");
    EXPECT_EQ(call("score --rulebook 2 --json --hand 'KS 7H' --dealer '10 7' --boss mabel").json(0)["outcome"].text(),
              "win");
}

TEST(TextDealers, AreListedWithTheirDecks) {
    const storage::Node all = call("list --rulebook 2 --json").json(0);
    EXPECT_EQ(all["favours"].items().size(), second_content().favours.size());
    EXPECT_EQ(all["dealers"].items().size(), second_content().dealers.size());
    const std::string told = call("list --rulebook 2").out;
    for (const char* kind : {"dealers", "bosses"}) {
        for (const storage::Node& item : all[kind].items()) {
            const DealerSpec& dealer = *second_content().find_dealer(item["id"].text());
            EXPECT_EQ(item["cards"].items().size(), dealer.cards.size());
            EXPECT_EQ(item["seat"].text(), name_of(dealer.seat));
            EXPECT_EQ(item["stays_on"].integer(0, 21), dealer.stays_on.value_or(17));
            EXPECT_TRUE(says(told, item["description"].text() + ". Stays on " + item["stays_on"].text()));
        }
    }
}

TEST(PracticeFlags, StartARunThatCountsForNothing) {
    const storage::Node start = call("play --rulebook 2 --json --jokers 'Encore, bullseye' --boss ' Ferryman'").json(0);
    EXPECT_EQ(listed(start["jokers"]), "encore,bullseye");
    EXPECT_EQ(start["dealer"]["id"].text(), "ferryman");
    EXPECT_EQ(start["stage"].text(), "boss");
    EXPECT_TRUE(start["practice"].flag());
    EXPECT_FALSE(start["counts"].flag());
    EXPECT_EQ(call("play --rulebook 2 --json --boss pip").json(0)["dealer"]["id"].text(), "pip");
}

TEST(PracticeFlags, BadOnesAreRefused) {
    const std::pair<const char*, const char*> cases[] = {
        {"--jokers encor", "unknown joker 'encor'. Did you mean 'encore'?"},
        {"--jokers encore,encore", "'encore' twice"},
        {"--jokers encore,bullseye --set joker_slots=1", "too many jokers"},
        {"--boss mabl", "unknown boss or dealer 'mabl'. Did you mean 'mabel'?"},
        {"--boss ''", "unknown boss or dealer ''"},
        {"--boss pip --daily", "takes no --jokers or --boss"},
        {"--jokers encore --table duel", "are for a Joker Run"},
    };
    for (const auto& [flags, cause] : cases) expect_refused(call("play --rulebook 2 " + std::string(flags)), cause);
    expect_refused(call("play --rulebook 1 --boss mabel"), "unknown boss or dealer");
}

TEST(RecordedGames, ThatUseDoorsPracticeOrTheNewStakesAreNotOfTheFirstRulebook) {
    const Variable unset("JOKERJACK_RULEBOOK", "");
    const auto rulebook = [](const std::string& flags) {
        return call("play --json --seed a --moves " + flags).json(0)["rulebook"].integer(1, 99);
    };
    EXPECT_EQ(rulebook("stay,next --stake 6"), 1);
    for (const char* later : {"'stay,next high'", "'Next Usual'", "change-boss", "stay --stake 7", "stay --stake 8",
                              "stay --jokers encore", "stay --boss veil"}) {
        EXPECT_GT(rulebook(later), 1) << later;
    }
}

TEST(FirstReleaseScripts, FinishARunAtEveryStake) {
    // Moves that are not allowed are refused, and change nothing.
    std::string moves;
    for (int table = 0; table < 30; ++table) moves += "stay\nstay\nstay\nsell 1\nbuy 1\nopen-pack\nskip\nnext\n";
    for (std::size_t stake = 1; stake <= second_content().stakes.size(); ++stake) {
        const Reply reply = play_easily("--json --set hands=3 --stake " + std::to_string(stake), moves);
        const storage::Node end = reply.last_json();
        EXPECT_TRUE(end["phase"].text() == "won" || end["phase"].text() == "lost") << stake;
        EXPECT_GT(end["ante"].integer(1, 8), 1) << stake;
    }
}

}  // namespace
}  // namespace jokerjack::test
