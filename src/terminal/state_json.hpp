#pragma once

#include <span>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/wording.hpp"
#include "jokerjack/storage/json.hpp"

// A game as scripts see it. It is written from the views, so it holds nothing hidden.
namespace jokerjack::terminal {

/// These two are null for a plain card or joker.
storage::Json enhancement_json(Card card);
storage::Json finish_json(const Joker& joker);
/// Its finish and its term.
void add_particulars(const Joker& joker, storage::Json& json);
storage::Json wanted_json(Wanted wanted);

storage::Json state_json(const Run& run, const game::Wording& words);
storage::Json state_json(const ClassicTable& table);
/// The round that these events scored, which the next deal has already cleared from the felt.
storage::Json scored_round_json(const Run& run, std::span<const Event> events);
/// The ranking is the first step of every score.
storage::Json step_json(BaseScore base);
storage::Json step_json(const ScoreStep& step, const Cards& cards, const DealerSpec* dealer);

}  // namespace jokerjack::terminal
