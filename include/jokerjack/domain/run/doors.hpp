#pragma once

#include "jokerjack/domain/run/run_view.hpp"

// Who deals at each table, what it asks and what it pays. All of it follows from the seed and the run so far, so
// nothing here is stored.
namespace jokerjack {

struct TablePlace {
    int ante = 1;
    Stage stage{};
    Door door = Door::Usual;
};

[[nodiscard]] inline bool has_high_tables(const Content& content) {
    return content.high_tables && !content.favours.empty();
}
/// What the next high table asks, over the usual one. The content must have high tables.
[[nodiscard]] Decimal high_multiple(const Content& content, const Holdings& player);

[[nodiscard]] TableOffer offer_table(TablePlace place, const Content& content, const RunStatus& status,
                                     const TableRules& house_rules);

/// The bosses that an ante may have.
[[nodiscard]] std::vector<const DealerSpec*> bosses_for(int ante, const Content& content, const RunSetup& setup);

/// Whether any part of it would change anything for this player.
[[nodiscard]] bool is_of_use(const FavourSpec& favour, const Holdings& player, const TableRules& house_rules);

}  // namespace jokerjack
