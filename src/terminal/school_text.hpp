#pragma once

#include <iosfwd>

#include "jokerjack/game/school.hpp"

// The school as lines for people, and as JSON.
namespace jokerjack::terminal {

void tell_course(const game::School& school, const game::Wording& words, std::ostream& out);
/// With the step's map, deviations or ramp.
void tell_page(const game::School& school, game::SchoolStep step, const game::Wording& words, std::ostream& out);
void tell_weakness(const game::School& school, const game::Wording& words, std::ostream& out);
void tell_outlook(const game::School& school, const game::Wording& words, std::ostream& out);
void tell_felt(const game::Felt& felt, const game::Wording& words, std::ostream& out);
/// "K♠ 7♥"
std::string school_cards(std::span<const Card> cards);
/// "[####............]"
std::string tray_picture(const game::Tray& tray);

storage::Json course_json(const game::School& school, const game::Wording& words);
storage::Json page_json(const game::School& school, game::SchoolStep step, const game::Wording& words);
storage::Json question_json(const game::Drill& drill, const game::Wording& words);
storage::Json correction_json(const game::Correction& correction);
storage::Json result_json(const game::Drill& drill, const game::Wording& words);

}  // namespace jokerjack::terminal
