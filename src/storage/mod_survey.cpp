#include "jokerjack/storage/mod_survey.hpp"

#include <algorithm>

namespace jokerjack::storage {
namespace {

ModReport report_on(const ModFolder& folder, const Resources& resources) {
    Problems problems;
    ModReport report{.mod = read_mod(folder.path, resources, Scrutiny::Full, problems),
                     .state = folder.is_off ? ModState::Off : ModState::On,
                     .is_named = folder.is_named,
                     .problems = problems.sorted()};
    const auto skipped = std::ranges::find(resources.skipped_mods(), folder.path, &SkippedMod::folder);
    if (skipped == resources.skipped_mods().end()) return report;
    report.state = ModState::Skipped;
    // It may have needed a mod that loads after it, or have been mended since.
    if (report.problems.empty()) report.problems.push_back({.cause = skipped->cause});
    return report;
}

}  // namespace

std::vector<ModReport> survey_mods(const Resources& resources) {
    std::vector<ModReport> reports;
    for (const ModFolder& folder : resources.mod_folders()) reports.push_back(report_on(folder, resources));
    for (const SkippedMod& stray : resources.skipped_mods()) {
        if (!stray.folder.empty()) continue;
        reports.push_back({.mod = {.name = stray.name},
                           .state = ModState::Skipped,
                           .is_a_folder = false,
                           .problems = {{.cause = stray.cause}}});
    }
    return reports;
}

}  // namespace jokerjack::storage
