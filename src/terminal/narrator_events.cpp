// What happened.

#include <algorithm>
#include <ostream>
#include <set>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/debrief.hpp"
#include "jokerjack/text/unicode.hpp"
#include "narrator.hpp"
#include "progress_report.hpp"
#include "rack.hpp"

namespace jokerjack::terminal {

using game::show;

namespace {

constexpr auto rank_words = ids("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king");

}  // namespace

std::string spoken(Card card) {
    return (card.enhancement == Enhancement::None ? "" : std::string(name_of(card.enhancement)) + " ") +
           std::string(rank_words[index_of(card.rank)]) + " of " + std::string(name_of(card.suit));
}

std::string spoken(const Cards& cards) {
    std::vector<std::string> each;
    for (const Card card : cards) each.push_back(spoken(card));
    return text::join(each, ", ");
}

std::string spoken(const RunSetup& setup, const Content& content, const game::Wording& words) {
    if (!setup.challenge.empty()) return game::setup_name(setup, content, words).plain();
    const DeckSpec* deck = game::deck_of(setup, content);
    const StakeSpec* stake = game::stake_of(setup, content);
    return (deck != nullptr ? words.name(*deck).plain() : "The usual deck") + ", " +
           (stake != nullptr ? words.name(*stake).plain() : "the usual stake") +
           (setup.is_practice() ? ", for practice" : "");
}

std::string score_of_target(Points score, Points target) {
    const game::ScoreAndTarget shown = show(score, target);
    return shown.score + " of " + shown.target;
}

std::string spoken(Wanted wanted, const Jokers& jokers, const DealerSpec* dealer) {
    const auto is_minded = [&](Fact fact) {
        const auto minds = [&](const Clauses& clauses) {
            return std::ranges::any_of(clauses, [&](const Clause& clause) { return clause.condition.minds(fact); });
        };
        return (dealer != nullptr && minds(dealer->clauses)) ||
               std::ranges::any_of(jokers, [&](const Joker& joker) { return minds(joker.spec->clauses); });
    };
    std::vector<std::string> parts;
    if (is_minded(Fact::WantedRank)) parts.push_back(std::string(rank_words[index_of(wanted.rank)]) + "s");
    if (is_minded(Fact::WantedSuit)) parts.emplace_back(name_of(wanted.suit));
    if (is_minded(Fact::WantedTotal)) parts.push_back("a total of " + std::to_string(wanted.total));
    return parts.empty() ? "" : "Wanted: " + text::join(parts, ", ") + ".";
}

std::string describe_outcome(const Hand& hand, Outcome outcome, Total dealer, const ScoringRules& rules,
                             const game::Wording& words) {
    const Decimal factor = outcome_factor(hand, outcome, rules, dealer);
    return words.of("outcome", outcome).plain() +
           (factor != outcome_factor(hand, outcome, rules) ? " over a bust dealer" : "") +
           (hand.doubled ? ", doubled, " : " ") + game::show_factor(factor);
}

std::string limits_behind(const HandResult& result, const RoundRules& rules) {
    const auto differs = [](int total, int limit) { return (total > limit) != (total > twenty_one); };
    std::string told;
    if (differs(result.player_total, rules.bust_limit))
        told += " Here you bust only over " + std::to_string(rules.bust_limit) + ".";
    if (differs(result.dealer_total, rules.dealer_limit))
        told += std::string(" Here the dealer busts ") + (rules.dealer_limit > twenty_one ? "only over " : "over ") +
                std::to_string(rules.dealer_limit) + ".";
    return told;
}

std::string describe_chance(const ChanceTaken& chance, const Jokers& rack, const DealerSpec* dealer,
                            const game::Wording& words) {
    return (chance.joker ? words.name(rack[*chance.joker]) : words.name(*dealer)).plain() +
           (chance.came_up ? ": the chance comes up." : ": the chance does not come up.");
}

std::string describe_step(const ScoreStep& step, const Cards& cards, const Jokers& rack, const DealerSpec* dealer,
                          const game::Wording& words) {
    std::string source;
    if (step.joker) source = words.name(rack[*step.joker]).plain();
    if (step.boss && dealer != nullptr) source = words.name(*dealer).plain();
    if (step.card) source += (source.empty() ? "The " : " for the ") + spoken(cards[*step.card]);
    if (!traits(step.operation).is_plain()) return source + ": " + text::sentence(words.describe(step).plain());
    return source + ": " + words.describe(step).plain() + ", making " + show(step.chips) + " × " +
           game::show_mult(step.mult) + ".";
}

void Narrator::tell(std::span<const Event> events, const Jokers& rack) {
    using_trick_ = buying_ = false;
    rack_ = rack;
    for (std::size_t next = 0; next < events.size();) {
        if (const std::size_t told = tell_every_lesson(events.subspan(next)); told > 0) {
            next += told;
            continue;
        }
        const Event& event = events[next++];
        tell_round(event);
        tell_run(event);
        tell_goods(event);
        tell_changes(event);
        follow(rack_, event);
        const auto* acted = std::get_if<JokerActed>(&event);
        actor_ = acted != nullptr ? acted->joker : nullptr;
        after_step_ = std::holds_alternative<ScoreStep>(event);
    }
    tell_new_feats();
}

std::size_t Narrator::tell_every_lesson(std::span<const Event> events) {
    std::set<int> levels;
    for (const Ranking ranking : all<Ranking>()) {
        const std::size_t place = index_of(ranking);
        const auto* lesson = place < events.size() ? std::get_if<LessonLearned>(&events[place]) : nullptr;
        if (lesson == nullptr || lesson->ranking != ranking) return 0;
        levels.insert(lesson->level);
    }
    if (levels.size() == 1) {
        out_ << "Every ranking is now level " << *levels.begin() << ".\n";
    } else {
        out_ << "Every ranking goes up, to levels from " << *levels.begin() << " to " << *levels.rbegin()
             << ". Type rankings for each.\n";
    }
    return names_of<Ranking>.size();
}

void Narrator::tell_round(const Event& event) {
    const auto label = [this](std::size_t hand) {
        return session_.round().hands().size() > 1 ? "Hand " + std::to_string(hand + 1) + ": " : "";
    };
    std::visit(
        Overloaded{
            [&](RoundStarted) { out_ << '\n'; },
            [&](const Shuffled& shuffled) {
                out_ << (shuffled.side == Side::Dealer ? "The dealer's cards are" : "The cards are") << " shuffled.\n";
            },
            [&](const CardDealt& dealt) {
                out_ << (dealt.side == Side::Dealer ? "The dealer gets " : label(dealt.hand) + "You get ")
                     << (dealt.card ? "the " + spoken(*dealt.card) : "a card face down")
                     << (dealt.conjured ? ", out of thin air" : "") << ".\n";
            },
            [&](const CardRevealed& turned) { out_ << "The dealer turns the " << spoken(turned.card) << ".\n"; },
            [&](const CardRemoved& removed) {
                out_ << "The " << spoken(removed.card)
                     << (removed.to_sleeve   ? " goes up your sleeve.\n"
                         : removed.destroyed ? " is destroyed.\n"
                                             : " is discarded.\n");
            },
            [&](const CardTaken& taken) {
                out_ << label(taken.hand) << "You take the dealer's " << spoken(taken.card) << ".\n";
            },
            [&](const CardChanged& changed) {
                out_ << label(changed.hand) << "Card " << changed.position + 1 << " is now the " << spoken(changed.card)
                     << ".\n";
            },
            [&](const HandBust& bust) {
                const bool by_trick = session_.round().state().trick_may_rescue;
                const char* way_out =
                    by_trick ? ", unless a move or a trick saves the hand" : ", unless you give up a card";
                out_ << label(bust.hand) << "Bust" << (bust.can_be_saved ? way_out : "") << ".\n";
            },
            [&](DealerPeeked) { out_ << "The dealer peeks at the hole card.\n"; },
            [&](const HandSettled& settled) {
                out_ << label(settled.hand) << words().winner(settled.result.outcome, session_.nickname()).plain()
                     << ". " << words().why(settled.result).plain() << '.'
                     << limits_behind(settled.result, session_.round().rules()) << '\n';
            },
            [&](const RoundPaid& paid) {
                if (paid.insurance_net) out_ << "Insurance: " << game::show_signed(*paid.insurance_net) << ".\n";
                out_ << "Net " << game::show_signed(paid.net) << ". Wins for " << session_.nickname() << ": "
                     << paid.tally.player_wins << ", for the dealer: " << paid.tally.dealer_wins
                     << ", pushes: " << paid.tally.pushes << ".\n";
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_run(const Event& event) {
    if (session_.mode() != Mode::Run) return;
    const RunStatus& status = session_.run().status();
    const TableRecord& table = session_.run().table();
    const Hands& hands = session_.round().hands();
    std::visit(
        Overloaded{
            [&](const HandRanked& ranked) {
                scoring_ = ranked;
                if (ranked.factor == Decimal{}) return;
                out_ << words().name(ranked.ranking).plain() << ", level " << ranked.level << ": "
                     << show(ranked.base.chips) << " chips × " << show(ranked.base.mult) << " mult.\n";
            },
            [&](const ScoreStep& step) {
                if (scoring_.factor == Decimal{} && traits(step.operation).role != Role::Money) return;
                out_ << "  " << describe_step(step, hands[scoring_.hand].cards, rack_, session_.run().dealer(), words())
                     << '\n';
            },
            [&](const ChanceTaken& chance) {
                out_ << "  " << describe_chance(chance, rack_, session_.run().dealer(), words()) << '\n';
            },
            [&](const HandScored& scored) {
                const Hand& hand = hands[scored.hand];
                out_ << describe_outcome(hand, hand.result->outcome, session_.round().dealer_total(),
                                         session_.round().rules(), words())
                     << ": the hand scores " << show(scored.score) << ". You have "
                     << score_of_target(scored.table_score, table.target) << ".\n";
            },
            [&](const TableCleared& cleared) {
                out_ << (cleared.in_one_hand ? "Target beaten in one hand!\n" : "Target reached.\n");
                for (const PayItem& item : status.pay)
                    out_ << "  " << words().name(item).plain() << ": " << show(item.amount) << ".\n";
            },
            [&](WareBought) { buying_ = true; },
            [&](const JokerGained& bought) {
                const char* how = buying_ ? "You buy " : using_trick_ ? "You get " : "You take ";
                out_ << (actor_ != nullptr ? actor() + " makes the joker " : how)
                     << text::sentence(words().name(bought.joker).plain()) << '\n';
                if (actor_ != nullptr || using_trick_)
                    out_ << "  " << text::sentence(words().describe(bought.joker).plain()) << '\n';
            },
            [&](const JokerSold& sold) {
                out_ << "You sell " << words().name(sold.joker).plain() << " for " << show(sold.joker.sale_price())
                     << ".\n";
            },
            [&](JokerMoved) { show_jokers(); },
            [&](const LessonLearned& lesson) {
                if (actor_ != nullptr) out_ << actor() << " gives a lesson. ";
                out_ << words().name(lesson.ranking).plain() << " is now level " << lesson.level << ".\n";
            },
            [&](const FavourGranted& granted) {
                out_ << "You win the favour " << spoken(*granted.favour, session_.run().view(), words());
                if (granted.cash_instead)
                    out_ << " It can do nothing for you, so you get " << show(*granted.cash_instead) << " instead.";
                out_ << '\n';
            },
            [&](const BossChanged& changed) {
                out_ << "The boss is now " << text::sentence(words().name(*changed.boss).plain()) << '\n';
            },
            [&](TableStarted) { show_table(); },
            [&](const RunEnded& ended) {
                if (table.target.is_at_limit()) out_ << words()("end.beyond-limit").plain() << ".\n";
                out_ << (ended.won ? "You win the run!" : "The run is lost in ante " + std::to_string(table.ante) + ".")
                     << " Seed: " << status.seed.text << '\n';
                if (!ended.won && !table.target.is_at_limit()) tell_debrief();
                tell_unlocks();
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_goods(const Event& event) {
    std::visit(Overloaded{
                   [&](const TrickGained& gained) {
                       out_ << (actor_ != nullptr ? actor() + " makes" : "You now hold") << " the trick "
                            << text::sentence(words().name(*gained.trick).plain()) << '\n';
                   },
                   [&](const TrickSpent& spent) {
                       using_trick_ = !spent.sold;
                       out_ << (spent.sold ? "You sell " : "You use ")
                            << text::sentence(words().name(*spent.trick).plain() +
                                              (spent.sold ? " for " + show(spent.trick->sale_price()) : ""))
                            << '\n';
                   },
                   [&](const MoneyChanged& changed) {
                       // The shop says itself how much there is.
                       const bool at_table = session_.run().status().phase != RunPhase::Shop;
                       if (using_trick_ || (at_table && !after_step_))
                           out_ << "You have " << show(changed.money) << ".\n";
                   },
                   [&](const PerkBought& bought) {
                       out_ << "You buy the perk " << text::sentence(words().name(*bought.perk).plain()) << '\n';
                   },
                   [&](const PackOpened& opened) {
                       if (opened.pack != nullptr)
                           out_ << "You open the " << words().name(*opened.pack).plain() << ".\n";
                   },
                   [&](const PackClosed& closed) {
                       if (!closed.picked) out_ << "You leave what is in the pack.\n";
                   },
                   [](const auto&) {},
               },
               event);
}

void Narrator::tell_changes(const Event& event) {
    std::visit(Overloaded{
                   [&](const CardAdded& added) {
                       out_ << (actor_ != nullptr ? actor() + " adds the " + spoken(added.card) + " to your deck.\n"
                                                  : "The " + spoken(added.card) + " joins your deck.\n");
                   },
                   [&](const DeckCardChanged& changed) {
                       const std::string card = spoken(changed.before);
                       if (changed.after) {
                           out_ << actor() << " turns the " << card << " into the " << spoken(*changed.after) << ".\n";
                       } else {
                           out_ << (actor_ != nullptr ? actor() + " destroys the " : "You remove the ") << card
                                << ". Your deck has lost it for good.\n";
                       }
                   },
                   [&](const ShopCardsChanged& changed) {
                       if (using_trick_) out_ << "The cards laid out are now: " << spoken(changed.cards) << ".\n";
                   },
                   [&](const JokerChanged& changed) {
                       const Joker& before = rack_[changed.slot];
                       if (const int left = changed.joker.tables_left; left != before.tables_left) {
                           out_ << words().name(*before.spec).plain() << " will last " << left
                                << (left == 1 ? " more table.\n" : " more tables.\n");
                           return;
                       }
                       out_ << words().name(before).plain()
                            << (before.finish == changed.joker.finish
                                    ? " now sells for " + show(changed.joker.sale_price()) + "."
                                    : " is now " + text::sentence(words().name(changed.joker).plain()))
                            << '\n';
                   },
                   [&](const JokerDestroyed& destroyed) {
                       const std::string name = words().name(destroyed.joker).plain();
                       const bool by_another = actor_ != nullptr && actor_ != destroyed.joker.spec;
                       const bool worn_out = destroyed.joker.term == Term::Worn && destroyed.joker.tables_left == 0;
                       const char* end = worn_out ? " is worn out, and crumbles" : " is destroyed";
                       out_ << text::sentence(by_another ? actor() + " destroys " + name : name + end) << '\n';
                   },
                   [](const auto&) {},
               },
               event);
}

void Narrator::tell_debrief() {
    using Hands = std::span<const storage::PlayedHand>;
    const Hands hands = session_.playback() != nullptr ? Hands() : Hands(session_.played_run()->record.hands);
    const game::Debrief told = game::debrief(session_.run().view(), hands, words());
    out_ << text::sentence(told.shortfall.plain()) << ' ' << text::sentence(told.opponent.plain()) << '\n';
    for (const game::Takeaway& each : told.takeaways) out_ << each.fact.plain() << ' ' << each.advice.plain() << '\n';
}

void Narrator::tell_new_feats() {
    for (; feats_told_ < session_.new_feats().size(); ++feats_told_) {
        const game::Wording today = session_.todays_words();
        const game::FeatCard feat = session_.unlocks().card_of(*session_.new_feats()[feats_told_], today);
        out_ << "Feat done: " << feat.name.plain() << ". " << task_and_prizes(feat, today) << '\n';
    }
}

void Narrator::tell_unlocks() {
    if (!session_.run().status().setup.challenge.empty()) {
        const storage::Save& save = session_.save();
        out_ << game::why_not_counted(save.run->record.replay, save.profile, session_.resources(), words()).plain()
             << ".\n";
        return;
    }
    tell_new_feats();
    const game::Unlocks unlocks = session_.unlocks();
    const game::Wording today = session_.todays_words();
    for (const game::Item& item : unlocks.earned(session_.run().status().setup, today))
        out_ << "Unlocked: " << text::sentence(item.name.plain()) << ' ' << text::sentence(item.description.plain())
             << '\n';
    if (const std::optional<int> tables = unlocks.tables_to_next())
        out_ << today("unlock.next", {{"tables", *tables}}).plain() << ".\n";
    if (const std::optional<game::FeatCard> feat = unlocks.nearest_feat(today); feat && session_.follows_feats()) {
        out_ << today("feats.nearest", {{"feat", feat->name}}).plain() << ". " << feat->progress.plain() << ". "
             << task_and_prizes(*feat, today) << '\n';
    }
}

}  // namespace jokerjack::terminal
