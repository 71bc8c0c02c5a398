#include "shopkeeper.hpp"

namespace jokerjack::scenes {
namespace {

// Within the parlour.
constexpr Rect shopkeeper_face{804, 152, 80, 84};
constexpr Rect shopkeeper_speech{786, 66, 174, 78};

}  // namespace

Shopkeeper::Shopkeeper(const Context& context)
    : character_(context, "shopkeeper"), turn_(context.session.run_status().finished_tables.size()) {
    character_.say("greeting", turn_);
}

void Shopkeeper::react(Expression look, std::string_view cue) {
    character_.flash(look);
    character_.say(cue, ++turn_);
}

void Shopkeeper::perform(const Event& event) {
    const auto sold = [this](std::string_view cue) {
        if (std::exchange(selling_, false)) react(Expression::Pleased, cue);
    };
    std::visit(
        Overloaded{
            [&](const WareBought&) { selling_ = true; },
            [&](const JokerGained& gained) { sold(gained.joker.spec->rarity >= Rarity::Rare ? "rare" : "joker"); },
            [&](const TrickGained&) { sold("trick"); },
            [&](const LessonLearned&) { sold("lesson"); },
            [&](const PerkBought&) { sold("perk"); },
            [&](const PackOpened&) { sold("pack"); },
            [&](const CardAdded&) { sold("card"); },
            [&](const JokerSold&) { react(Expression::Stung, "returned"); },
            [&](const TrickSpent& spent) {
                if (spent.sold) react(Expression::Stung, "returned");
            },
            [&](const ShopStocked&) { react(Expression::Blink, "reroll"); },
            [&](const BossChanged&) { react(Expression::Pleased, "boss"); },
            [](const auto&) {},
        },
        event);
}

void Shopkeeper::draw(Frame& frame, Rect room) const {
    const Vec corner{room.x, room.y};
    const Rect face = shopkeeper_face.moved(corner);
    draw_portrait(frame.canvas, character_.id(), face, character_.expression());
    character_.draw_speech(frame, shopkeeper_speech.moved(corner), face.centre());
}

}  // namespace jokerjack::scenes
