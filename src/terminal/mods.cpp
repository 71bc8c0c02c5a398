#include <algorithm>
#include <ostream>

#include "commands.hpp"
#include "jokerjack/game/mod_wording.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/storage/mod_survey.hpp"
#include "jokerjack/text/unicode.hpp"
#include "prose.hpp"

namespace jokerjack::terminal {
namespace {

using storage::Json;

/// The name under which the settings know it. One that is off may since have been removed.
std::string mod_to_turn(const std::string& typed, const storage::Resources& resources) {
    std::vector<std::string_view> known(resources.mods_off().begin(), resources.mods_off().end());
    for (const storage::ModFolder& folder : resources.mod_folders()) {
        if (folder.is_named && folder.name == typed)
            throw UserError("the mod " + text::quote(typed) + " is named with --mod, which always loads it");
        if (!folder.is_named) known.push_back(folder.name);
    }
    auto found = std::ranges::find(known, typed);
    if (found == known.end()) found = std::ranges::find(known, text::normalise(typed), text::normalise);
    if (found != known.end()) return std::string(*found);
    throw UserError("there is no folder " + text::quote(typed) + " in " + utf8(resources.installed_mods_folder()) +
                    "." + text::suggestion(typed, known));
}

/// Every name is checked before any is turned.
storage::Resources with_mods_turned(const Invocation& call) {
    if (call.resources.installed_mods_folder().empty())
        throw UserError("--on and --off need --data-dir, in whose settings the choice is kept");
    std::map<std::string, bool> wanted;
    for (const std::string& typed : call.flags.mods_on) wanted[mod_to_turn(typed, call.resources)] = true;
    for (const std::string& typed : call.flags.mods_off) {
        if (wanted.emplace(mod_to_turn(typed, call.resources), false).first->second)
            throw UserError("the mod " + text::quote(typed) + " is named with both --on and --off");
    }

    game::Session session(call.resources, path_of(call.flags.data_directory.value_or("")));
    for (const storage::Notice& notice : session.notices()) {
        if (notice.kind == storage::Notice::Kind::InUse) throw UserError(notice.cause);
        call.streams.error << "jokerjack-cli: " << notice.cause << '\n';
    }
    for (const auto& [name, on] : wanted) session.turn_mod(name, on);
    if (!session.save_fault().empty()) throw UserError(session.save_fault());
    return session.resources();
}

Json mod_report_json(const storage::ModReport& report) {
    const storage::Mod& mod = report.mod;
    const auto if_given = [](const std::string& value) { return value.empty() ? Json() : Json(value); };
    Json items = Json::object();
    for (const storage::ModItem kind : all<storage::ModItem>()) {
        if (!mod.ids[kind].empty()) items.add(name_of(kind), Json::list(mod.ids[kind], std::identity()));
    }
    if (!mod.counts.empty())
        items.add("count", Json::list(mod.counts, [](const CountSystem& system) { return system.id; }));
    const auto language_json = [](const storage::ModLanguage& language) {
        return Json{{"locale", language.locale.tag}, {"name", language.name}};
    };
    const auto fault_json = [](const storage::Problem& problem) {
        return Json{{"file", problem.file}, {"line", problem.line}, {"cause", problem.cause}};
    };
    return {{"id", mod.name},
            {"name", mod.title()},
            {"author", if_given(mod.manifest.author)},
            {"version", if_given(mod.manifest.version)},
            {"folder", if_given(utf8(mod.folder))},
            {"state", name_of(report.state)},
            {"items", items},
            {"languages", Json::list(mod.languages, language_json)},
            {"problems", Json::list(report.problems, fault_json)}};
}

void print_mod_report(const storage::ModReport& report, const Invocation& call) {
    const storage::Mod& mod = report.mod;
    std::ostream& out = call.streams.out;
    const game::Wording words = call.words();
    const RichText state =
        clauses({words.of("cli.mods", report.state), report.is_named ? words("cli.mods.named") : ""}, words);
    Parts credits{mod.manifest.name};
    if (!mod.manifest.version.empty())
        credits.push_back(words("cli.mods.version", {{"version", mod.manifest.version}}));
    if (!mod.manifest.author.empty()) credits.push_back(words("cli.mods.author", {{"author", mod.manifest.author}}));
    const RichText title = with_aside(mod.name, state, words);
    const RichText credit = clauses(credits, words);
    out << (credit.empty() ? title : labelled(title, credit, words)).plain() << '\n';
    if (const std::string contents = game::contents_of(mod, words).plain(); !contents.empty())
        out << "  " << contents << '\n';
    for (const storage::Problem& problem : report.problems) out << "  " << problem.message() << '\n';
}

}  // namespace

int list_mods(const Invocation& call) {
    const bool turns = !call.flags.mods_on.empty() || !call.flags.mods_off.empty();
    const std::vector<storage::ModReport> reports =
        storage::survey_mods(turns ? with_mods_turned(call) : call.resources);
    if (call.flags.json) {
        call.print({{"mods", Json::list(reports, mod_report_json)}});
        return 0;
    }
    for (const storage::ModReport& report : reports) print_mod_report(report, call);
    if (turns) call.tell("cli.mods.turned");
    if (reports.empty()) {
        const Path folder = call.resources.installed_mods_folder();
        call.tell(folder.empty() ? "cli.mods.none" : "cli.mods.none-in", {{"folder", text::one_line(utf8(folder))}});
    }
    return 0;
}

}  // namespace jokerjack::terminal
