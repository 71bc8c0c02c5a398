#include "jokerjack/game/progress.hpp"

#include <algorithm>

#include "jokerjack/domain/run/run.hpp"

namespace jokerjack::game {
namespace {

using storage::Profile;

/// Adds to a profile whatever it is shown. Null stands for an empty place on a shelf.
class Meeting {
public:
    explicit Meeting(Profile& profile) : profile_(profile) {}

    void operator()(const Joker& joker) const {
        meet(ItemKind::Joker, joker.spec);
        if (joker.finish != Finish::None) profile_.met[ItemKind::Finish].emplace(name_of(joker.finish));
    }
    void operator()(const DealerSpec* dealer) const {
        if (dealer != nullptr) meet(dealer->is_boss() ? ItemKind::Boss : ItemKind::Dealer, dealer);
    }
    void operator()(const FavourSpec* favour) const { meet(ItemKind::Favour, favour); }
    void operator()(const TrickSpec* trick) const { meet(ItemKind::Trick, trick); }
    void operator()(const PerkSpec* perk) const { meet(ItemKind::Perk, perk); }
    void operator()(const PackSpec* pack) const { meet(ItemKind::Pack, pack); }
    void operator()(const DeckSpec* deck) const { meet(ItemKind::Deck, deck); }
    void operator()(const StakeSpec* stake) const { meet(ItemKind::Stake, stake); }
    void operator()(Ranking lesson) const { profile_.met[ItemKind::Lesson].emplace(name_of(lesson)); }
    void operator()(Card card) const {
        if (card.enhancement != Enhancement::None)
            profile_.met[ItemKind::Enhancement].emplace(name_of(card.enhancement));
    }

private:
    void meet(ItemKind kind, const auto* spec) const {
        if (spec != nullptr) profile_.met[kind].insert(spec->id);
    }

    Profile& profile_;
};

}  // namespace

void note_sights(Profile& profile, const Run& run) {
    const Meeting meet(profile);
    const Shop& shop = run.status().shop;
    meet(run.status().boss);
    meet(run.dealer());
    if (run.status().phase == RunPhase::Shop) {
        for (const RunView view = run.view(); const TableOffer& door : view.doors) {
            meet(door.dealer);
            meet(door.favour);
        }
    }
    std::ranges::for_each(run.status().jokers, meet);
    std::ranges::for_each(run.status().tricks, meet);
    for (const Buy offer : shop.offers()) std::visit(meet, *shop.at(offer));
    for (const Ware& prize : shop.prizes) std::visit(meet, prize);
    for (const Hand& hand : run.round().hands()) {
        for (const Card card : hand.cards) meet(card);
    }
}

void note_start(Profile& profile, const Run& run, const Content& content) {
    const RunSetup& setup = run.status().setup;
    profile.before_run = {profile.tables_cleared, profile.stake_won(setup.deck),
                          static_cast<int>(profile.feats.done.size())};
    const Meeting meet(profile);
    meet(deck_of(setup, content));
    meet(stake_of(setup, content));
    note_sights(profile, run);
}

bool counts(const storage::Replay& replay, const TableRules& usual_rules) {
    return replay.rules == usual_rules && replay.mods.empty() && !replay.setup.is_practice() &&
           replay.setup.challenge.empty();
}

void note_stake_won(Profile& profile, const RunSetup& setup) {
    int& best = profile.stakes_won[setup.deck];
    best = std::max(best, setup.stake);
}

void note_earnings(Profile& profile, const RunStatus& status, std::span<const Event> events) {
    for (const Event& event : events) {
        if (std::holds_alternative<TableCleared>(event) && profile.tables_cleared < RunSetup::everything_unlocked)
            ++profile.tables_cleared;
        const auto* ended = std::get_if<RunEnded>(&event);
        if (ended == nullptr || !ended->won) continue;
        note_stake_won(profile, status.setup);
        for (const Joker& joker : status.jokers) {
            int& best = profile.winning_jokers[joker.spec->id];
            best = std::max(best, status.setup.stake);
        }
    }
}

Seed daily_seed(const std::string& date) {
    return {"daily " + date};
}

bool is_daily(const storage::RunRecord& record, const Content& content, const TableRules& usual_rules) {
    const storage::Replay& replay = record.replay;
    return replay.seed == daily_seed(record.date) && replay.rules == usual_rules && replay.setup.stake == 1 &&
           !replay.setup.is_practice() && replay.setup.challenge.empty() &&
           deck_of(replay.setup, content) == deck_of({}, content);
}

void note_daily(Profile& profile, const storage::RunRecord& record, const RunStatus& status) {
    const auto cleared =
        std::ranges::count_if(status.finished_tables, [](const TableRecord& table) { return table.is_cleared(); });
    const bool outdone = profile.daily && profile.daily->date == record.date && profile.daily->tables_cleared > cleared;
    if (!outdone) profile.daily = {record.date, static_cast<int>(cleared), record.ending == storage::Ending::Won};
}

}  // namespace jokerjack::game
