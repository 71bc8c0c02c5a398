#pragma once

#include "jokerjack/storage/resources.hpp"
#include "jokerjack/ui/guest_picture.hpp"

namespace jokerjack::scenes {

/// The picture of a mod's item, or a stand-in if it has none. Empty for any other kind of name.
std::optional<ui::GuestPicture> mod_art(const storage::Resources& resources, std::string_view name);

}  // namespace jokerjack::scenes
