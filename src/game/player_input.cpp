#include "jokerjack/game/player_input.hpp"

#include <algorithm>

#include "jokerjack/game/mistyped.hpp"
#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/system.hpp"
#include "jokerjack/text/nearest_word.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

using text::quote;

struct Verb {
    std::string_view word;
    Command command;
    std::size_t arguments = 0;
};

const std::vector<Verb>& verbs() {
    static const std::vector<Verb> known = [] {
        std::vector<Verb> list{{"deal", Deal{}},
                               {"bet", PlaceBet{}, 1},
                               {"new-bankroll", NewBankroll{}},
                               {"collect", Collect{}},
                               {"buy", Buy{}, 1},
                               {"learn", Buy{0, Shelf::Lesson}},
                               {"reroll", Reroll{}},
                               {"sell", Sell{}, 1},
                               {"move", Reorder{}, 2},
                               {"next", NextTable{}},
                               {"endless", GoEndless{}},
                               {"buy-trick", Buy{0, Shelf::Trick}},
                               {"buy-perk", Buy{0, Shelf::Perk}},
                               {"open-pack", Buy{0, Shelf::Pack}},
                               {"pick", Pick{}, 1},
                               {"skip", SkipPack{}},
                               {"use", UseTrick{}, 1},
                               {"sell-trick", SellTrick{}, 1},
                               {"swap", Swap{}, 2},
                               {"remove", RemoveCard{}, 1},
                               {"change-boss", ChangeBoss{}}};
        for (const Action action : all<Action>()) {
            list.push_back({name_of(action), Move{action}, names_a_card(action) ? 1U : 0U});
        }
        list.insert(list.end(), {{"stand", Move{Action::Stay}}, {"h", Move{Action::Hit}}, {"s", Move{Action::Stay}}});
        return list;
    }();
    return known;
}

const Verb& find_verb(const std::string& word) {
    const auto found = std::ranges::find(verbs(), word, &Verb::word);
    if (found != verbs().end()) return *found;
    std::vector<std::string_view> words;
    for (const Verb& verb : verbs()) words.push_back(verb.word);
    const std::string_view nearest = text::nearest_word(word, words);
    if (nearest.empty()) throw Mistyped("unknown", "unknown move {word}.", {{"word", quote(word)}});
    throw Mistyped("misspelt", "unknown move {word}. Did you mean {nearest}?",
                   {{"word", quote(word)}, {"nearest", quote(nearest)}});
}

/// A place counted from 1, or the place of the thing that has this name.
std::size_t parse_place(const std::string& word, const std::vector<std::string>& names, std::string_view code,
                        std::string_view what) {
    if (const auto number = Decimal::parse(word); number && number->is_whole() && *number >= one) {
        return static_cast<std::size_t>(number->whole_part() - 1);
    }
    const auto found = std::ranges::find(names, word);
    if (found == names.end())
        throw Mistyped(code, "{word} is not {what}, nor a place from 1 up", {{"word", quote(word)}, {"what", what}});
    return static_cast<std::size_t>(found - names.begin());
}

std::size_t parse_card_place(const std::string& word, const RunView* run) {
    const auto pattern = parse_card(word);
    std::vector<std::string> names;
    if (run != nullptr && pattern) {
        for (const Card card : run->round.in_play() ? run->round.hand().cards : run->shop.cards) {
            names.push_back(pattern->matches(card) ? word : "");
        }
    }
    return parse_place(word, names, "no-card", "a card in the hand");
}

std::size_t parse_slot(const std::string& word, const RunView* run) {
    std::vector<std::string> names;
    if (run != nullptr) {
        for (const Joker& joker : run->jokers) names.push_back(joker.spec->id);
    }
    return parse_place(word, names, "no-joker", "a joker that you hold");
}

std::size_t parse_offer(const std::string& word, const RunView* run) {
    std::vector<std::string> names;
    if (run != nullptr) {
        for (const std::optional<Ware>& ware : run->shop.shelves[Shelf::Joker])
            names.push_back(ware ? id_of(*ware) : "");
    }
    return parse_place(word, names, "no-offer", "a joker on offer");
}

std::size_t parse_trick_slot(const std::string& word, const RunView* run) {
    std::vector<std::string> names;
    if (run != nullptr) {
        for (const TrickSpec* trick : run->tricks) names.push_back(trick->id);
    }
    return parse_place(word, names, "no-trick", "a trick that you hold");
}

void refuse_longer(const std::string& typed, std::size_t limit, std::string_view what) {
    if (text::decode(typed).size() <= limit) return;
    throw UserError(std::string(what) + " can be " + std::to_string(limit) + " characters long at most");
}

}  // namespace

Seed make_seed(std::string_view typed) {
    Seed seed{text::fold_seed(text::one_line(typed))};
    refuse_longer(seed.text, longest_seed, "a seed");
    if (!seed.text.empty()) return seed;
    // No letters that could be copied wrongly from a screen.
    constexpr std::string_view alphabet = "23456789abcdefghjkmnpqrstuvwxyz";
    for (std::uint64_t bits = platform::entropy(); seed.text.size() < 8; bits /= alphabet.size()) {
        seed.text += alphabet[bits % alphabet.size()];
    }
    return seed;
}

std::string make_nickname(std::string_view typed) {
    std::string name = text::trim(text::compose(text::one_line(typed)));
    refuse_longer(name, longest_nickname, "a nickname");
    return name;
}

std::vector<CardPattern> parse_cards(std::string_view typed) {
    std::vector<CardPattern> cards;
    for (const std::string& word : text::split(typed, U" ,")) {
        const auto card = parse_card(word);
        if (!card) throw UserError("unknown card " + quote(word) + "; cards are written like AS 10H KD");
        cards.push_back(*card);
    }
    return cards;
}

std::optional<Decimal> parse_amount(std::string_view typed) {
    std::string digits = text::trim(typed);
    // Only a comma that groups thousands is passed over; "7,5" must not turn into 75, nor "0,500" into 500.
    const std::size_t first_comma = digits.find(',');
    if (first_comma != std::string::npos && (digits.starts_with('0') || digits.find('.') < digits.rfind(','))) {
        return std::nullopt;
    }
    for (std::size_t comma = first_comma; comma != std::string::npos; comma = digits.find(',', comma)) {
        const std::size_t end = std::min(digits.find_first_of(",.", comma + 1), digits.size());
        if (comma == 0 || end - comma != 4) return std::nullopt;
        digits.erase(comma, 1);
    }
    if (const auto amount = Decimal::parse(digits)) return amount;
    const bool too_large = !digits.empty() && digits.find_first_not_of("0123456789") == std::string::npos;
    return too_large ? std::optional(Decimal::whole(number_limit)) : std::nullopt;
}

Decimal parse_bet(std::string_view typed) {
    const auto amount = parse_amount(typed);
    if (!amount) throw Mistyped("no-number", "the bet {word} is not a number", {{"word", quote(typed)}});
    return *amount;
}

Command parse_command(std::string_view line, const RunView* run) {
    const std::vector<std::string> words = text::split(text::normalise(line), U" ");
    if (words.empty()) throw Mistyped("empty", "the line is empty");
    if (const auto amount = parse_amount(line)) return PlaceBet{*amount};
    const Verb& verb = find_verb(words[0]);
    if (std::holds_alternative<UseTrick>(verb.command) && words.size() == 3) {
        return UseTrick{parse_trick_slot(words[1], run), parse_card_place(words[2], run)};
    }
    if (std::holds_alternative<NextTable>(verb.command) && words.size() == 2) {
        if (const auto door = from_name<Door>(words[1])) return NextTable{*door};
        throw Mistyped("no-door", "the doors are 'usual' and 'high', not {word}", {{"word", quote(words[1])}});
    }
    if (words.size() != verb.arguments + 1) {
        const text::Arguments usage{{"word", quote(verb.word)},
                                    {"example", quote(words[0] + (verb.arguments == 1 ? " 1" : " 2 1"))}};
        if (verb.arguments == 0) throw Mistyped("takes-nothing", "{word} takes nothing after it", usage);
        if (verb.arguments == 1) throw Mistyped("takes-one", "{word} takes one thing after it, as in {example}", usage);
        throw Mistyped("takes-two", "{word} takes two places, as in {example}", usage);
    }
    return std::visit(
        Overloaded{
            [&](Move move) -> Command {
                return Move{move.action, names_a_card(move.action) ? parse_card_place(words[1], run) : 0};
            },
            [&](PlaceBet) -> Command { return PlaceBet{parse_bet(words[1])}; },
            [&](Buy buy) -> Command { return buy.shelf == Shelf::Joker ? Buy{parse_offer(words[1], run)} : buy; },
            [&](Sell) -> Command { return Sell{parse_slot(words[1], run)}; },
            [&](Reorder) -> Command { return Reorder{parse_slot(words[1], run), parse_slot(words[2], run)}; },
            [&](Pick) -> Command { return Pick{parse_place(words[1], {}, "no-prize", "a prize")}; },
            [&](UseTrick) -> Command { return UseTrick{parse_trick_slot(words[1], run)}; },
            [&](SellTrick) -> Command { return SellTrick{parse_trick_slot(words[1], run)}; },
            [&](Swap) -> Command { return Swap{parse_offer(words[1], run), parse_slot(words[2], run)}; },
            [&](RemoveCard) -> Command { return RemoveCard{parse_card_place(words[1], run)}; },
            [](const auto& bare) -> Command { return bare; },
        },
        verb.command);
}

std::string notation(const Command& command) {
    const auto place = [](std::size_t index) { return std::string(" ").append(std::to_string(index + 1)); };
    if (const auto* move = std::get_if<Move>(&command)) {
        return std::string(name_of(move->action)) + (names_a_card(move->action) ? place(move->card) : "");
    }
    // A shelf with one place has a verb of its own.
    if (const auto bare = std::ranges::find(verbs(), command, &Verb::command);
        bare != verbs().end() && bare->arguments == 0)
        return std::string(bare->word);
    const auto verb = std::ranges::find(verbs(), command.index(), [](const Verb& v) { return v.command.index(); });
    return std::string(verb->word) +
           std::visit(Overloaded{
                          [](PlaceBet bet) { return std::string(" ").append(bet.amount.to_string()); },
                          [&](Buy buy) { return place(buy.offer); },
                          [&](Sell sell) { return place(sell.slot); },
                          [&](Reorder order) { return place(order.from) + place(order.to); },
                          [&](Pick pick) { return place(pick.prize); },
                          [&](UseTrick use) { return place(use.slot) + (use.card ? place(*use.card) : ""); },
                          [&](SellTrick sale) { return place(sale.slot); },
                          [&](Swap swap) { return place(swap.offer) + place(swap.slot); },
                          [&](RemoveCard removal) { return place(removal.card); },
                          [](NextTable next) { return std::string(" ").append(name_of(next.door)); },
                          [](const auto&) { return std::string(); },
                      },
                      command);
}

}  // namespace jokerjack::game
