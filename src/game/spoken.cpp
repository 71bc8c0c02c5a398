#include "jokerjack/game/spoken.hpp"

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::game {
namespace {

constexpr std::string_view bullet = "♦ ";

constexpr std::pair<std::string_view, std::string_view> signs_with_words[] = {{"×", "times"},
                                                                              {"≈", "about"},
                                                                              {"−", "minus"},
                                                                              {"½", "half"},
                                                                              {"←", "left"},
                                                                              {"→", "right"},
                                                                              {"↑", "up"},
                                                                              {"↓", "down"},
                                                                              {text::chips_sign, "chips"},
                                                                              {text::mult_sign, "mult"}};

/// `words` is asked only if the sign is there.
void put_into_words(std::string& line, std::string_view sign, const auto& words) {
    for (std::size_t at = 0; (at = line.find(sign, at)) != std::string::npos;) {
        const std::string said = words();
        line.replace(at, sign.size(), said);
        at += said.size();
    }
}

}  // namespace

std::string pronounced(std::string_view written, const Wording& words) {
    std::vector<std::string> sentences = text::split(written, U"\n");
    for (std::string& each : sentences) {
        if (each.starts_with(bullet)) each.erase(0, bullet.size());
    }
    for (std::size_t i = 0; i + 1 < sentences.size(); ++i) sentences[i] = text::sentence(sentences[i]);
    std::string line = text::one_line(text::join(sentences, " "));

    for (const Suit suit : all<Suit>()) {
        if (line.find(sign_of(suit)) == std::string::npos) continue;
        const RichText suit_name = words.of("spoken.suit", suit);
        for (const Rank rank : all<Rank>()) {
            put_into_words(line, short_name({rank, suit}), [&] {
                const bool is_numbered = rank != Rank::Ace && rank <= Rank::Ten;
                const RichText rank_name =
                    is_numbered ? name_of(rank) : words(text::key("spoken.rank", text::normalise(name_of(rank))));
                return " " + words("spoken.card", {{"rank", rank_name}, {"suit", suit_name}}).plain();
            });
        }
        put_into_words(line, sign_of(suit), [&] { return " " + suit_name.plain(); });
    }
    for (const auto& sign : signs_with_words)
        put_into_words(line, sign.first,
                       [&] { return " " + words(text::key("spoken.sign", sign.second)).plain() + " "; });
    // eSpeak takes what stands between two brackets for phonemes.
    put_into_words(line, "[", [] { return "("; });
    put_into_words(line, "]", [] { return ")"; });
    line = text::join(text::split(line, U" "), " ");
    put_into_words(line, " · ", [] { return ", "; });
    put_into_words(line, " ,", [] { return ","; });
    put_into_words(line, " .", [] { return "."; });
    return line;
}

}  // namespace jokerjack::game
