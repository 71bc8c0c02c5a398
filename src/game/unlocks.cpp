// What a profile has opened, by tables, by feats and by wins.

#include <algorithm>

#include "jokerjack/game/progress.hpp"

namespace jokerjack::game {

storage::Profile::Mark Unlocks::now() const {
    return {.tables_cleared = profile_->tables_cleared, .feats_done = static_cast<int>(profile_->feats.done.size())};
}

const FeatSpec* Unlocks::feat_for(ItemKind kind, const std::string& id) const {
    if (book_.feats == nullptr) return nullptr;
    const auto found = std::ranges::find_if(*book_.feats, [&](const FeatSpec& feat) {
        return std::ranges::count(kind == ItemKind::Deck ? feat.decks : feat.jokers, id) > 0;
    });
    return found == book_.feats->end() ? nullptr : &*found;
}

bool Unlocks::was_open_before_feats(ItemKind kind, const std::string& id) const {
    if (book_.first_rulebook == nullptr) return false;
    const auto was_open = [&](const auto& specs) {
        const auto* spec = find_by_id(specs, id);
        return spec != nullptr && spec->unlock_at <= profile_->tables_before_feats;
    };
    return kind == ItemKind::Deck ? was_open(book_.first_rulebook->decks) : was_open(book_.first_rulebook->jokers);
}

bool Unlocks::is_open(ItemKind kind, const std::string& id, int unlock_at, storage::Profile::Mark when) const {
    if (everything_ || unlock_at <= when.tables_cleared) return true;
    if (unlock_at != opened_by_feat) return false;
    const FeatSpec* feat = feat_for(kind, id);
    const auto done = std::span(profile_->feats.done).first(static_cast<std::size_t>(when.feats_done));
    return (feat != nullptr && std::ranges::count(done, feat->id) > 0) || was_open_before_feats(kind, id);
}

std::optional<Lock> Unlocks::lock_on(const Item& item) const {
    if (is_open(item.kind, item.id, item.unlock_at, now())) return std::nullopt;
    if (const FeatSpec* feat = item.unlock_at == opened_by_feat ? feat_for(item.kind, item.id) : nullptr)
        return Lock{feat, profile_->feats.reached(*feat), feat->goal};
    return Lock{nullptr, profile_->tables_cleared, item.unlock_at};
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
    if (spec == nullptr || !is_open(ItemKind::Deck, spec->id, spec->unlock_at, now())) spec = deck_of({}, *content_);
    const std::string id = spec != nullptr ? spec->id : "";
    RunSetup setup{id, std::min(stake, highest_stake(id))};
    if (everything_) return setup;
    setup.experience = profile_->tables_cleared;
    for (const JokerSpec& joker : content_->jokers) {
        if (joker.unlock_at == opened_by_feat && is_open(ItemKind::Joker, joker.id, joker.unlock_at, now()))
            setup.opened.push_back(joker.id);
    }
    return setup;
}

std::vector<Item> Unlocks::jokers_and_decks(const Wording& words) const {
    std::vector<Item> items;
    const auto add = [&](const auto& spec) {
        if (spec.unlock_at == 0) return;
        const auto place = std::ranges::upper_bound(items, spec.unlock_at, {}, &Item::unlock_at);
        items.insert(place, item_of(spec, *content_, words));
    };
    std::ranges::for_each(content_->decks, add);
    std::ranges::for_each(content_->jokers, add);
    return items;
}

std::vector<Item> Unlocks::earned(const RunSetup& setup, const Wording& words) const {
    const storage::Profile::Mark& before = profile_->before_run;
    std::vector<Item> items = jokers_and_decks(words);
    std::erase_if(
        items, [&](const Item& item) { return lock_on(item) || is_open(item.kind, item.id, item.unlock_at, before); });
    if (const int stake = highest_stake(setup.deck); stake > stake_after(before.stake_won)) {
        items.push_back(items_of(ItemKind::Stake, *content_, words)[static_cast<std::size_t>(stake - 1)]);
    }
    return items;
}

std::vector<Item> Unlocks::to_come(const Wording& words) const {
    std::vector<Item> items;
    const auto share = [this](const Item& item) { return lock_on(item).value_or(Lock{}).share(); };
    for (Item& item : jokers_and_decks(words)) {
        if (!lock_on(item)) continue;
        const auto place = std::ranges::upper_bound(items, share(item), std::greater(), share);
        items.insert(place, std::move(item));
    }
    return items;
}

std::optional<int> Unlocks::tables_to_next() const {
    std::optional<int> fewest;
    const auto weigh = [&](const auto& spec) {
        if (const int tables = tables_until(spec.unlock_at); tables > 0 && spec.unlock_at != opened_by_feat)
            fewest = std::min(fewest.value_or(tables), tables);
    };
    std::ranges::for_each(content_->jokers, weigh);
    std::ranges::for_each(content_->decks, weigh);
    return fewest;
}

double Unlocks::share_of_next() const {
    const std::optional<int> to_go = tables_to_next();
    if (!to_go) return 1;
    int since_last = profile_->tables_cleared;
    const auto weigh = [&](const auto& spec) {
        if (tables_until(spec.unlock_at) == 0)
            since_last = std::min(since_last, profile_->tables_cleared - spec.unlock_at);
    };
    std::ranges::for_each(content_->jokers, weigh);
    std::ranges::for_each(content_->decks, weigh);
    return static_cast<double>(since_last) / (since_last + *to_go);
}

FeatCard Unlocks::card_of(const FeatSpec& feat, const Wording& words) const {
    return feat_card(feat, profile_->feats, *content_, words);
}

std::vector<FeatCard> Unlocks::feats(const Wording& words) const {
    std::vector<FeatCard> cards;
    if (book_.feats == nullptr) return cards;
    for (const FeatSpec& feat : *book_.feats) cards.push_back(card_of(feat, words));
    return cards;
}

std::optional<FeatCard> Unlocks::nearest_feat(const Wording& words) const {
    const FeatSpec* feat = book_.feats != nullptr ? profile_->feats.nearest(*book_.feats) : nullptr;
    return feat != nullptr ? std::optional(card_of(*feat, words)) : std::nullopt;
}

}  // namespace jokerjack::game
