#pragma once

#include <map>

#include "jokerjack/text/unicode.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {

struct ChallengeWin {
    std::string seed;
    std::string moves;  ///< With commas between.
};

/// By the id of the challenge. tools/win_challenges.cpp writes them.
inline std::map<std::string, ChallengeWin> challenge_wins() {
    std::map<std::string, ChallengeWin> wins;
    for (const std::string& line :
         text::split(content_of(source_directory / "tests/fixtures/challenge-wins.tsv"), U"\r\n")) {
        const std::vector<std::string> fields = text::split(line, U"\t");
        wins[fields.at(0)] = {fields.at(1), fields.at(2)};
    }
    return wins;
}

}  // namespace jokerjack::test
