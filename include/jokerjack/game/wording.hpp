#pragma once

#include <string>
#include <vector>

#include "jokerjack/domain/commands.hpp"
#include "jokerjack/domain/run/forecast.hpp"
#include "jokerjack/storage/table_file.hpp"
#include "jokerjack/text/catalog.hpp"

// The domain's codes and numbers put into words, alike for the window and the terminal.
namespace jokerjack::odds {
struct Advice;
struct MoveValue;
struct OfferAdvice;
struct ShopAdvice;
}  // namespace jokerjack::odds

namespace jokerjack::game {

using text::RichText;

// Figures are written in the language that `text::write_numbers_in` has set. The examples are in English.

/// "32,000"; from a billion on, "1.23e9".
std::string show(Points points);
/// For a narrow place: "1.67e7" from a million up.
std::string show_briefly(Points points);
struct ScoreAndTarget {
    std::string score;
    std::string target;
};
/// With as many digits as it takes for a score that falls short to look it; past ten of them, "1.23e20 − 5".
ScoreAndTarget show(Points score, Points target);
/// "1,007.5", exactly.
std::string show(WideDecimal amount);
/// "$4"
std::string show(Dollars money);
/// "+7.5", "−10" or "0"
std::string show_signed(Decimal amount);
/// At most two decimals, and in short form when large.
std::string show_mult(WideDecimal mult);
/// "×2", "×½"
std::string show_factor(WideDecimal factor);
/// "38%"; a chance that is not none or certain is never rounded to look it.
std::string show_percent(double chance);
/// "−0.42%" for −0.0042, with two decimals.
std::string show_share(double share, int decimals = 0);

/// "K♠"
inline std::string short_name(Card card) {
    return std::string(name_of(card.rank)).append(sign_of(card.suit));
}

/// "−0.214", or a whole number as `show` writes points.
std::string show_rounded(double value, int decimals);

/// A placeholder for an exact number, which may also choose the form of a word.
text::Argument counted(std::string_view name, WideDecimal number);

/// Exactly how often a full deck busts, if the hand is played out. `rules` are those at the dealer's table: see
/// `bent_rules`. It tries every draw, so keep the answer rather than ask in each frame.
double bust_chance(const DealerSpec& dealer, const RoundRules& rules);

class Wording {
public:
    /// The words that a run began with come before today's.
    explicit Wording(const text::Catalog& catalog, const text::Catalog* of_the_run = nullptr)
        : catalog_(&catalog), of_the_run_(of_the_run) {}

    /// The same words for where room is no object: a description that we make from a mod's rules is not cut short.
    [[nodiscard]] Wording unabridged() const {
        Wording whole = *this;
        whole.unabridged_ = true;
        return whole;
    }
    [[nodiscard]] bool is_unabridged() const { return unabridged_; }

    /// In a run, descriptions name what is wanted at its table. Elsewhere they speak of it in general.
    std::optional<Wanted> wanted;

    RichText operator()(std::string_view key, const text::Arguments& arguments = {}) const;
    /// The text that a group of keys has for one member of an enum.
    template <class E>
    [[nodiscard]] RichText of(std::string_view group, E value, const text::Arguments& arguments = {}) const {
        return (*this)(text::key(group, name_of(value)), arguments);
    }

    [[nodiscard]] RichText name(const JokerSpec& joker) const;
    /// With its finish.
    [[nodiscard]] RichText name(const Joker& joker) const;
    [[nodiscard]] RichText name(Finish finish) const;
    [[nodiscard]] RichText name(const DealerSpec& dealer) const;
    [[nodiscard]] RichText name(const FavourSpec& favour) const;
    /// Empty for none.
    [[nodiscard]] RichText name(Term term) const;
    [[nodiscard]] RichText name(const TrickSpec& trick) const;
    [[nodiscard]] RichText name(const PerkSpec& perk) const;
    [[nodiscard]] RichText name(const PackSpec& pack) const;
    [[nodiscard]] RichText name(const DeckSpec& deck) const;
    [[nodiscard]] RichText name(const StakeSpec& stake) const;
    [[nodiscard]] RichText name(const ChallengeSpec& challenge) const;
    [[nodiscard]] RichText name(Enhancement enhancement) const;
    /// "K♠", or "Gilded K♠".
    [[nodiscard]] RichText name(Card card) const;
    [[nodiscard]] RichText name(Ranking ranking) const;
    [[nodiscard]] RichText name(const storage::TableSpec& table) const;
    [[nodiscard]] RichText name(const PayItem& item) const;
    [[nodiscard]] RichText name_of_ware(const Ware& ware) const;
    [[nodiscard]] RichText lesson_name(Ranking ranking) const;

    /// With the numbers taken from the joker's clauses.
    [[nodiscard]] RichText describe(const Joker& joker) const;
    [[nodiscard]] RichText describe(Finish finish, const Content& content) const;
    /// "Worn: It crumbles after 3 more tables". Empty if it has no term.
    [[nodiscard]] RichText describe_term(const Joker& joker, const RunRules& rules) const;
    /// The habit.
    [[nodiscard]] RichText describe(const DealerSpec& dealer) const;
    /// "40 cards: A to 10", or "An ordinary deck".
    [[nodiscard]] RichText describe_deck(const DealerSpec& dealer) const;
    /// "Stays on 17"
    [[nodiscard]] RichText stays_on(const RoundRules& rules) const;
    /// "Stays on 17, busts 28%": see `bust_chance`.
    [[nodiscard]] RichText describe_play(const DealerSpec& dealer, const RoundRules& rules) const;
    /// `rules` may make its pack larger.
    [[nodiscard]] RichText describe(const FavourSpec& favour, const Content& content,
                                    const ShopRules& rules = {}) const;
    [[nodiscard]] RichText describe(const TrickSpec& trick, const Content& content) const;
    [[nodiscard]] RichText describe(const PerkSpec& perk) const;
    [[nodiscard]] RichText describe(const PackSpec& pack, int extra_prizes = 0, int extra_picks = 0) const;
    [[nodiscard]] RichText describe(const DeckSpec& deck) const;
    [[nodiscard]] RichText describe(const StakeSpec& stake) const;
    /// The twist.
    [[nodiscard]] RichText describe(const ChallengeSpec& challenge, const Content& content) const;
    [[nodiscard]] RichText describe(Enhancement enhancement, const Content& content) const;
    [[nodiscard]] RichText describe_lesson(Ranking ranking, const Content& content, int levels = 1) const;
    [[nodiscard]] RichText describe_ware(const Ware& ware, const Content& content, const TableRules& rules) const;
    [[nodiscard]] RichText describe(const Refusal& refusal) const;
    [[nodiscard]] RichText describe(const ScoreStep& step) const;
    /// These two are a word or two, to stand beside the joker's name or picture.
    [[nodiscard]] RichText describe(const ChanceTaken& chance) const;
    [[nodiscard]] RichText describe(const JokerActed& act) const;
    [[nodiscard]] RichText describe(const JokerChanged& change) const;
    [[nodiscard]] RichText describe(const JokerDestroyed& loss) const;
    [[nodiscard]] RichText describe(const DeckCardChanged& change) const;

    /// What a preview's score takes for granted, and how much more it could be. Empty if it is simply the score.
    [[nodiscard]] RichText assumption(const Prospect& prospect) const;
    /// "1,200 of 3,400"
    [[nodiscard]] RichText score_of(const TableRecord& table) const;
    [[nodiscard]] RichText winner(Outcome outcome, const std::string& nickname) const;
    [[nodiscard]] RichText why(const HandResult& result) const;
    /// What a classic table pays, then every rule in force.
    [[nodiscard]] std::vector<RichText> house_rules(const TableRules& rules) const;
    /// "3 to 2"
    [[nodiscard]] RichText ratio(Decimal pays) const;

    /// "Hit", or "Discard K♠".
    [[nodiscard]] RichText describe(Move move, const Cards& hand) const;
    /// The best move, and one line of why.
    [[nodiscard]] RichText verdict(const odds::Advice& advice, const Cards& hand) const;
    [[nodiscard]] RichText verdict(const odds::Advice& advice, const RunView& view) const;
    [[nodiscard]] RichText verdict(const odds::ShopAdvice& advice, const RunView& view) const;
    /// What an offer would do to the average hand: "+35%", or nothing if that is still open.
    [[nodiscard]] RichText change(const odds::OfferAdvice& offer) const;
    [[nodiscard]] RichText describe(const odds::OfferAdvice& offer, double average_hand, const RunView& view) const;
    [[nodiscard]] RichText chances(const odds::Advice& advice) const;
    [[nodiscard]] RichText figures(const odds::MoveValue& value, Mode mode) const;

private:
    /// "Use Candle on K♠", "Buy Encore"
    [[nodiscard]] RichText describe_step(const Command& command, const RunView& view) const;

    const text::Catalog* catalog_;
    const text::Catalog* of_the_run_;
    bool unabridged_ = false;
};

}  // namespace jokerjack::game
