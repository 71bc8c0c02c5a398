#include <ostream>

#include "columns.hpp"
#include "commands.hpp"
#include "jokerjack/bots/batch.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "progress_bar.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

double share_of(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

bots::Skill parse_skill(std::string_view typed) {
    const std::string name = text::normalise(typed);
    if (const auto skill = from_name<bots::Skill>(name)) return *skill;
    throw UserError("--bot must be novice, casual, steady or expert, not " + text::quote(typed) + "." +
                    text::suggestion(name, names_of<bots::Skill>));
}

std::optional<Door> parse_door(const std::optional<std::string>& typed, const Content& content) {
    if (!typed) return std::nullopt;
    const std::optional<Door> door = from_name<Door>(text::normalise(*typed));
    if (!door) throw UserError("--doors must be usual or high, not " + text::quote(*typed));
    if (door == Door::High && !has_high_tables(content)) throw UserError("this rulebook has no high tables");
    return door;
}

bots::BatchResult play_showing_progress(bots::Batch batch, std::ostream& error) {
    ProgressBar bar(error, batch.runs);
    batch.on_progress = [&bar](std::int64_t done) { bar.show(done); };
    return bots::play_batch(batch);
}

/// The won run whose best hand has this share of the others below it; null if none was won.
const bots::WonRun* ranked_by_best_hand(const bots::BatchResult& result, double share) {
    std::vector<const bots::WonRun*> runs;
    runs.reserve(result.won.size());
    for (const bots::WonRun& run : result.won) runs.push_back(&run);
    std::ranges::sort(runs, {}, [](const bots::WonRun* run) { return std::pair(run->best_hand.score, run->number); });
    return runs.empty()
               ? nullptr
               : runs[std::min(runs.size() - 1, static_cast<std::size_t>(share * static_cast<double>(runs.size())))];
}

/// Of values that came so many times each; null if there are none.
template <class Value>
storage::Json median_of(const std::map<Value, std::int64_t>& counts) {
    std::int64_t above = 0;
    for (const auto& [value, times] : counts) above += times;
    const std::int64_t half = above / 2;
    for (const auto& [value, times] : counts) {
        above -= times;
        if (above <= half) return value;
    }
    return {};
}

/// What the won runs were like.
void add_wins(const bots::BatchResult& result, storage::Json& json) {
    using storage::Json;
    Json best_hand = Json::object();
    Json line_ups = Json::object();
    for (const auto& [name, share] : {std::pair("median", 0.5), {"p75", 0.75}, {"p95", 0.95}, {"highest", 1.0}}) {
        const bots::WonRun* run = ranked_by_best_hand(result, share);
        best_hand.add(name, run != nullptr ? Json(run->best_hand.score) : Json());
        if (run == nullptr) continue;
        line_ups.add(name, {{"run", run->number},
                            {"cards", Json::list(run->best_hand.cards, [](Card card) { return to_string(card); })},
                            {"jokers", Json::list(run->jokers, [](const Joker& joker) { return joker.spec->id; })}});
    }
    Json builds = Json::object();
    for (const Archetype build : all<Archetype>()) {
        builds.add(name_of(build), std::ranges::count_if(result.won, [&](const bots::WonRun& run) {
                       return bots::archetype_of(run.jokers) == build;
                   }));
    }
    Json shares = Json::object();
    for (const Ranking ranking : all<Ranking>())
        shares.add(name_of(ranking), share_of(result.score_shares[ranking], result.wins * Decimal::scale));
    json.add("best_hand", best_hand).add("line_ups", line_ups).add("builds", builds).add("score_shares", shares);
}

storage::Json batch_json(const bots::Batch& batch, const bots::BatchResult& result) {
    storage::Json jokers = storage::Json::object();
    for (std::size_t i = 0; i < result.jokers.size(); ++i) {
        const bots::JokerCounts& counts = result.jokers[i];
        jokers.add(batch.content->jokers[i].id,
                   {{"offered", counts.offered}, {"bought", counts.bought}, {"in_wins", counts.in_wins}});
    }
    storage::Json rankings = storage::Json::object();
    for (const Ranking ranking : all<Ranking>()) rankings.add(name_of(ranking), result.rankings[ranking]);
    const auto ante_json = [](const bots::AnteCounts& ante) {
        return storage::Json{{"tables", ante.tables}, {"hands_spent", ante.hands_spent}, {"losses", ante.losses}};
    };
    const bots::AnteCounts overall = result.all_antes();
    storage::Json last_antes = storage::Json::object();
    for (const auto& [ante, runs] : result.last_antes) last_antes.add(std::to_string(ante), runs);
    storage::Json dealers = storage::Json::object();
    for (const auto& [id, counts] : result.dealers) dealers.add(id, {{"met", counts.met}, {"losses", counts.losses}});
    storage::Json json{{"runs", result.runs},
                       {"wins", result.wins},
                       {"win_rate", share_of(result.wins, result.runs)},
                       {"ante1_loss_rate", share_of(result.antes.front().losses, result.runs)},
                       {"hands_per_table", share_of(overall.hands_spent, overall.tables)},
                       {"total_rate", share_of(result.rankings[Ranking::Total], result.hands_scored())},
                       {"seed", batch.seed.text},
                       {"first", batch.first},
                       {"challenge", batch.setup.challenge.empty() ? storage::Json() : batch.setup.challenge},
                       {"antes", storage::Json::list(result.antes, ante_json)},
                       {"rankings", rankings},
                       {"jokers", jokers},
                       {"last_antes", last_antes},
                       {"late_money", median_of(result.late_money)},
                       {"high_table_rate", share_of(result.high_tables_taken(), result.choices_of_door)},
                       {"high_table_hands", median_of(result.high_tables)},
                       {"boss_loss_share", share_of(result.losses_at_bosses, result.all_antes().losses)},
                       {"dealers", dealers}};
    add_wins(result, json);
    return json;
}

void report_batch(const bots::Batch& batch, const bots::BatchResult& result, const Invocation& call) {
    const auto percent = [](std::int64_t part, std::int64_t whole) {
        return game::show_share(share_of(part, whole), 1);
    };
    const auto hands_a_table = [](const bots::AnteCounts& counts) {
        return game::show_rounded(share_of(counts.hands_spent, counts.tables), 2);
    };
    call.tell(batch.setup.challenge.empty() ? "cli.runs.won" : "cli.runs.won-challenge",
              {{"bot", name_of(batch.skill)},
               {"wins", result.wins},
               {"runs", result.runs},
               {"challenge", batch.setup.challenge},
               {"share", percent(result.wins, result.runs)},
               {"seed", seed_at_end(batch.seed)}});
    call.tell("cli.runs.spent", {{"hands", hands_a_table(result.all_antes())},
                                 {"share", percent(result.rankings[Ranking::Total], result.hands_scored())}});
    if (result.high_tables_taken() > 0)
        call.tell("cli.runs.high-tables", {{"share", percent(result.high_tables_taken(), result.choices_of_door)}});
    if (const bots::WonRun* median = ranked_by_best_hand(result, 0.5)) {
        call.tell("cli.runs.best-hand", {{"median", game::show(median->best_hand.score)},
                                         {"high", game::show(ranked_by_best_hand(result, 0.95)->best_hand.score)}});
    }

    std::ostream& out = call.streams.out;
    std::vector<std::vector<std::string>> rows{headings("cli.runs", ids("ante", "lost", "hands"), call.words())};
    for (const bots::AnteCounts& ante : result.antes)
        rows.push_back({std::to_string(rows.size()), percent(ante.losses, result.runs), hands_a_table(ante)});
    out << '\n';
    print_columns({{4}, {}, {}}, rows, out);

    rows = {headings("cli.runs", ids("offered", "bought", "in-wins", "joker"), call.words())};
    for (std::size_t i = 0; i < result.jokers.size(); ++i) {
        const bots::JokerCounts& counts = result.jokers[i];
        rows.push_back({std::to_string(counts.offered), std::to_string(counts.bought), std::to_string(counts.in_wins),
                        batch.content->jokers[i].id});
    }
    out << '\n';
    print_columns({{10}, {8}, {8}, {.flush_left = true}}, rows, out);
    out << '\n';
    call.say("cli.runs.rulebook", {{"rulebook", call.resources.rulebook()}});
}

}  // namespace

int runs(const Invocation& call) {
    const Flags& flags = call.flags;
    RunSetup setup = call.setup();
    const std::string pool = text::normalise(flags.pool);
    if (pool != "all" && pool != "new") throw UserError("--pool must be all or new, not " + text::quote(flags.pool));
    if (pool == "new" && flags.challenge)
        throw UserError("every joker is open in a challenge, so it takes no --pool new");
    if (pool == "new") setup.experience = 0;
    const bots::Batch batch{.content = call.resources.content(),
                            .rules = call.table("run").rules,
                            .setup = setup,
                            .skill = parse_skill(flags.bot),
                            .endless = flags.endless,
                            .door = parse_door(flags.doors, *call.resources.content()),
                            .blind = flags.blind,
                            .seed = game::make_seed(flags.seed.value_or("")),
                            .first = flags.first_run,
                            .runs = flags.runs,
                            .threads = flags.threads};
    if (batch.rules.mode != Mode::Run)
        throw UserError("the bots play the Joker Run; for a classic table, see simulate");
    const bots::BatchResult result = play_showing_progress(batch, call.streams.error);
    if (flags.json) {
        call.print(call.with_skipped_mods(batch_json(batch, result).add("rulebook", call.resources.rulebook())));
    } else {
        call.tell_of_skipped_mods();
        report_batch(batch, result, call);
    }
    return 0;
}

}  // namespace jokerjack::terminal
