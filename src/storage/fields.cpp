#include "fields.hpp"

#include "jokerjack/storage/stored_file.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

Json cards_to_json(std::span<const Card> cards) {
    std::string written;
    for (const Card card : cards) {
        written.append(written.empty() ? "" : " ").append(to_string(card)).append(":");
        written.append(std::to_string(index_of(card.id)));
        if (card.enhancement != Enhancement::None) written.append(":").append(name_of(card.enhancement));
    }
    return written;
}

std::vector<Card> read_cards(const Node& node) {
    std::vector<Card> cards;
    for (const std::string& word : text::split(node.text(), U" ")) {
        std::vector<std::string> parts = text::split(word, U":");
        if (parts.size() == 2) parts.emplace_back(name_of(Enhancement::None));
        if (parts.size() != 3) node.fail(text::quote(word) + " is not a card");
        const auto face = parse_card(parts[0]);
        const auto id = Decimal::parse(parts[1]);
        const auto enhancement = from_name<Enhancement>(parts[2]);
        if (!face || !face->suit || !id || !enhancement || *id < Decimal{} ||
            *id > Decimal::whole(index_of(borrowed))) {
            node.fail(text::quote(word) + " is not a card");
        }
        cards.emplace_back(face->rank, *face->suit, static_cast<CardId>(id->whole_part()), *enhancement);
    }
    return cards;
}

Cards read_hand_cards(const Node& node) {
    Cards hand;
    for (const Card card : read_cards(node)) {
        if (hand.full()) node.fail("a hand holds too many cards");
        hand.push_back(card);
    }
    return hand;
}

Json to_json(const HandResult& result) {
    return {{"outcome", name_of(result.outcome)},
            {"cause", name_of(result.cause)},
            {"player", result.player_total},
            {"dealer", result.dealer_total}};
}

HandResult read_result(const Node& node) {
    return {node["outcome"].choice<Outcome>(), node["cause"].choice<Cause>(), node["player"].integer(0, 99),
            node["dealer"].integer(0, 99)};
}

Json to_json(const TableRecord& table) {
    Json json{{"ante", table.ante},
              {"stage", name_of(table.stage)},
              {"target", Json::exact(table.target)},
              {"score", Json::exact(table.score)}};
    if (table.door != Door::Usual) json.add("door", name_of(table.door));
    return json;
}

Points read_points(const Node& node) {
    Wide points = 0;
    for (const char digit : node.text()) {
        points = points * 10 + (digit - '0');
        if (digit < '0' || digit > '9' || points > score_limit) node.fail(text::quote(node.key) + " is not a score");
    }
    if (node.text().empty()) node.fail(text::quote(node.key) + " is not a score");
    return {points};
}

TableRecord read_table_record(const Node& node) {
    const Node* door = node.find("door");
    return {node["ante"].integer(1, largest_ante), node["stage"].choice<Stage>(), read_points(node["target"]),
            read_points(node["score"]), door != nullptr ? door->choice<Door>() : Door::Usual};
}

Json to_json(const ScoredHand& hand) {
    return {
        {"cards", cards_to_json(hand.cards)}, {"ranking", name_of(hand.ranking)}, {"score", Json::exact(hand.score)}};
}

ScoredHand read_scored_hand(const Node& node) {
    return {read_hand_cards(node["cards"]), node["ranking"].choice<Ranking>(), read_points(node["score"])};
}

Json to_json(const Tally& tally) {
    return {{"player_wins", tally.player_wins}, {"dealer_wins", tally.dealer_wins}, {"pushes", tally.pushes}};
}

Tally read_tally(const Node& node) {
    return {read_count(node["player_wins"]), read_count(node["dealer_wins"]), read_count(node["pushes"])};
}

Json to_json(const RunSetup& setup) {
    Json json{{"deck", setup.deck}, {"stake", setup.stake}, {"experience", setup.experience}};
    if (!setup.opened.empty()) json.add("opened", strings_to_json(setup.opened));
    if (!setup.jokers.empty()) json.add("jokers", strings_to_json(setup.jokers));
    if (!setup.tricks.empty()) json.add("tricks", strings_to_json(setup.tricks));
    if (!setup.opponent.empty()) json.add("opponent", setup.opponent);
    if (!setup.challenge.empty()) json.add("challenge", setup.challenge);
    return json;
}

RunSetup read_setup(const Node& owner) {
    const Node* node = owner.find("setup");
    if (node == nullptr) return {};
    const Node& deck = (*node)["deck"];
    RunSetup setup{deck.text().empty() ? "" : deck.id(), (*node)["stake"].integer(1, largest_stored_count),
                   read_count((*node)["experience"])};
    for (const Node& id : node->items("opened")) setup.opened.push_back(id.id());
    for (const Node& id : node->items("jokers")) setup.jokers.push_back(id.id());
    for (const Node& id : node->items("tricks")) setup.tricks.push_back(id.id());
    if (const Node* opponent = node->find("opponent")) setup.opponent = opponent->id();
    if (const Node* challenge = node->find("challenge")) setup.challenge = challenge->id();
    return setup;
}

Json strings_to_json(std::span<const std::string> strings) {
    return Json::list(strings, [](const std::string& item) { return Json(item); });
}

void check_format(const Node& file, int newest_known) {
    const std::int64_t format = file["format"].whole(1, number_limit);
    if (format <= newest_known) return;
    throw NewerFormat(*file.file + ": comes from a newer Jokerjack (format " + std::to_string(format) +
                      "; this one reads up to " + std::to_string(newest_known) + ")");
}

}  // namespace jokerjack::storage
