#pragma once

#include <iosfwd>

#include "jokerjack/game/mod_news.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/json.hpp"

namespace jokerjack::terminal {

storage::Json problems_json(const std::vector<storage::Problem>& problems);

/// `changed`: the files changed during play, and were not just read for its start.
void tell_mod_news(const game::ModNews& news, bool changed, const game::Wording& words, std::ostream& out);
storage::Json mod_news_json(const game::ModNews& news, bool changed);

}  // namespace jokerjack::terminal
