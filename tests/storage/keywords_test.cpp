#include "jokerjack/game/keywords.hpp"

#include <gtest/gtest.h>

#include "jokerjack/text/unicode.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {
namespace {

using storage::Language;
using KeywordIds = std::vector<std::string>;

game::KeywordFacts usual_facts() {
    return {*shipped().content(), shipped().table("run").rules};
}

std::vector<game::Keyword> keywords_of(const text::RichText& description, Language language = Language::English,
                                       const game::KeywordFacts& facts = usual_facts()) {
    return game::keywords_in(description, game::Wording(shipped().catalog(language)), facts);
}

KeywordIds keyword_ids(const text::RichText& description, Language language = Language::English) {
    KeywordIds found;
    for (const game::Keyword& keyword : keywords_of(description, language)) found.push_back(keyword.id);
    return found;
}

TEST(Keywords, AreFoundOnceEachInTheOrderOfReading) {
    EXPECT_EQ(keyword_ids("RETRIGGERS a soft pair; a pair pushes"), (KeywordIds{"retrigger", "soft", "pair", "push"}));
    EXPECT_EQ(keyword_ids("페어가 있으면 1레벨 상승", Language::Korean), (KeywordIds{"pair", "level"}));
}

TEST(Keywords, AreWholeWordsAndTheLongestThatFits) {
    EXPECT_EQ(keyword_ids("A white busker repairs softly, and cards count 1"), KeywordIds{});
    EXPECT_EQ(keyword_ids("a straight flush"), KeywordIds{"straight-flush"});
    EXPECT_EQ(keyword_ids("each scoring face card."), (KeywordIds{"scoring-card", "face-card"}));
    EXPECT_EQ(keyword_ids("스트레이트 플러시면 세금 납부, 리페어", Language::Korean), KeywordIds{"straight-flush"});
}

TEST(Keywords, AreNotExplainedTwiceNorFromSmallPrint) {
    const game::Wording words(shipped().catalog(Language::English));
    EXPECT_EQ(keyword_ids("Makes it inked"), KeywordIds{"inked"});
    EXPECT_EQ(keyword_ids("Makes it inked: " + words.describe(Enhancement::Inked, *shipped().content())), KeywordIds{});
    EXPECT_EQ(keyword_ids(words.describe_term({.term = Term::Rented}, {})), KeywordIds{});
    EXPECT_EQ(keyword_ids({"A trick: it works once", text::Tone::Faint}), KeywordIds{});
}

TEST(Keywords, TakeTheirFiguresFromTheContentAndTheRules) {
    Content content = *shipped().content();
    content.rankings[Ranking::Charlie] = {{Points{100}, Decimal::whole(7)}, {Points{11}, Decimal::whole(2)}};
    content.economy.interest_step = {9};
    content.economy.interest_cap = {6};
    game::KeywordFacts facts{content, shipped().table("run").rules};
    facts.rules.charlie_cards = 4;
    facts.rules.extra_interest = 2;
    facts.lessons[Ranking::Charlie] = 2;
    const std::vector<game::Keyword> found = keywords_of("charlie, interest", Language::English, facts);
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(found[0].meaning.plain(), "4 or more cards. 122 × 11 at level 3.");
    EXPECT_EQ(found[1].meaning.plain(), "A cleared table pays $1 for each $9 you hold, up to $8.");
}

TEST(Keywords, EveryFormLeadsToItsOwnFinishedMeaning) {
    constexpr std::string_view group = "keyword-forms.";
    for (const Language language : all<Language>()) {
        for (const auto& [key, forms] : shipped().catalog(language).patterns) {
            if (!key.starts_with(group)) continue;
            for (const std::string& form : text::split(forms, U",*")) {
                const std::vector<game::Keyword> found = keywords_of(form, language);
                // "21 that is no blackjack" is all that there is to say of it.
                if (found.empty() && key.ends_with("twenty-one")) continue;
                ASSERT_EQ(found.size(), 1U) << form;
                EXPECT_EQ(found[0].id, key.substr(group.size()));
                EXPECT_EQ((found[0].name + found[0].meaning).plain().find('{'), std::string::npos) << key;
            }
        }
    }
}

TEST(Keywords, EveryRankingEnhancementAndFinishIsKnownByItsName) {
    for (const Language language : all<Language>()) {
        const game::Wording words(shipped().catalog(language));
        const auto expect_known = [&](auto value) {
            EXPECT_EQ(keyword_ids(words.name(value), language), KeywordIds{std::string(name_of(value))});
        };
        for (const Ranking ranking : all<Ranking>()) {
            if (ranking != Ranking::Total) expect_known(ranking);  // Alone, that word is the cards' sum.
        }
        for (const Enhancement enhancement : all<Enhancement>()) {
            if (enhancement != Enhancement::None) expect_known(enhancement);
        }
        for (const Finish finish : all<Finish>()) {
            if (finish != Finish::None) expect_known(finish);
        }
    }
}

}  // namespace
}  // namespace jokerjack::test
