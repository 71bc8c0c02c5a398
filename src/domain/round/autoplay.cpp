#include "jokerjack/domain/round/autoplay.hpp"

#include <algorithm>
#include <utility>

#include "jokerjack/domain/round/showdown.hpp"

namespace jokerjack {
namespace {

constexpr unsigned bits_per_wish = 4;
constexpr int playbook_totals = 32;
/// Hard or soft, a pair or not, and offered insurance or not.
constexpr int playbook_kinds = 8;
constexpr int cells_per_length = playbook_kinds * playbook_totals * playbook_totals;

struct NoCounter {
    static constexpr bool counts = false;
    static int before_the_deal(Deck& /*shoe*/) { return 0; }
    static int in_play(const Round& /*round*/, Deck& /*shoe*/) { return 0; }
};

/// Gives the `playing` count of `count_of`, from the tags that the shoe adds up.
class ShoeCounter {
public:
    static constexpr bool counts = true;

    ShoeCounter(const CountSystem& system, const TableRules& rules, Deck& shoe)
        : system_(system),
          rules_(rules),
          is_balanced_(system.is_balanced()),
          initial_(system.initial_count(rules.decks)),
          final_(initial_ + system.sum_of(shoe.cards_left())),
          shoe_size_(static_cast<int>(shoe.left())),
          running_(initial_),
          left_(shoe_size_) {
        for (const Rank rank : all<Rank>()) tags_[rank] = system.tag(rank);
        shoe.tag_cards(tags_);
    }

    int before_the_deal(Deck& shoe) {
        catch_up(shoe);
        if (cut_card_is_out(shoe_size_ - left_, shoe_size_, rules_)) {
            running_ = initial_;
            left_ = shoe_size_;
        }
        began_full_ = left_ == shoe_size_;
        return playing(running_, left_);
    }

    int in_play(const Round& round, Deck& shoe) {
        catch_up(shoe);
        if (!rules_.hole_card) return playing(running_, left_);
        return playing(running_ - tags_[round.dealer_cards()[1].rank], left_ + 1);
    }

private:
    void catch_up(Deck& shoe) {
        running_ += shoe.take_tags_drawn();
        left_ = static_cast<int>(shoe.left());
        // A shoe that ran out within the round has been refilled from the used cards.
        if (shoe.used().empty() && !began_full_) [[unlikely]]
            recount(shoe);
    }
    JOKERJACK_RARE void recount(const Deck& shoe) { running_ = final_ - system_.sum_of(shoe.cards_left()); }

    [[nodiscard]] int playing(int running, int unseen) const {
        return is_balanced_ ? true_count(running, unseen) : running;
    }

    const CountSystem& system_;
    const TableRules& rules_;
    EnumMap<Rank, int> tags_;
    bool is_balanced_;
    int initial_;
    int final_;  ///< Once every card has been drawn.
    int shoe_size_;
    int running_;  ///< With the hole card.
    int left_;
    bool began_full_ = true;  ///< This round.
};

}  // namespace

Playbook::Playbook(const RoundRules& rules, int lowest_count, int highest_count, Author author)
    : lowest_count_(lowest_count),
      highest_count_(highest_count),
      cells_per_count_(cells_per_length * static_cast<std::size_t>(rules.cards_to_win + 1)),
      author_(std::move(author)),
      cells_(cells_per_count_ * static_cast<std::size_t>(highest_count - lowest_count + 1)) {}

std::atomic<Playbook::Packed>* Playbook::page(int count) {
    return &cells_[cells_per_count_ *
                   static_cast<std::size_t>(std::clamp(count, lowest_count_, highest_count_) - lowest_count_)];
}

Playbook::Packed Playbook::wishes(std::atomic<Packed>* page, const Round& round, int count) const {
    const Hand& hand = round.active_hand();
    const Card* cards = hand.cards.begin();
    // No `&&`, which would be a branch that is hard to foresee.
    const int is_pair = int{hard_value(cards[0].rank) == hard_value(cards[1].rank)} & int{hand.cards.size() == 2};
    const int kind = 4 * int{round.phase() == RoundPhase::Insurance} + 2 * is_pair + int{hand.total.soft};
    int place = (kind * playbook_totals + hand.total.value) * playbook_totals;
    if (round.rules().hole_card) [[likely]] {
        place += hard_value(round.dealer_cards()[0].rank);
    } else {
        place += round.dealer_total().value;
    }
    if (const int charlie = round.rules().cards_to_win; charlie > 0) [[unlikely]]
        place += cells_per_length * std::min(static_cast<int>(hand.cards.size()), charlie);

    Packed packed = page[place].load(std::memory_order_relaxed);
    if (packed == 0) [[unlikely]] {
        packed = ask_author(round, std::clamp(count, lowest_count_, highest_count_));
        page[place].store(packed, std::memory_order_relaxed);
    }
    return packed;
}

JOKERJACK_RARE Playbook::Packed Playbook::ask_author(const Round& round, int count) const {
    Packed packed = 0;
    for (unsigned shift = 0; const Action wish : author_(round, count)) {
        packed |= static_cast<Packed>(index_of(wish) + 1) << shift;
        shift += bits_per_wish;
    }
    return packed;
}

class Autoplayer {
public:
    Autoplayer(const TableRules& rules, Playbook& playbook, Random random)
        : round_(rules, Deck(make_cards(rules.decks, rules.ranks, rules.suits), random)), playbook_(playbook) {}

    Deck& shoe() { return round_.player_deck_; }

    template <class Counter>
    JOKERJACK_FLATTEN JOKERJACK_OUT_OF_LINE NetsByCount play(Counter counter, std::int64_t rounds) {
        NetsByCount by_count;
        auto* const only_page = playbook_.page(0);
        for (std::int64_t played = 0; played < rounds; ++played) {
            const int count = std::clamp(counter.before_the_deal(shoe()), -last_count_kept, last_count_kept);
            step([this] { round_.clear_felt({}); });
            if (shoe().pile_.size() >= cards_for_a_step) [[likely]] {
                assume_classic();
                round_.open_round({});
            } else {
                out_of_line([this] { round_.open_round({}); });
            }
            while (round_.phase() != RoundPhase::DealersTurn) {
                const int now = counter.in_play(round_, shoe());
                follow(playbook_.wishes(Counter::counts ? playbook_.page(now) : only_page, round_, now));
            }
            const std::int64_t net = step([this] {
                round_.play_dealer({});
                return round_.winnings().millionths() + round_.insurance_winnings().millionths();
            });

            const int row = count + last_count_kept;
            NetSums& sums = by_count[static_cast<std::size_t>(row)];
            sums = {sums.rounds + 1, sums.nets + net, sums.squares + net * net};
        }
        return by_count;
    }

private:
    static constexpr std::size_t cards_for_a_step = 4;

    /// Lets the compiler drop what only a Joker Run needs.
    void assume_classic() const {
        JOKERJACK_ASSUME(round_.rules_.mode == Mode::Classic);
        JOKERJACK_ASSUME(round_.rules_.dealer_limit == twenty_one);
        JOKERJACK_ASSUME(!round_.dealer_deck_);
        JOKERJACK_ASSUME(round_.player_deck_.stacked_.empty());
    }

    template <class Step>
    JOKERJACK_OUT_OF_LINE static auto out_of_line(Step step) {
        return step();
    }

    /// Nearly every step has one hand, and no need to refill the shoe. Knowing that, the compiler drops the engine's
    /// loops and most of its tests.
    template <class Step>
    auto step(Step take) {
        if (round_.hands().size() != 1 || shoe().pile_.size() < cards_for_a_step) [[unlikely]]
            return out_of_line(take);
        assume_classic();
        JOKERJACK_ASSUME(round_.state_.active == 0 && round_.state_.cards_due == 0);
        return take();
    }

    void follow(Playbook::Packed wishes) {
        for (;; wishes >>= bits_per_wish) {
            const auto wish = static_cast<Action>(wishes % (1U << bits_per_wish) - 1);
            if (try_wish(wish)) return;
        }
    }

    /// With the move a constant, the engine's code for it comes down to a few lines.
    bool try_wish(Action wish) {
        if (wish == Action::Stay) return step([this] { return try_move(Action::Stay); });
        if (wish == Action::Hit) return step([this] { return try_move(Action::Hit); });
        if (wish == Action::Double) return step([this] { return try_move(Action::Double); });
        if (wish == Action::Decline) return step([this] { return try_move(Action::Decline); });
        return out_of_line([this, wish] { return try_move(wish); });
    }

    bool try_move(Action action) {
        if (round_.check({action}).refused()) return false;
        round_.make_move({action}, {});
        return true;
    }

    Round round_;
    Playbook& playbook_;
};

NetsByCount autoplay(const TableRules& rules, Playbook& playbook, const CountSystem* system, Random random,
                     std::int64_t rounds) {
    assert(rounds <= most_rounds_autoplayed);
    Autoplayer player(rules, playbook, random);
    if (system == nullptr) return player.play(NoCounter{}, rounds);
    return player.play(ShoeCounter(*system, rules, player.shoe()), rounds);
}

}  // namespace jokerjack
