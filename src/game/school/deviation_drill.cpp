// Step 4: hands dealt at counts on either side of their index.

#include <algorithm>

#include "counts.hpp"
#include "hands.hpp"
#include "marked_drill.hpp"

namespace jokerjack::game {
namespace school {
namespace {

HandKind kind_of_hand(const odds::Index& index) {
    if (index.hand == odds::IndexHand::Pair) return HandKind::Pair;
    return index.hand == odds::IndexHand::Soft ? HandKind::Soft : HandKind::Hard;
}

class DeviationDrill final : public MarkedDrill {
public:
    explicit DeviationDrill(Classroom room)
        : MarkedDrill(std::move(room), SchoolStep::Deviations, {Skill::Play}),
          cells_(situations_of(*work().chart)),
          weights_(work().taught.size(), unasked_weight) {
        begin(next());
    }

private:
    static constexpr int unasked_weight = 8;
    static constexpr int missed_weight = 24;

    [[nodiscard]] const odds::Index& index() const { return work().taught[asked_]; }

    [[nodiscard]] Correction judge(const Answer& given, const Wording& words) const override {
        const Action right = index().move_at(count_);
        return {given == Answer{right}, right, explain_deviation(index(), count_, words)};
    }

    void follow(const Answer& /*given*/, const Correction& correction) override {
        weights_[asked_] = correction.right ? 1 : missed_weight;
    }

    std::optional<Question> next() override {
        while (std::ranges::any_of(weights_, [](int weight) { return weight > 0; })) {
            std::vector<int> weights = weights_;
            // Asked again at once, a missed index would only be copied from its correction.
            if (answered() > 0) weights[asked_] = std::min(weights[asked_], 1);
            asked_ = random().weighted(weights);
            const std::optional<RoundView> round = deal_for_index();
            if (!round) {
                weights_[asked_] = 0;
                continue;
            }
            count_ = index().at + between(-2, 1);
            // A second index of the same hand may lie close by.
            if (!follows_index(*round, count_)) count_ = std::clamp(count_, index().at - 1, index().at);
            Question asked = move_question(*round);
            (work().system.is_balanced() ? asked.true_count : asked.running_count) = count_;
            return asked;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool follows_index(const RoundView& round, int count) const {
        return odds::counted_move(work().as_taught, odds::decision_in(round), count) == index().move_at(count);
    }

    /// A hand that the index decides. That takes three cards where two would be surrendered or doubled.
    std::optional<RoundView> deal_for_index() {
        constexpr int tries_with_two_cards = 4;
        for (int attempt = 0; attempt < 10 * tries_with_two_cards; ++attempt) {
            const bool hits = attempt >= tries_with_two_cards && index().hand != odds::IndexHand::Pair;
            const std::optional<ClassicTable> table = deal_with(hits ? between(2, 9) : 0);
            if (!table || !table->round().in_play()) continue;
            RoundView round = table->round().view();
            if (follows_index(round, index().at - 1) && follows_index(round, index().at)) return round;
        }
        return std::nullopt;
    }

    /// `third` is the value of a card to hit, or 0 for none.
    std::optional<ClassicTable> deal_with(int third) {
        const bool insures = index().move == Action::Insure;
        std::vector<const Situation*> fitting;
        for (const Situation& cell : cells_) {
            const bool same_hand = cell.kind == kind_of_hand(index()) && cell.total + third == index().total;
            if (cell.dealer == index().dealer && (insures || same_hand)) fitting.push_back(&cell);
        }
        if (fitting.empty()) return std::nullopt;
        std::optional<ClassicTable> table = deal_into(*fitting[random().below(fitting.size())], work().rules, random());
        if (!table || insures) return table;

        if (table->round().phase() == RoundPhase::Insurance && !index().before_peek)
            table->apply(Move{Action::Decline});
        if (third == 0) return table;
        const std::array card{any_card_worth(third, work().rules, random())};
        return table->stack(card) || table->apply(Move{Action::Hit}).refused() ? std::nullopt : table;
    }

    std::vector<Situation> cells_;
    std::vector<int> weights_;  ///< For each index that is taught.
    std::size_t asked_ = 0;
    int count_ = 0;
};

}  // namespace

DeviationCard deviation_card(const odds::Index& index, const Wording& words) {
    return {index.move == Action::Insure ? words("school.hand.insurance")
                                         : name_of_hand(kind_of_hand(index), index.total, index.dealer, words),
            words("school.deviation", {{"move", words.of("action", index.move)},
                                       {"at", show_count(index.at)},
                                       {"below", words.of("action", index.below)}})};
}

RichText explain_deviation(const odds::Index& index, int count, const Wording& words) {
    const auto [hand, rule] = deviation_card(index, words);
    const std::string_view side = count >= index.at ? name_of(index.move) : "short";
    return words("school.why.index", {{"hand", hand},
                                      {"rule", rule},
                                      {"count", show_count(count)},
                                      {"reason", words(text::key("school.rich", side))}});
}

std::unique_ptr<Drill> deviation_drill(const Classroom& room) {
    return std::make_unique<DeviationDrill>(room);
}

}  // namespace school

std::vector<DeviationCard> School::deviations(const Wording& words) const {
    std::vector<DeviationCard> cards;
    cards.reserve(work_->taught.size());
    for (const odds::Index& index : work_->taught) cards.push_back(school::deviation_card(index, words));
    return cards;
}

}  // namespace jokerjack::game
