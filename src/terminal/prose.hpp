#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/domain/core/random.hpp"
#include "jokerjack/game/wording.hpp"

// Whole sentences and items put together with a language's own stops, commas and spaces, which are under [cli.join].
namespace jokerjack::terminal {

using text::RichText;
using Parts = std::vector<RichText>;

/// Each is given a full stop unless it ends as a sentence does. Empty ones are passed over.
std::string prose(const Parts& sentences, const game::Wording& words);
/// "a, b, c". Chinese has one comma for a list of things and another, `clauses`, between statements.
RichText listed(const Parts& items, const game::Wording& words);
RichText clauses(const Parts& items, const game::Wording& words);
/// "a; b; c"
RichText entries(const Parts& items, const game::Wording& words);
/// "a and b"
RichText conjoined(const Parts& items, const game::Wording& words);
/// "label: what"
RichText labelled(const RichText& label, const RichText& what, const game::Wording& words);
/// "what (aside)", or only the first if the other is empty.
RichText with_aside(const RichText& what, const RichText& aside, const game::Wording& words);

/// A count that scripts read, and that is therefore written without separators.
text::Argument ungrouped(std::string_view name, std::int64_t count);
/// A sentence with its stop, whatever it ends in.
RichText stopped(const RichText& sentence, const game::Wording& words);
/// For the end of a `stopped` sentence. A seed with a stop of its own is quoted, since that stop is part of it.
std::string seed_at_end(const Seed& seed);

}  // namespace jokerjack::terminal
