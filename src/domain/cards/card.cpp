#include "jokerjack/domain/cards/card.hpp"

namespace jokerjack {
namespace {

constexpr auto suit_letters = ids("S", "H", "D", "C");
constexpr auto suit_signs = ids("♠", "♥", "♦", "♣");
constexpr auto hollow_suit_signs = ids("♤", "♡", "♢", "♧");
/// Phones and chat programs put this after a suit sign to colour it.
constexpr std::string_view emoji_selector = "\xEF\xB8\x8F";

bool cut_suffix(std::string& text, std::string_view suffix) {
    if (!text.ends_with(suffix)) return false;
    text.resize(text.size() - suffix.size());
    return true;
}

std::optional<Suit> cut_suit(std::string& text) {
    cut_suffix(text, emoji_selector);
    for (const Suit suit : all<Suit>()) {
        for (const auto& spellings : {suit_letters, suit_signs, hollow_suit_signs}) {
            if (cut_suffix(text, spellings[index_of(suit)])) return suit;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<CardPattern> parse_card(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    const std::optional<Suit> suit = cut_suit(upper);
    if (upper == "T") return CardPattern{Rank::Ten, suit};
    if (upper == "1") return CardPattern{Rank::Ace, suit};
    if (const auto rank = from_name<Rank>(upper)) return CardPattern{*rank, suit};
    return std::nullopt;
}

std::string to_string(CardPattern pattern) {
    std::string text(name_of(pattern.rank));
    if (pattern.suit) text += suit_letters[index_of(*pattern.suit)];
    return text;
}

std::string to_string(Card card) {
    return to_string(CardPattern{card.rank, card.suit});
}

std::string_view sign_of(Suit suit) {
    return suit_signs[index_of(suit)];
}

}  // namespace jokerjack
