#pragma once

#include <span>
#include <vector>

#include "jokerjack/domain/run/run_view.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"

// Values that several stored formats share.
namespace jokerjack::storage {

inline constexpr int largest_stored_count = 1'000'000'000;
inline constexpr int largest_grant = 100;  ///< Of hands or discards, beyond a table's own.
inline constexpr int largest_ante = 100'000;
inline constexpr Decimal largest_decimal = Decimal::from_millionths(number_limit);

/// "AS:0 10H:22:gilded", each card with its id and any enhancement.
Json cards_to_json(std::span<const Card> cards);
std::vector<Card> read_cards(const Node& node);
Cards read_hand_cards(const Node& node);

Json to_json(const HandResult& result);
HandResult read_result(const Node& node);
Json to_json(const TableRecord& table);
TableRecord read_table_record(const Node& node);
Json to_json(const ScoredHand& hand);
ScoredHand read_scored_hand(const Node& node);
Json to_json(const Tally& tally);
Tally read_tally(const Node& node);

Json to_json(const RunSetup& setup);
/// The owner's `setup`; the usual one if it has none.
RunSetup read_setup(const Node& owner);
Json strings_to_json(std::span<const std::string> strings);

inline int read_count(const Node& node) {
    return node.integer(0, largest_stored_count);
}
Points read_points(const Node& node);
/// An amount of a classic table's money; at its limit it is too large for Decimal::parse.
inline Decimal read_money(const Node& node) {
    return node.text() == largest_decimal.to_string() ? largest_decimal : node.decimal({}, largest_decimal);
}

template <class Read>
auto read_list(const Node& list, Read read) {
    std::vector<decltype(read(list))> items;
    for (const Node& item : list.items()) items.push_back(read(item));
    return items;
}

inline constexpr auto write_item = [](const auto& item) { return to_json(item); };

/// Refuses a file from a later release with a NewerFormat.
void check_format(const Node& file, int newest_known);

}  // namespace jokerjack::storage
