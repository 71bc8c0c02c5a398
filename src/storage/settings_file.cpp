#include "jokerjack/storage/settings_file.hpp"

#include <algorithm>

#include "bindings_file.hpp"
#include "fields.hpp"
#include "jokerjack/storage/problems.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

constexpr std::size_t most_lines = 1000;
constexpr std::size_t most_lines_in_a_statement = 32;

constexpr auto keys =
    ids("format", "language", "speed", "reduced_motion", "four_colour_suits", "text_size", "fullscreen", "music_volume",
        "effects_volume", "coach", "unlock_everything", "spoken_lines", "hints_seen", "mods_off", "speech",
        "window_place", "judge", "show_count", "count", "key_bindings", "pad_bindings");

/// A '#' is escaped, since `restated` would take it for the start of a comment.
std::string spelt_names(const ModNames& names) {
    std::string list = Json::list(names, std::identity()).text();
    for (std::size_t at = 0; (at = list.find('#', at)) != std::string::npos;) list.replace(at, 1, "\\u0023");
    return list;
}

ModNames read_mod_names(const Node& list) {
    ModNames names;
    for (const Node& name : list.items()) names.insert(text::one_line(name.text()));
    return names;
}

std::string spelt_place(const WindowPlace& place) {
    return Json::list(std::array{place.x, place.y, place.width, place.height}, std::identity()).text();
}

WindowPlace read_window_place(const Node& list) {
    constexpr int farthest = 32'767;  // No window system counts further.
    const std::span<const Node> parts = list.items();
    if (parts.size() != 4) list.fail("'window_place' must be four numbers: left, top, width and height");
    return {parts[0].integer(-farthest, farthest), parts[1].integer(-farthest, farthest), parts[2].integer(1, farthest),
            parts[3].integer(1, farthest)};
}

/// In the order of `keys`, and empty for one that is left out. Flags, numbers, plain words and lists of them are
/// spelt alike in JSON and TOML.
std::array<std::string, keys.size()> spelt(const Settings& settings, std::span<const std::string> unknown_hints) {
    const auto spell = [](const Json& value) { return value.text(); };
    Json hints = strings_to_json(unknown_hints);
    for (const Hint hint : all<Hint>()) {
        if (settings.hints_seen.contains(hint)) hints.push(name_of(hint));
    }
    return {spell(settings_format),
            settings.language ? spell(settings.language->tag) : "",
            spell(settings.speed),
            spell(settings.reduced_motion),
            spell(settings.four_colour_suits),
            spell(name_of(settings.text_size)),
            spell(settings.fullscreen),
            spell(settings.music_volume),
            spell(settings.effects_volume),
            spell(name_of(settings.coach)),
            spell(settings.unlock_everything),
            spell(settings.spoken_lines),
            spell(hints),
            settings.mods_off.empty() ? "" : spelt_names(settings.mods_off),
            settings.speech ? spell(true) : "",
            settings.window_place ? spelt_place(*settings.window_place) : "",
            settings.judge == Settings().judge ? "" : spell(name_of(settings.judge)),
            settings.show_count ? spell(true) : "",
            settings.count == Settings().count ? "" : spell(settings.count),
            spelt_bindings(settings.keys),
            spelt_bindings(settings.buttons)};
}

void read_setting(const Node& node, Settings& settings) {
    if (node.key == "language") settings.language = read_locale(node);
    if (node.key == "speed") settings.speed = node.decimal(slowest_speed, instant_speed);
    if (node.key == "reduced_motion") settings.reduced_motion = node.flag();
    if (node.key == "four_colour_suits") settings.four_colour_suits = node.flag();
    if (node.key == "text_size") settings.text_size = node.choice<TextSize>();
    if (node.key == "fullscreen") settings.fullscreen = node.flag();
    if (node.key == "music_volume") settings.music_volume = node.integer(0, 100);
    if (node.key == "effects_volume") settings.effects_volume = node.integer(0, 100);
    if (node.key == "coach") settings.coach = node.choice<CoachLevel>();
    if (node.key == "unlock_everything") settings.unlock_everything = node.flag();
    if (node.key == "mods_off") settings.mods_off = read_mod_names(node);
    if (node.key == "spoken_lines") settings.spoken_lines = node.flag();
    if (node.key == "judge") settings.judge = node.choice<Judge>();
    if (node.key == "show_count") settings.show_count = node.flag();
    if (node.key == "count") settings.count = node.id();
    if (node.key == "speech") settings.speech = node.flag();
    if (node.key == "window_place") settings.window_place = read_window_place(node);
    if (node.key == "key_bindings") settings.keys = read_bindings<keymap::Key>(node);
    if (node.key == "pad_bindings") settings.buttons = read_bindings<keymap::Pad>(node);
}

/// Each with its end.
std::vector<std::string> lines_of(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() <= most_lines) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.emplace_back(text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::string joined(std::span<const std::string> lines) {
    return text::join(lines, "");
}

/// How many lines the first statement takes: one, unless it opens a list or a string that a later line closes.
std::size_t statement_length(std::span<const std::string> lines) {
    if (lines[0].find_first_of("[\"'", lines[0].find('=')) == std::string::npos) return 1;
    for (std::size_t count = 1; count <= std::min(lines.size(), most_lines_in_a_statement); ++count) {
        if (Problems().attempt([&] { parse_toml(joined(lines.first(count)), ""); })) return count;
    }
    return 1;
}

bool is_header(const std::string& line) {
    return text::trim(line).starts_with('[') && Problems().attempt([&] { parse_toml(line, ""); });
}

/// The statement with another value, and all its comments.
std::string restated(const std::string& old, const std::string& statement, const std::string& line_end) {
    std::string text = statement;
    for (const std::string& line : lines_of(old)) {
        const std::size_t comment = line.find('#');
        if (comment != std::string::npos)
            text += (text == statement ? "  " : line_end) + text::trim(line.substr(comment));
    }
    return text.empty() ? text : text + line_end;
}

}  // namespace

SettingsFile::SettingsFile(std::string_view bytes, const std::string& file_name) {
    const std::string text = text::from_file(bytes);
    const std::vector<std::string> lines = lines_of(text);
    const auto refuse = [&](const std::string& cause) { throw ProblemFound({file_name, 0, cause}); };
    if (text::trim(text).empty()) refuse("is empty");
    if (text.find('\0') != std::string::npos || text.find_first_of("=#") == std::string::npos)
        refuse("does not hold settings");
    if (lines.size() > most_lines) refuse("has more than " + std::to_string(most_lines) + " lines");
    if (lines[0].ends_with("\r\n")) line_end_ = "\r\n";

    for (std::size_t at = 0, length = 0; at < lines.size() && sections_.empty(); at += length) {
        const auto rest = std::span(lines).subspan(at);
        length = statement_length(rest);
        Statement& statement = statements_.emplace_back(Statement{joined(rest.first(length))});
        try {
            const Node parsed = parse_toml(statement.text, file_name);
            parsed.allow_only(keys);
            if (parsed.find("format") != nullptr) check_format(parsed, settings_format);
            for (const Node& entry : parsed.entries()) take(entry, statement);
        } catch (const ProblemFound& found) {
            faults_.push_back(Problem{file_name, at + 1, found.problem.cause}.message());
            if (statement.key.empty()) statement.is_sound = false;
        }
        if (is_header(rest[0])) {
            statements_.pop_back();
            sections_ = joined(rest);
        }
    }
}

void SettingsFile::take(const Node& entry, Statement& statement) {
    if (std::ranges::count(statements_, entry.key, &Statement::key) > 0)
        entry.fail(text::quote(entry.key) + " is given twice");
    read_setting(entry, settings_);
    if (entry.key == "hints_seen") {
        Problems problems;
        for (const Node& hint : entry.items()) {
            if (!problems.attempt([&] { settings_.hints_seen.insert(hint.choice<Hint>()); }))
                unknown_hints_.push_back(hint.text());
        }
        statement.key = entry.key;
        problems.throw_first();
    }
    statement.key = entry.key;
}

std::string SettingsFile::changed(const Settings& before, const Settings& after) const {
    const bool is_new = statements_.empty() && sections_.empty();
    std::vector<Statement> statements = statements_;
    if (is_new) statements.push_back({"# Jokerjack's settings. You may edit them while the game is closed.\n"});
    if (!statements.empty() &&
        statements.back().text.find_first_of("\r\n", statements.back().text.size() - 1) == std::string::npos)
        statements.back().text += line_end_;

    const auto old_values = spelt(before, unknown_hints_);
    const auto values = spelt(after, unknown_hints_);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!is_new && values[i] == old_values[i]) continue;
        // A faulty line for this key would clash with the new one, so it stays as a comment.
        for (Statement& statement : statements) {
            const std::string key = text::normalise(statement.text.substr(0, statement.text.find('=')));
            if (statement.is_sound || key != keys[i]) continue;
            statement.text = "# " + text::join(lines_of(statement.text), "# ");
        }
        auto place = std::ranges::find(statements, keys[i], &Statement::key);
        if (place == statements.end()) place = statements.emplace(place);
        place->text =
            restated(place->text, values[i].empty() ? "" : std::string(keys[i]) + " = " + values[i], line_end_);
    }
    std::string text;
    for (const Statement& statement : statements) text += statement.text;
    return text + sections_;
}

}  // namespace jokerjack::storage
