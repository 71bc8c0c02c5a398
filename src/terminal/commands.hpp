#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "jokerjack/game/wording.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/storage/resources.hpp"
#include "jokerjack/terminal/command_line.hpp"

namespace jokerjack::game {
class Session;
}

namespace jokerjack::terminal {

/// The flags of every command, as typed.
struct Flags {
    bool json = false;
    std::optional<std::string> table;
    std::vector<std::string> settings;
    std::vector<std::string> mods;
    std::vector<std::string> mods_on;
    std::vector<std::string> mods_off;
    std::optional<std::string> rulebook;
    std::optional<std::string> language;  ///< A command gets the tag of one of the resources' `locales`.
    std::optional<std::string> seed;
    std::optional<std::string> bet;
    std::optional<std::string> stack;
    std::optional<std::string> moves;
    std::optional<std::string> data_directory;
    std::optional<std::string> profile;
    std::vector<std::string> profile_words;  ///< What follows `profiles`.
    bool yes = false;
    std::optional<std::string> nickname;
    bool new_run = false;
    bool daily = false;
    bool review = false;
    std::optional<std::string> deck;
    std::optional<std::string> challenge;
    int stake = 1;
    std::optional<std::string>
        typed_stake;  ///< A number or an id, which only the content can check. It overrides `stake`.
    std::string hand;
    std::string dealer;
    std::string seen;
    std::optional<std::string> jokers;
    std::optional<std::string> tricks;
    std::optional<std::string> boss;
    bool doubled = false;
    bool split = false;
    std::optional<std::string> outcome;
    std::string wanted = "AS 20";
    std::string file;
    std::int64_t rounds = 1'000'000;
    std::optional<std::string> count;
    std::optional<std::string> judge;
    std::optional<std::string> ramp;
    std::int64_t bankroll = 1000;  ///< In units.
    std::optional<std::string> step;
    std::optional<std::string> pace;
    std::optional<std::string> school_bankroll;
    std::string bot = "expert";
    std::string pool = "all";
    bool endless = false;
    std::optional<std::string> doors;
    bool blind = false;
    std::int64_t runs = 100;
    std::int64_t first_run = 1;
    int threads = 0;  ///< 0 for one on each core.
};

/// One call of a command. A command throws a UserError for bad input, and otherwise returns the exit status.
struct Invocation {
    const Flags& flags;
    const storage::Resources& resources;
    Streams streams;

    /// That of --lang. JSON is for programs, so with --json it is English.
    [[nodiscard]] storage::Locale language() const;
    [[nodiscard]] game::Wording words() const { return game::Wording(resources.catalog(language())).unabridged(); }
    /// Prints a line of the catalogue as it is; `tell` adds the language's full stop.
    void say(std::string_view key, const text::Arguments& arguments = {}) const;
    void tell(std::string_view key, const text::Arguments& arguments = {}) const;
    /// Whatever the player's settings say, and without changing them.
    void give_language_to(game::Session& session) const;
    /// The table that --table and --set describe.
    [[nodiscard]] storage::TableSpec table(std::string_view by_default) const;
    /// The run that --deck and --stake, or --challenge, describe, with everything unlocked.
    [[nodiscard]] RunSetup setup() const;
    void print(const storage::Json& json) const;
    /// A result that a skipped mod would have changed says so itself, since standard error is often not kept.
    [[nodiscard]] storage::Json with_skipped_mods(storage::Json json) const;
    void tell_of_skipped_mods() const;
};

/// Tells what was found wrong in the data directory, and throws a UserError if its save cannot be used.
void report_notices(const game::Session& session, std::ostream& error);

int play(const Invocation& call);
int score(const Invocation& call);
int weigh_position(const Invocation& call);
int edge(const Invocation& call);
int show_chart(const Invocation& call);
int list_indices(const Invocation& call);
int simulate(const Invocation& call);
int attend_school(const Invocation& call);
int runs(const Invocation& call);
int list(const Invocation& call);
int report_progress(const Invocation& call);
int list_mods(const Invocation& call);
int replay(const Invocation& call);
int manage_profiles(const Invocation& call);
int check_files(const Invocation& call);

}  // namespace jokerjack::terminal
