#include "jokerjack/game/wording.hpp"

#include <numeric>

namespace jokerjack::game {
using text::key;

RichText Wording::operator()(std::string_view key, const text::Arguments& arguments) const {
    if (of_the_run_ != nullptr) {
        // A run keeps no words of an added language, whose line serves for as long as the English is the same.
        const auto own = of_the_run_->patterns.find(key);
        const text::Catalog& written_in = catalog_->original != nullptr ? *catalog_->original : *catalog_;
        if (own != of_the_run_->patterns.end() && !catalog_->translates(key, own->second))
            return text::parse(own->second, arguments, written_in.language);
    }
    return (*catalog_)(key, arguments);
}

RichText Wording::name(Ranking ranking) const {
    return (*this)(key("ranking", name_of(ranking), "name"));
}

RichText Wording::name(const storage::TableSpec& table) const {
    // A mod's table keeps a name of its own for when the mod has gone.
    const std::string name_key = key("table", table.id, "name");
    if (catalog_->patterns.contains(name_key)) return (*this)(name_key);
    return table.name.empty() ? (*this)(key("preset", table.id, "name")) : table.name;
}

RichText Wording::name(const PayItem& item) const {
    if (item.joker == nullptr) return of("pay", item.kind);
    if (item.kind != PayKind::Rent) return name(*item.joker);
    return (*this)("pay.rent-of", {{"joker", name(*item.joker)}});
}

RichText Wording::describe(const Refusal& refusal) const {
    return of("refusal", refusal.reason, {counted("amount", refusal.amount)});
}

RichText Wording::describe(const ScoreStep& step) const {
    if (step.amount < Decimal{}) return (*this)("step.take-money", {{"amount", show(-step.amount)}});
    return of("step", step.operation, {{"amount", show_mult(step.amount)}});
}

RichText Wording::describe(const ChanceTaken& chance) const {
    return (*this)(chance.came_up ? "chance.came-up" : "chance.missed");
}

RichText Wording::describe(const JokerActed& act) const {
    return of("acted", act.operation);
}

RichText Wording::describe(const JokerChanged& change) const {
    return (*this)("change.joker", {{"joker", name(change.joker)}, {"price", show(change.joker.sale_price())}});
}

RichText Wording::describe(const JokerDestroyed& loss) const {
    return (*this)("change.joker-gone", {{"joker", name(loss.joker)}});
}

RichText Wording::describe(const DeckCardChanged& change) const {
    if (!change.after) return (*this)("change.card-gone", {{"before", name(change.before)}});
    return (*this)("change.card", {{"before", name(change.before)}, {"after", name(*change.after)}});
}

RichText Wording::assumption(const Prospect& prospect) const {
    RichText assumed;
    for (std::size_t half = 0; half < prospect.earlier.size(); ++half) {
        // A bust is no assumption: it has happened.
        if (prospect.earlier[half] == Outcome::Bust) continue;
        assumed += RichText(assumed.empty() ? "" : ", ") +
                   of("preview.earlier", prospect.earlier[half], {{"hand", static_cast<int>(half + 1)}});
    }
    if (!assumed.empty()) assumed = (*this)("preview.if", {{"halves", assumed}});
    if (prospect.most == prospect.scored.score) return assumed;
    return assumed + (assumed.empty() ? "" : "; ") + (*this)("preview.up-to", {{"most", show(prospect.most)}});
}

RichText Wording::score_of(const TableRecord& table) const {
    const ScoreAndTarget shown = show(table.score, table.target);
    return (*this)("run.score-of", {{"score", shown.score}, {"target", shown.target}});
}

RichText Wording::winner(Outcome outcome, const std::string& nickname) const {
    return of("winner", outcome, {{"name", nickname}});
}

RichText Wording::why(const HandResult& result) const {
    return of("cause", result.cause, {{"player", result.player_total}, {"dealer", result.dealer_total}});
}

RichText Wording::ratio(Decimal pays) const {
    const std::int64_t common = std::gcd(pays.millionths(), Decimal::scale);
    if (Decimal::scale / common > 10) return (*this)("rule.ratio", {{"win", show(pays)}, {"stake", 1}});
    return (*this)("rule.ratio", {{"win", pays.millionths() / common}, {"stake", Decimal::scale / common}});
}

std::vector<RichText> Wording::house_rules(const TableRules& rules) const {
    std::vector<RichText> lines;
    const auto print = [&](bool in_force, std::string_view rule, const text::Arguments& arguments = {}) {
        if (in_force) lines.push_back((*this)(key("rule", rule), arguments));
    };
    const bool doubles = rules.doubling != DoubleRule::Never;
    const bool splits = rules.max_hands > 1;
    const bool pays_less = rules.natural_pays < one;
    print(rules.on_21 == TwentyOneRule::WinsAtOnce, "wins-at-once");
    print(rules.naturals && !pays_less, "natural-pays", {{"ratio", ratio(rules.natural_pays)}});
    print(rules.naturals && pays_less, "natural-returns", {{"natural", show(rules.natural_pays + one)}});
    print(rules.on_21 == TwentyOneRule::Wins, "wins");
    print(true, rules.hit_soft_17 ? "dealer-hits-soft" : "dealer-stays", {{"total", rules.dealer_stays_on}});
    print(rules.dealer_draws_on_hit, "draws-on-hit");
    const bool hides_blackjack = rules.hole_card && rules.naturals;
    print(!rules.hole_card, "both-face-up");
    print(rules.hole_card, rules.peek && rules.naturals ? "peek" : "no-peek");
    print(hides_blackjack && !rules.peek && (doubles || splits),
          rules.original_bets_only ? "original-bets" : "all-bets");
    print(rules.ties != TieRule::Push, rules.ties == TieRule::Player ? "ties-player" : "ties-dealer");
    print(rules.cards_to_win > 0, "charlie", {{"cards", rules.cards_to_win}});
    print(rules.on_21 == TwentyOneRule::Ordinary, "ordinary-21");
    print(!rules.naturals, "no-naturals");
    print(!rules.soft_aces, "hard-aces");
    print(!rules.soft_aces && rules.naturals, "ace-and-ten");
    print(rules.insurance && rules.hole_card, "insurance");

    const bool any_total = rules.doubling == DoubleRule::Any;
    print(doubles && !(any_total && rules.double_any_time), any_total ? "double-any" : "double-range",
          {{"range", name_of(rules.doubling)}});
    print(doubles && rules.double_any_time, "double-any-time");
    print(doubles && splits, rules.double_after_split ? "double-after-split" : "no-double-after-split");
    print(splits, "split", {{"hands", rules.max_hands}});
    print(splits && rules.split_unlike, "split-unlike");
    print(splits, rules.hit_split_aces ? "hit-split-aces" : "one-card-to-aces");
    print(rules.max_hands > 2 && rules.resplit_aces, "resplit-aces");
    print(rules.surrender || rules.early_surrender, rules.early_surrender ? "early-surrender" : "surrender");
    print(!rules.bets, "no-bets");
    print(rules.bets && (rules.min_bet > 1 || rules.max_bet > 0), rules.max_bet > 0 ? "bets-between" : "bets-from",
          {{"least", show(Points{rules.min_bet})}, {"most", show(Points{rules.max_bet})}});

    const int pack = rules.ranks * rules.suits;
    print(true, pack == 52 ? "decks" : "cards", {{"decks", rules.decks}, {"cards", std::int64_t{pack} * rules.decks}});
    print(true, rules.penetration == Decimal{} ? "shuffled" : "penetration",
          {{"percent", show(rules.penetration * Decimal::whole(100))}});
    return lines;
}

}  // namespace jokerjack::game
