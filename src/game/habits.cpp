#include "jokerjack/game/habits.hpp"

#include <algorithm>

namespace jokerjack::game {
namespace {

void rank_among(std::vector<Favourite>& favourites, Favourite candidate) {
    const auto place = std::ranges::upper_bound(favourites, candidate.hands, std::greater(), &Favourite::hands);
    favourites.insert(place, std::move(candidate));
    if (favourites.size() > most_favourites) favourites.pop_back();
}

}  // namespace

std::vector<Favourite> favourite_jokers(const storage::Statistics& totals, const Content& content,
                                        const Wording& words) {
    std::vector<Favourite> favourites;
    for (const auto& [id, hands] : totals.hands_by_joker) {
        if (const JokerSpec* joker = content.find_joker(id))
            rank_among(favourites, {item_of(*joker, content, words), hands});
    }
    return favourites;
}

std::vector<Favourite> favourite_rankings(const storage::Statistics& totals, const Wording& words) {
    std::vector<Favourite> favourites;
    for (const Ranking ranking : all<Ranking>()) {
        if (const int hands = totals.hands_by_ranking[ranking]; hands > 0)
            rank_among(favourites, {{ItemKind::Lesson, std::string(name_of(ranking)), words.name(ranking)}, hands});
    }
    return favourites;
}

RichText best_moves_in_all(const storage::Statistics& totals, const Wording& words) {
    std::int64_t decisions = 0;
    double best_moves = 0;
    for (const storage::ReviewedRun& review : totals.reviews) {
        decisions += review.decisions;
        best_moves += review.best_moves;
    }
    if (decisions == 0) return {};
    return words("statistics.best-moves-in-all",
                 {{"share", show_percent(best_moves / static_cast<double>(decisions))}, {"decisions", decisions}});
}

}  // namespace jokerjack::game
