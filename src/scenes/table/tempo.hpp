#pragma once

#include <deque>

#include "acclaim.hpp"
#include "jokerjack/domain/events.hpp"

namespace jokerjack::scenes {

/// Keeps the end of a round to time. Each event asks for its beat as if it were alone, and gets no more than its share.
class Tempo {
public:
    void begin_dealers_turn(bool can_change_score);
    /// Shares out the time among the events from the first of these up to the landing of the last score.
    void begin_count(const std::deque<Event>& events, std::size_t landing, Acclaim acclaim);
    /// To be called once for each event.
    float allow(float seconds_asked);

    /// The most that the event now being shown will get.
    [[nodiscard]] float share() const { return shares_.empty() ? 1 : shares_.front(); }

private:
    std::deque<float> shares_;
    float spent_on_dealer_ = 0;
    bool dealer_is_hurried_ = false;
};

}  // namespace jokerjack::scenes
