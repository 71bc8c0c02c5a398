#include "jokerjack/game/progress.hpp"

#include <algorithm>
#include <limits>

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

int Unlocks::tables_until(int unlock_at) const {
    return everything_ ? 0 : std::max(0, unlock_at - profile_->tables_cleared);
}

int Unlocks::stake_after(int won) const {
    const int stakes = std::max(1, static_cast<int>(content_->stakes.size()));
    return everything_ ? stakes : std::min(stakes, won + 1);
}

int Unlocks::highest_stake(const std::string& deck) const {
    return stake_after(profile_->stake_won(deck));
}

int Unlocks::highest_stake_of_any_deck() const {
    int highest = stake_after(0);
    for (const DeckSpec& deck : content_->decks) highest = std::max(highest, highest_stake(deck.id));
    return highest;
}

RunSetup Unlocks::setup(const std::string& deck, int stake) const {
    const DeckSpec* spec = deck_of({deck}, *content_);
    if (spec == nullptr || tables_until(spec->unlock_at) > 0) spec = deck_of({}, *content_);
    const std::string id = spec != nullptr ? spec->id : "";
    return {id, std::min(stake, highest_stake(id)),
            everything_ ? RunSetup::everything_unlocked : profile_->tables_cleared};
}

std::vector<Item> Unlocks::opened_between(int after, int up_to, const Wording& words) const {
    std::vector<Item> items;
    if (everything_) return items;
    for (const ItemKind kind : {ItemKind::Deck, ItemKind::Joker}) {
        for (Item& item : items_of(kind, *content_, words)) {
            if (item.unlock_at <= after || item.unlock_at > up_to) continue;
            const auto place = std::ranges::upper_bound(items, item.unlock_at, {}, &Item::unlock_at);
            items.insert(place, std::move(item));
        }
    }
    return items;
}

std::vector<Item> Unlocks::earned(const RunSetup& setup, const Wording& words) const {
    const Profile::Mark& before = profile_->before_run;
    std::vector<Item> items = opened_between(before.tables_cleared, profile_->tables_cleared, words);
    if (const int stake = highest_stake(setup.deck); stake > stake_after(before.stake_won)) {
        items.push_back(items_of(ItemKind::Stake, *content_, words)[static_cast<std::size_t>(stake - 1)]);
    }
    return items;
}

std::vector<Item> Unlocks::to_come(const Wording& words) const {
    return opened_between(profile_->tables_cleared, std::numeric_limits<int>::max(), words);
}

double Unlocks::share_of_next() const {
    int last = 0;
    std::optional<int> next;
    const auto weigh = [&](int unlock_at) {
        if (tables_until(unlock_at) == 0) {
            last = std::max(last, unlock_at);
        } else {
            next = std::min(next.value_or(unlock_at), unlock_at);
        }
    };
    for (const JokerSpec& joker : content_->jokers) weigh(joker.unlock_at);
    for (const DeckSpec& deck : content_->decks) weigh(deck.unlock_at);
    return next ? static_cast<double>(profile_->tables_cleared - last) / (*next - last) : 1;
}

void note_start(Profile& profile, const Run& run, const Content& content) {
    const RunSetup& setup = run.status().setup;
    profile.before_run = {profile.tables_cleared, profile.stake_won(setup.deck)};
    const Meeting meet(profile);
    meet(deck_of(setup, content));
    meet(stake_of(setup, content));
    note_sights(profile, run);
}

bool counts(const storage::Replay& replay, const TableRules& usual_rules) {
    return replay.rules == usual_rules && replay.mods.empty() && !replay.setup.is_practice();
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
        for (const Joker& joker : status.jokers) profile.winning_jokers.insert(joker.spec->id);
    }
}

Seed daily_seed(const std::string& date) {
    return {"daily " + date};
}

bool is_daily(const storage::RunRecord& record, const Content& content, const TableRules& usual_rules) {
    const storage::Replay& replay = record.replay;
    return replay.seed == daily_seed(record.date) && replay.rules == usual_rules && replay.setup.stake == 1 &&
           !replay.setup.is_practice() && deck_of(replay.setup, content) == deck_of({}, content);
}

void note_daily(Profile& profile, const storage::RunRecord& record, const RunStatus& status) {
    const auto cleared =
        std::ranges::count_if(status.finished_tables, [](const TableRecord& table) { return table.is_cleared(); });
    const bool outdone = profile.daily && profile.daily->date == record.date && profile.daily->tables_cleared > cleared;
    if (!outdone) profile.daily = {record.date, static_cast<int>(cleared), record.ending == storage::Ending::Won};
}

}  // namespace jokerjack::game
