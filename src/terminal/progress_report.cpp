#include "progress_report.hpp"

#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/habits.hpp"
#include "jokerjack/game/public_session.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/profiles.hpp"
#include "jokerjack/text/unicode.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

void tell_in_one_line(std::string_view title_key, const Parts& parts, const game::Wording& words, std::ostream& out) {
    const RichText told = parts.empty() ? words("cli.progress.nothing") : entries(parts, words);
    out << prose({labelled(words(title_key), told, words)}, words) << '\n';
}

Parts with_hands(const std::vector<game::Favourite>& favourites, const game::Wording& words) {
    Parts parts;
    parts.reserve(favourites.size());
    for (const auto& [item, hands] : favourites)
        parts.push_back(clauses({item.name, words("statistics.hands", {{"hands", hands}})}, words));
    return parts;
}

template <class Spec>
Parts with_stakes(const std::map<std::string, int>& stakes, const std::vector<Spec>& specs,
                  const game::Wording& words) {
    Parts parts;
    for (const auto& [id, stake] : stakes) {
        if (const Spec* spec = find_by_id(specs, id))
            parts.push_back(words("cli.progress.at-stake", {{"name", words.name(*spec)}, {"stake", stake}}));
    }
    return parts;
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
    return prose({feat.task, feat.opens.empty() ? "" : words("feats.opens", {{"items", feat.names_opened()}})}, words);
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
        out << prose({words("cli.progress.no-feats")}, words) << '\n';
        return;
    }
    const auto done = std::ranges::count_if(feats, &game::FeatCard::done);
    const RichText title = words("feats.count", {{"done", done}, {"all", std::ssize(feats)}});
    out << words("cli.join.heading", {{"title", title}}).plain() << '\n';
    for (const game::FeatCard& feat : feats)
        out << "  " << prose({feat.name, feat.progress, task_and_prizes(feat, words)}, words) << '\n';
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
        out << prose({labelled(words(text::key("statistics", key)), std::to_string(figure), words)}, words) << '\n';
    out << prose({words("unlock.cleared", {{"tables", profile.tables_cleared}})}, words) << '\n';
    const auto tell = [&](std::string_view key, const Parts& parts) { tell_in_one_line(key, parts, words, out); };
    tell("statistics.favourite-jokers", with_hands(favourite_jokers(totals, content, words), words));
    tell("statistics.favourite-rankings", with_hands(favourite_rankings(totals, words), words));
    tell("cli.progress.by-deck", with_stakes(profile.stakes_won, content.decks, words));
    tell("cli.progress.by-joker", with_stakes(profile.winning_jokers, content.jokers, words));

    Parts shares;
    shares.reserve(totals.reviews.size() + 1);
    for (const storage::ReviewedRun& review : totals.reviews) {
        shares.push_back(words("cli.progress.review",
                               {ungrouped("run", review.run), {"share", game::show_percent(review.share())}}));
    }
    if (!shares.empty()) shares.push_back(words("cli.progress.in-all", {{"share", best_moves_in_all(totals, words)}}));
    tell("statistics.best-moves", shares);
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
