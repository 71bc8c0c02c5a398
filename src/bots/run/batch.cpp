#include "jokerjack/bots/batch.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <string>

#include "jokerjack/bots/blindfold.hpp"
#include "jokerjack/domain/round/showdown.hpp"
#include "jokerjack/odds/workers.hpp"

namespace jokerjack::bots {
namespace {

BatchResult blank_result(const Content& content) {
    return {.antes = std::vector<AnteCounts>(content.ante_targets.size()),
            .jokers = std::vector<JokerCounts>(content.jokers.size())};
}

/// Counts what happens in one run.
class Scorekeeper {
public:
    Scorekeeper(const Content& content, BatchResult& result) : content_(content), result_(result) {}

    void note(const Command& command, const RunView& before) {
        const TableRecord& table = before.table;
        if (std::holds_alternative<Collect>(command) && table.ante + 2 == content_.antes() &&
            table.stage == Stage::Boss)
            ++result_.late_money[before.money + total_pay(before.pay)];
        const auto* move = std::get_if<Move>(&command);
        const int hands = move != nullptr                         ? hands_spent_on(move->action, before.round.rules)
                          : std::holds_alternative<Deal>(command) ? 1
                                                                  : 0;
        ante(table).hands_spent += hands;
        hands_at_table_ += hands;
        if (std::holds_alternative<NextTable>(command) && before.doors.size() > 1) ++result_.choices_of_door;
    }

    /// Once a table has been cleared or lost.
    void note_table(const Run& run) {
        const bool lost = run.status().phase == RunPhase::Lost;
        if (run.table().door == Door::High) ++result_.high_tables[hands_at_table_];
        if (lost && run.table().stage == Stage::Boss) ++result_.losses_at_bosses;
        hands_at_table_ = 0;
        if (run.dealer() == nullptr) return;
        DealerCounts& counts = result_.dealers[run.dealer()->id];
        counts = {counts.met + 1, counts.losses + (lost ? 1 : 0)};
    }

    void note(const Event& event) {
        if (const auto* ranked = std::get_if<HandRanked>(&event)) ++result_.rankings[ranking_ = ranked->ranking];
        if (const auto* scored = std::get_if<HandScored>(&event)) scores_[ranking_] += scored->score.to_double();
        if (const auto* bought = std::get_if<JokerGained>(&event)) ++joker(bought->joker.spec).bought;
        if (const auto* stocked = std::get_if<ShopStocked>(&event)) {
            for (const std::optional<Ware>& ware : stocked->shop.shelves[Shelf::Joker]) {
                if (ware) ++joker(std::get<Joker>(*ware).spec).offered;
            }
        }
        if (const auto* opened = std::get_if<PackOpened>(&event)) {
            for (const Ware& prize : opened->prizes) {
                if (const auto* offer = std::get_if<Joker>(&prize)) ++joker(offer->spec).offered;
            }
        }
    }

    void note_win(const RunStatus& status, std::int64_t number) {
        ++result_.wins;
        result_.won.push_back({number, status.best_hand.value_or(ScoredHand{}), status.jokers});
        for (const Joker& held : status.jokers) ++joker(held.spec).in_wins;
        const double score = std::accumulate(scores_.values.begin(), scores_.values.end(), 0.0);
        for (const Ranking ranking : all<Ranking>())
            result_.score_shares[ranking] += std::llround(Decimal::scale * scores_[ranking] / score);
    }

    void note_end(const RunStatus& status) {
        ++result_.runs;
        for (const TableRecord& table : status.finished_tables) ++ante(table).tables;
        ++result_.last_antes[status.finished_tables.back().ante];
        if (status.phase == RunPhase::Lost) ++ante(status.finished_tables.back()).losses;
    }

private:
    AnteCounts& ante(const TableRecord& table) {
        const auto index = static_cast<std::size_t>(table.ante - 1);
        result_.antes.resize(std::max(result_.antes.size(), index + 1));
        return result_.antes[index];
    }
    JokerCounts& joker(const JokerSpec* spec) {
        return result_.jokers[static_cast<std::size_t>(spec - content_.jokers.data())];
    }

    const Content& content_;
    BatchResult& result_;
    std::int64_t hands_at_table_ = 0;
    Ranking ranking_{};
    EnumMap<Ranking, double> scores_;
};

void play_numbered_run(const Batch& batch, std::int64_t number, BatchResult& result) {
    Run run = numbered_run(batch, number);
    const std::unique_ptr<RunBot> bot = make_bot(batch.skill);
    Scorekeeper keeper(*batch.content, result);
    Blindfold blindfold;
    Events events;
    while (!run.status().is_over()) {
        RunView view = run.view();
        view.endless = batch.endless;
        if (batch.blind) blindfold.cover(view);
        if (batch.door) std::erase(view.legal, Command{NextTable{Door::High}});
        Command command = bot->choose(view);
        if (batch.door && view.doors.size() > 1 && std::holds_alternative<NextTable>(command))
            command = NextTable{*batch.door};
        events.clear();
        if (run.apply(command, events).refused())
            throw std::logic_error("a bot made an illegal move in the run " + view.seed.text);
        bot->watch(events, view);
        keeper.note(command, view);
        if (run.status().finished_tables.size() > view.finished_tables.size()) keeper.note_table(run);
        for (const Event& event : events) keeper.note(event);
        if (run.status().phase != RunPhase::Won) continue;
        keeper.note_win(run.status(), number);
        if (batch.endless) run.apply(GoEndless{});
    }
    keeper.note_end(run.status());
}

void add_counts(AnteCounts& sum, const AnteCounts& more) {
    sum = {sum.tables + more.tables, sum.hands_spent + more.hands_spent, sum.losses + more.losses};
}

}  // namespace

AnteCounts BatchResult::all_antes() const {
    AnteCounts sum;
    for (const AnteCounts& ante : antes) add_counts(sum, ante);
    return sum;
}

std::int64_t BatchResult::hands_scored() const {
    return std::accumulate(rankings.values.begin(), rankings.values.end(), std::int64_t{0});
}

std::int64_t BatchResult::high_tables_taken() const {
    std::int64_t taken = 0;
    for (const auto& [hands, tables] : high_tables) taken += tables;
    return taken;
}

void BatchResult::add(const BatchResult& other) {
    runs += other.runs;
    wins += other.wins;
    choices_of_door += other.choices_of_door;
    losses_at_bosses += other.losses_at_bosses;
    for (const auto& [hands, count] : other.high_tables) high_tables[hands] += count;
    for (const auto& [id, counts] : other.dealers)
        dealers[id] = {dealers[id].met + counts.met, dealers[id].losses + counts.losses};
    for (const auto& [ante, count] : other.last_antes) last_antes[ante] += count;
    for (const auto& [money, count] : other.late_money) late_money[money] += count;
    for (const WonRun& run : other.won) won.insert(std::ranges::upper_bound(won, run.number, {}, &WonRun::number), run);
    for (const Ranking ranking : all<Ranking>()) score_shares[ranking] += other.score_shares[ranking];
    antes.resize(std::max(antes.size(), other.antes.size()));
    for (std::size_t i = 0; i < other.antes.size(); ++i) add_counts(antes[i], other.antes[i]);
    for (const Ranking ranking : all<Ranking>()) rankings[ranking] += other.rankings[ranking];
    for (std::size_t i = 0; i < jokers.size(); ++i) {
        jokers[i].offered += other.jokers[i].offered;
        jokers[i].bought += other.jokers[i].bought;
        jokers[i].in_wins += other.jokers[i].in_wins;
    }
}

std::optional<Archetype> archetype_of(const Jokers& jokers) {
    EnumMap<Archetype, int> votes;
    for (const Joker& joker : jokers) {
        for (const Archetype build : joker.spec->builds) ++votes[build];
    }
    const auto* most = std::ranges::max_element(votes.values);
    if (std::ranges::count(votes.values, *most) > 1) return std::nullopt;
    return static_cast<Archetype>(most - votes.values.begin());
}

Run numbered_run(const Batch& batch, std::int64_t number) {
    return {batch.content, batch.rules, {batch.seed.text + " " + std::to_string(number)}, {}, batch.setup};
}

BatchResult play_batch(const Batch& batch) {
    BatchResult total = blank_result(*batch.content);
    std::mutex total_mutex;
    odds::share_out(batch.runs, batch.threads, [&](std::int64_t index) {
        BatchResult result = blank_result(*batch.content);
        play_numbered_run(batch, batch.first + index, result);
        const std::scoped_lock lock(total_mutex);
        total.add(result);
        if (batch.on_progress) batch.on_progress(total.runs);
    });
    return total;
}

}  // namespace jokerjack::bots
