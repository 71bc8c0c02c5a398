#include "run_journal.hpp"

#include <algorithm>

#include "jokerjack/game/player_input.hpp"

namespace jokerjack::game {

void record_move(storage::SavedRun& played, const Command& command, std::span<const Event> events) {
    const Run& run = played.run;
    const Jokers& jokers = run.status().jokers;
    storage::RunRecord& record = played.record;
    record.replay.moves.push_back(notation(command));
    record.replay.end_digest.clear();

    Ranking ranking{};
    for (const Event& event : events) {
        if (const auto* ranked = std::get_if<HandRanked>(&event)) ranking = ranked->ranking;
        const auto* scored = std::get_if<HandScored>(&event);
        if (scored == nullptr) continue;
        const Hand& hand = run.round().hands()[scored->hand];
        storage::PlayedHand entry{
            run.table(), {hand.cards, ranking, scored->score}, run.round().dealer_cards(), *hand.result};
        entry.table.score = scored->table_score;
        for (const Joker& joker : jokers) entry.jokers.push_back(joker.spec->id);
        if (std::ranges::any_of(jokers, [](const Joker& joker) { return joker.finish != Finish::None; })) {
            for (const Joker& joker : jokers) entry.finishes.push_back(joker.finish);
        }
        record.hands.push_back(std::move(entry));
    }
}

}  // namespace jokerjack::game
