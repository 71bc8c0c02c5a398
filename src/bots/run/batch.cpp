#include "jokerjack/bots/batch.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <string>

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
        const auto* move = std::get_if<Move>(&command);
        if (std::holds_alternative<Deal>(command)) ++ante(before.table).hands_spent;
        if (move != nullptr) ante(before.table).hands_spent += hands_spent_on(move->action, before.round.rules);
    }

    void note(const Event& event) {
        if (const auto* ranked = std::get_if<HandRanked>(&event)) ++result_.rankings[ranked->ranking];
        if (const auto* bought = std::get_if<JokerGained>(&event)) ++joker(bought->joker.spec).bought;
        if (const auto* stocked = std::get_if<ShopStocked>(&event)) {
            for (const std::optional<Ware>& ware : stocked->shop.shelves[Shelf::Joker]) {
                if (ware) ++joker(std::get<const JokerSpec*>(*ware)).offered;
            }
        }
        if (const auto* opened = std::get_if<PackOpened>(&event)) {
            for (const Ware& prize : opened->prizes) {
                if (const auto* offer = std::get_if<const JokerSpec*>(&prize)) ++joker(*offer).offered;
            }
        }
    }

    void note_end(const RunStatus& status) {
        ++result_.runs;
        for (const TableRecord& table : status.finished_tables) ++ante(table).tables;
        if (status.phase == RunPhase::Lost) {
            ++ante(status.finished_tables.back()).losses;
            return;
        }
        ++result_.wins;
        for (const Joker& held : status.jokers) ++joker(held.spec).in_wins;
    }

private:
    AnteCounts& ante(const TableRecord& table) { return result_.antes[static_cast<std::size_t>(table.ante - 1)]; }
    JokerCounts& joker(const JokerSpec* spec) {
        return result_.jokers[static_cast<std::size_t>(spec - content_.jokers.data())];
    }

    const Content& content_;
    BatchResult& result_;
};

void play_numbered_run(const Batch& batch, std::int64_t number, BatchResult& result) {
    Run run = numbered_run(batch, number);
    const std::unique_ptr<RunBot> bot = make_bot(batch.skill);
    Scorekeeper keeper(*batch.content, result);
    Events events;
    while (!run.status().is_over()) {
        const RunView view = run.view();
        const Command command = bot->choose(view);
        events.clear();
        if (run.apply(command, events).refused())
            throw std::logic_error("a bot made an illegal move in the run " + view.seed.text);
        keeper.note(command, view);
        for (const Event& event : events) keeper.note(event);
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

void BatchResult::add(const BatchResult& other) {
    runs += other.runs;
    wins += other.wins;
    for (std::size_t i = 0; i < antes.size(); ++i) add_counts(antes[i], other.antes[i]);
    for (const Ranking ranking : all<Ranking>()) rankings[ranking] += other.rankings[ranking];
    for (std::size_t i = 0; i < jokers.size(); ++i) {
        jokers[i].offered += other.jokers[i].offered;
        jokers[i].bought += other.jokers[i].bought;
        jokers[i].in_wins += other.jokers[i].in_wins;
    }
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
