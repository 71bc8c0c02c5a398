#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "jokerjack/domain/core/inlining.hpp"
#include "jokerjack/domain/round/result.hpp"
#include "jokerjack/domain/shop/shop.hpp"

// The only way out of a game. An event says what happened and the totals after it, and never holds
// anything that the player may not see.
namespace jokerjack {

// A round

/// The cards of the last round leave the felt.
struct RoundStarted {};
struct Shuffled {
    Side side{};
    std::size_t cards_left = 0;
};
struct CardDealt {
    Side side{};
    std::size_t hand = 0;
    std::optional<Card> card;  ///< Empty when face down.
    Total total;               ///< Of the face-up cards.
    std::size_t cards_left = 0;
    bool from_sleeve = false;
    bool conjured = false;  ///< A trick made it, so it comes from no pile.
};
struct CardRevealed {
    std::size_t position = 0;
    Card card;
    Total total;
};
struct CardRemoved {
    std::size_t hand = 0;
    std::size_t position = 0;
    Card card;
    Total total;
    bool to_sleeve = false;
    bool destroyed = false;  ///< It leaves the deck for good.
};
/// The dealer's first card joins the hand. A card dealt face down follows.
struct CardTaken {
    std::size_t hand = 0;
    Card card;
    Total total;
    Total dealer_total;
};
/// A trick has made another card of one in the hand.
struct CardChanged {
    std::size_t hand = 0;
    std::size_t position = 0;
    Card card;
    Total total;
};
/// A new card is shuffled into the player's deck.
struct CardAdded {
    Card card;
    std::size_t cards_left = 0;
};
/// The sleeve is gone, and its card is used.
struct SleeveLost {};
/// The hand's second card starts a new hand after it.
struct HandSplit {
    std::size_t hand = 0;
    Total first;
    Total second;
};
struct HandDoubled {
    std::size_t hand = 0;
};
/// A change of rules gave the same cards another total.
struct HandRecounted {
    std::size_t hand = 0;
    Total total;
};
struct HandBust {
    std::size_t hand = 0;
    bool can_be_saved = false;
};
struct TurnPassed {
    std::optional<std::size_t> hand;  ///< Empty once the player has finished.
};
struct DealerPeeked {};
struct HandSettled {
    std::size_t hand = 0;
    HandResult result;
};

// A classic table

struct StakeChanged {
    Decimal staked;
    Decimal bankroll;  ///< The stake included.
};
struct RoundPaid {
    Decimal net;
    std::optional<Decimal> insurance_net;
    Decimal bankroll;
    Tally tally;
};

// Scoring

struct HandRanked {
    std::size_t hand = 0;
    Ranking ranking{};
    int level = 1;
    CardSet forming;
    CardSet scoring;
    BaseScore base;
    Decimal factor;  ///< The outcome's, doubled for a doubled hand.
};
/// A card, a joker or the dealer acts.
struct ScoreStep {
    std::optional<std::size_t> joker;
    std::optional<std::size_t> card;
    Operation operation{};
    WideDecimal amount;
    Points chips;
    WideDecimal mult;
    bool boss = false;
    const JokerSpec* spec = nullptr;  ///< Of the joker, which may be gone by the time that this is told.
};
struct ChanceTaken {
    std::optional<std::size_t> joker;  ///< Empty for the dealer.
    bool came_up = false;
};
struct HandScored {
    std::size_t hand = 0;
    Points score;
    Points table_score;
};

// A run

struct AllowanceChanged {
    int hands = 0;
    int discards = 0;
};
struct MoneyChanged {
    Dollars money;
};
struct JokerGrew {
    std::size_t slot = 0;
    std::int64_t growth = 0;
};
/// It leaves its shelf, before it is paid for and gained.
struct WareBought {
    Buy place;
};
struct JokerGained {
    Joker joker;
};
/// Its finish, its sale value or the tables that it will last are new.
struct JokerChanged {
    std::size_t slot = 0;
    Joker joker;
};
struct JokerDestroyed {
    std::size_t slot = 0;
    Joker joker;
};
/// A joker makes, changes or destroys something, which the next event tells of. Null if a trick does.
struct JokerActed {
    const JokerSpec* joker = nullptr;
    Operation operation{};
};
/// A card that is in no hand in play is changed for good, or destroyed.
struct DeckCardChanged {
    Card before;
    std::optional<Card> after;
    const JokerSpec* by = nullptr;
};
struct ShopCardsChanged {
    Cards cards;
};
struct JokerSold {
    std::size_t slot = 0;
    Joker joker;
};
struct JokerMoved {
    std::size_t from = 0;
    std::size_t to = 0;
};
struct LessonLearned {
    Ranking ranking{};
    int level = 1;
};
struct ShopStocked {
    Shop shop;
};
struct TrickGained {
    const TrickSpec* trick = nullptr;
};
/// It leaves its slot, before anything that it does.
struct TrickSpent {
    std::size_t slot = 0;
    const TrickSpec* trick = nullptr;
    bool sold = false;
};
struct PerkBought {
    const PerkSpec* perk = nullptr;
};
struct PackOpened {
    const PackSpec* pack = nullptr;  ///< Null for a favour's, and for one that was open and has a pick left.
    Prizes prizes;
};
struct PackClosed {
    std::optional<std::size_t> picked;
};
/// What it brings follows, or else the cash that is paid for a favour that could do nothing.
struct FavourGranted {
    const FavourSpec* favour = nullptr;
    std::optional<Dollars> cash_instead;
};
struct BossChanged {
    const DealerSpec* boss = nullptr;
};
struct TableStarted {};
struct TableCleared {
    bool in_one_hand = false;
};
struct RunEnded {
    bool won = false;
};

using Event =
    std::variant<RoundStarted, Shuffled, CardDealt, CardRevealed, CardRemoved, SleeveLost, HandSplit, HandDoubled,
                 HandRecounted, HandBust, TurnPassed, DealerPeeked, HandSettled, StakeChanged, RoundPaid, HandRanked,
                 ScoreStep, HandScored, AllowanceChanged, MoneyChanged, JokerGrew, WareBought, JokerGained, JokerSold,
                 JokerMoved, LessonLearned, ShopStocked, TableStarted, TableCleared, RunEnded, CardTaken, CardChanged,
                 CardAdded, TrickGained, TrickSpent, PerkBought, PackOpened, PackClosed, ChanceTaken, JokerChanged,
                 JokerDestroyed, JokerActed, DeckCardChanged, ShopCardsChanged, FavourGranted, BossChanged>;
using Events = std::vector<Event>;

/// Where events go. The default sink drops them, so simulated play pays for none.
class EventSink {
public:
    EventSink() = default;
    EventSink(Events& events) : events_(&events) {}

    /// False where an event would be dropped, and so need not be worked out.
    [[nodiscard]] bool listens() const { return events_ != nullptr; }

    template <class E>
    void emit(E&& event) const {
        if (listens()) record(std::forward<E>(event));
    }

private:
    template <class E>
    JOKERJACK_RARE void record(E&& event) const {
        events_->emplace_back(std::forward<E>(event));
    }

    Events* events_ = nullptr;
};

}  // namespace jokerjack
