#include "jokerjack/storage/statistics.hpp"

#include <algorithm>

#include "fields.hpp"

namespace jokerjack::storage {
namespace {

Json series_to_json(const Series& series) {
    return {{"points", Json::list(series.points, [](Decimal point) { return Json(point); })},
            {"samples", series.samples},
            {"stride", series.stride}};
}

Series read_series(const Node& node) {
    Series series{read_list(node["points"], read_money), read_count(node["samples"]),
                  node["stride"].whole(1, largest_stored_count)};
    if (series.points.size() > Series::most_points) node.fail("a chart has too many points");
    return series;
}

}  // namespace

void Series::add(Decimal sample) {
    if (samples++ % stride != 0) return;
    if (points.size() == most_points) {
        for (std::size_t i = 0; i < most_points / 2; ++i) points[i] = points[2 * i];
        points.resize(most_points / 2);
        stride *= 2;
    }
    points.push_back(sample);
}

void Statistics::add(const RunRecord& record) {
    last_number = std::max(last_number, record.number);
    ++runs;
    if (record.ending == Ending::Won) ++wins;
    win_rate.add(Decimal::from_millionths(Decimal::scale * wins / runs));
    add_hands(record);
}

void Statistics::renumber(int from, int to) {
    last_number = std::max(last_number, to);
    for (BestHand& best : best_hands) {
        if (best.run == from) best.run = to;
    }
}

void Statistics::add_hands(const RunRecord& record) {
    if (record.hands.empty()) return;
    furthest_ante = std::max(furthest_ante, record.hands.back().table.ante);
    const auto best =
        std::ranges::max_element(record.hands, {}, [](const PlayedHand& played) { return played.hand.score; });
    if (best->hand.score == Points{}) return;
    std::erase_if(best_hands, [&](const BestHand& kept) { return kept.run == record.number; });
    const auto place =
        std::ranges::find_if(best_hands, [&](const BestHand& kept) { return kept.hand.score < best->hand.score; });
    best_hands.insert(place, {record.number, best->hand});
    best_hands.resize(std::min(best_hands.size(), best_hands_kept));
}

Json to_json(const Statistics& statistics) {
    const auto best = [](const BestHand& kept) { return to_json(kept.hand).add("run", kept.run); };
    return {{"runs", statistics.runs},
            {"wins", statistics.wins},
            {"last_number", statistics.last_number},
            {"furthest_ante", statistics.furthest_ante},
            {"win_rate", series_to_json(statistics.win_rate)},
            {"bankroll", series_to_json(statistics.bankroll)},
            {"best_hands", Json::list(statistics.best_hands, best)}};
}

Statistics read_statistics(const Node& node) {
    const auto best = [](const Node& kept) { return BestHand{read_count(kept["run"]), read_scored_hand(kept)}; };
    const int runs = read_count(node["runs"]);
    return {runs,
            node["wins"].integer(0, runs),
            read_count(node["last_number"]),
            read_count(node["furthest_ante"]),
            read_series(node["win_rate"]),
            read_series(node["bankroll"]),
            read_list(node["best_hands"], best)};
}

}  // namespace jokerjack::storage
