#include "jokerjack/scenes/feat_banner.hpp"

#include "../parts/feat_art.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float seconds_to_read_a_feat = 5;
constexpr Rect feat_banner_box{420, 10, 600, 116};

}  // namespace

bool FeatBanner::update(const Context& context, ui::Tick tick, bool held) {
    const std::vector<const FeatSpec*>& news = context.session.new_feats();
    if (!card_) {
        if (held || announced_ >= news.size()) return false;
        card_ = context.session.unlocks().card_of(*news[announced_++], context.session.todays_words());
        seconds_left_ = seconds_to_read_a_feat;
        arrival_ = {tick.still ? 1.F : 0.F};
        context.play("lesson", 7);
        return true;
    }
    seconds_left_ -= tick.real_seconds;
    const bool moving = arrival_.chase(seconds_left_ > 0 ? 1 : 0, tick, 0.005F);
    const bool has_left = seconds_left_ <= 0 && !moving;
    if (has_left) card_.reset();
    return moving || has_left;
}

void FeatBanner::compose(Frame& frame) const {
    if (!card_) return;
    draw_feat_news(frame, *card_, feat_banner_box.moved({0, (arrival_.value - 1) * (feat_banner_box.bottom() + 10)}));
}

}  // namespace jokerjack::scenes
