#include "tempo.hpp"

#include <algorithm>
#include <numeric>

namespace jokerjack::scenes {
namespace {

constexpr float hurried_dealers_beat = 0.13F;
constexpr float seconds_for_a_slight_count = 0.4F;
/// A count has what the dealer has left of the turn's time, within these bounds.
constexpr float seconds_for_a_turn = 5;
constexpr float shortest_allowance = 2.8F;
constexpr float longest_allowance = 4.2F;
/// Before a great score lands.
constexpr float held_breath = 0.4F;

/// What is rarer stands out of a chain for longer.
float weight_of(const Event& event) {
    if (const auto* step = std::get_if<ScoreStep>(&event))
        return step->boss || traits(step->operation).role == Role::Multiplier ? 1.6F : 1;
    if (const auto* chance = std::get_if<ChanceTaken>(&event)) return chance->came_up ? 3 : 1;
    if (std::holds_alternative<HandScored>(event) || std::holds_alternative<LessonLearned>(event)) return 4;
    return std::holds_alternative<MoneyChanged>(event) ? 0 : 1;
}

}  // namespace

void Tempo::begin_dealers_turn(bool can_change_score) {
    spent_on_dealer_ = 0;
    dealer_is_hurried_ = !can_change_score;
}

void Tempo::begin_count(const std::deque<Event>& events, std::size_t landing, Acclaim acclaim) {
    dealer_is_hurried_ = false;
    // The first steps can be followed one by one, and the later ones run together.
    for (std::size_t i = 0; i < landing; ++i)
        shares_.push_back(weight_of(events[i]) * (0.08F + 8 / static_cast<float>(8 + i)));
    const float allowance = acclaim == Acclaim::Slight ? seconds_for_a_slight_count
                                                       : std::clamp(seconds_for_a_turn - spent_on_dealer_,
                                                                    shortest_allowance, longest_allowance);
    const float whole = std::accumulate(shares_.begin(), shares_.end(), 0.F);
    for (float& share : shares_) share *= allowance / whole;
    if (acclaim >= Acclaim::Grand) shares_.back() += held_breath;
}

float Tempo::allow(float seconds_asked) {
    if (shares_.empty()) {
        const float seconds = dealer_is_hurried_ ? std::min(seconds_asked, hurried_dealers_beat) : seconds_asked;
        spent_on_dealer_ += seconds;
        return seconds;
    }
    const float seconds = std::min(seconds_asked, shares_.front());
    shares_.pop_front();
    return seconds;
}

}  // namespace jokerjack::scenes
