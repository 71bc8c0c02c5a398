#include "hand_search.hpp"

namespace jokerjack::planner {
namespace {

Key key_of_card(Card card) {
    const std::size_t look = index_of(card.rank) << 8U | index_of(card.suit) << 4U | index_of(card.enhancement);
    // A card taken from the dealer may look like one of the player's, but only theirs can come round again.
    return extend(card.id == borrowed ? 1 : 0, look);
}

}  // namespace

/// Lends the next level's line for as long as it lives.
class HandSearch::Scratch {
public:
    explicit Scratch(HandSearch& search)
        : level_(search.level_),
          line(level_ < search.scratch_.size() ? search.scratch_[level_] : search.scratch_.emplace_back()) {
        ++level_;
    }
    ~Scratch() { --level_; }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

private:
    std::size_t& level_;

public:
    Line& line;
};

HandSearch::HandSearch(const RunView& view, std::span<const Card> deck, const DealerOdds& odds, Endings& endings,
                       Depth depth, std::int64_t work_allowed, const std::stop_token& stop)
    : view_(view),
      rules_(view.round.rules),
      deck_(deck),
      odds_(odds),
      endings_(endings),
      depth_(depth),
      work_allowed_(work_allowed),
      stop_(stop),
      context_(view.scoring_context()),
      minds_(context_.summary.minds) {}

template <class React>
void HandSearch::react(Line& line, React reaction) {
    if (!minds_.contains(Interest::Moves)) return;
    context_.go_on_from(line.standing);
    context_.left = line.round.left(rules_);
    reaction();
    line.standing = static_cast<const Standing&>(context_);
}

Value HandSearch::after(const Line& line, Move move) {
    if (move.action == Action::Stay) return endings_.value(line.round, line.standing, odds_);
    const Scratch moved(*this);
    moved.line = line;
    if (names_a_card(move.action) && level_ > 1 && line.round.check_room(rules_).allowed()) ++moved.line.free_removals;
    moved.line.last_move = move;
    react(moved.line, [&] { context_.before_move(move, line.round.hand()); });
    moved.line.round.apply(move, rules_);
    return from(moved.line);
}

Value HandSearch::from(const Line& line) {
    const RoundState& round = line.round;
    ++work_;
    if (round.phase != RoundPhase::Playing || round.active != view_.round.active)
        return endings_.value(round, line.standing, odds_);
    if (round.awaits_card()) {
        return average(line, [this](Line& drawn, Card card) {
            drawn.round.receive(card, rules_);
            ++drawn.draws;
            react(drawn, [&] { context_.after_move(drawn.last_move, drawn.round.hands[view_.round.active]); });
        });
    }
    const Key key = key_of(line);
    if (const Value* known = known_.find(key)) return *known;
    const bool is_shown_a_card = rules_.next_card_shown && !round.stock.next && round.stock.cards_left() > 0 &&
                                 (!depth_.draws || may_draw(line));
    const Value value = is_shown_a_card ? average(line, [](Line& seeing, Card card) { seeing.round.stock.next = card; })
                                        : best_move(line);
    known_.insert(key, value);
    return value;
}

template <class Place>
Value HandSearch::average(const Line& line, Place place) {
    const Scratch next(*this);
    const Draws cards = draws(line.round);
    double copies = 0;
    for (const Draw& draw : cards) copies += draw.copies;
    Value mean{.estimated = depth_.draws && !line.round.stock.next};
    for (const Draw& draw : cards) {
        next.line = line;
        place(next.line, draw.card);
        mean.add(from(next.line), draw.copies / copies);
    }
    return mean;
}

Value HandSearch::best_move(const Line& line) {
    Value best = after(line, {Action::Stay});
    // A hand that is sure to clear the table could only earn a little more.
    if (is_exhausted() || (depth_.draws && endings_.cleared_surely()))
        return {best.worth, best.clears, best.score, true};

    // A split would come here only within a half, and Take only after a trick. Both are estimates in any case.
    const RoundState& round = line.round;
    for (const Action action : {Action::Hit, Action::Double, Action::Unsleeve, Action::Sleeve, Action::Discard}) {
        if (round.check({action}, rules_).refused()) continue;
        const bool is_needed = round.check_room(rules_).refused();
        const bool in_reach = names_a_card(action) ? is_needed || line.free_removals < depth_.free_removals
                                                   : action == Action::Unsleeve || may_draw(line);
        if (depth_.draws && !in_reach) {
            met_horizon_ = best.estimated = true;
            continue;
        }
        for (std::size_t card = 0; card < (names_a_card(action) ? round.hand().cards.size() : 1); ++card) {
            const Value value = after(line, {action, card});
            const bool estimated = best.estimated || value.estimated;
            if (value.worth > best.worth) best = value;
            best.estimated = estimated;
        }
    }
    return best;
}

bool HandSearch::may_draw(const Line& line) const {
    const bool cannot_bust = line.round.hand().total.value + 10 <= rules_.bust_limit;
    return !depth_.draws || line.draws < *depth_.draws + (cannot_bust ? 1 : 0);
}

Draws HandSearch::draws(const RoundState& round) const {
    Draws all = round.draws(deck_);
    if (!depth_.draws) return all;

    SmallSet<Suit> flush_suits;
    for (const Suit suit : jokerjack::all<Suit>()) {
        const auto matches = [&](Card card) {
            return rules_.flush_by_colour ? is_red(card.suit) == is_red(suit) : card.suit == suit;
        };
        if (std::ranges::all_of(round.hand().cards, matches)) flush_suits.insert(suit);
    }
    // The draws come rank by rank, and are merged in place.
    std::size_t kept = 0;
    for (const Draw draw : all) {
        const auto is_alike = [&](const Draw& other) {
            return other.card.rank == draw.card.rank && other.card.enhancement == draw.card.enhancement &&
                   flush_suits.contains(other.card.suit) == flush_suits.contains(draw.card.suit);
        };
        std::size_t place = kept;
        while (place > 0 && all[place - 1].card.rank == draw.card.rank && !is_alike(all[place - 1])) --place;
        if (place == 0 || !is_alike(all[place - 1])) {
            all[kept++] = draw;
            continue;
        }
        // The suits take turns to stand for a rank, so that none is favoured.
        Draw& merged = all[place - 1];
        if (index_of(draw.card.suit) <= index_of(draw.card.rank) % names_of<Suit>.size()) merged.card = draw.card;
        merged.copies += draw.copies;
    }
    all.truncate(kept);
    return all;
}

Key HandSearch::key_of(const Line& line) const {
    const RoundState& round = line.round;
    const Hand& hand = round.hand();
    // One enhancement adds mult and another multiplies it, each as its card is scored.
    const auto is_enhanced = [](Card card) { return card.enhancement != Enhancement::None; };
    const bool order_matters =
        minds_.contains(Interest::Sequence) ||
        (!depth_.draws && (minds_.contains(Interest::CardOrder) || std::ranges::any_of(hand.cards, is_enhanced)));
    Key key = 0;
    for (const Card card : hand.cards) key = (order_matters ? extend(key, 0) : key) + key_of_card(card);
    for (const std::optional<Card>& card : {round.sleeve, round.stock.next})
        key = extend(key, card ? key_of_card(*card) : 0);

    std::uint64_t details = 0;
    for (const int detail :
         {round.spent.hands, round.spent.discards, depth_.draws ? line.draws : 0, depth_.draws ? line.free_removals : 0,
          static_cast<int>(round.hands.size()), int{round.sleeve_used}, int{hand.untouched}}) {
        details = details << 8U | static_cast<std::uint8_t>(detail);
    }
    return extend(depth_.draws ? key : extend(key, round.stock.hash()), details);
}

}  // namespace jokerjack::planner
