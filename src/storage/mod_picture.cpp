#include "mod_picture.hpp"

#include <algorithm>

#include "form.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/platform/log.hpp"
#include "jokerjack/text/unicode.hpp"
#include "mod_folder.hpp"

namespace jokerjack::storage {
namespace {

std::string read_png_file(const Path& file) {
    std::error_code unknown;
    if (std::filesystem::file_size(file, unknown) > mod_limits::picture_bytes && !unknown) {
        throw UserError("is larger than the limit of " + std::to_string(mod_limits::picture_bytes / 1024) + " KiB");
    }
    return platform::read_file(file, mod_limits::picture_bytes);
}

std::string nearest_file(const Path& missing) {
    const Path folder = missing.parent_path();
    if (kind_of(resolved(folder)) != std::filesystem::file_type::directory) return {};
    const std::vector<std::string> names = names_in(folder);
    const std::string wanted = utf8(missing.filename());
    for (const std::string& name : names) {
        const bool alike = text::normalise(name) == text::normalise(wanted) || name == wanted + ".png";
        if (alike) return " Did you mean " + text::quote(name) + "?";
    }
    return text::suggestion(wanted, std::vector<std::string_view>(names.begin(), names.end()));
}

void check_picture_file(const Path& file) {
    if (!platform::exists(file)) throw UserError("is not in the mod's folder." + nearest_file(file));
    platform::decode_png(read_png_file(file), mod_limits::picture_side);
}

}  // namespace

std::string read_picture(const Node& picture, const Path& folder, Scrutiny scrutiny) {
    std::string relative = text::trim(picture.text());
    try {
        const Path file = path_within(folder, relative);
        if (scrutiny == Scrutiny::Full) check_picture_file(file);
    } catch (const UserError& fault) {
        picture.fail("the picture " + text::quote(relative) + " " + text::one_line(fault.what()));
    }
    return relative;
}

void read_portrait(const Node& portrait, std::string_view id, Mod& mod, Scrutiny scrutiny, Problems& problems) {
    const auto as_layer = [&](std::string_view layer) {
        return [&, layer](const Node& path) {
            mod.pictures["portraits/" + std::string(id) + "/" + std::string(layer)] =
                read_picture(path, mod.folder, scrutiny);
        };
    };
    if (portrait.kind != Node::Kind::Table) {
        problems.attempt([&] { as_layer("figure")(portrait); });
        return;
    }
    constexpr auto expressions = ids("calm", "blink", "pleased", "stung");
    Form form(portrait, problems, ids("figure"), expressions);
    form.need("figure", as_layer("figure"));
    for (const std::string_view expression : expressions) form.may(expression, as_layer(expression));
}

std::string boss_emblem(std::string_view id) {
    // These emblems are newer than mods, whose bosses may have had the ids first. No id holds an underscore.
    const bool is_a_tables = std::ranges::count(ids("high", "high-finale"), id) > 0;
    return (is_a_tables ? "emblems/boss_" : "emblems/") + std::string(id);
}

std::optional<platform::Bitmap> mod_picture(const Resources& resources, std::string_view name) {
    for (const auto& mod : resources.mods()) {
        const auto picture = mod->pictures.find(name);
        if (picture == mod->pictures.end()) continue;
        // The folder may have changed since launch, so everything is checked afresh.
        try {
            return platform::decode_png(read_png_file(path_within(mod->folder, picture->second)),
                                        mod_limits::picture_side);
        } catch (const UserError& fault) {
            log::warn("the picture " + text::quote(picture->second) + " of the mod " + text::quote(mod->name) +
                      " is not shown: " + fault.what());
        }
    }
    return std::nullopt;
}

}  // namespace jokerjack::storage
