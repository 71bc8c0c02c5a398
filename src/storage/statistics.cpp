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

int longest_winning_stretch(std::span<const PlayedHand> hands) {
    int longest = 0;
    int stretch = 0;
    for (const PlayedHand& played : hands) {
        stretch = played.result.outcome == Outcome::Win ? stretch + 1 : 0;
        longest = std::max(longest, stretch);
    }
    return longest;
}

Json habits_to_json(const Statistics& statistics) {
    Json rankings = Json::object();
    for (const Ranking ranking : all<Ranking>()) {
        if (const int hands = statistics.hands_by_ranking[ranking]; hands > 0) rankings.add(name_of(ranking), hands);
    }
    Json jokers = Json::object();
    for (const auto& [id, hands] : statistics.hands_by_joker) jokers.add(id, hands);
    const auto review = [](const ReviewedRun& kept) {
        return Json{{"run", kept.run}, {"decisions", kept.decisions}, {"best_moves", kept.best_moves}};
    };
    return {{"win_streak", statistics.win_streak},
            {"best_win_streak", statistics.best_win_streak},
            {"best_hand_streak", statistics.best_hand_streak},
            {"rankings", rankings},
            {"jokers", jokers},
            {"hands_counted", statistics.hands_counted},
            {"reviews", Json::list(statistics.reviews, review)}};
}

void read_habits(const Node& node, Statistics& statistics) {
    statistics.win_streak = read_count(node["win_streak"]);
    statistics.best_win_streak = read_count(node["best_win_streak"]);
    statistics.best_hand_streak = read_count(node["best_hand_streak"]);
    for (const Ranking ranking : all<Ranking>()) {
        if (const Node* hands = node["rankings"].find(name_of(ranking)))
            statistics.hands_by_ranking[ranking] = read_count(*hands);
    }
    for (const Node& hands : node["jokers"].entries()) statistics.hands_by_joker[hands.key] = read_count(hands);
    statistics.hands_counted = read_count(node["hands_counted"]);
    statistics.reviews = read_list(node["reviews"], [](const Node& kept) {
        const int decisions = kept["decisions"].integer(1, largest_stored_count);
        return ReviewedRun{read_count(kept["run"]), decisions, kept["best_moves"].integer(0, decisions)};
    });
    if (statistics.reviews.size() > Statistics::reviews_kept) node["reviews"].fail("there are too many reviews");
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
    win_streak = record.ending == Ending::Won ? win_streak + 1 : 0;
    best_win_streak = std::max(best_win_streak, win_streak);
    hands_counted = 0;
    add_hands(record);
}

void Statistics::add_review(const ReviewedRun& review) {
    std::erase_if(reviews, [&](const ReviewedRun& kept) { return kept.run == review.run; });
    if (reviews.size() == reviews_kept) reviews.erase(reviews.begin());
    reviews.push_back(review);
}

void Statistics::renumber(int from, int to) {
    last_number = std::max(last_number, to);
    for (BestHand& best : best_hands) {
        if (best.run == from) best.run = to;
    }
    for (ReviewedRun& review : reviews) {
        if (review.run == from) review.run = to;
    }
}

void Statistics::add_hands(const RunRecord& record) {
    if (record.hands.empty()) return;
    for (; hands_counted < std::ssize(record.hands); ++hands_counted) {
        const PlayedHand& played = record.hands[static_cast<std::size_t>(hands_counted)];
        ++hands_by_ranking[played.hand.ranking];
        for (const std::string& joker : played.jokers) ++hands_by_joker[joker];
    }
    best_hand_streak = std::max(best_hand_streak, longest_winning_stretch(record.hands));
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
            {"best_hands", Json::list(statistics.best_hands, best)},
            {"habits", habits_to_json(statistics)}};
}

Statistics read_statistics(const Node& node) {
    const auto best = [](const Node& kept) { return BestHand{read_count(kept["run"]), read_scored_hand(kept)}; };
    const int runs = read_count(node["runs"]);
    Statistics statistics{runs,
                          node["wins"].integer(0, runs),
                          read_count(node["last_number"]),
                          read_count(node["furthest_ante"]),
                          read_series(node["win_rate"]),
                          read_series(node["bankroll"]),
                          read_list(node["best_hands"], best)};
    // All that the first release's totals say of streaks.
    statistics.best_win_streak = std::min(1, statistics.wins);
    if (const Node* habits = node.find("habits")) read_habits(*habits, statistics);
    return statistics;
}

}  // namespace jokerjack::storage
