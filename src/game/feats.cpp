#include "jokerjack/game/feats.hpp"

namespace jokerjack::game {
namespace {

RichText feat_text(const FeatSpec& feat, std::string_view part, const Wording& words) {
    return words(text::key(text::key("feat", feat.id), part), {{"goal", show(Points{feat.goal}), feat.goal}});
}

RichText way_to_goal(const FeatSpec& feat, int reached, const Wording& words) {
    // A count that starts again is shown at its best, which is not where it stands now.
    const bool is_a_record = feat.within != Stretch::Ever && reached > 0;
    return words(feat.goal == 1 ? "feats.not-yet"
                 : is_a_record  ? "feats.best"
                                : "feats.so-far",
                 {{"reached", show(Points{reached})}, {"goal", show(Points{feat.goal})}});
}

}  // namespace

RichText FeatCard::names_opened() const {
    RichText names;
    for (const Item& item : opens) names += (names.empty() ? "" : ", ") + item.name;
    return names;
}

FeatCard feat_card(const FeatSpec& feat, const FeatLog& log, const Content& content, const Wording& words) {
    FeatCard card{
        feat.id,          feat_text(feat, "name", words), feat_text(feat, "task", words), log.reached(feat), feat.goal,
        log.is_done(feat)};
    card.progress = card.done ? words("feats.done") : way_to_goal(feat, card.reached, words);
    const auto add = [&](const auto* spec) {
        // A mod's item may have taken the id, and then opens as the mod says.
        if (spec != nullptr && spec->unlock_at == opened_by_feat) card.opens.push_back(item_of(*spec, content, words));
    };
    for (const std::string& id : feat.jokers) add(content.find_joker(id));
    for (const std::string& id : feat.decks) add(find_by_id(content.decks, id));
    return card;
}

RichText how_to_open(const Lock& lock, const Wording& words) {
    if (lock.feat == nullptr) return words("unlock.tables", {{"tables", lock.goal - lock.reached}});
    return words("unlock.feat", {{"feat", feat_text(*lock.feat, "name", words)},
                                 {"task", feat_text(*lock.feat, "task", words)},
                                 {"progress", way_to_goal(*lock.feat, lock.reached, words)}});
}

RichText lock_label(const Lock& lock, const Wording& words) {
    return lock.feat != nullptr ? words("unlock.by-feat")
                                : words("unlock.short", {{"tables", lock.goal - lock.reached}});
}

}  // namespace jokerjack::game
