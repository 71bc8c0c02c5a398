#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "jokerjack/storage/settings.hpp"

namespace jokerjack::storage {

inline constexpr int settings_format = 1;

/// settings.toml as the player left it. Each statement is read by itself, so that a bad one costs only itself, and
/// is kept as written, so that a change made in the game disturbs nothing else.
class SettingsFile {
public:
    /// For when there is no file yet.
    SettingsFile() = default;
    /// Throws a UserError only for a file that is not settings at all, or is from a later release.
    SettingsFile(std::string_view bytes, const std::string& file_name);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// What was passed over, each with its line and cause.
    [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
    /// The file's text, with a new value for each setting in which the two differ.
    [[nodiscard]] std::string changed(const Settings& before, const Settings& after) const;

private:
    struct Statement {
        std::string text;  ///< A line, or the lines of a long list, with their ends.
        std::string key;   ///< Empty unless this is the statement that gives that key its value.
        bool is_sound = true;
    };

    void take(const Node& entry, Statement& statement);

    Settings settings_;
    std::vector<std::string> faults_;
    std::vector<Statement> statements_;
    std::string sections_;  ///< From the first `[header]` on, where no key is ours.
    std::vector<std::string> unknown_hints_;
    std::string line_end_ = "\n";
};

}  // namespace jokerjack::storage
