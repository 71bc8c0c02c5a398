#pragma once

#include <span>

#include "coursework.hpp"

// What the drills that count share with each other and with the exam.
namespace jokerjack::game::school {

/// Every running count that this shoe could come to.
NumberRange running_counts(const Coursework& work, int start);
RichText explain_running_count(const CountSystem& system, int before, std::span<const Card> cards,
                               const Wording& words);
RichText explain_playing_count(const CountSystem& system, int running, int cards_unseen, const Wording& words);

DeviationCard deviation_card(const odds::Index& index, const Wording& words);
RichText explain_deviation(const odds::Index& index, int count, const Wording& words);

}  // namespace jokerjack::game::school
