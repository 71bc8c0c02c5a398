#pragma once

#include "jokerjack/domain/run/run_view.hpp"

namespace jokerjack {

/// Whether clearing the table in play, or in the shop the one to come, wins the run. Its favour then serves only a
/// player who goes on.
inline bool is_at_finale(const RunView& view) {
    return view.table.stage == Stage::Boss && view.table.ante == view.content->antes();
}

}  // namespace jokerjack
