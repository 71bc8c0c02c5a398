#include "finery.hpp"

#include <array>
#include <cmath>
#include <numbers>

#include "jokerjack/domain/core/random.hpp"

namespace jokerjack::scenes::finery {
namespace {

constexpr float whole_circle = 2 * std::numbers::pi_v<float>;
constexpr std::array festive{palette::money, palette::ivory, palette::mult,
                             palette::good,  palette::chips, palette::light_brass};

Vec heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// From 0 up to 1.
float scatter(Random& random) {
    return real(random.below(1000)) / 1000;
}

}  // namespace

void paint_sunburst(ui::Canvas& canvas, Vec centre, Colour lit) {
    constexpr int rays = 36;
    const Rect window = canvas.viewport().whole_window();
    const Colour dark = Colour::hex(0x3A0D10);
    canvas.fill(window, dark);
    canvas.glow(centre, {820, 520}, lit, dark);
    const float reach = window.width + window.height;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = whole_circle * real(ray) / rays;
        canvas.polygon(
            std::array{centre, centre + heading(angle - 0.04F) * reach, centre + heading(angle + 0.04F) * reach},
            palette::light_brass.faded(0.16F));
    }
    canvas.glow(centre, {420, 260}, palette::ivory.faded(0.6F), palette::ivory.faded(0));
    for (const float radius : {230.F, 244.F, 400.F, 408.F})
        canvas.ring(centre, radius, palette::light_brass.faded(0.4F), 2);
}

void draw_curtains(ui::Canvas& canvas, float opened) {
    if (opened >= 1) return;
    constexpr int folds = 10;
    const Rect window = canvas.viewport().whole_window();
    const float reach = window.width / 2 * (1 - opened * opened * (3 - 2 * opened));
    for (const Rect half : {window.column(0, reach), window.last_column(reach)}) {
        canvas.fill(half, Colour::hex(0x4A0C16));
        for (int fold = 0; fold < folds; ++fold) {
            const Rect cloth = half.cell(fold, folds);
            canvas.fill(cloth.inset(cloth.width * 0.1F, 0), {Colour::hex(0x6E1420), palette::oxblood});
            canvas.fill(cloth.inset(cloth.width * 0.34F, 0), {palette::oxblood, Colour::hex(0xB5303A)});
        }
        canvas.fill(half.last_row(44).row(0, 14), {palette::light_brass, palette::brass});
    }
}

void draw_bulbs(ui::Canvas& canvas, Rect sign, float time) {
    const int across = static_cast<int>(sign.width / 24);
    const int chased = static_cast<int>(time * 6);
    for (int bulb = 0; bulb <= across; ++bulb) {
        const float along = sign.width * real(bulb) / real(across);
        const bool lit = time >= seconds || (bulb + 2 * chased) % 3 != 0;
        for (const Vec at : {Vec{sign.x + along, sign.y}, Vec{sign.right() - along, sign.bottom()}}) {
            if (lit) canvas.glow(at, {11, 11}, palette::money.faded(0.7F), palette::money.faded(0));
            canvas.disc(at, 3.5F, lit ? Colour::hex(0xFFFBEA) : palette::dull_brass);
        }
    }
}

void draw_fireworks(ui::Canvas& canvas, Rect sky, float time) {
    constexpr int rockets = 20;
    constexpr int stars = 22;
    constexpr float burns_for = 1.3F;
    Random random({"fireworks"}, "finery");
    for (int rocket = 0; rocket < rockets; ++rocket) {
        const Rect side = sky.cell(rocket % 2 * 5, 6);
        const Vec centre{side.x + side.width * scatter(random), side.y + side.height * scatter(random)};
        const float size = 80 + 60 * scatter(random);
        const float age = (time - 0.6F - 0.42F * real(rocket)) / burns_for;
        if (age <= 0 || age >= 1) continue;
        const Colour colour = festive[static_cast<std::size_t>(rocket) % festive.size()].faded(2 * (1 - age));
        const Vec sunk = centre + Vec{0, 26 * age * age};
        canvas.glow(centre, {size, size}, colour.faded(0.6F - 2 * age), colour.faded(0));
        for (int star = 0; star < stars; ++star) {
            const Vec way = heading(whole_circle * real(star) / stars) * (star % 2 == 0 ? size : size * 0.7F);
            canvas.line(sunk + way * ui::ease_out(age - 0.15F), sunk + way * ui::ease_out(age), colour, 2.5F);
            canvas.disc(sunk + way * ui::ease_out(age), 3, palette::white.faded(2 * (1 - age)));
        }
    }
}

void draw_confetti(ui::Canvas& canvas, Rect floor, float time) {
    constexpr std::size_t pieces = 170;
    const float top = canvas.viewport().whole_window().y - 12;
    Random random({"confetti"}, "finery");
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        const Vec rest{floor.x + floor.width * scatter(random), floor.y + floor.height * scatter(random)};
        // Most comes at once, and the rest trails after.
        const float let_go = 0.5F + 7 * std::pow(scatter(random), 3.F);
        const float falls_for = 2.4F + 1.8F * scatter(random);
        const float fallen = std::min(1.F, (time - let_go) / falls_for);
        const float spin = whole_circle * scatter(random) + fallen * 14;
        if (fallen <= 0) continue;
        const Vec at{rest.x + 34 * std::sin(spin / 2) * (1 - fallen), top + (rest.y - top) * fallen};
        const float tumble = fallen < 1 ? 0.25F + 0.75F * std::abs(std::cos(spin * 1.3F)) : 0.45F;
        const auto corner = [&](float angle) {
            return at + Vec{std::cos(spin + angle), std::sin(spin + angle) * tumble} * 7.5F;
        };
        constexpr float half = whole_circle / 2;
        canvas.polygon(std::array{corner(-0.5F), corner(0.5F), corner(half - 0.5F), corner(half + 0.5F)},
                       festive[piece % festive.size()]);
    }
}

}  // namespace jokerjack::scenes::finery
