// The expert at the table: it searches each move, and uses a trick when that is worth more than keeping it.
#include <algorithm>

#include "hand_search.hpp"
#include "players.hpp"
#include "shopper.hpp"

namespace jokerjack::bots {
namespace {

/// What a trick must add to the chance of clearing the table.

constexpr double trick_price = 0.025;

struct Choice {
    Command command;
    double worth = -1;
};

class Expert final : public RunBot {
    Command shop(const Turn& turn) override { return shopper_.choose(turn); }

    Command play(const Turn& turn) override {
        const RunView& view = turn.view;
        if (!deals_ || table_ != view.finished_tables.size()) {
            table_ = view.finished_tables.size();
            deals_.emplace(view.deck, Random({std::to_string(table_)}, "table practice"));
            prospects_.emplace(view, *deals_);
        }
        HandSearch search(view, *prospects_, *deals_);
        Choice best = best_move(turn, search);
        const bool stays = std::get<Move>(best.command).action == Action::Stay;
        const bool hits = best.command == Command{Move{Action::Hit}};
        const bool is_last_table = view.table.ante == view.content->antes() && view.table.stage == Stage::Boss;
        for (const Command& command : turn.legal) {
            const auto* use = std::get_if<UseTrick>(&command);
            if (use == nullptr) continue;
            if (is_due(turn, *use, stays)) return command;
            const double price = is_last_table ? trick_price / 4 : trick_price;
            // While the hand can be hit, a trick that saves it can wait.
            if (hits || best.worth > 1 - price) continue;
            if (const double worth = worth_of_trick(view, *use, search) - price; worth > best.worth)
                best = {command, worth};
        }
        return best.command;
    }

    /// It looks one card ahead at every move, and two at the pair that look best.
    Choice best_move(const Turn& turn, HandSearch& search) const {
        std::vector<Choice> choices;
        Choice best{Move{Action::Stay}, search.worth(Move{Action::Stay}, 0)};
        for (const Command& command : turn.legal) {
            const auto* move = std::get_if<Move>(&command);
            if (move == nullptr || move->action == Action::Stay) continue;
            if (move->action != Action::Take) {
                choices.push_back({command, search.worth(*move, 1)});
            } else if (const double worth = worth_of_taking(turn.view); worth > best.worth) {
                best = {command, worth};
            }
        }
        const double hopeless = best.worth - 0.002 - 0.25 * std::max(0.0, 1 - best.worth);
        std::erase_if(choices, [&](const Choice& choice) { return choice.worth < hopeless; });
        while (choices.size() > 2) choices.erase(std::ranges::min_element(choices, {}, &Choice::worth));
        for (const Choice& choice : choices) {
            const double worth = search.worth(std::get<Move>(choice.command), 2);
            if (worth > best.worth) best = {choice.command, worth};
        }
        return best;
    }

    double worth_of_taking(RunView view) const {
        Hand& hand = view.round.hands[0];
        add_card(hand, *view.round.dealer[0], view.round.rules);
        hand.untouched = false;
        view.round.dealer[0].reset();
        HandSearch search(view, *prospects_, *deals_);
        return search.worth(search.present());
    }

    /// Whether it is the time for a trick that builds the run rather than saves a hand.
    [[nodiscard]] bool is_due(const Turn& turn, UseTrick use, bool stays) const {
        const TrickSpec& trick = *turn.view.tricks[use.slot];
        const Hand& hand = turn.hand();
        const bool will_score = stays && !hand.total.bust;
        const Card card = hand.cards[use.card.value_or(0)];
        switch (trick.effect) {
            case TrickEffect::AddCards: return true;
            case TrickEffect::Reveal: return turn.view.hands_left == 0;
            case TrickEffect::Copy: return card.enhancement != Enhancement::None;
            case TrickEffect::PayPerCard: return will_score && hand.cards.size() >= 4;
            case TrickEffect::Learn:
                return will_score && prospects_->form().share[ranking_of(hand, scoring_context(turn.view))] > 0.2;
            case TrickEffect::Enhance:
                // A feather does most on a high card. The others go on a low one, which is seldom discarded.
                if (card.enhancement != Enhancement::None) return false;
                if (trick.enhancement == Enhancement::Feather) return hand.total.bust && hard_value(card.rank) == 10;
                return will_score && card.rank == std::ranges::min(hand.cards, {}, &Card::rank).rank;
            default: return false;
        }
    }

    static double worth_of_trick(const RunView& view, UseTrick use, HandSearch& search) {
        const TrickSpec& trick = *view.tricks[use.slot];
        HandSearch::Line line = search.present();
        Hand& hand = line.hand;
        if (trick.effect == TrickEffect::AddHands) line.left.hands += trick.amount;
        if (trick.effect == TrickEffect::AddDiscards) line.left.discards += trick.amount;
        // More hands or discards are as good later, so they wait until they are needed.
        if (line.left != search.present().left) return view.hands_left == 0 ? search.worth(line) : 0;

        if (trick.effect == TrickEffect::Redeal) {
            hand = {};
        } else {
            hand.cards = trick.changed(hand.cards, use.card.value_or(0));
            hand.total = total_of(hand.cards, view.round.rules.player_counting());
            hand.untouched = hand.untouched && hand.cards.size() == 2;
            line.horizon = 1;
        }
        return search.worth(line);
    }

    Shopper shopper_;
    std::size_t table_ = 0;
    std::optional<PracticeDeals> deals_;
    std::optional<TableProspects> prospects_;
};

}  // namespace

std::unique_ptr<RunBot> make_expert() {
    return std::make_unique<Expert>();
}

}  // namespace jokerjack::bots
