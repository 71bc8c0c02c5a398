#include "progress_report.hpp"

#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/habits.hpp"
#include "jokerjack/game/public_session.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/profiles.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

void tell_in_one_line(std::string_view title, const std::vector<std::string>& parts, std::ostream& out) {
    out << title << ": " << (parts.empty() ? "nothing yet" : text::join(parts, "; ")) << ".\n";
}

void tell_favourites(std::string_view title, const std::vector<game::Favourite>& favourites, const game::Wording& words,
                     std::ostream& out) {
    std::vector<std::string> parts;
    parts.reserve(favourites.size());
    for (const auto& [item, hands] : favourites)
        parts.push_back((item.name + ", " + words("statistics.hands", {{"hands", hands}})).plain());
    tell_in_one_line(title, parts, out);
}

template <class Spec>
void tell_best_stakes(std::string_view title, const std::map<std::string, int>& stakes, const std::vector<Spec>& specs,
                      const game::Wording& words, std::ostream& out) {
    std::vector<std::string> parts;
    for (const auto& [id, stake] : stakes) {
        if (const Spec* spec = find_by_id(specs, id))
            parts.push_back(words.name(*spec).plain() + ", stake " + std::to_string(stake));
    }
    tell_in_one_line(title, parts, out);
}

Json best_stakes_json(const std::map<std::string, int>& stakes) {
    Json json = Json::object();
    for (const auto& [id, stake] : stakes) json.add(id, stake);
    return json;
}

Json progress_json(const game::Session& session) {
    const storage::Profile& profile = session.save().profile;
    const storage::Statistics& totals = session.save().statistics;
    const game::Wording words = session.todays_words();
    const auto standing = [](const game::FeatCard& feat) {
        return Json(feat_json(feat).add("reached", feat.reached).add("done", feat.done));
    };
    const auto favourite = [](const game::Favourite& each) {
        return Json{{"id", each.item.id}, {"hands", each.hands}};
    };
    const auto review = [](const storage::ReviewedRun& each) {
        return Json{{"run", each.run}, {"decisions", each.decisions}, {"best_moves", each.best_moves}};
    };
    return {
        {"tables_cleared", profile.tables_cleared},
        {"feats", Json::list(session.unlocks().feats(words), standing)},
        {"runs", totals.runs},
        {"wins", totals.wins},
        {"furthest_ante", totals.furthest_ante},
        {"win_streak", totals.win_streak},
        {"best_win_streak", totals.best_win_streak},
        {"best_hand_streak", totals.best_hand_streak},
        {"favourite_jokers", Json::list(favourite_jokers(totals, *session.resources().content(), words), favourite)},
        {"favourite_rankings", Json::list(favourite_rankings(totals, words), favourite)},
        {"deck_stakes", best_stakes_json(profile.stakes_won)},
        {"joker_stakes", best_stakes_json(profile.winning_jokers)},
        {"reviews", Json::list(totals.reviews, review)}};
}

void review_saved_run(game::Session& session) {
    if (!session.save().run) throw UserError("--review: there is no saved run");
    const odds::Review review = *game::PublicSession(session).review_of_run()({}, {});
    session.note_review(review.decisions, review.best_moves);
    if (!session.save_fault().empty()) throw UserError("the review is not saved: " + session.save_fault());
}

}  // namespace

std::string task_and_prizes(const game::FeatCard& feat, const game::Wording& words) {
    std::string task = text::sentence(feat.task.plain());
    if (feat.opens.empty()) return task;
    return task + ' ' + text::sentence(words("feats.opens", {{"items", feat.names_opened()}}).plain());
}

Json feat_json(const game::FeatCard& feat) {
    Json jokers = Json::list();
    Json decks = Json::list();
    for (const game::Item& item : feat.opens) (item.kind == game::ItemKind::Deck ? decks : jokers).push(item.id);
    return {{"id", feat.id},     {"name", feat.name.plain()}, {"description", feat.task.plain()},
            {"goal", feat.goal}, {"jokers", jokers},          {"decks", decks}};
}

void tell_feats(const game::Session& session, std::ostream& out) {
    const game::Wording words = session.todays_words();
    const std::vector<game::FeatCard> feats = session.unlocks().feats(words);
    if (feats.empty()) {
        out << "This rulebook has no feats.\n";
        return;
    }
    const auto done = std::ranges::count_if(feats, &game::FeatCard::done);
    out << words("feats.count", {{"done", done}, {"all", std::ssize(feats)}}).plain() << ":\n";
    for (const game::FeatCard& feat : feats)
        out << "  " << feat.name.plain() << ". " << feat.progress.plain() << ". " << task_and_prizes(feat, words)
            << '\n';
}

void tell_statistics(const game::Session& session, std::ostream& out) {
    const storage::Profile& profile = session.save().profile;
    const storage::Statistics& totals = session.save().statistics;
    const Content& content = *session.resources().content();
    const game::Wording words = session.todays_words();
    for (const auto& [key, figure] : {std::pair{"played", totals.runs},
                                      {"won", totals.wins},
                                      {"furthest", totals.furthest_ante},
                                      {"win-streak", totals.win_streak},
                                      {"best-win-streak", totals.best_win_streak},
                                      {"best-hand-streak", totals.best_hand_streak}})
        out << words(text::key("statistics", key)).plain() << ": " << figure << ".\n";
    out << words("unlock.cleared", {{"tables", profile.tables_cleared}}).plain() << ".\n";
    tell_favourites("Favourite jokers", favourite_jokers(totals, content, words), words, out);
    tell_favourites("Favourite rankings", favourite_rankings(totals, words), words, out);
    tell_best_stakes("Best wins by deck", profile.stakes_won, content.decks, words, out);
    tell_best_stakes("Best wins by joker", profile.winning_jokers, content.jokers, words, out);

    std::vector<std::string> shares;
    shares.reserve(totals.reviews.size() + 1);
    for (const storage::ReviewedRun& review : totals.reviews)
        shares.push_back("run " + std::to_string(review.run) + ", " + game::show_percent(review.share()));
    if (!shares.empty()) shares.push_back("in all, " + best_moves_in_all(totals, words).plain());
    tell_in_one_line(words("statistics.best-moves").plain(), shares, out);
}

int report_progress(const Invocation& call) {
    if (call.flags.data_directory.value_or("").empty()) throw UserError("progress needs --data-dir, where it is kept");
    const Path directory = path_of(*call.flags.data_directory);
    if (!platform::exists(directory)) throw UserError("--data-dir: there is no folder " + text::quote(utf8(directory)));
    // A session would make a profile that it does not find, where a report should refuse.
    const std::optional<std::string> profile =
        call.flags.profile ? std::optional(storage::Profiles(directory).named(*call.flags.profile).name) : std::nullopt;
    game::Session session(call.resources, directory, profile);
    call.give_language_to(session);
    report_notices(session, call.streams.error);
    if (call.flags.review) review_saved_run(session);
    if (call.flags.json) {
        call.print(progress_json(session));
    } else {
        tell_feats(session, call.streams.out);
        tell_statistics(session, call.streams.out);
    }
    return 0;
}

}  // namespace jokerjack::terminal
