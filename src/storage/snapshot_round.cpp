#include <algorithm>

#include "fields.hpp"
#include "jokerjack/storage/snapshot.hpp"
#include "jokerjack/storage/table_file.hpp"

namespace jokerjack {
namespace {

using namespace storage;

constexpr auto round_phase_names = ids("idle", "insurance", "playing", "settled");

Json hand_to_json(const Hand& hand) {
    Json json{{"cards", cards_to_json(hand.cards)},
              {"total", hand.total.value},
              {"soft", hand.total.soft},
              {"bust", hand.total.bust},
              {"untouched", hand.untouched},
              {"doubled", hand.doubled},
              {"from_split", hand.from_split},
              {"surrendered", hand.surrendered}};
    if (hand.result) json.add("result", to_json(*hand.result));
    return json;
}

Hand read_hand(const Node& node) {
    Hand hand{.cards = read_hand_cards(node["cards"]),
              .total = {node["total"].integer(0, 99), node["soft"].flag(), node["bust"].flag()},
              .untouched = node["untouched"].flag(),
              .doubled = node["doubled"].flag(),
              .from_split = node["from_split"].flag(),
              .surrendered = node["surrendered"].flag()};
    if (const Node* result = node.find("result")) hand.result = read_result(*result);
    return hand;
}

}  // namespace

// In two halves, since many JSON readers cannot hold a 64-bit number.
Json Snapshot::write(const Random& random) {
    return {{"high", random.state_ >> 32U}, {"low", random.state_ & UINT32_MAX}};
}

Random Snapshot::read_random(const Node& node) {
    const auto half = [&](std::string_view key) { return static_cast<std::uint64_t>(node[key].whole(0, UINT32_MAX)); };
    Random random;
    random.state_ = half("high") << 32U | half("low");
    return random;
}

Json Snapshot::write(const Deck& deck) {
    return {{"pile", cards_to_json(deck.pile_)},
            {"stacked", cards_to_json(deck.stacked_)},
            {"used", cards_to_json(deck.used_)},
            {"random", write(deck.random_)}};
}

Deck Snapshot::read_deck(const Node& node) {
    Deck deck(read_cards(node["pile"]), read_random(node["random"]));
    deck.stacked_ = Pile(read_cards(node["stacked"]));
    deck.used_ = Pile(read_cards(node["used"]));
    return deck;
}

Json Snapshot::write(const Round& round) {
    const RoundState& state = round.state_;
    Json face_down = Json::list();
    for (std::size_t i = 0; i < round.dealer_.size(); ++i) {
        if (round.is_face_down(i)) face_down.push(i);
    }
    Json json{{"phase", round_phase_names[index_of(state.phase)]},
              {"deck", write(round.player_deck_)},
              {"hands", Json::list(state.hands, hand_to_json)},
              {"active", state.active},
              {"dealer", cards_to_json(round.dealer_)},
              {"face_down", face_down},
              {"sleeve", cards_to_json(state.sleeve ? Cards{*state.sleeve} : Cards{})},
              {"sleeved_this_round", state.sleeve_used},
              {"insured", state.insured},
              {"discards_used", state.spent.discards}};
    if (state.up_card) json.add("up_card", cards_to_json(Cards{*state.up_card}));
    if (state.forgiven != Allowance{})
        json.add("forgiven", {{"hands", state.forgiven.hands}, {"discards", state.forgiven.discards}});
    if (round.dealer_deck_) json.add("dealer_deck", write(*round.dealer_deck_));
    return json;
}

Round Snapshot::read_round(const Node& node, const TableRules& rules) {
    Round round(rules, read_deck(node["deck"]));
    if (rules.mode == Mode::Run) round.dealer_deck_ = read_deck(node["dealer_deck"]);
    RoundState& state = round.state_;
    state.phase = static_cast<RoundPhase>(node["phase"].choice(round_phase_names));
    for (const Node& hand : node["hands"].items()) {
        if (state.hands.full()) hand.fail("there are too many hands");
        state.hands.push_back(read_hand(hand));
    }
    state.active = static_cast<std::size_t>(read_count(node["active"]));
    round.dealer_ = read_hand_cards(node["dealer"]);
    if (round.dealer_.size() >= 2) state.dealt_to_dealer = {round.dealer_[0], round.dealer_[1]};
    for (const Node& position : node["face_down"].items())
        state.dealt_to_dealer.at(static_cast<std::size_t>(position.integer(0, 1))).reset();
    for (const Card card : read_cards(node["sleeve"])) state.sleeve = card;
    if (const Node* up_card = node.find("up_card")) {
        for (const Card card : read_cards(*up_card)) state.up_card = card;
    }
    state.sleeve_used = node["sleeved_this_round"].flag();
    state.insured = node["insured"].flag();
    state.spent.discards = node["discards_used"].integer(-largest_grant, largest_stored_count);
    if (const Node* forgiven = node.find("forgiven"))
        state.forgiven = {(*forgiven)["hands"].integer(0, largest_grant),
                          (*forgiven)["discards"].integer(0, largest_grant)};
    round.take_stock();
    return round;
}

Json Snapshot::write(const ClassicTable& table) {
    return {{"rules", to_json(table.round_.rules())},
            {"round", write(table.round_)},
            {"bankroll", table.bankroll_},
            {"bet", table.bet_},
            {"staked", table.staked_},
            {"tally", to_json(table.tally_)}};
}

ClassicTable Snapshot::read_classic(const Node& node) {
    const TableRules rules = rules_from_json(node["rules"]);
    ClassicTable table(rules, {}, read_money(node["bankroll"]), read_tally(node["tally"]));
    table.round_ = read_round(node["round"], rules);
    table.bet_ = read_money(node["bet"]);
    table.staked_ = read_money(node["staked"]);
    if (!table.is_sound()) node.fail("holds a table that play cannot reach");
    return table;
}

}  // namespace jokerjack
