#include "jokerjack/domain/run/doors.hpp"

#include <utility>

namespace jokerjack {
namespace {

template <class Spec, class Suits>
std::vector<const Spec*> those_for(int ante, const std::vector<Spec>& specs, Suits suits) {
    std::vector<const Spec*> found;
    for (const Spec& spec : specs) {
        if (spec.first_ante <= ante && suits(spec)) found.push_back(&spec);
    }
    return found;
}

/// The tables of an ante draw in turn from one shuffle, so none comes twice in it while there are others.
template <class Spec>
const Spec* draw_for(TablePlace place, std::vector<const Spec*> pool, const Seed& seed, const std::string& purpose) {
    if (pool.empty()) return nullptr;
    Random random(seed, purpose + " " + std::to_string(place.ante));
    const std::size_t turn = index_of(place.stage) % pool.size();
    for (std::size_t i = 0; i <= turn; ++i) std::swap(pool[i], pool[i + random.below(pool.size() - i)]);
    return pool[turn];
}

/// Those that a challenge seats at the boss tables, or at the others. Empty if it leaves that to chance.
std::vector<const DealerSpec*> cast_for(Stage stage, const Content& content, const RunSetup& setup) {
    std::vector<const DealerSpec*> cast;
    const ChallengeSpec* challenge = content.find_challenge(setup.challenge);
    if (challenge == nullptr) return cast;
    for (const std::string& id : stage == Stage::Boss ? challenge->bosses : challenge->dealers) {
        const DealerSpec* member = stage == Stage::Boss ? find_by_id(content.bosses, id) : content.find_dealer(id);
        if (member != nullptr) cast.push_back(member);
    }
    return cast;
}

const DealerSpec* opening_dealer(const Content& content) {
    const auto may_open = [](const DealerSpec& dealer) { return dealer.seat == Seat::Usual && dealer.first_ante == 1; };
    const auto found = std::ranges::find_if(content.dealers, may_open);
    return found == content.dealers.end() ? nullptr : &*found;
}

const DealerSpec* dealer_at(TablePlace place, const Content& content, const RunStatus& status) {
    if (place.stage == Stage::Boss) return status.boss;
    if (std::vector<const DealerSpec*> cast = cast_for(place.stage, content, status.setup); !cast.empty())
        return draw_for(place, std::move(cast), status.seed, std::string(name_of(place.door)) + " cast");
    const DealerSpec* chosen = find_by_id(content.dealers, status.setup.opponent);
    const DealerSpec* first = chosen != nullptr ? chosen : opening_dealer(content);
    if (table_number(place.ante, place.stage) == 0) return first;

    const Seat seat = place.door == Door::High ? Seat::High : Seat::Usual;
    const auto sits_there = [&](const DealerSpec& one) {
        return one.seat == seat && (place.ante > 1 || &one != first);
    };
    return draw_for(place, those_for(place.ante, content.dealers, sits_there), status.seed,
                    std::string(name_of(seat)) + " dealers");
}

const FavourSpec* favour_at(TablePlace place, const Content& content, const Seed& seed) {
    const auto any = [](const FavourSpec&) { return true; };
    const FavourSpec* favour = draw_for(place, those_for(place.ante, content.favours, any), seed, "favours");
    return favour != nullptr ? favour : &content.favours.front();
}

}  // namespace

Decimal high_multiple(const Content& content, const Holdings& player) {
    Decimal multiple = content.high_tables->multiple;
    // Rounded up to a whole number, so that it reads well and always rises.
    for (std::size_t cleared = 0; cleared < player.favours.size(); ++cleared) {
        const Decimal raised = multiple * content.high_tables->increase;
        multiple = raised.is_whole() ? raised : Decimal::whole(raised.whole_part()) + one;
    }
    return multiple;
}

TableOffer offer_table(TablePlace place, const Content& content, const RunStatus& status,
                       const TableRules& house_rules) {
    const DealerSpec* dealer = dealer_at(place, content, status);
    // `target` lets a boss bend it, but knows no other dealer.
    const TableRules rules = place.stage == Stage::Boss ? house_rules : bent_rules(house_rules, {}, dealer);
    const Points target = content.target(place.ante, place.stage, rules, status.boss);
    if (place.door == Door::Usual) return {place.door, dealer, target};
    const Points raised = target * high_multiple(content, status);
    return {place.door, dealer, raised.is_at_limit() ? raised : rounded(raised),
            favour_at(place, content, status.seed)};
}

std::vector<const DealerSpec*> bosses_for(int ante, const Content& content, const RunSetup& setup) {
    if (std::vector<const DealerSpec*> cast = cast_for(Stage::Boss, content, setup); !cast.empty()) return cast;
    const auto seated = [&](Seat seat) {
        return those_for(ante, content.bosses, [seat](const DealerSpec& boss) { return boss.seat == seat; });
    };
    return seated(ante % content.antes() == 0 && !seated(Seat::Finale).empty() ? Seat::Finale : Seat::Boss);
}

bool is_of_use(const FavourSpec& favour, const Holdings& player, const TableRules& house_rules) {
    TableRules bent = house_rules;
    bend(bent, favour.rule_changes);
    return favour.money > Dollars{} || favour.levels > 0 || favour.pack || bent != house_rules ||
           (favour.finish != Finish::None && joker_to_finish(player.jokers)) ||
           (favour.removals > 0 && player.deck.size() > smallest_deck);
}

}  // namespace jokerjack
