#include "jokerjack/game/keywords.hpp"

#include <algorithm>
#include <variant>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

/// Those that are no ranking, enhancement or finish. Each has its words under `keyword` and `keyword-forms`.
constexpr auto general_keywords =
    ids("soft", "retrigger", "ranking", "level", "lesson", "trick", "discard", "up-card", "hole-card", "count", "push",
        "bust", "hit", "stay", "double", "split", "interest", "wanted", "face-card", "scoring-card", "enhanced",
        "finish", "ante", "reroll", "pack", "sleeve", "bolted", "worn", "rented", "door", "favour");

using Headword = std::variant<std::string_view, Ranking, Enhancement, Finish>;

std::string_view id_of_headword(const Headword& headword) {
    return std::visit(Overloaded{[](std::string_view id) { return id; }, [](auto value) { return name_of(value); }},
                      headword);
}

std::vector<Headword> every_headword() {
    std::vector<Headword> headwords(general_keywords.begin(), general_keywords.end());
    for (const Ranking ranking : all<Ranking>()) headwords.emplace_back(ranking);
    for (const Enhancement enhancement : all<Enhancement>()) {
        if (enhancement != Enhancement::None) headwords.emplace_back(enhancement);
    }
    for (const Finish finish : all<Finish>()) {
        if (finish != Finish::None) headwords.emplace_back(finish);
    }
    return headwords;
}

/// Where a description names a headword.
struct Mention {
    std::size_t start = 0;
    std::size_t end = 0;
    Headword headword;
};

/// Chinese has no spaces, so a word may start or end beside any of its characters.
bool joins_a_word(char32_t character) {
    const bool is_chinese = character >= U'\u4E00' && character <= U'\u9FFF';
    return text::is_letter(character) && !is_chinese;
}

/// A form is a whole word or phrase. With a `*` at its end it may go on, as a plural or a Korean particle does.
void find_mentions(std::u32string_view description, std::u32string form, const Headword& headword,
                   std::vector<Mention>& found) {
    const bool may_go_on = form.ends_with(U'*');
    if (may_go_on) form.pop_back();
    for (std::size_t at = description.find(form); at != std::u32string_view::npos;
         at = description.find(form, at + 1)) {
        const std::size_t end = at + form.size();
        const bool starts_word = at == 0 || !joins_a_word(description[at - 1]);
        const bool ends_word = end == description.size() || !joins_a_word(description[end]);
        if (starts_word && (ends_word || may_go_on)) found.push_back({at, end, headword});
    }
}

/// Of two that overlap the longer counts, so a straight flush is neither a straight nor a flush.
std::vector<Headword> headwords_in(const RichText& description, const Wording& words) {
    std::string large_print;
    for (const text::Span& span : description.spans()) large_print += span.tone == text::Tone::Faint ? " " : span.text;
    const std::u32string folded = text::decode(text::normalise(large_print));

    std::vector<Mention> mentions;
    for (const Headword& headword : every_headword()) {
        for (const std::string& form :
             text::split(words(text::key("keyword-forms", id_of_headword(headword))).plain(), U","))
            find_mentions(folded, text::decode(form), headword, mentions);
    }
    std::ranges::sort(mentions, [](const Mention& a, const Mention& b) {
        return a.start != b.start ? a.start < b.start : a.end > b.end;
    });

    std::vector<Headword> headwords;
    std::size_t read_to = 0;
    for (const Mention& mention : mentions) {
        if (mention.start < read_to) continue;
        read_to = mention.end;
        if (std::ranges::count(headwords, mention.headword) == 0) headwords.push_back(mention.headword);
    }
    return headwords;
}

text::Arguments keyword_figures(const KeywordFacts& facts) {
    const TableRules& rules = facts.rules;
    const Economy& economy = facts.content.economy;
    const auto factor = [&](Outcome outcome, Total dealer = {}) {
        return show_factor(outcome_factor({}, outcome, rules, dealer));
    };
    return {{"levels", rules.lesson_levels},       {"slots", rules.trick_slots},
            {"cards", rules.discard_from},         {"discards", rules.discards},
            {"win", factor(Outcome::Win)},         {"push", factor(Outcome::Push)},
            {"bust", factor(Outcome::Bust)},       {"dealer_bust", factor(Outcome::Win, {.bust = true})},
            {"limit", rules.bust_limit},           {"total", rules.dealer_stays_on},
            {"step", show(economy.interest_step)}, {"most", show(economy.most_interest(rules))},
            {"worn_tables", rules.worn_tables},    {"rent", show(Dollars{rules.rent})},
            {"antes", facts.content.antes()}};
}

struct Explanation {
    RichText name;
    RichText meaning;
    RichText gist;  ///< A description that has these words needs no more.
};

Explanation explain_headword(const Headword& headword, const Wording& words, const KeywordFacts& facts) {
    const auto with_bonus = [&](std::string_view key, auto kind) {
        const RichText bonus = words.describe(kind, facts.content);
        return Explanation{words.name(kind), words(key, {{"bonus", bonus}}), bonus};
    };
    return std::visit(
        Overloaded{
            [&](std::string_view id) {
                const RichText name = words(text::key("keyword", id, "name"));
                const RichText meaning = words(text::key("keyword", id, "meaning"), keyword_figures(facts));
                // A joker's tip gives its term a line, which starts with the name.
                return Explanation{name, meaning, from_name<Term>(id) ? name + ":" : meaning};
            },
            [&](Ranking ranking) {
                const int level = facts.rules.lessons_count ? facts.lessons[ranking] + 1 : 1;
                const BaseScore base = facts.content.rankings[ranking].at_level(level);
                const RichText needs = what_makes(words, ranking, facts.rules);
                const text::Arguments figures{
                    {"needs", needs}, {"chips", show(base.chips)}, {"mult", show_mult(base.mult)}, {"level", level}};
                return Explanation{words.name(ranking), words("keyword-of.ranking", figures), needs};
            },
            [&](Enhancement enhancement) { return with_bonus("keyword-of.enhancement", enhancement); },
            [&](Finish finish) { return with_bonus("keyword-of.finish", finish); },
        },
        headword);
}

}  // namespace

std::vector<Keyword> keywords_in(const RichText& description, const Wording& words, const KeywordFacts& facts) {
    const std::string said = description.plain();
    std::vector<Keyword> keywords;
    for (const Headword& headword : headwords_in(description, words)) {
        Explanation explanation = explain_headword(headword, words, facts);
        if (said.find(explanation.gist.plain()) != std::string::npos) continue;
        keywords.push_back(
            {std::string(id_of_headword(headword)), std::move(explanation.name), std::move(explanation.meaning)});
    }
    return keywords;
}

RichText what_makes(const Wording& words, Ranking ranking, const TableRules& rules) {
    const bool bent = ((ranking == Ranking::Pair || ranking == Ranking::Trips) && rules.faces_match) ||
                      (ranking == Ranking::Straight && rules.straight_gaps) ||
                      (ranking == Ranking::Flush && rules.flush_by_colour) ||
                      (ranking == Ranking::Charlie && rules.charlie_cards != TableRules{}.charlie_cards);
    return bent ? words.of("bent-ranking", ranking, {{"cards", rules.charlie_cards}})
                : words(text::key("ranking", name_of(ranking), "needs"));
}

}  // namespace jokerjack::game
