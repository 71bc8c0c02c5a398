#include "jokerjack/game/player_input.hpp"
#include "jokerjack/storage/mod.hpp"
#include "player.hpp"

namespace jokerjack::test {
namespace {

using game::show;

TEST(PlayerInput, ASeedIsAnyTextWithoutItsCaseOrSurroundingSpace) {
    EXPECT_EQ(game::make_seed("  Lucky ÉTÉ 행운\n").text, "lucky été 행운");
    EXPECT_NE(game::make_seed(" "), game::make_seed(" "));
    EXPECT_TRUE(says(refusal_of([] { game::make_seed(std::string(201, 'x')); }), "200 characters"));
}

TEST(PlayerInput, ANicknameIsTwentyCharactersOfAnyScript) {
    const std::string twenty = text::encode(std::u32string(20, U'한'));
    EXPECT_EQ(game::make_nickname(" " + twenty + "\r\n"), twenty);
    EXPECT_EQ(game::make_nickname("Ann\nLee\x1B"), "Ann Lee");
    EXPECT_TRUE(says(refusal_of([&] { game::make_nickname(twenty + "a"); }), "20 characters"));
}

TEST(PlayerInput, ACommaInAnAmountOnlyGroupsThousands) {
    EXPECT_EQ(game::parse_amount(" 1,000 "), number("1000"));
    EXPECT_EQ(game::parse_amount("1,234,567.5"), number("1234567.5"));
    EXPECT_EQ(game::parse_amount(std::string(30, '9')).value().millionths(), number_limit);
    for (const char* typed : {"7,5", "0,500", ",500", "1,0000", "1.5,000", "1,000,", "ten", "1e3", "nan", ""}) {
        EXPECT_FALSE(game::parse_amount(typed)) << typed;
    }
}

TEST(PlayerInput, MovesAreReadByPlaceOrByName) {
    jokerjack::Run run(shipped().content(), rules_of("run"), {}, jokers_of("encore bellhop"));
    stack(run, "2S KH 4D", "");
    play(run, "deal, hit");
    const RunView view = run.view();
    const std::pair<const char*, const char*> lines[] = {
        {"  HIT\r", "hit"},
        {"stand", "stay"},
        {"25", "bet 25"},
        {"bet 1,000", "bet 1000"},
        {"discard k♥", "discard 2"},
        {"Discard  3", "discard 3"},
        {"sell bellhop", "sell 2"},
        {"move bellhop 1", "move 2 1"},
    };
    for (const auto& [typed, meant] : lines) EXPECT_EQ(game::notation(game::parse_command(typed, &view)), meant);
}

TEST(Figures, LargeScoresTakeAShortForm) {
    EXPECT_EQ(show(Points{999}), "999");
    EXPECT_EQ(show(Points{32'000}), "32,000");
    EXPECT_EQ(show(Points{999'999'999}), "999,999,999");
    EXPECT_EQ(show(Points{1'000'000'000}), "1.00e9");
    EXPECT_EQ(show(Points{number_limit}), "9.22e18");
    EXPECT_EQ(game::show_mult(number("5.129")), "5.12");
    EXPECT_EQ(game::show_mult(number("2500000000.5")), "2.50e9");
}

TEST(Figures, MoneyIsExactAndChancesAreHonest) {
    EXPECT_EQ(show(number("1007.5")), "1,007.5");
    EXPECT_EQ(show(number("-100.25")), "-100.25");
    EXPECT_EQ(game::show_signed(number("-1000")) + game::show_signed(number("7.5")), "−1,000+7.5");
    EXPECT_EQ(game::show_percent(0.001) + game::show_percent(0.999) + game::show_percent(1), "1%99%100%");
}

void expect_words_for_every_code(const storage::Resources& rulebook) {
    const Content& content = *rulebook.content();
    for (const text::Catalog& catalog : rulebook.catalogs().values) {
        const game::Wording words(catalog);
        game::RichText said;
        for (const game::ItemKind kind : all<game::ItemKind>()) {
            said += words.of("collection", kind);
            for (const game::Item& item : game::items_of(kind, content, words)) {
                said += item.name + item.description;
                EXPECT_LE(text::decode(item.description.plain()).size(), storage::mod_limits::description_length)
                    << item.id;
            }
        }
        for (const Operation operation : all<Operation>()) {
            const Role role = traits(operation).role;
            if (role == Role::Makes || role == Role::EditsDeck || role == Role::Destroys)
                said += words.describe(JokerActed{.operation = operation});
        }
        for (const Reason reason : all<Reason>()) said += words.describe(Refusal{reason});
        for (const Cause cause : all<Cause>()) said += words.why({.cause = cause});
        for (const Outcome outcome : all<Outcome>()) said += words.winner(outcome, "Ann");
        for (const Notice::Kind kind : all<Notice::Kind>()) said += words.of("notice", kind);
        for (const auto fault : all<game::Playback::Fault>()) said += game::describe_fault(fault, {}, words);
        for (int i = 0; i < 60; ++i) {
            for (const game::RichText& rule : words.house_rules(random_table(i).round().rules())) said += rule;
        }
        const std::string plain = said.plain();
        EXPECT_EQ(plain.substr(std::min(plain.find_first_of("{["), plain.size()), 60), "");
    }
}

TEST(Wording, EveryCodeHasItsWordsInEveryLanguage) {
    for (const int rulebook : {1, 2}) expect_words_for_every_code(shipped(rulebook));
}

TEST(Wording, DescriptionsTakeTheirNumbersFromTheClauses) {
    const game::Wording words(shipped().catalogs()[storage::Language::English]);
    JokerSpec joker = *shipped().content()->find_joker("apprentice");
    std::vector<Clause> clauses(joker.clauses.begin(), joker.clauses.end());
    clauses.end()[-1].amount = number("2.5");
    joker.clauses = clauses;
    const std::string described = words.describe(Joker{&joker, 3}).plain();
    EXPECT_TRUE(says(described, "+2.5 mult"));
    EXPECT_TRUE(says(described, "+7.5"));
}

TEST(Wording, DescriptionsTellWhatTheirRulesDo) {
    const game::Wording words(shipped().catalog(storage::Language::English));
    const Content& content = *shipped().content();
    for (const JokerSpec& joker : content.jokers) {
        const std::string described = text::normalise(words.describe(Joker{&joker}).plain());
        for (const Clause& clause : joker.clauses) {
            const bool copies = clause.operation == Operation::CopyNext || clause.operation == Operation::CopyFirst;
            const bool retriggers = clause.operation == Operation::Retrigger;
            EXPECT_TRUE(!(copies || retriggers) || says(described, "retrigger")) << joker.id;
            EXPECT_TRUE(!retriggers || says(described, "that act on it")) << joker.id;
            // A boss may keep some of a hand's cards from scoring, and then they are not counted.
            EXPECT_TRUE(clause.condition.range_of(Measure::CardCount) == Range{} || says(described, "scor"))
                << joker.id;
        }
    }
    const std::string usual_limit = std::to_string(rules_of("run").max_cards);
    EXPECT_TRUE(says(words.describe(Joker{content.find_joker("plate-spinner")}).plain(), "usual " + usual_limit));
    EXPECT_TRUE(says(words("guide.moves.text").plain(), "up to " + usual_limit));
    EXPECT_TRUE(says(words.describe(*find_by_id(content.bosses, "leveller")).plain(), "keeps its ranking"));
}

TEST(Wording, TheFeltPrintsThePayoutInForce) {
    const game::Wording words(shipped().catalogs()[storage::Language::English]);
    const auto first_line = [&](const TableRules& rules) { return words.house_rules(rules).at(0).plain(); };
    EXPECT_TRUE(says(first_line(rules_of("casino")), "3 to 2"));
    EXPECT_TRUE(says(first_line(rules_of("casino", "natural_pays=1.2")), "6 to 5"));
    EXPECT_TRUE(says(first_line(rules_of("thirty")), "1.5× the bet, any other win 2×"));
    EXPECT_TRUE(says(first_line(rules_of("duel")), "21 wins at once"));
}

}  // namespace
}  // namespace jokerjack::test
