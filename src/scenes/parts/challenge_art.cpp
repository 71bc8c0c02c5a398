#include "challenge_art.hpp"

#include "jokerjack/game/challenges.hpp"
#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {

void draw_challenge(Frame& frame, const ChallengeSpec& challenge, Rect box) {
    const storage::Resources& resources = frame.context.session.resources();
    const std::string own = "challenges/" + challenge.id;
    if (std::ranges::any_of(resources.mods(), [&](const auto& mod) { return mod->pictures.contains(own); }))
        return frame.canvas.picture(own, box);
    if (const JokerSpec* joker = resources.content()->find_joker(challenge.poster))
        return draw_poster(frame, joker->id, joker->rarity, box);
    frame.canvas.picture(picture_of(frame, ItemKind::Deck, challenge.deck), box);
}

RichText listed_challenge_rules(const ChallengeSpec& challenge, const Content& content, const game::Wording& words) {
    // A mod's may have any number.
    constexpr std::size_t most_lines = 8;
    std::vector<RichText> rules = game::challenge_rules(challenge, content, words);
    if (rules.size() > most_lines) {
        const auto left_out = static_cast<int>(rules.size() - most_lines + 1);
        rules.resize(most_lines);
        rules.back() = words("challenges.more-rules", {{"count", left_out}});
    }
    RichText lines;
    for (const RichText& rule : rules) lines += RichText(lines.empty() ? "♦ " : "\n♦ ", Tone::Faint) + rule;
    return lines;
}

ui::Tip challenge_tip(const ChallengeSpec& challenge, const Content& content, const game::Wording& words) {
    return {words.name(challenge),
            words.describe(challenge, content) + "\n" + listed_challenge_rules(challenge, content, words)};
}

RichText challenges_standing(const Frame& frame) {
    const game::PublicSession& session = frame.context.session;
    const std::vector<ChallengeSpec>& challenges = session.resources().content()->challenges;
    const auto won = std::ranges::count_if(challenges, [&](const ChallengeSpec& challenge) {
        return session.profile().challenges_won.contains(challenge.id);
    });
    return frame.words("challenges.standing", {{"won", won}, {"all", std::ssize(challenges)}});
}

}  // namespace jokerjack::scenes
