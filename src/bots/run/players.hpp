#pragma once

#include "jokerjack/bots/run_bot.hpp"

namespace jokerjack::bots {

std::unique_ptr<RunBot> make_novice();
std::unique_ptr<RunBot> make_casual();
std::unique_ptr<RunBot> make_steady();
std::unique_ptr<RunBot> make_expert();

}  // namespace jokerjack::bots
