#include "jokerjack/domain/run/feat.hpp"

#include <algorithm>

#include "../scoring/clause_runner.hpp"
#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

struct DeedDone {
    Deed deed{};
    const Hand* hand = nullptr;
    TableProgress progress;  ///< Before that hand.
    Points score;            ///< Of that hand.
};

/// In the order in which they happened.
std::vector<DeedDone> deeds_in(const MoveMade& move) {
    const RunView& run = move.after;
    std::vector<DeedDone> deeds;
    DeedDone latest{.progress = move.before};
    const auto note = [&](Deed deed) {
        latest.deed = deed;
        deeds.push_back(latest);
    };
    const auto* played = std::get_if<Move>(&move.command);
    if (played != nullptr && played->action == Action::Discard) note(Deed::Discard);
    if (std::holds_alternative<Reroll>(move.command)) note(Deed::Reroll);

    TableProgress progress = move.before;
    Ranking ranking{};
    const Overloaded read{
        [&](const HandRanked& ranked) { ranking = ranked.ranking; },
        [&](const HandScored& scored) {
            latest = {.hand = &run.round.hands[scored.hand], .progress = progress, .score = scored.score};
            note(Deed::Hand);
            note(Deed::Card);
            ++progress.hands_scored;
            progress.last_ranking = ranking;
        },
        [&](const TableCleared&) {
            note(Deed::Table);
            if (run.table.door == Door::High) note(Deed::HighTable);
            if (run.table.stage == Stage::Boss) note(Deed::Boss);
        },
        [&](const RunEnded& ended) {
            if (ended.won) note(Deed::Win);
        },
        [&](const WareBought&) { note(Deed::Purchase); },
        [&](const JokerSold&) { note(Deed::Sale); },
        [&](const JokerGained&) { note(Deed::Joker); },
        [&](const TrickSpent& spent) { note(spent.sold ? Deed::Sale : Deed::Trick); },
        [&](const LessonLearned&) { note(Deed::Lesson); },
        [](const auto&) {},
    };
    for (const Event& event : move.events) std::visit(read, event);
    note(Deed::Move);
    return deeds;
}

/// Answers a feat's questions about one deed.
class Witness {
public:
    Witness(const DeedDone& done, const RunView& run) : done_(done), run_(run), context_(run.scoring_context()) {
        context_.progress = done.progress;
        if (done.hand != nullptr && dealer_has_to_play(run.round.hands, run.round.rules))
            context_.dealer = run.round.dealer_total;
    }

    [[nodiscard]] Deed deed() const { return done_.deed; }

    /// Once at most, except that each scoring card can fit.
    [[nodiscard]] int times_seen(const DeedPattern& pattern) const {
        if (pattern.deed != done_.deed) return 0;
        const std::optional<int> cards = cards_meeting(pattern.condition, done_.hand, context_);
        return !cards ? 0 : pattern.deed == Deed::Card ? *cards : 1;
    }

    [[nodiscard]] Wide reading(Gauge gauge) const {
        switch (gauge) {
            case Gauge::Once: return 1;
            case Gauge::Score: return done_.score.value;
            case Gauge::CardCount: return done_.hand != nullptr ? std::ssize(done_.hand->cards) : 0;
            case Gauge::TimesTarget: return done_.score.value / run_.table.target.value;
            case Gauge::Money: return run_.money.value;
            case Gauge::MissingCards: return context_.deck.missing;
            case Gauge::EnhancedCards: return context_.deck.enhanced;
        }
        return 0;
    }

private:
    const DeedDone& done_;
    const RunView& run_;
    ScoringContext context_;
};

void start_count_again(const FeatSpec& feat, FeatTally& tally) {
    tally.now = 0;
    tally.unspoiled = feat.without.has_value();
}

void count_towards(const FeatSpec& feat, const Witness& witness, FeatTally& tally) {
    if (feat.without && witness.times_seen(*feat.without) > 0) tally = {.best = tally.best};
    if (witness.deed() != feat.counts.deed || (feat.without && !tally.unspoiled)) return;
    const int times = witness.times_seen(feat.counts);
    if (times == 0 && feat.in_a_row) tally.now = 0;
    const Wide worth = std::min<Wide>(witness.reading(feat.gauge), feat.goal) * times;
    const auto sum = static_cast<int>(std::min<Wide>(tally.now + worth, feat.goal));
    tally.best = std::max(tally.best, sum);
    if (feat.within != Stretch::Deed) tally.now = sum;
}

void drop_blank_tallies(FeatLog& log) {
    std::erase_if(log.tallies, [](const auto& entry) { return entry.second == FeatTally{}; });
}

}  // namespace

bool FeatLog::is_done(const FeatSpec& feat) const {
    return std::ranges::find(done, feat.id) != done.end();
}

int FeatLog::reached(const FeatSpec& feat) const {
    if (is_done(feat)) return feat.goal;
    const auto tally = tallies.find(feat.id);
    return tally == tallies.end() ? 0 : std::min(tally->second.best, feat.goal);
}

const FeatSpec* FeatLog::nearest(const Feats& feats) const {
    const FeatSpec* found = nullptr;
    for (const FeatSpec& feat : feats) {
        if (!is_done(feat) && (found == nullptr || share(feat) > share(*found))) found = &feat;
    }
    return found;
}

void FeatLog::begin_run(const Feats& feats) {
    for (const FeatSpec& feat : feats) {
        if (feat.within != Stretch::Ever && !is_done(feat)) start_count_again(feat, tallies[feat.id]);
    }
    drop_blank_tallies(*this);
}

std::vector<const FeatSpec*> FeatLog::follow(const Feats& feats, const MoveMade& move) {
    const std::vector<DeedDone> deeds = deeds_in(move);
    std::vector<Witness> witnesses;
    witnesses.reserve(deeds.size());
    for (const DeedDone& deed : deeds) witnesses.emplace_back(deed, move.after);

    std::vector<const FeatSpec*> newly_done;
    for (const FeatSpec& feat : feats) {
        if (is_done(feat)) continue;
        FeatTally& tally = tallies[feat.id];
        if (feat.within == Stretch::Table && std::holds_alternative<NextTable>(move.command))
            start_count_again(feat, tally);
        for (const Witness& witness : witnesses) count_towards(feat, witness, tally);
        if (tally.best < feat.goal) continue;
        tally = {};
        done.push_back(feat.id);
        newly_done.push_back(&feat);
    }
    drop_blank_tallies(*this);
    return newly_done;
}

}  // namespace jokerjack
