#include "jokerjack/game/playback.hpp"

#include <algorithm>

#include "jokerjack/game/collection.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

std::optional<Playback::Fault> find_mismatch(const storage::Replay& replay, const storage::RunContent& content) {
    if (replay.rulebook != content.rulebook) return Playback::Fault::OtherRulebook;
    const auto signature = &storage::ModStamp::signature;
    if (!std::ranges::equal(replay.mods, content.mods, {}, signature, signature)) return Playback::Fault::OtherMods;
    if (!can_start(replay.setup, *content.rules)) return Playback::Fault::OtherSetup;
    if (replay.rules_signature != content.signature) return Playback::Fault::OtherRules;
    return std::nullopt;
}

/// Whether the first release would have played this move otherwise, by a fault that has been mended since.
bool touches_a_mended_fault(const Run& run, const Events& events) {
    // Its mult, scores and targets stopped at 2^63, and reordering the jokers could mint hands or discards.
    const auto is_past_old_limit = [](const Event& event) {
        const auto* step = std::get_if<ScoreStep>(&event);
        return step != nullptr && step->mult.millionths() > number_limit / 1000;
    };
    return std::ranges::any_of(events, is_past_old_limit) || run.round().state().forgiven != Allowance{} ||
           std::max(run.table().score, run.table().target).value > number_limit / 2;
}

}  // namespace

std::string end_digest(const Run& run) {
    const RunStatus& status = run.status();
    storage::Json facts = storage::Json::list();
    facts.push(name_of(status.phase))
        .push(status.money)
        .push(storage::Json::exact(run.table().score))
        .push(run.hands_left());
    for (const TableRecord& table : status.finished_tables) facts.push(storage::Json::exact(table.score));
    for (const Joker& joker : status.jokers) facts.push(joker.spec->id).push(joker.growth);
    for (const Hand& hand : run.round().hands()) {
        for (const Card card : hand.cards) facts.push(to_string(card));
    }
    return storage::digest(facts.text());
}

Playback::Playback(const storage::Replay& replay, const storage::RunContent& content)
    : run_(content.rules, replay.rules, replay.seed, {},
           can_start(replay.setup, *content.rules) ? replay.setup : RunSetup{}),
      mismatch_(find_mismatch(replay, content)),
      end_digest_(replay.end_digest) {
    if (mismatch_) return;
    for (const std::string& move : replay.moves) commands_.push_back(parse_command(move));
}

std::optional<Command> Playback::next() const {
    return played_ < commands_.size() ? std::optional(commands_[played_]) : std::nullopt;
}

Verdict Playback::step(EventSink events) {
    const Verdict refusal = next() ? run_.apply(*next(), events) : refuse(Reason::RunOver);
    if (refusal.allowed()) ++played_;
    return refusal;
}

std::optional<Playback::Fault> Playback::verify() {
    if (mismatch_) return mismatch_;
    bool mended = false;
    while (next()) {
        Events events;
        if (step(events).refused()) return mended ? Fault::MendedFault : Fault::IllegalMove;
        mended = mended || touches_a_mended_fault(run_, events);
    }
    if (end_digest(run_) == end_digest_) return std::nullopt;
    return mended ? Fault::MendedFault : Fault::OtherEnd;
}

RichText describe_fault(Playback::Fault fault, const storage::Replay& replay, const Wording& words) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> names;
    for (const storage::ModStamp& mod : replay.mods) {
        if (names.size() <= most_named) names.push_back(names.size() < most_named ? text::quote(mod.name) : "…");
    }
    return words.of("replay", fault, {{"mods", text::join(names, ", ")}, {"rulebook", replay.rulebook}});
}

}  // namespace jokerjack::game
