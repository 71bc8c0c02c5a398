#include "jokerjack/terminal/command_line.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "commands.hpp"
#include "jokerjack/bots/batch.hpp"
#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/odds/simulate.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/storage/language_choice.hpp"
#include "jokerjack/storage/rulebook_choice.hpp"
#include "jokerjack/text/language.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

using Handler = int (*)(const Invocation&);

constexpr int most_threads = 1024;
constexpr std::int64_t most_bankroll = 1'000'000'000'000;

int parse_stake(const std::string& typed, const Content& content) {
    const std::string word = text::normalise(typed);
    std::vector<std::string_view> known;
    for (const StakeSpec& stake : content.stakes) {
        known.push_back(stake.id);
        if (stake.id == word) return static_cast<int>(known.size());
    }
    const int stakes = std::max(1, static_cast<int>(known.size()));
    const std::optional<Decimal> number = Decimal::parse(word);
    if (number && number->is_whole() && *number >= one && number->whole_part() <= stakes)
        return static_cast<int>(number->whole_part());
    throw UserError("--stake must be a whole number from 1 to " + std::to_string(stakes) + ", not " +
                    text::quote(typed) + "." + text::suggestion(word, known));
}

std::string parse_language(const std::string& typed, const storage::Resources& resources) {
    if (const auto found = storage::first_spoken({text::trim(typed)}, resources.locales())) return found->tag;
    std::vector<std::string_view> known;
    for (const storage::Locale& locale : resources.locales()) known.push_back(locale.tag);
    throw UserError("unknown language " + text::quote(typed) + ". The languages are " + text::join(known, ", ") + ".");
}

/// Figures are written in a language for as long as this lives.
class NumbersIn {
public:
    explicit NumbersIn(const storage::Locale& language) { text::write_numbers_in(language.tag); }
    NumbersIn(const NumbersIn&) = delete;
    NumbersIn& operator=(const NumbersIn&) = delete;
    ~NumbersIn() { text::write_numbers_in(name_of(storage::Language::English)); }
};

class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "jokerjack-cli " JOKERJACK_VERSION);
        app_.add_flag("--json", flags.json, "Print JSON instead of text for people");
        add_mods(app_, mods_before_command_);
        add_rulebook(app_);
        add_language(app_);
        app_.require_subcommand(0, 1);

        CLI::App& game = command("play", "Play the Joker Run or a classic table, a move a line", play);
        add_table(game);
        add_text(game, "--seed", flags.seed, "Any text; one seed is one game");
        add_text(game, "--bet", flags.bet, "Place the first bet and deal")->type_name("N");
        add_text(game, "--stack", flags.stack, "Cards to put on top of a classic shoe")->type_name("CARDS");
        add_text(game, "--moves", flags.moves, "Moves to play instead of reading input, as in \"hit,stay\"");
        add_text(game, "--judge", flags.judge, "Flag mistakes at a classic table, by the chart, count or shoe")
            ->type_name("WHO");
        add_text(game, "--count", flags.count,
                 "Show the count and the shoe's exact edge: hi-lo, ko, hi-opt-2, or a file")
            ->type_name("ID");
        add_text(game, "--name", flags.nickname, "Your nickname at the classic tables");
        add_text(game, "--profile", flags.profile, "Whose game to play, made if new; by default the last used")
            ->type_name("NAME");
        game.add_flag("--new", flags.new_run, "Abandon the saved run and start another");
        add_text(game, "--deck", flags.deck, "The deck that a new run starts with; see list")->type_name("ID");
        add_text(game, "--stake", flags.typed_stake, "The stake of a new run: its number from 1, or its id")
            ->type_name("N");
        add_text(game, "--challenge", flags.challenge, "The challenge that a new run is; see list")->type_name("ID");
        game.add_flag("--daily", flags.daily, "Today's run, the same for everyone");
        add_text(game, "--jokers", flags.jokers, "Jokers to start a practice run with")->type_name("ID,ID");
        add_text(game, "--tricks", flags.tricks, "Tricks to start a practice run with")->type_name("ID,ID");
        add_text(game, "--boss", flags.boss, "The boss or dealer to start a practice run against")->type_name("ID");

        CLI::App& scoring = command("score", "Score one hand of a Joker Run, step by step", score);
        scoring.add_option("--hand", flags.hand, "The cards, as in \"KS:gilded 7S 4D\"")
            ->required()
            ->type_name("CARDS");
        add_text(scoring, "--jokers", flags.jokers,
                 "From left to right, each with any finish and growth: \"encore:gilt,apprentice:4\"")
            ->type_name("ID,ID");
        scoring.add_flag("--doubled", flags.doubled, "The hand was doubled");
        scoring.add_flag("--split", flags.split, "The hand is a half of a split");
        add_text(scoring, "--boss", flags.boss, "The boss or dealer whose habit applies")->type_name("ID");
        add_text(scoring, "--outcome", flags.outcome, "win (the default), push or loss");
        scoring
            .add_option("--dealer", flags.dealer, "The dealer's final cards, face-up one first, in place of --outcome")
            ->type_name("CARDS");
        scoring.add_option("--wanted", flags.wanted, "The wanted rank, suit and total; \"AS 20\" by default");
        add_table(scoring);

        CLI::App& weighing = command("odds", "The exact value of each move at a classic table", weigh_position);
        add_table(weighing);
        weighing.add_option("--hand", flags.hand, "Your cards, as in \"10 6\"")->required()->type_name("CARDS");
        weighing.add_option("--dealer", flags.dealer, "The dealer's face-up cards")->required()->type_name("CARDS");

        CLI::App& solving = command("edge", "The exact value of a round at a classic table", edge);
        add_table(solving);
        for (CLI::App* priced : {&weighing, &solving}) {
            priced->add_option("--seen", flags.seen, "Cards that are gone from the shoe")->type_name("CARDS");
        }
        add_threads(solving);

        add_table(command("chart", "Basic strategy for a classic table, fit to print", show_chart));

        CLI::App& deviating = command("indices", "The counts at which basic strategy changes", list_indices);
        add_table(deviating);
        add_text(deviating, "--count", flags.count, "hi-lo (the default), ko, hi-opt-2, or a file")->type_name("ID");
        add_threads(deviating);

        CLI::App& simulation =
            command("simulate", "Play many rounds of a classic table, by basic strategy or by a count", simulate);
        add_table(simulation);
        add_text(simulation, "--count", flags.count, "Play by this system: hi-lo, ko, hi-opt-2, or a file")
            ->type_name("ID");
        add_text(simulation, "--ramp", flags.ramp, "The units to bet from each count, as in \"1:1,2:4,3:8\"");
        add_count(simulation, "--bankroll", flags.bankroll, most_bankroll,
                  "In units, for the risk of ruin; 1,000 by default");
        add_count(simulation, "--rounds", flags.rounds, odds::most_rounds, "How many; a million by default");
        add_text(simulation, "--seed", flags.seed, "Any text; one seed is one result");
        add_threads(simulation);

        CLI::App& course = command("school", "Learn basic strategy and card counting, an answer a line", attend_school);
        add_text(course, "--step", flags.step, "Take this step and end: 1 to 6, or its id")->type_name("N");
        add_table(course);
        add_text(course, "--count", flags.count, "hi-lo, ko, hi-opt-2, or a file; by default the last used")
            ->type_name("ID");
        add_text(course, "--pace", flags.pace, "Cards a minute, for the running count")->type_name("N");
        add_text(course, "--ramp", flags.ramp,
                 "For steps 5 and 6: the units to bet from each count, as in \"1:2,2:4\"");
        add_text(course, "--bankroll", flags.school_bankroll, "In units, for the risk of ruin")->type_name("N");
        add_text(course, "--seed", flags.seed, "Any text; one seed is one drill");
        add_text(course, "--profile", flags.profile, "Whose progress to keep, made if new; by default the last used")
            ->type_name("NAME");

        CLI::App& batch = command("runs", "Have a bot play many Joker Runs", runs);
        batch.add_option("--bot", flags.bot, "novice, casual, steady or expert (the default)");
        batch.add_flag("--endless", flags.endless, "Play on after a win, and aim at the furthest ante");
        batch.add_option("--doors", flags.doors, "usual or high: the door that the bot takes every time");
        batch.add_flag("--blind", flags.blind, "Hide the dealer's cards and deck from the bot");
        batch.add_option("--pool", flags.pool, "The jokers on offer: all (the default), or new for a new profile's");
        add_count(batch, "--runs", flags.runs, bots::most_runs, "How many; 100 by default");
        add_count(batch, "--first", flags.first_run, bots::most_runs, "The number of the first run, to split a batch");
        add_text(batch, "--seed", flags.seed, "Any text; run 7 is played from the seed \"TEXT 7\"");
        add_text(batch, "--deck", flags.deck, "The starting deck")->type_name("ID");
        add_text(batch, "--challenge", flags.challenge, "A challenge, in place of a deck and a stake")->type_name("ID");
        add_count(batch, "--stake", flags.stake, 1000, "From 1, the lowest");
        add_table(batch);
        add_threads(batch);

        command("list", "List the jokers, dealers, bosses, tricks, decks and all other content", list);
        CLI::App& report =
            command("progress", "Show the feats and statistics kept in a data directory", report_progress);
        add_text(report, "--profile", flags.profile, "Whose to show; by default the last used")->type_name("NAME");
        report.add_flag("--review", flags.review, "First have the coach review the saved run, which takes a while");
        CLI::App& players =
            command("profiles", "List, make, rename, export, import or delete profiles", manage_profiles);
        // One by one, since CLI11 would take a name in square brackets for a list.
        const auto add_word = [&](const std::string& name, const std::string& description) {
            players.add_option_function<std::string>(
                name, [this](const std::string& word) { flags.profile_words.push_back(word); }, description);
        };
        add_word("ACTION", "list (the default), make, rename, export, import or delete");
        add_word("NAME", "The profile; for import, the file");
        add_word("TO", "For rename or import, the new name; for export, the file");
        players.add_flag("--yes", flags.yes, "Delete without asking");

        CLI::App& modding = command("mods", "List the mods and their problems, or turn one on or off", list_mods);
        modding.add_option("--on", flags.mods_on, "Turn on the mod in this folder of mods/")
            ->type_name("NAME")
            ->allow_extra_args(false);
        modding.add_option("--off", flags.mods_off, "Turn it off")->type_name("NAME")->allow_extra_args(false);
        command("replay", "Verify an exported run", replay).add_option("FILE", flags.file, "The run")->required();
        command("check", "Report every problem of a mod or a table file", check_files)
            .add_option("PATH", flags.file, "The mod's folder, or the file")
            ->required();
    }

    /// Returns the command to call, or null if help was asked for and has been printed.
    Handler parse(std::vector<std::string> arguments, Streams streams) {
        std::ranges::reverse(arguments);
        try {
            app_.parse(arguments);
        } catch (const CLI::ParseError& error) {
            if (error.get_exit_code() != 0) throw UserError(text::one_line(error.what()) + " (see --help)");
            app_.exit(error, streams.out, streams.error);
            return nullptr;
        }
        if (chosen_ == nullptr) throw UserError("name a command, such as play (see --help)");
        flags.mods.insert(flags.mods.end(), mods_before_command_.begin(), mods_before_command_.end());
        return chosen_;
    }

    Flags flags;

private:
    CLI::App& command(const std::string& name, const std::string& description, Handler handler) {
        CLI::App& added = *app_.add_subcommand(name, description);
        added.add_flag("--json", flags.json, "Print JSON instead of text for people");
        add_mods(added, flags.mods);
        add_rulebook(added);
        add_language(added);
        add_text(added, "--data-dir", flags.data_directory,
                 handler == play              ? "Continue and save the game kept here, and add its mods"
                 : handler == attend_school   ? "Keep the progress here, and add its mods"
                 : handler == manage_profiles ? "Where the profiles are kept"
                                              : "Add the mods kept here")
            ->type_name("DIR");
        added.callback([this, handler] { chosen_ = handler; });
        return added;
    }

    /// Unlike CLI11's own handling of optionals, this tells an empty value from none.
    static CLI::Option* add_text(CLI::App& to, const std::string& name, std::optional<std::string>& target,
                                 const std::string& description) {
        return to.add_option_function<std::string>(
            name, [&target](const std::string& value) { target = value; }, description);
    }

    template <class Count>
    static void add_count(CLI::App& to, const std::string& name, Count& target, Count most,
                          const std::string& description) {
        const auto read = [&target, name, most](const std::string& typed) {
            const std::optional<Decimal> count = game::parse_amount(typed);
            if (!count || !count->is_whole() || *count < one || count->whole_part() > most) {
                throw UserError(name + " must be a whole number from 1 to " + game::show(Decimal::whole(most)) +
                                ", not " + text::quote(typed));
            }
            target = static_cast<Count>(count->whole_part());
        };
        to.add_option_function<std::string>(name, read, description)->type_name("N");
    }

    static void add_mods(CLI::App& to, std::vector<std::string>& folders) {
        to.add_option("--mod", folders, "Add the mod in this folder")->type_name("DIR")->allow_extra_args(false);
    }

    void add_rulebook(CLI::App& to) {
        add_text(to, "--rulebook", flags.rulebook,
                 "The Joker Run's rules; by default JOKERJACK_RULEBOOK, or the newest")
            ->type_name("N");
    }

    void add_language(CLI::App& to) {
        add_text(to, "--lang", flags.language, "The language of the text: en (the default), de, ko, zh or a mod's")
            ->type_name("CODE");
    }

    void add_threads(CLI::App& to) {
        add_count(to, "--threads", flags.threads, most_threads, "How many; one on each core by default");
    }

    void add_table(CLI::App& to) {
        add_text(
            to, "--table", flags.table,
            "run, thirty, duel, casino, strip, downtown, atlantic-city, europe, six-five, a mod's table or a file");
        to.add_option("--set", flags.settings, "Override one of the table's options")
            ->type_name("KEY=VALUE")
            ->allow_extra_args(false);
    }

    CLI::App app_{"Jokerjack as text: the same rules with no window.", "jokerjack-cli"};
    Handler chosen_ = nullptr;
    std::vector<std::string> mods_before_command_;
};

}  // namespace

storage::Locale Invocation::language() const {
    return flags.language && !flags.json ? storage::Locale(*flags.language) : storage::Language::English;
}

void Invocation::say(std::string_view key, const text::Arguments& arguments) const {
    streams.out << words()(key, arguments).plain() << '\n';
}

void Invocation::tell(std::string_view key, const text::Arguments& arguments) const {
    say("cli.join.stop", {{"sentence", words()(key, arguments)}});
}

void Invocation::give_language_to(game::Session& session) const {
    session.override_settings([chosen = language()](game::Settings& settings) { settings.language = chosen; });
}

storage::TableSpec Invocation::table(std::string_view by_default) const {
    storage::TableSpec table = resources.table(flags.table ? *flags.table : by_default);
    storage::apply_settings(table.rules, flags.settings);
    return table;
}

RunSetup Invocation::setup() const {
    const Content& content = *resources.content();
    if (flags.challenge) {
        if (flags.deck || flags.typed_stake || flags.stake != 1 || flags.daily || flags.jokers || flags.tricks ||
            flags.boss)
            throw UserError(
                "--challenge has a fixed start, so it takes no --deck, --stake, --daily, --tricks, --jokers or --boss");
        return {.challenge = game::challenge_named(*flags.challenge, content).id};
    }
    std::vector<std::string_view> decks;
    decks.reserve(content.decks.size());
    for (const DeckSpec& deck : content.decks) decks.push_back(deck.id);
    const std::string deck = flags.deck ? text::normalise(*flags.deck) : "";
    if (flags.deck && find_by_id(content.decks, deck) == nullptr) {
        const std::string nearest = text::suggestion(deck, decks);
        throw UserError("unknown deck " + text::quote(deck) + "." +
                        (nearest.empty() ? " The decks are " + text::join(decks, ", ") + "." : nearest));
    }
    return {deck, parse_stake(flags.typed_stake.value_or(std::to_string(flags.stake)), content)};
}

void Invocation::print(const storage::Json& json) const {
    streams.out << json.text() << '\n' << std::flush;
}

storage::Json Invocation::with_skipped_mods(storage::Json json) const {
    const auto mod_json = [](const storage::SkippedMod& mod) {
        return storage::Json{{"name", mod.name}, {"cause", mod.cause}};
    };
    if (!resources.skipped_mods().empty())
        json.add("skipped_mods", storage::Json::list(resources.skipped_mods(), mod_json));
    return json;
}

void Invocation::tell_of_skipped_mods() const {
    for (const storage::SkippedMod& mod : resources.skipped_mods())
        say("cli.files.mod-skipped", {{"mod", text::quote(mod.name)}, {"cause", mod.cause}});
}

int run_command_line(std::vector<std::string> arguments, Streams streams, const Path& resource_directory) {
    // CLI11 would take whatever follows `--moves=` for its value.
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (!arguments[i].starts_with("--") || arguments[i].find('=') != arguments[i].size() - 1) continue;
        arguments[i].pop_back();
        arguments.emplace(arguments.begin() + static_cast<std::ptrdiff_t>(++i));
    }
    try {
        Parser parser;
        const Handler handler = parser.parse(std::move(arguments), streams);
        if (handler == nullptr) return 0;
        const Path directory = resource_directory.empty() ? platform::resource_directory() : resource_directory;
        const storage::Resources resources(directory, {parser.flags.mods, parser.flags.data_directory},
                                           storage::chosen_rulebook(parser.flags.rulebook, directory));
        for (const storage::SkippedMod& mod : resources.skipped_mods()) {
            streams.error << "jokerjack-cli: " << mod.message() << '\n';
        }
        if (parser.flags.language) parser.flags.language = parse_language(*parser.flags.language, resources);
        const Invocation call{parser.flags, resources, streams};
        const NumbersIn numbers(call.language());
        return handler(call);
    } catch (const UserError& error) {
        streams.error << "jokerjack-cli: " << error.what() << '\n';
        return user_error_status;
    }
}

}  // namespace jokerjack::terminal
