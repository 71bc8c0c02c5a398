// Where things stand.

#include "narrator.hpp"

#include <algorithm>
#include <ostream>

#include "challenge_text.hpp"
#include "jokerjack/game/guide.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "progress_report.hpp"

namespace jokerjack::terminal {
namespace {

using game::show;

RichText rank_in_deck(Card card, const game::Wording& words) {
    const bool is_plain = card.enhancement == Enhancement::None;
    return with_aside(name_of(card.rank), is_plain ? "" : words.of("cli.enhancement", card.enhancement), words);
}

text::Argument spoken_total(Total total, const game::Wording& words) {
    const text::Argument value{"total", total.value};
    return total.soft ? text::Argument{"total", words("cli.card.soft", {value})} : value;
}

}  // namespace

game::Wording Narrator::words() const {
    return session_.words().unabridged();
}

RichText Narrator::line(std::string_view key, const text::Arguments& arguments) const {
    return words()(key, arguments);
}

void Narrator::say(const Parts& sentences, std::size_t indent) {
    out_ << std::string(2 * indent, ' ') << prose(sentences, words()) << '\n';
}

void Narrator::introduce() {
    if (session_.mode() == Mode::Run) {
        const RichText seed = line("run.seed", {{"seed", seed_at_end(session_.run().status().seed)}});
        say({line("cli.start.run"), stopped(seed, words()), line("cli.start.help")});
        show_setup();
        if (session_.run().status().phase == RunPhase::Table) show_table();
    } else {
        say({words().name(session_.save().sitting->spec), line("cli.start.welcome", {{"name", session_.nickname()}}),
             line("cli.start.help")});
        show_rules();
    }
}

void Narrator::show_setup() {
    const RunView view = session_.run().view();
    say({spoken(view.setup, *view.content, words())});
    if (const ChallengeSpec* challenge = view.content->find_challenge(view.setup.challenge))
        return tell_challenge(*challenge, view, words(), out_);
    if (const DeckSpec* deck = game::deck_of(view.setup, *view.content)) say({words().describe(*deck)}, 1);
    for (const RichText& rule : game::stake_rules(view.setup.stake, *view.content, words())) say({rule}, 1);
}

void Narrator::show_table() {
    const RunView view = session_.run().view();
    const TableRecord& table = view.table;
    // The first line that has anything to say goes on from the target.
    Parts lines;
    if (view.dealer != nullptr) lines.emplace_back(about_dealer(*view.dealer, view.round.rules));
    if (view.favour != nullptr) lines.emplace_back(about_favour(*view.favour, view));
    if (table.stage != Stage::Boss) {
        lines.emplace_back(
            prose({line("cli.table.boss-ahead", {name(*view.boss)}), words().describe(*view.boss)}, words()));
    }
    if (const TableRules& rules = session_.round().rules(); rules.dealer_bust_bonus != Decimal{}) {
        lines.push_back(
            line("cli.table.bust-bonus",
                 {{"factor", game::show_factor(outcome_factor({}, Outcome::Win, rules))},
                  {"over_bust", game::show_factor(outcome_factor({}, Outcome::Win, rules, {.bust = true}))}}));
    }
    out_ << '\n';
    say({line(table.door == Door::High ? "cli.table.high-place" : "cli.table.place",
              {{"ante", table.ante}, {"stage", words().of("stage", table.stage)}}),
         line("cli.table.target", {{"target", show(table.target)}}), lines.empty() ? "" : lines.front()});
    for (std::size_t next = 1; next < lines.size(); ++next) say({lines[next]});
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
        say({line("cli.table.bankroll", {{"bankroll", show(session_.classic().bankroll())}})});
    }
    show_moves();
}

void Narrator::show_hands(const RoundView& round) {
    const Hand& hand = round.hands[round.active];
    const text::Arguments which{{"hand", static_cast<int>(round.active + 1)}, {"hands", std::ssize(round.hands)}};
    say({round.hands.size() > 1 ? line("cli.table.hand-of", which) : "",
         line("speech.you-hold", {spoken_total(hand.total, words()), {"cards", spoken(hand.cards, words())}}),
         line(round.dealer_total.value == 0 ? "cli.table.dealer-hides" : "cli.table.dealer-shows",
              {spoken_total(round.dealer_total, words())})});
    if (round.sleeve) say({line("cli.table.sleeve", {card(*round.sleeve)})});
    if (round.stock.next) say({line("cli.table.next-card", {card(*round.stock.next)})});
}

void Narrator::show_preview(const RunView& view) {
    const Forecast prospects = forecast(view);
    RichText ranking;
    Parts scores;
    for (const Outcome outcome : all<Outcome>()) {
        const std::optional<Prospect>& prospect = prospects[outcome];
        if (!prospect || (outcome == Outcome::Bust && prospect->most == Points{})) continue;
        if (scores.empty()) ranking = words().name(prospect->scored.ranked.ranking);
        // The least that a win scores has the bonus for a dealer's bust only if there is no other way to win.
        const bool needs_a_bust =
            prospect->scored.ranked.factor != outcome_factor(view.round.hand(), outcome, view.round.rules);
        const RichText score = line(text::key("cli.preview", needs_a_bust ? "win-over-bust" : name_of(outcome)),
                                    {{"score", show(prospect->scored.score)}});
        scores.push_back(with_aside(score, words().assumption(*prospect), words()));
    }
    const game::ScoreAndTarget shown = show(view.table.score, view.table.target);
    const bool money_matters = view.scoring_context().summary.minds.contains(Interest::Money);
    say({scores.empty() ? "" : labelled(ranking, clauses(scores, words()), words()),
         line("cli.table.score", {{"score", shown.score}, {"target", shown.target}}),
         line("speech.hands-left", {{"count", view.hands_left}}),
         line("speech.discards-left", {{"count", view.discards_left}}),
         money_matters ? line("cli.table.money", {{"money", show(view.money)}}) : ""});
    if (const RichText wanted = spoken(view.wanted, view.jokers, view.dealer, words()); !wanted.empty()) say({wanted});
    Parts tricks;
    for (const TrickSpec* trick : view.tricks) tricks.push_back(words().name(*trick));
    if (!tricks.empty()) say({line("cli.table.tricks", {{"names", listed(tricks, words())}})});
}

void Narrator::show_moves() {
    const bool in_run = session_.mode() == Mode::Run;
    Parts moves;
    for (const Command& command : in_run ? session_.run().legal_commands() : session_.classic().legal_commands()) {
        // One entry for each kind of move is enough to listen to.
        std::vector<std::string> parts = text::split(game::notation(command), U" ");
        std::ranges::replace_if(parts, [](const std::string& part) { return Decimal::parse(part).has_value(); }, "N");
        const RichText move = text::join(parts, " ");
        if (std::ranges::find(moves, move) == moves.end()) moves.push_back(move);
    }
    if (!moves.empty()) say({line("cli.table.moves", {{"moves", listed(moves, words())}})});
    out_.flush();
}

bool Narrator::is_question(std::string_view word) {
    return std::ranges::count(ids("help", "?", "look", "deck", "dealer", "jokers", "tricks", "perks", "favours",
                                  "rankings", "rules", "feats", "statistics"),
                              word) > 0;
}

void Narrator::answer(std::string_view question) {
    if (question == "help" || question == "?") {
        show_help();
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

void Narrator::show_help() {
    const auto print = [this](std::span<const std::string_view> keys) {
        for (const std::string_view key : keys) out_ << line(text::key("cli.help", key)).plain() << '\n';
    };
    print(ids("lines", "table", "classic", "run", "trick", "shop", "doors", "swap", "cards", "pack", "questions"));
    if (session_.mode() == Mode::Run) print(ids("to-win", "target", "ranking", "discard", "order"));
}

void Narrator::show_deck() {
    const RoundView round = session_.round().view();
    show_cards(round.shared_deck ? "cli.deck.unseen" : "cli.deck.yours", round.unseen[Side::Player]);
    if (session_.mode() != Mode::Run) return;
    // Before a door is chosen, the round's cards are nobody's.
    const RunView view = session_.run().view();
    if (view.phase == RunPhase::Shop && !view.content->dealers.empty()) {
        say({line("cli.deck.ask-dealer")});
    } else {
        show_cards("cli.deck.dealers", round.unseen[Side::Dealer]);
    }
}

void Narrator::show_cards(std::string_view title_key, std::span<const Card> cards) {
    const game::Wording wording = words();
    say({line(title_key, {ungrouped("cards", std::ssize(cards))})});
    for (const Suit suit : all<Suit>()) {
        std::vector<std::string> ranks;
        for (const Card each : cards) {
            if (each.suit == suit) ranks.push_back(rank_in_deck(each, wording).plain());
        }
        const RichText held = ranks.empty() ? line("cli.deck.none") : text::join(ranks, " ");
        say({labelled(wording.of("spoken.suit", suit), held, wording)}, 1);
    }
}

void Narrator::show_rankings() {
    if (session_.mode() != Mode::Run) return say({line("cli.score.no-rankings")});
    const RunView view = session_.run().view();
    for (const Ranking ranking : all<Ranking>()) {
        const int level = view.lessons[ranking] + 1;
        say({describe_base(ranking, level, view.content->rankings[ranking].at_level(level), words()),
             line(text::key("ranking", name_of(ranking), "needs"))},
            1);
    }
}

void Narrator::show_rules() {
    if (session_.mode() == Mode::Run) {
        const Content& content = *session_.run().view().content;
        for (const std::string_view page : {"goal", "moves", "scoring", "shop"})
            out_ << line(text::key("guide", page, "text"), game::guide_figures(content)).plain() << '\n';
        show_setup();
        for (const game::ItemKind kind : {game::ItemKind::Enhancement, game::ItemKind::Finish}) {
            for (const game::Item& item : game::items_of(kind, content, words())) say({item.name, item.description});
        }
        return;
    }
    for (const RichText& rule : words().house_rules(session_.round().rules())) say({rule}, 1);
}

}  // namespace jokerjack::terminal
