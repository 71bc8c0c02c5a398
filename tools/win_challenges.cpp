// Has the expert bot play each challenge until it wins, and prints the games for tests/fixtures/challenge-wins.tsv: a
// line each, with the id, the seed and the moves.

#include <iostream>

#include "jokerjack/bots/run_bot.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/odds/workers.hpp"
#include "jokerjack/storage/resources.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack {
namespace {

constexpr int most_tries = 100;

/// The moves of the expert's game; none if it lost.
std::vector<std::string> winning_moves(Run run) {
    const auto bot = bots::make_bot(bots::Skill::Expert);
    std::vector<std::string> moves;
    while (!run.status().is_over()) {
        const Command command = bot->choose(run.view());
        if (run.apply(command).refused()) return {};
        moves.push_back(game::notation(command));
    }
    if (run.status().phase != RunPhase::Won) moves.clear();
    return moves;
}

/// Empty if no seed was won.
std::string line_for(const ChallengeSpec& challenge, const storage::Resources& resources) {
    for (int attempt = 1; attempt <= most_tries; ++attempt) {
        const Seed seed{"proof " + std::to_string(attempt)};
        const std::vector<std::string> moves =
            winning_moves({resources.content(), resources.table("run").rules, seed, {}, {.challenge = challenge.id}});
        if (!moves.empty()) return challenge.id + '\t' + seed.text + '\t' + text::join(moves, ",") + '\n';
    }
    return {};
}

int win_challenges() {
    const storage::Resources resources(JOKERJACK_SHARE);
    const std::vector<ChallengeSpec>& challenges = resources.content()->challenges;
    std::vector<std::string> lines(challenges.size());
    odds::share_out(std::ssize(challenges), 0, [&](std::int64_t number) {
        const auto index = static_cast<std::size_t>(number);
        lines[index] = line_for(challenges[index], resources);
    });
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::cout << lines[i];
        if (lines[i].empty()) std::cerr << challenges[i].id << ": lost " << most_tries << " times\n";
    }
    return std::ranges::any_of(lines, &std::string::empty) ? 1 : 0;
}

}  // namespace
}  // namespace jokerjack

int main() try { return jokerjack::win_challenges(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
