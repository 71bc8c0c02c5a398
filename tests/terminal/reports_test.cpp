// score, list and replay.

#include "call.hpp"

namespace jokerjack::test {
namespace {

TEST(Score, ReportsChipsAndMultBeforeTheOutcome) {
    const std::pair<const char*, const char*> hands[] = {
        {"'KS 7S 4D' --jokers gravedigger,encore,bullseye --outcome win", "twenty-one 54 25 2700"},
        {"'k♠,7♠,4♦' --jokers 'Bullseye, gravedigger, encore'", "twenty-one 54 16 1728"},
        {"'AS TH' --outcome PUSH", "blackjack 46 4 184"},
        {"'9S 9H' --outcome loss", "pair 33 3 49"},
        {"'9S 9H' --jokers=", "pair 33 3 198"},
        {"'10S 9H' --jokers apprentice", "total 29 3 174"},
        {"'10S 9H' --jokers apprentice --outcome loss", "total 29 2 29"},
        {"'10S 9H 4D' --outcome win", "total 33 2 0"},
        {"'10S 9H 4D' --jokers tightrope", "total 33 2 132"},
        {"'KS:Crystal 9H:leaded'", "total 89 4 712"},
        {"'KS:inked, 9H, 5D:feather'", "total 34 10 680"},
    };
    for (const auto& [flags, expected] : hands) {
        const storage::Node json = call_pinned(std::string("score --json --hand ") + flags).json(0);
        const std::array fields{json["ranking"].text(), json["chips"].text(), json["mult"].text(),
                                json["score"].text()};
        EXPECT_EQ(text::join(fields, " "), expected) << flags;
    }
}

TEST(Score, ShowsEveryStep) {
    const std::string command = "score --hand 'KS 7S 4D' --jokers gravedigger,encore,bullseye";
    const storage::Node json = call_pinned("--json " + command).json(0);
    std::string steps;
    for (const storage::Node& step : json["steps"].items())
        steps += step["chips"].text() + "x" + step["mult"].text() + " ";
    EXPECT_EQ(steps, "20x4 30x4 37x4 41x4 41x7 41x10 54x10 54x25 ");
    EXPECT_TRUE(says(call_pinned(command).out, "Encore for the king of spades: +13 chips, making 54 × 10."));
    EXPECT_TRUE(says(call_pinned(command).out, "the hand scores 2,700."));
}

TEST(List, HasEveryGroupAndField) {
    const storage::Node json = call("list --json --rulebook 1").json(0);
    ASSERT_EQ(json["jokers"].items().size(), shipped().content()->jokers.size());
    for (const storage::Node& joker : json["jokers"].items()) {
        const JokerSpec* spec = shipped().content()->find_joker(joker["id"].text());
        EXPECT_EQ(joker["rarity"].choice<Rarity>(), spec->rarity);
        EXPECT_EQ(joker["price"].whole(1, 20), spec->price.value);
        EXPECT_FALSE(joker["name"].text().empty() || joker["description"].text().empty());
    }
    const Content& content = *shipped().content();
    const std::pair<const char*, std::size_t> groups[] = {{"bosses", content.bosses.size()},
                                                          {"tricks", content.tricks.size()},
                                                          {"perks", content.perks.size()},
                                                          {"packs", content.packs.size()},
                                                          {"decks", content.decks.size()},
                                                          {"stakes", content.stakes.size()},
                                                          {"lessons", 10},
                                                          {"enhancements", 5}};
    for (const auto& [group, count] : groups) EXPECT_EQ(json[group].items().size(), count) << group;
    EXPECT_EQ(json["tricks"].items()[0]["price"].whole(0, 99), content.tricks[0].price.value);
    EXPECT_EQ(json["decks"].items()[1]["unlock_at"].integer(0, 9999), content.decks[1].unlock_at);
    EXPECT_TRUE(says(call_pinned("list").out, "×2.5 mult if the total is 21"));
    EXPECT_TRUE(says(call_pinned("list").out, "(copper, stake 2)"));
}

TEST(Replay, VerifiesARunAndNamesWhatIsWrongWithAnother) {
    const Scratch folder;
    const Reply played = call_pinned(
        "play --json --seed short --set hands=1 --set win_scores=0 --set push_scores=0 --moves stay "
        "--data-dir " +
        in_quotes(folder));
    const Path history = folder / "history/run-1.json";
    const Reply verified = call_pinned("replay --json " + in_quotes(history));
    EXPECT_EQ(verified.status, 0);
    EXPECT_TRUE(verified.json(0)["verified"].flag());
    EXPECT_EQ(verified.json(0)["phase"].text(), "lost");
    EXPECT_EQ(verified.json(0)["score"].text(), played.last_json()["score"].text());
    EXPECT_EQ(listed(verified.json(0)["own_options"]), "hands=1,win_scores=0,push_scores=0");
    EXPECT_TRUE(says(call_pinned("replay " + in_quotes(history)).out, "under its own rules: hands=1"));

    const char* const changes[][4] = {
        {R"("seed":")", R"("seed":"x)", "other-end", "do not lead to the end"},
        {R"("stay"])", R"("reroll"])", "illegal-move", "do not allow"},
        {R"("rules_signature":")", R"("rules_signature":"x)", "other-rules", "under other rules"},
        {R"("deck":"standard")", R"("deck":"gone")", "other-setup", "a deck or stake that is not in this game"},
    };
    for (const auto& [from, to, problem, cause] : changes) {
        const Reply reply =
            call_pinned("replay --json " + in_quotes(put(folder / "x", replaced(content_of(history), from, to))));
        expect_refused(reply, cause);
        EXPECT_FALSE(reply.json(0)["verified"].flag());
        EXPECT_EQ(reply.json(0)["problem"].text(), problem);
    }
    put(folder / "x", replaced(content_of(history), R"("stay"])", R"("cheat"])"));
    expect_refused(call_pinned("replay " + in_quotes(folder / "x")), "x: unknown move 'cheat'");
}

}  // namespace
}  // namespace jokerjack::test
