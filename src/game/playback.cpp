#include "jokerjack/game/playback.hpp"

#include "jokerjack/game/collection.hpp"
#include "jokerjack/game/player_input.hpp"

namespace jokerjack::game {

std::string end_digest(const Run& run) {
    const RunStatus& status = run.status();
    storage::Json facts = storage::Json::list();
    facts.push(name_of(status.phase)).push(status.money).push(status.table.score).push(run.hands_left());
    for (const TableRecord& table : status.finished_tables) facts.push(table.score);
    for (const Joker& joker : status.jokers) facts.push(joker.spec->id).push(joker.growth);
    for (const Hand& hand : run.round().hands()) {
        for (const Card card : hand.cards) facts.push(to_string(card));
    }
    return storage::digest(facts.text());
}

Playback::Playback(const storage::Replay& replay, const storage::RunContent& content)
    : run_(content.rules, replay.rules, replay.seed, {},
           can_start(replay.setup, *content.rules) ? replay.setup : RunSetup{}),
      same_rules_(replay.rules_signature == content.signature),
      known_setup_(can_start(replay.setup, *content.rules)),
      end_digest_(replay.end_digest) {
    if (!same_rules_ || !known_setup_) return;
    for (const std::string& move : replay.moves) commands_.push_back(parse_command(move));
}

std::optional<Command> Playback::next() const {
    return played_ < commands_.size() ? std::optional(commands_[played_]) : std::nullopt;
}

Verdict Playback::step(EventSink events) {
    const Verdict refusal = next() ? run_.apply(*next(), events) : refuse(Reason::RunOver);
    if (!refusal) ++played_;
    return refusal;
}

std::optional<Playback::Fault> Playback::verify() {
    if (!known_setup_) return Fault::OtherSetup;
    if (!same_rules_) return Fault::OtherRules;
    while (next()) {
        if (step()) return Fault::IllegalMove;
    }
    return end_digest(run_) == end_digest_ ? std::nullopt : std::optional(Fault::OtherEnd);
}

}  // namespace jokerjack::game
