// What happened.

#include <ostream>
#include <set>

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/game/debrief.hpp"
#include "narrator.hpp"
#include "progress_report.hpp"
#include "rack.hpp"

namespace jokerjack::terminal {

using game::show;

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
    say({levels.size() == 1
             ? line("cli.run.every-level", {{"level", *levels.begin()}})
             : line("cli.run.mixed-levels", {{"lowest", *levels.begin()}, {"highest", *levels.rbegin()}})});
    return names_of<Ranking>.size();
}

RichText Narrator::of_hand(std::size_t hand, const RichText& sentence) const {
    if (session_.round().hands().size() <= 1) return sentence;
    return line("speech.of-hand", {{"hand", static_cast<int>(hand + 1)}, {"what", sentence}});
}

void Narrator::tell_dealt(const CardDealt& dealt) {
    const bool to_dealer = dealt.side == Side::Dealer;
    RichText told;
    if (!dealt.card) {
        told = line(to_dealer ? "cli.round.dealer-gets-hidden" : "cli.round.you-get-hidden");
    } else if (dealt.conjured) {
        told = line(to_dealer ? "cli.round.dealer-conjures" : "cli.round.you-conjure", {card(*dealt.card)});
    } else {
        told = line(to_dealer ? "cli.round.dealer-gets" : "cli.round.you-get", {card(*dealt.card)});
    }
    say({to_dealer ? told : of_hand(dealt.hand, told)});
}

void Narrator::tell_settled(const HandSettled& settled) {
    const HandResult& result = settled.result;
    const RoundRules& rules = session_.round().rules();
    Parts told{of_hand(settled.hand, words().winner(result.outcome, session_.nickname())), words().why(result)};
    // A changed limit is named where it explains the result.
    const auto differs = [](int total, int limit) { return (total > limit) != (total > twenty_one); };
    if (differs(result.player_total, rules.bust_limit))
        told.push_back(line("cli.round.your-limit", {{"limit", rules.bust_limit}}));
    if (differs(result.dealer_total, rules.dealer_limit)) {
        told.push_back(
            line(rules.dealer_limit > twenty_one ? "cli.round.high-dealer-limit" : "cli.round.low-dealer-limit",
                 {{"limit", rules.dealer_limit}}));
    }
    say(told);
}

void Narrator::tell_round(const Event& event) {
    std::visit(
        Overloaded{
            [&](RoundStarted) { out_ << '\n'; },
            [&](const Shuffled& shuffled) {
                say({line(shuffled.side == Side::Dealer ? "cli.round.dealer-shuffled" : "speech.shuffled")});
            },
            [&](const CardDealt& dealt) { tell_dealt(dealt); },
            [&](const CardRevealed& turned) { say({line("cli.round.dealer-turns", {card(turned.card)})}); },
            [&](const CardRemoved& removed) {
                const char* fate = removed.to_sleeve ? "sleeved" : removed.destroyed ? "destroyed" : "discarded";
                say({line(text::key("cli.round", fate), {card(removed.card)})});
            },
            [&](const CardTaken& taken) { say({of_hand(taken.hand, line("cli.round.taken", {card(taken.card)}))}); },
            [&](const CardChanged& changed) {
                const int place = static_cast<int>(changed.position + 1);
                say({of_hand(changed.hand, line("cli.round.changed", {{"place", place}, card(changed.card)}))});
            },
            [&](const HandBust& bust) {
                const bool by_trick = session_.round().state().trick_may_rescue;
                const char* way_out = by_trick ? "cli.round.bust-unless-trick" : "cli.round.bust-unless-card";
                say({of_hand(bust.hand, line(bust.can_be_saved ? way_out : "outcome.bust"))});
            },
            [&](DealerPeeked) { say({line("cli.round.peek")}); },
            [&](const HandSettled& settled) { tell_settled(settled); },
            [&](const RoundPaid& paid) {
                if (paid.insurance_net)
                    say({line("cli.round.insurance", {{"net", game::show_signed(*paid.insurance_net)}})});
                say({line("speech.net", {{"net", game::show_signed(paid.net)}}),
                     line("cli.round.tally", {{"name", session_.nickname()},
                                              ungrouped("wins", paid.tally.player_wins),
                                              ungrouped("losses", paid.tally.dealer_wins),
                                              ungrouped("pushes", paid.tally.pushes)})});
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_run(const Event& event) {
    if (session_.mode() != Mode::Run) return;
    const Hands& hands = session_.round().hands();
    std::visit(
        Overloaded{
            [&](const HandRanked& ranked) {
                scoring_ = ranked;
                if (ranked.factor != Decimal{})
                    say({describe_base(ranked.ranking, ranked.level, ranked.base, words())});
            },
            [&](const ScoreStep& step) {
                if (scoring_.factor == Decimal{} && traits(step.operation).role != Role::Money) return;
                say({describe_step(step, hands[scoring_.hand].cards, rack_, session_.run().dealer(), words())}, 1);
            },
            [&](const ChanceTaken& chance) {
                say({describe_chance(chance, rack_, session_.run().dealer(), words())}, 1);
            },
            [&](const HandScored& scored) {
                const Hand& hand = hands[scored.hand];
                const game::ScoreAndTarget shown = show(scored.table_score, session_.run().table().target);
                say({describe_score(hand, hand.result->outcome, scored.score, session_.round().dealer_total(),
                                    session_.round().rules(), words()),
                     line("cli.score.so-far", {{"score", shown.score}, {"target", shown.target}})});
            },
            [&](const TableCleared& cleared) {
                say({line(cleared.in_one_hand ? "cli.run.cleared-at-once" : "cli.run.cleared")});
                for (const PayItem& item : session_.run().status().pay)
                    say({labelled(words().name(item), show(item.amount), words())}, 1);
            },
            [&](WareBought) { buying_ = true; },
            [&](const JokerGained& bought) {
                const char* how = buying_ ? "cli.goods.buy" : using_trick_ ? "speech.gained" : "cli.goods.take";
                say({line(actor_ != nullptr ? "cli.actor.joker" : how, {actor(), name(bought.joker)})});
                if (actor_ != nullptr || using_trick_) say({words().describe(bought.joker)}, 1);
            },
            [&](const JokerSold& sold) {
                say({line("cli.goods.sell", {name(sold.joker), {"price", show(sold.joker.sale_price())}})});
            },
            [&](JokerMoved) { show_jokers(); },
            [&](const LessonLearned& lesson) {
                say({actor_ != nullptr ? line("cli.actor.lesson", {actor()}) : "",
                     line("cli.run.level", {{"ranking", words().name(lesson.ranking)}, {"level", lesson.level}})});
            },
            [&](const FavourGranted& granted) {
                const RunView view = session_.run().view();
                say({line("cli.run.favour", {name(*granted.favour)}),
                     words().describe(*granted.favour, *view.content, view.round.rules),
                     granted.cash_instead ? line("cli.run.cash-instead", {{"cash", show(*granted.cash_instead)}})
                                          : ""});
            },
            [&](const BossChanged& changed) { say({line("cli.run.new-boss", {name(*changed.boss)})}); },
            [&](TableStarted) { show_table(); },
            [&](const RunEnded& ended) { tell_end(ended); },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_goods(const Event& event) {
    std::visit(
        Overloaded{
            [&](const TrickGained& gained) {
                say({line(actor_ != nullptr ? "cli.actor.trick" : "cli.goods.trick", {actor(), name(*gained.trick)})});
            },
            [&](const TrickSpent& spent) {
                using_trick_ = !spent.sold;
                say({line(spent.sold ? "cli.goods.sell" : "speech.used",
                          {name(*spent.trick), {"price", show(spent.trick->sale_price())}})});
            },
            [&](const MoneyChanged& changed) {
                // The shop says itself how much there is.
                const bool at_table = session_.run().status().phase != RunPhase::Shop;
                if (using_trick_ || (at_table && !after_step_))
                    say({line("speech.money", {{"money", show(changed.money)}})});
            },
            [&](const PerkBought& bought) { say({line("cli.goods.perk", {name(*bought.perk)})}); },
            [&](const PackOpened& opened) {
                if (opened.pack != nullptr) say({line("cli.goods.open", {name(*opened.pack)})});
            },
            [&](const PackClosed& closed) {
                if (!closed.picked) say({line("cli.goods.skip")});
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_changes(const Event& event) {
    std::visit(
        Overloaded{
            [&](const CardAdded& added) {
                say({line(actor_ != nullptr ? "cli.actor.adds-card" : "cli.goods.card", {actor(), card(added.card)})});
            },
            [&](const DeckCardChanged& changed) {
                if (changed.after) {
                    say({line("cli.actor.changes-card",
                              {actor(), card(changed.before), {"changed", spoken(*changed.after, words())}})});
                } else {
                    say({line(actor_ != nullptr ? "cli.actor.destroys-card" : "cli.goods.remove",
                              {actor(), card(changed.before)})});
                }
            },
            [&](const ShopCardsChanged& changed) {
                if (using_trick_) say({line("cli.goods.laid-out", {{"cards", spoken(changed.cards, words())}})});
            },
            [&](const JokerChanged& changed) {
                const Joker& before = rack_[changed.slot];
                const Joker& after = changed.joker;
                if (after.tables_left != before.tables_left) {
                    say({line("cli.goods.lasts", {name(*before.spec), {"tables", after.tables_left}})});
                } else if (after.finish != before.finish) {
                    say({line("cli.goods.becomes", {name(before), {"changed", words().name(after)}})});
                } else {
                    say({words().describe(changed)});
                }
            },
            [&](const JokerDestroyed& destroyed) {
                const bool by_another = actor_ != nullptr && actor_ != destroyed.joker.spec;
                const bool worn_out = destroyed.joker.term == Term::Worn && destroyed.joker.tables_left == 0;
                const char* end = worn_out ? "cli.goods.crumbles" : "cli.goods.destroyed";
                say({line(by_another ? "cli.actor.destroys" : end, {actor(), name(destroyed.joker)})});
            },
            [](const auto&) {},
        },
        event);
}

void Narrator::tell_end(const RunEnded& ended) {
    const TableRecord& table = session_.run().table();
    if (table.target.is_at_limit()) say({line("end.beyond-limit")});
    // No stop follows the seed, so that it can be copied to the end of the line.
    const std::string result =
        prose({line(ended.won ? "cli.run.won" : "cli.run.lost", {{"ante", table.ante}})}, words());
    const RichText seed = line("run.seed", {{"seed", session_.run().status().seed.text}});
    out_ << line("cli.join.sentences", {{"first", result}, {"second", seed}}).plain() << '\n';
    if (!ended.won && !table.target.is_at_limit()) tell_debrief();
    tell_unlocks();
}

void Narrator::tell_debrief() {
    using Hands = std::span<const storage::PlayedHand>;
    const Hands hands = session_.playback() != nullptr ? Hands() : Hands(session_.played_run()->record.hands);
    const game::Debrief told = game::debrief(session_.run().view(), hands, words());
    say({told.shortfall, told.opponent});
    for (const game::Takeaway& each : told.takeaways) say({each.fact, each.advice});
}

void Narrator::tell_new_feats() {
    for (; feats_told_ < session_.new_feats().size(); ++feats_told_) {
        const game::Wording today = session_.todays_words();
        const game::FeatCard feat = session_.unlocks().card_of(*session_.new_feats()[feats_told_], today);
        say({line("cli.run.feat", {{"name", feat.name}}), task_and_prizes(feat, today)});
    }
}

void Narrator::tell_unlocks() {
    if (!session_.run().status().setup.challenge.empty()) {
        const storage::Save& save = session_.save();
        return say({game::why_not_counted(save.run->record.replay, save.profile, session_.resources(), words())});
    }
    tell_new_feats();
    const game::Unlocks unlocks = session_.unlocks();
    const game::Wording today = session_.todays_words();
    for (const game::Item& item : unlocks.earned(session_.run().status().setup, today))
        say({line("cli.run.unlocked", {{"name", item.name}}), item.description});
    if (const std::optional<int> tables = unlocks.tables_to_next()) say({today("unlock.next", {{"tables", *tables}})});
    if (const std::optional<game::FeatCard> feat = unlocks.nearest_feat(today); feat && session_.follows_feats())
        say({today("feats.nearest", {{"feat", feat->name}}), feat->progress, task_and_prizes(*feat, today)});
}

}  // namespace jokerjack::terminal
