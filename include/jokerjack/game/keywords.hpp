#pragma once

#include <string>
#include <vector>

#include "jokerjack/game/wording.hpp"

// The game's own terms are found in a description by their spelling, so nobody has to mark them, in a mod or here.
namespace jokerjack::game {

struct Keyword {
    std::string id;
    RichText name;
    RichText meaning;
};

/// Where the figures of a keyword's meaning come from.
struct KeywordFacts {
    const Content& content;
    TableRules rules;
    Lessons lessons;
};

/// Each keyword of the description once, in the order of reading. Small print is passed over, and so is a keyword that
/// the description itself explains.
std::vector<Keyword> keywords_in(const RichText& description, const Wording& words, const KeywordFacts& facts);

/// What makes the ranking under these rules.
RichText what_makes(const Wording& words, Ranking ranking, const TableRules& rules);

}  // namespace jokerjack::game
