#pragma once

#include <map>
#include <optional>
#include <string>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/storage/profile.hpp"
#include "jokerjack/storage/run_content.hpp"
#include "jokerjack/storage/statistics.hpp"
#include "jokerjack/storage/table_file.hpp"

namespace jokerjack::storage {

struct SavedRun {
    std::shared_ptr<const RunContent> content;
    Run run;
    RunRecord record;
};

/// The player's place at a classic table.
struct Sitting {
    TableSpec spec;
    ClassicTable table;
};

/// Everything that a move can change. It is one file, so that a move is saved whole or not at all.
struct Save {
    std::string nickname;
    Decimal bankroll = starting_bankroll;
    std::map<std::string, Tally> tallies;    ///< By table id.
    std::optional<TableRules> casino_rules;  ///< As last chosen.
    Statistics statistics;
    Profile profile;
    std::optional<SavedRun> run;
    std::optional<Sitting> sitting;
    Mode last_played = Mode::Run;
    /// Finished runs that a full disk has kept out of the history so far.
    std::vector<RunRecord> unfiled;
};

inline constexpr int save_format = 2;
/// In format 2, the checksum covers all that comes before this key.
inline constexpr std::string_view checksum_key = "\"checksum\":";

/// All at once. See SaveWriter for a save that is written after every move.
std::string write_save(const Save& save);
Save read_save(std::string_view bytes, const std::string& file_name);
/// The part of `read_save` that follows the checks of format and checksum.
Save read_save_body(Node file);

}  // namespace jokerjack::storage
