// What has just happened.

#include "../parts/widgets.hpp"
#include "commentary.hpp"

namespace jokerjack::scenes {
namespace {

RichText comment_on_round(const Event& event, const game::PublicSession& session) {
    const game::Wording words = session.words();
    const auto of_card = [&](std::string_view key, Card card, Total total) {
        return words(key, {{"card", words.name(card)}, {"total", total.value}});
    };
    return std::visit(
        Overloaded{
            [&](const CardDealt& dealt) {
                const std::string_view key = dealt.side == Side::Dealer ? "speech.dealer-draws" : "speech.you-draw";
                return dealt.card ? of_card(key, *dealt.card, dealt.total) : RichText();
            },
            [&](const CardRevealed& turned) { return of_card("speech.dealer-turns", turned.card, turned.total); },
            [&](const CardTaken& taken) { return of_card("speech.you-draw", taken.card, taken.total); },
            [&](const CardRemoved& removed) { return of_card("speech.card-goes", removed.card, removed.total); },
            [&](const Shuffled&) { return words("speech.shuffled"); },
            [&](const HandSettled& settled) {
                RichText result = words.of("verdict", settled.result.outcome) + "\n" + words.why(settled.result);
                if (session.round_view().hands.size() == 1) return result;
                return words("speech.of-hand", {{"hand", static_cast<int>(settled.hand + 1)}, {"what", result}});
            },
            [&](const RoundPaid& paid) { return words("speech.net", {{"net", game::show_signed(paid.net)}}); },
            [](const auto&) { return RichText(); },
        },
        event);
}

RichText comment_on_score(const Event& event, const game::PublicSession& session) {
    const game::Wording words = session.words();
    return std::visit(
        Overloaded{
            [&](const HandRanked& ranked) {
                if (ranked.factor == Decimal{}) return RichText();
                return words.name(ranked.ranking) + ", " + game::show_factor(ranked.factor);
            },
            [&](const ScoreStep& step) {
                // What each card adds is always the same, and would be most of the talk.
                const DealerSpec* dealer = step.boss ? session.run_view().dealer : nullptr;
                if (step.spec == nullptr && dealer == nullptr) return RichText();
                return (dealer != nullptr ? words.name(*dealer) : words.name(*step.spec)) + ": " + words.describe(step);
            },
            [&](const HandScored& scored) { return words("speech.scored", {{"score", show(scored.score)}}); },
            [&](const TableCleared&) { return words("run.cleared"); },
            [](const auto&) { return RichText(); },
        },
        event);
}

RichText comment_on_holdings(const Event& event, const game::Wording& words) {
    const auto gain = [&](const RichText& name) { return words("speech.gained", {{"name", name}}); };
    return std::visit(
        Overloaded{
            [&](const JokerGained& gained) { return gain(words.name(gained.joker)); },
            [&](const TrickGained& gained) { return gain(words.name(*gained.trick)); },
            [&](const PerkBought& bought) { return gain(words.name(*bought.perk)); },
            [&](const CardAdded& added) { return gain(words.name(added.card)); },
            [&](const FavourGranted& granted) {
                if (!granted.cash_instead) return gain(words.name(*granted.favour));
                return words("doors.paid-instead", {{"cash", show(*granted.cash_instead)}});
            },
            [&](const LessonLearned& lesson) {
                return words.name(lesson.ranking) + ", " + words("run.level", {{"level", lesson.level}});
            },
            [&](const JokerSold& sold) { return words("speech.sold", {{"name", words.name(sold.joker)}}); },
            [&](const TrickSpent& spent) {
                return words(spent.sold ? "speech.sold" : "speech.used", {{"name", words.name(*spent.trick)}});
            },
            [&](const JokerActed& acted) {
                return acted.joker == nullptr ? RichText() : words.name(*acted.joker) + ": " + words.describe(acted);
            },
            [&](const JokerDestroyed& destroyed) { return words.describe(destroyed); },
            [&](const DeckCardChanged& changed) { return words.describe(changed); },
            [](const auto&) { return RichText(); },
        },
        event);
}

}  // namespace

RichText comment_on(const Event& event, const game::PublicSession& session) {
    return comment_on_round(event, session) + comment_on_score(event, session) +
           comment_on_holdings(event, session.words());
}

}  // namespace jokerjack::scenes
