#include "jokerjack/game/keywords.hpp"

#include <algorithm>
#include <variant>

#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

/// Those that are no ranking, enhancement or finish. Each has its words under `keyword` and `keyword-forms`.
constexpr auto general_keywords =
    ids("soft", "retrigger", "ranking", "level", "lesson", "trick", "discard", "up-card", "hole-card", "count", "push",
        "bust", "hit", "stay", "double", "split", "interest", "wanted", "face-card", "scoring-card", "enhanced",
        "finish", "ante", "reroll", "pack", "sleeve");

using Term = std::variant<std::string_view, Ranking, Enhancement, Finish>;

std::string_view id_of_term(const Term& term) {
    return std::visit(Overloaded{[](std::string_view id) { return id; }, [](auto value) { return name_of(value); }},
                      term);
}

std::vector<Term> every_term() {
    std::vector<Term> terms(general_keywords.begin(), general_keywords.end());
    for (const Ranking ranking : all<Ranking>()) terms.emplace_back(ranking);
    for (const Enhancement enhancement : all<Enhancement>()) {
        if (enhancement != Enhancement::None) terms.emplace_back(enhancement);
    }
    for (const Finish finish : all<Finish>()) {
        if (finish != Finish::None) terms.emplace_back(finish);
    }
    return terms;
}

/// Where a description names a term.
struct Mention {
    std::size_t start = 0;
    std::size_t end = 0;
    Term term;
};

/// A form is a whole word or phrase. With a `*` at its end it may go on, as a plural or a Korean particle does.
void find_mentions(std::u32string_view description, std::u32string form, const Term& term,
                   std::vector<Mention>& found) {
    const bool may_go_on = form.ends_with(U'*');
    if (may_go_on) form.pop_back();
    for (std::size_t at = description.find(form); at != std::u32string_view::npos;
         at = description.find(form, at + 1)) {
        const std::size_t end = at + form.size();
        const bool starts_word = at == 0 || !text::is_letter(description[at - 1]);
        const bool ends_word = end == description.size() || !text::is_letter(description[end]);
        if (starts_word && (ends_word || may_go_on)) found.push_back({at, end, term});
    }
}

/// Of two that overlap the longer counts, so a straight flush is neither a straight nor a flush.
std::vector<Term> terms_in(const RichText& description, const Wording& words) {
    std::string large_print;
    for (const text::Span& span : description.spans()) large_print += span.tone == text::Tone::Faint ? " " : span.text;
    const std::u32string folded = text::decode(text::normalise(large_print));

    std::vector<Mention> mentions;
    for (const Term& term : every_term()) {
        for (const std::string& form : text::split(words(text::key("keyword-forms", id_of_term(term))).plain(), U","))
            find_mentions(folded, text::decode(form), term, mentions);
    }
    std::ranges::sort(mentions, [](const Mention& a, const Mention& b) {
        return a.start != b.start ? a.start < b.start : a.end > b.end;
    });

    std::vector<Term> terms;
    std::size_t read_to = 0;
    for (const Mention& mention : mentions) {
        if (mention.start < read_to) continue;
        read_to = mention.end;
        if (std::ranges::count(terms, mention.term) == 0) terms.push_back(mention.term);
    }
    return terms;
}

text::Arguments keyword_figures(const KeywordFacts& facts) {
    const TableRules& rules = facts.rules;
    const Economy& economy = facts.content.economy;
    const auto factor = [&](Outcome outcome, Total dealer = {}) {
        return show_factor(outcome_factor({}, outcome, rules, dealer));
    };
    return {{"levels", rules.lesson_levels},
            {"slots", rules.trick_slots},
            {"cards", rules.discard_from},
            {"discards", rules.discards},
            {"win", factor(Outcome::Win)},
            {"push", factor(Outcome::Push)},
            {"bust", factor(Outcome::Bust)},
            {"dealer_bust", factor(Outcome::Win, {.bust = true})},
            {"limit", rules.bust_limit},
            {"total", rules.dealer_stays_on},
            {"double_cost", hands_spent_on(Action::Double, rules)},
            {"split_cost", hands_spent_on(Action::Split, rules)},
            {"step", show(economy.interest_step)},
            {"most", show(economy.most_interest(rules))},
            {"antes", facts.content.antes()}};
}

struct Explanation {
    RichText name;
    RichText meaning;
    RichText gist;  ///< A description that has these words needs no more.
};

Explanation explain_term(const Term& term, const Wording& words, const KeywordFacts& facts) {
    const auto with_bonus = [&](std::string_view key, auto kind) {
        const RichText bonus = words.describe(kind, facts.content);
        return Explanation{words.name(kind), words(key, {{"bonus", bonus}}), bonus};
    };
    return std::visit(
        Overloaded{
            [&](std::string_view id) {
                const RichText meaning = words(text::key("keyword", id, "meaning"), keyword_figures(facts));
                return Explanation{words(text::key("keyword", id, "name")), meaning, meaning};
            },
            [&](Ranking ranking) {
                const int level = facts.rules.lessons_count ? facts.lessons[ranking] + 1 : 1;
                const BaseScore base = facts.content.rankings[ranking].at_level(level);
                const RichText needs = ranking_needs(words, ranking, facts.rules);
                const text::Arguments figures{
                    {"needs", needs}, {"chips", show(base.chips)}, {"mult", show_mult(base.mult)}, {"level", level}};
                return Explanation{words.name(ranking), words("keyword-of.ranking", figures), needs};
            },
            [&](Enhancement enhancement) { return with_bonus("keyword-of.enhancement", enhancement); },
            [&](Finish finish) { return with_bonus("keyword-of.finish", finish); },
        },
        term);
}

}  // namespace

std::vector<Keyword> keywords_in(const RichText& description, const Wording& words, const KeywordFacts& facts) {
    const std::string said = description.plain();
    std::vector<Keyword> keywords;
    for (const Term& term : terms_in(description, words)) {
        Explanation explanation = explain_term(term, words, facts);
        if (said.find(explanation.gist.plain()) != std::string::npos) continue;
        keywords.push_back(
            {std::string(id_of_term(term)), std::move(explanation.name), std::move(explanation.meaning)});
    }
    return keywords;
}

RichText ranking_needs(const Wording& words, Ranking ranking, const TableRules& rules) {
    const bool bent = ((ranking == Ranking::Pair || ranking == Ranking::Trips) && rules.faces_match) ||
                      (ranking == Ranking::Straight && rules.straight_gaps) ||
                      (ranking == Ranking::Flush && rules.flush_by_colour) ||
                      (ranking == Ranking::Charlie && rules.charlie_cards != TableRules{}.charlie_cards);
    return bent ? words.of("bent-ranking", ranking, {{"cards", rules.charlie_cards}})
                : words(text::key("ranking", name_of(ranking), "needs"));
}

}  // namespace jokerjack::game
