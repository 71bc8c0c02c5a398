#include "search.hpp"

#include <algorithm>

namespace jokerjack::odds::run {
namespace {

/// Scoring a hand takes about as long as this many visits.
constexpr std::int64_t work_of_scoring = 4;

/// How near a hand is to a flush.
struct Suiting {
    Suit suit{};     ///< The one it holds most of.
    int strays = 0;  ///< Its cards of other suits.
};

Suiting suiting_of(const Cards& cards) {
    EnumMap<Suit, int> held;
    for (const Card card : cards) ++held[card.suit];
    const auto most = std::ranges::max_element(held.values);
    return {static_cast<Suit>(most - held.values.begin()), static_cast<int>(cards.size()) - *most};
}

/// Alike for hands that differ only in the suits of their imagined cards, unless a flush hangs on them.
Key rough_key(const Position& position) {
    const Hand& hand = position.hand;
    Key cards = 0;
    for (const Card card : hand.cards) {
        cards +=
            card.id == imagined && card.enhancement == Enhancement::None ? key_of_rank(card.rank) : key_of_card(card);
    }
    const int strays = suiting_of(hand.cards).strays;
    const bool one_removal_from_flush = strays == 1 && hand.cards.size() > 3 && position.can_remove_later();
    return cards + (strays == 0 ? 1U : 0U) + (one_removal_from_flush ? 2U : 0U) + (hand.untouched ? 4U : 0U);
}

/// Whether new cards of one rank are all alike, and score the same in any order.
bool ranks_tell_all(const Position& root, const Interests& interests) {
    constexpr SmallSet<Enhancement> plain{Enhancement::None};
    return !interests.suits && !interests.card_order && !root.can_remove_later() && !root.sleeve &&
           plain.includes(root.pile.enhancements()) && plain.includes(root.used.enhancements());
}

}  // namespace

Search::Search(const Position& root, Payoffs& payoffs, const Outlook& outlook, std::optional<int> horizon,
               std::int64_t work_allowed, const std::stop_token& stop)
    : root_(root),
      payoffs_(payoffs),
      outlook_(outlook),
      horizon_(horizon),
      work_allowed_(work_allowed),
      stop_(stop),
      merging_is_rough_(horizon && !ranks_tell_all(root, payoffs.interests())),
      scored_before_(payoffs.hands_scored()) {}

std::int64_t Search::work_done() const {
    return visits_ + work_of_scoring * (payoffs_.hands_scored() - scored_before_);
}

Search::Draws Search::draws(const Position& position) const {
    const Cards& held = position.hand.cards;
    const bool may_shed_one = held.size() > 2 && position.can_remove_later() && position.imagined_cards() == 0;
    const Suiting suiting = suiting_of(held);
    const bool flush_in_sight = suiting.strays <= (may_shed_one ? 1 : 0);

    Draws draws;
    for (const Rank rank : all<Rank>()) {
        Draw merged;
        for (std::size_t i = 0; i < names_of<Suit>.size(); ++i) {
            // The suits take turns to stand for a rank, so that none is favoured.
            const Card card{rank, static_cast<Suit>((index_of(rank) + i) % names_of<Suit>.size()), imagined};
            const int copies = position.pile.copies(card);
            if (copies == 0) continue;
            if (!horizon_ || (flush_in_sight && card.suit == suiting.suit)) {
                draws.push_back({card, copies});
            } else {
                merged = {merged.copies == 0 ? card : merged.card, merged.copies + copies};
            }
        }
        if (merged.copies > 0) draws.push_back(merged);
    }
    for (const Enhancement enhancement : all<Enhancement>()) {
        if (enhancement == Enhancement::None || !position.pile.enhancements().contains(enhancement)) continue;
        for (const Rank rank : all<Rank>()) {
            for (const Suit suit : all<Suit>()) {
                const Card card{rank, suit, imagined, enhancement};
                if (const int copies = position.pile.copies(card); copies > 0) draws.push_back({card, copies});
            }
        }
    }
    return draws;
}

template <class ValueOfCard>
Value Search::average(const Position& position, ValueOfCard value_of_card) {
    Value mean{.estimated = merging_is_rough_};
    for (const Draw& draw : draws(position)) {
        const Value value = value_of_card(draw.card);
        mean.worth += draw.copies * value.worth;
        mean.score += draw.copies * value.score;
        mean.estimated = mean.estimated || value.estimated;
    }
    mean.worth /= position.pile.size();
    mean.score /= position.pile.size();
    return mean;
}

Value Search::after(const Position& position, Move move) {
    if (move.action == Action::Stay) return stay(position);
    Position moved = position;
    moved.begin(move);
    if (move.action == Action::Hit || move.action == Action::Double || move.action == Action::Split) {
        return after_draw(moved);
    }
    Value value = best(moved);
    // A view does not say when the card up the sleeve went there. The search takes it that the sleeve
    // cannot be used again in this round.
    if (move.action == Action::Unsleeve && root_.sleeve) value.estimated = true;
    return value;
}

Value Search::after_draw(Position& position) {
    const auto with = [&](Card card) {
        Position drawn = position;
        drawn.draw(card);
        return on_new_card(drawn);
    };
    if (position.next) return with(*position.next);
    position.refill_if_empty();
    return average(position, with);
}

Value Search::on_new_card(const Position& position) {
    const bool shows_next = position.rules->next_card_shown && position.pile.size() > 0;
    if (!shows_next || position.is_over()) return best(position);

    const Key key = key_of(position);
    if (const Value* known = known_.find(key)) return *known;
    Position seeing = position;
    const Value value = average(position, [&](Card card) {
        seeing.next = card;
        return best(seeing);
    });
    known_.insert(key, value);
    return value;
}

Value Search::best(const Position& position) {
    ++visits_;
    if (position.is_over()) return stay(position);
    const Key key = key_of(position);
    if (const Value* known = known_.find(key)) return *known;

    Value best = stay(position);
    if (is_exhausted()) return {best.worth, best.score, true};
    // Only a half of a split could split here, and that is estimated in any case.
    for (const Action action : {Action::Hit, Action::Double, Action::Unsleeve, Action::Sleeve, Action::Discard}) {
        if (!position.allows(action)) continue;
        if (beyond_horizon(position, action)) {
            met_horizon_ = best.estimated = true;
            continue;
        }
        const std::size_t choices = names_a_card(action) ? position.hand.cards.size() : 1;
        for (std::size_t card = 0; card < choices; ++card) {
            const Value value = after(position, {action, card});
            const bool estimated = best.estimated || value.estimated;
            if (value.worth > best.worth) best = value;
            best.estimated = estimated;
        }
    }
    known_.insert(key, best);
    return best;
}

Value Search::stay(const Position& position) {
    return outlook_.after(payoffs_.of(position.hand, position.left), position.left);
}

bool Search::beyond_horizon(const Position& position, Action action) const {
    if (!horizon_) return false;
    if (action == Action::Discard) return root_.left.discards - position.left.discards > *horizon_;
    return action == Action::Hit && position.imagined_cards() >= *horizon_;
}

Key Search::key_of(const Position& position) const {
    const auto face_or_none = [this](std::optional<Card> card) {
        if (!card) return card_faces;
        return horizon_ && card->id == imagined && card->enhancement == Enhancement::None
                   ? card_faces + 1 + index_of(card->rank)
                   : face_of(*card);
    };
    auto details = static_cast<std::uint64_t>(position.left.discards);
    details = details << 16U | (position.next ? face_of(*position.next) : card_faces);
    details = details << 16U | face_or_none(position.sleeve);
    details = details << 1U | (position.sleeve_used ? 1U : 0U);
    // A card taken from the dealer may look like one of the player's, but only theirs can come round again.
    const auto is_borrowed = [](Card card) { return card.id == borrowed; };
    details = details << 1U | (std::ranges::any_of(position.hand.cards, is_borrowed) ? 1U : 0U);
    details = details << 1U | (position.sleeve && is_borrowed(*position.sleeve) ? 1U : 0U);
    return extend(horizon_ ? rough_key(position) : payoffs_.key_of(position.hand) + position.pile.key(), details);
}

}  // namespace jokerjack::odds::run
