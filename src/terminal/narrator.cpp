// Where things stand.

#include "narrator.hpp"

#include <algorithm>
#include <ostream>

#include "challenge_text.hpp"
#include "jokerjack/game/guide.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "progress_report.hpp"
#include "seed_words.hpp"

namespace jokerjack::terminal {
namespace {

using game::show;

constexpr std::string_view help = R"(Type one move a line. Places count from 1.
At a table: hit, stay, double, split, surrender, insure, decline.
To start a classic round: bet 10, or deal where there are no bets.
In a Joker Run: discard 2, sleeve 2, unsleeve, take, sell 1, and move 3 1 to reorder jokers.
With a trick: use 1, or use 1 2 to play it on your second card, and sell-trick 1.
In the shop: buy 1, learn, buy-trick, buy-perk, open-pack, reroll, next.
With two doors, from rulebook 2: next takes the usual table, and next high the high one. change-boss pays for another.
With a full rack, from rulebook 2: swap 1 3 buys the first joker on offer and sells your third.
With cards laid out in the shop: remove 2 takes the second out of your deck, and use 1 2 plays a trick on it.
With a pack open: pick 1, skip. A large pack may allow more than one pick.
At any time: look, hint, deck, dealer, jokers, tricks, perks, favours, rankings, rules, feats, statistics, help, quit.
)";

constexpr std::string_view how_to_win = R"(To win a Joker Run:
The target is what counts. Beating the dealer only multiplies a hand's score, and plain wins soon fall short.
Hit for a ranking, such as a pair, straight or flush: a good one that loses can outscore a plain win.
While you have a discard a hit is safe, since it undoes a bust. It can also drop a card that spoils a ranking.
Jokers act from left to right, so move those that multiply to the right of those that add.
)";

std::string spoken_rank(Card card) {
    std::string rank(name_of(card.rank));
    if (card.enhancement != Enhancement::None) rank.append(" (").append(name_of(card.enhancement)).append(")");
    return rank;
}

std::string spoken_total(Total total) {
    return (total.soft ? "soft " : "") + std::to_string(total.value);
}

}  // namespace

game::Wording Narrator::words() const {
    return session_.words().unabridged();
}

void Narrator::introduce() {
    if (session_.mode() == Mode::Run) {
        out_ << "Joker Run. Seed: " << seed_and_stop(session_.run().status().seed) << " Type help for the commands.\n";
        show_setup();
        if (session_.run().status().phase == RunPhase::Table) show_table();
    } else {
        out_ << text::sentence(words().name(session_.save().sitting->spec).plain()) << " Welcome, "
             << text::sentence(session_.nickname()) << " Type help for the commands.\n";
        show_rules();
    }
}

void Narrator::show_setup() {
    const RunView view = session_.run().view();
    out_ << text::sentence(spoken(view.setup, *view.content, words())) << '\n';
    if (const ChallengeSpec* challenge = view.content->find_challenge(view.setup.challenge))
        return tell_challenge(*challenge, view, words(), out_);
    if (const DeckSpec* deck = game::deck_of(view.setup, *view.content))
        out_ << "  " << text::sentence(words().describe(*deck).plain()) << '\n';
    for (const game::RichText& rule : game::stake_rules(view.setup.stake, *view.content, words()))
        out_ << "  " << text::sentence(rule.plain()) << '\n';
}

void Narrator::show_table() {
    const RunView view = session_.run().view();
    const TableRecord& table = view.table;
    out_ << "\nAnte " << table.ante << ", " << words().of("stage", table.stage).plain()
         << (table.door == Door::High ? ", at the high table" : "") << ". Target " << show(table.target) << ". ";
    if (view.dealer != nullptr) show_dealer(*view.dealer, view.round.rules, "");
    if (view.favour != nullptr) show_favour(*view.favour, view, "");
    if (table.stage != Stage::Boss) {
        out_ << "Boss ahead: " << text::sentence(words().name(*view.boss).plain()) << ' '
             << text::sentence(words().describe(*view.boss).plain()) << '\n';
    }
    if (const TableRules& rules = session_.round().rules(); rules.dealer_bust_bonus != Decimal{}) {
        out_ << "A win scores " << game::show_factor(outcome_factor({}, Outcome::Win, rules)) << ", or "
             << game::show_factor(outcome_factor({}, Outcome::Win, rules, {.bust = true})) << " if the dealer busts.\n";
    }
}

void Narrator::prompt() {
    const RoundView round = session_.round().view();
    if (round.in_play()) show_hands(round);
    if (session_.mode() == Mode::Run) {
        const RunView view = session_.run().view();
        if (round.in_play()) show_preview(view);
        if (view.phase == RunPhase::Shop && view.shop.prizes.empty()) show_shop(view);
        if (!view.shop.prizes.empty()) show_prizes(view);
    } else if (!round.in_play() && round.rules.bets) {
        out_ << "Bankroll " << show(session_.classic().bankroll()) << ".\n";
    }
    show_moves();
}

void Narrator::show_hands(const RoundView& round) {
    const Hand& hand = round.hands[round.active];
    if (round.hands.size() > 1) out_ << "Hand " << round.active + 1 << " of " << round.hands.size() << ". ";
    out_ << "You hold " << spoken_total(hand.total) << ": " << spoken(hand.cards) << ". The dealer shows "
         << (round.dealer_total.value == 0 ? "nothing" : spoken_total(round.dealer_total)) << ".\n";
    if (round.sleeve) out_ << "Up your sleeve: the " << spoken(*round.sleeve) << ".\n";
    if (round.stock.next) out_ << "Your next card is the " << spoken(*round.stock.next) << ".\n";
}

void Narrator::show_preview(const RunView& view) {
    const Forecast prospects = forecast(view);
    std::vector<std::string> scores;
    for (const Outcome outcome : all<Outcome>()) {
        const std::optional<Prospect>& prospect = prospects[outcome];
        if (!prospect || (outcome == Outcome::Bust && prospect->most == Points{})) continue;
        if (scores.empty()) out_ << words().name(prospect->scored.ranked.ranking).plain() << ": ";
        const std::string assumed = words().assumption(*prospect).plain();
        // The least that a win scores has the bonus for a dealer's bust only if there is no other way to win.
        const bool needs_a_bust =
            prospect->scored.ranked.factor != outcome_factor(view.round.hand(), outcome, view.round.rules);
        scores.push_back("a " + std::string(name_of(outcome)) + (needs_a_bust ? " over a bust dealer" : "") +
                         " scores " + show(prospect->scored.score) + (assumed.empty() ? "" : " (" + assumed + ")"));
    }
    if (!scores.empty()) out_ << text::join(scores, ", ") << ". ";
    out_ << "Score " << score_of_target(view.table.score, view.table.target) << ". Hands left: " << view.hands_left
         << ". Discards left: " << view.discards_left << '.';
    if (view.scoring_context().summary.minds.contains(Interest::Money)) out_ << " Money: " << show(view.money) << '.';
    out_ << '\n';
    if (const std::string wanted = spoken(view.wanted, view.jokers, view.dealer); !wanted.empty())
        out_ << wanted << '\n';
    std::vector<std::string> tricks;
    for (const TrickSpec* trick : view.tricks) tricks.push_back(words().name(*trick).plain());
    if (!tricks.empty()) out_ << "Tricks: " << text::sentence(text::join(tricks, ", ")) << '\n';
}

void Narrator::show_moves() {
    const bool in_run = session_.mode() == Mode::Run;
    std::vector<std::string> moves;
    for (const Command& command : in_run ? session_.run().legal_commands() : session_.classic().legal_commands()) {
        // One entry for each kind of move is enough to listen to.
        std::vector<std::string> parts = text::split(game::notation(command), U" ");
        std::ranges::replace_if(parts, [](const std::string& part) { return Decimal::parse(part).has_value(); }, "N");
        const std::string move = text::join(parts, " ");
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
    }
    if (!moves.empty()) out_ << "Moves: " << text::join(moves, ", ") << ".\n";
    out_.flush();
}

bool Narrator::is_question(std::string_view word) {
    return std::ranges::count(ids("help", "?", "look", "deck", "dealer", "jokers", "tricks", "perks", "favours",
                                  "rankings", "rules", "feats", "statistics"),
                              word) > 0;
}

void Narrator::answer(std::string_view question) {
    if (question == "help" || question == "?") {
        out_ << help;
        if (session_.mode() == Mode::Run) out_ << how_to_win;
    } else if (question == "deck") {
        show_deck();
    } else if (question == "dealer") {
        show_dealers();
    } else if (question == "favours") {
        show_favours();
    } else if (question == "jokers") {
        show_jokers();
    } else if (question == "tricks") {
        show_tricks();
    } else if (question == "perks") {
        show_perks();
    } else if (question == "feats") {
        tell_feats(session_, out_);
    } else if (question == "statistics") {
        tell_statistics(session_, out_);
    } else if (question == "rankings") {
        show_rankings();
    } else if (question == "rules") {
        show_rules();
    }
}

void Narrator::show_deck() {
    const RoundView round = session_.round().view();
    show_cards(round.shared_deck ? "Unseen" : "Left in your deck", round.unseen[Side::Player]);
    if (session_.mode() != Mode::Run) return;
    // Before a door is chosen, the round's cards are nobody's.
    const RunView view = session_.run().view();
    if (view.phase == RunPhase::Shop && !view.content->dealers.empty()) {
        out_ << "Type dealer for the decks of the dealers ahead.\n";
    } else {
        show_cards("Unseen of the dealer's", round.unseen[Side::Dealer]);
    }
}

void Narrator::show_cards(std::string_view title, std::span<const Card> cards) {
    out_ << title << ": " << cards.size() << " cards.\n";
    for (const Suit suit : all<Suit>()) {
        std::vector<std::string> ranks;
        for (const Card card : cards) {
            if (card.suit == suit) ranks.push_back(spoken_rank(card));
        }
        out_ << "  " << name_of(suit) << ": " << (ranks.empty() ? "none" : text::join(ranks, " ")) << ".\n";
    }
}

void Narrator::show_rankings() {
    if (session_.mode() != Mode::Run) {
        out_ << "A classic table has no rankings.\n";
        return;
    }
    const RunView view = session_.run().view();
    for (const Ranking ranking : all<Ranking>()) {
        const int level = view.lessons[ranking] + 1;
        const BaseScore base = view.content->rankings[ranking].at_level(level);
        out_ << "  " << words().name(ranking).plain() << ", level " << level << ": " << show(base.chips) << " chips × "
             << show(base.mult) << " mult. " << words()(text::key("ranking", name_of(ranking), "needs")).plain()
             << ".\n";
    }
}

void Narrator::show_rules() {
    if (session_.mode() == Mode::Run) {
        for (const std::string_view page : {"goal", "moves", "scoring", "shop"}) {
            out_ << words()(text::key("guide", page, "text"), game::guide_figures(*session_.run().view().content))
                        .plain()
                 << '\n';
        }
        show_setup();
        for (const game::ItemKind kind : {game::ItemKind::Enhancement, game::ItemKind::Finish}) {
            for (const game::Item& item : game::items_of(kind, *session_.run().view().content, words()))
                out_ << text::sentence(item.name.plain()) << ' ' << text::sentence(item.description.plain()) << '\n';
        }
        return;
    }
    for (const game::RichText& rule : words().house_rules(session_.round().rules()))
        out_ << "  " << text::sentence(rule.plain()) << '\n';
}

}  // namespace jokerjack::terminal
