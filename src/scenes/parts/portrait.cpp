#include "portrait.hpp"

#include "jokerjack/storage/mod.hpp"

namespace jokerjack::scenes {
namespace {

bool has_only_an_emblem(const storage::Resources& resources, const std::string& id) {
    return std::ranges::any_of(resources.mods(), [&](const auto& mod) {
        return mod->pictures.contains(storage::boss_emblem(id)) &&
               !mod->pictures.contains("portraits/" + id + "/figure");
    });
}

}  // namespace

void draw_portrait(ui::Canvas& canvas, std::string_view id, Rect box, Expression expression, const ui::Pose& pose) {
    const std::string folder = "portraits/" + std::string(id) + "/";
    canvas.picture(folder + "figure", box, pose);
    canvas.picture(folder + std::string(name_of(expression)), box, pose);
}

void draw_portrait(Frame& frame, const DealerSpec& dealer, Rect box, Expression expression, const ui::Pose& pose) {
    draw_portrait(frame.canvas, dealer.id, box, expression, pose);
    if (!has_only_an_emblem(frame.context.session.resources(), dealer.id)) return;
    const float side = std::round(box.width * 0.42F);
    frame.canvas.picture(storage::boss_emblem(dealer.id), box.last_row(side).last_column(side), {.tint = pose.tint});
}

}  // namespace jokerjack::scenes
