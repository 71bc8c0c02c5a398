// Steps 2 and 3: the running count, the tray and the true count.

#include <algorithm>
#include <map>

#include "counts.hpp"
#include "jokerjack/domain/cards/deck.hpp"
#include "jokerjack/text/unicode.hpp"
#include "marked_drill.hpp"

namespace jokerjack::game {
namespace school {
namespace {

std::string show_hundredths(int hundredths) {
    return (hundredths < 0 ? "−" : "") + show(Decimal::from_millionths(std::abs(hundredths) * (Decimal::scale / 100)));
}

/// Stretches of cards that grow longer. The count carries on from one to the next, as it does from round to round.
class RunningCountDrill final : public MarkedDrill {
public:
    explicit RunningCountDrill(Classroom room)
        : MarkedDrill(std::move(room), SchoolStep::RunningCount, {Skill::Count}),
          shoe_(make_cards(work().rules.decks), Random(seed(), "shoe")) {
        begin(next());
    }

    [[nodiscard]] RichText prompt(const Wording& words) const override {
        return words(shuffled_ ? "school.ask.after-shuffle" : "school.ask.count-on", {{"count", show_count(before_)}});
    }

    [[nodiscard]] std::vector<RichText> report(const Wording& words) const override {
        std::vector<RichText> lines = MarkedDrill::report(words);
        lines.push_back(words("school.pace", {{"pace", record().pace}}));
        return lines;
    }

private:
    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        return {whole_answer(given) == running_, Decimal::whole(running_),
                explain_running_count(work().system, before_, question().flashed, words)};
    }

    std::optional<Question> next() override {
        const int length = 6 + 2 * answered();
        shuffled_ = answered() == 0 || std::cmp_less_equal(shoe_.left(), length);
        if (shuffled_) {
            shoe_.shuffle();
            running_ = work().system.initial_count(work().rules.decks);
        }
        before_ = running_;
        Question asked{.ask = Ask::RunningCount, .running_count = before_, .numbers = running_counts(work(), before_)};
        for (int i = 0; i < length; ++i) asked.flashed.push_back(shoe_.draw());
        shoe_.put_used(asked.flashed);
        running_ += work().system.sum_of(asked.flashed);
        return asked;
    }

    Deck shoe_;
    bool shuffled_ = true;
    int before_ = 0;
    int running_ = 0;
};

/// A tray to judge, and then a running count to divide by it. An unbalanced system has only the trays.
class TrueCountDrill final : public MarkedDrill {
public:
    explicit TrueCountDrill(const Classroom& room)
        : MarkedDrill(
              room, SchoolStep::TrueCount,
              room.work->system.is_balanced() ? std::vector{Skill::Decks, Skill::Count} : std::vector{Skill::Decks}) {
        begin(next());
    }

    [[nodiscard]] RichText prompt(const Wording& words) const override {
        if (question().ask == Ask::DecksLeft)
            return words("school.ask.decks-of", {{"decks", work().rules.decks}, {"step", show(in_decks(grain()))}});
        return words("school.ask.divide",
                     {{"count", show_count(*question().running_count)}, {"decks", show(in_decks(left_roughly()))}});
    }

private:
    [[nodiscard]] int grain() const { return work().tray_grain(); }
    [[nodiscard]] int left() const { return tray_.shoe - tray_.discarded; }
    [[nodiscard]] int left_roughly() const { return (left() + grain() / 2) / grain() * grain(); }
    /// Exact for a number of cards that is a multiple of the grain.
    static Decimal in_decks(int cards) { return Decimal::from_millionths(cards * Decimal::scale / cards_in_a_deck); }

    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        if (question().ask == Ask::TrueCount) {
            const int running = *question().running_count;
            const int right = true_count(running, left_roughly());
            return {whole_answer(given) == right, Decimal::whole(right),
                    explain_playing_count(work().system, running, left_roughly(), words)};
        }
        // Either of the two answers that the truth lies between will do.
        const Decimal guess = std::get<Decimal>(given);
        const bool near = guess > in_decks(left() - grain()) && guess < in_decks(left() + grain());
        return {near, in_decks(left_roughly()),
                words("school.why.tray", {{"cards", tray_.discarded},
                                          {"gone", show_rounded(decks_left(tray_.discarded), 2)},
                                          {"decks", work().rules.decks},
                                          {"left", show_rounded(decks_left(left()), 2)}})};
    }

    std::optional<Question> next() override {
        if (answered() % 2 == 1 && work().system.is_balanced()) {
            const int reach = 6 * left_roughly() / cards_in_a_deck + 2;
            return Question{.ask = Ask::TrueCount,
                            .tray = tray_,
                            .running_count = between(-reach * 2 / 3, reach),
                            .numbers = {Decimal::whole(-widest_count), Decimal::whole(widest_count)}};
        }
        tray_ = {between(work().deepest_deal() / 10, work().deepest_deal()), work().shoe_size()};
        const Decimal step = in_decks(grain());
        const Decimal full = Decimal::whole(work().rules.decks);
        return Question{.ask = Ask::DecksLeft, .tray = tray_, .numbers = {step, full, step, full}};
    }

    Tray tray_;
};

}  // namespace

NumberRange running_counts(const Coursework& work, int start) {
    int lowest = work.system.initial_count(work.rules.decks);
    int highest = lowest;
    for (const Rank rank : all<Rank>()) {
        const int of_all_copies = work.system.tag(rank) * work.rules.decks * static_cast<int>(names_of<Suit>.size());
        (of_all_copies < 0 ? lowest : highest) += of_all_copies;
    }
    return {Decimal::whole(lowest), Decimal::whole(highest), one, Decimal::whole(start)};
}

RichText explain_running_count(const CountSystem& system, int before, std::span<const Card> cards,
                               const Wording& words) {
    std::map<int, std::vector<std::string>, std::greater<>> by_tag;
    for (const Card card : cards) by_tag[system.tag(card.rank)].emplace_back(name_of(card.rank));
    by_tag.erase(0);
    RichText sums;
    for (const auto& [tag, ranks] : by_tag) {
        sums += words("school.why.tag-group",
                      {{"cards", text::join(ranks, " ")}, {"sum", show_count(tag * static_cast<int>(ranks.size()))}});
    }
    return words(
        "school.why.running-count",
        {{"before", show_count(before)}, {"sums", sums}, {"after", show_count(before + system.sum_of(cards))}});
}

RichText explain_playing_count(const CountSystem& system, int running, int cards_unseen, const Wording& words) {
    if (!system.is_balanced()) return words("school.why.unbalanced", {{"count", show_count(running)}});
    // The quotient is rounded down too, or 2.996 would be said to be 3, and to round down to 2.
    return words("school.why.true-count",
                 {{"count", show_count(running)},
                  {"decks", show_hundredths((cards_unseen * 100 + cards_in_a_deck / 2) / cards_in_a_deck)},
                  {"quotient", show_hundredths(true_count(100 * running, cards_unseen))},
                  {"result", show_count(true_count(running, cards_unseen))}});
}

std::unique_ptr<Drill> running_count_drill(const Classroom& room) {
    return std::make_unique<RunningCountDrill>(room);
}

std::unique_ptr<Drill> true_count_drill(const Classroom& room) {
    return std::make_unique<TrueCountDrill>(room);
}

}  // namespace school

std::vector<TagGroup> School::tags() const {
    std::map<int, std::vector<Rank>, std::greater<>> by_tag;
    for (std::size_t i = 1; i <= names_of<Rank>.size(); ++i) {
        const auto rank = static_cast<Rank>(i % names_of<Rank>.size());  // The ace comes last.
        by_tag[count().tag(rank)].push_back(rank);
    }
    std::vector<TagGroup> groups;
    groups.reserve(by_tag.size());
    for (auto& [tag, ranks] : by_tag) groups.push_back({tag, std::move(ranks)});
    return groups;
}

}  // namespace jokerjack::game
