#include <array>

#include "../guided_navigation.hpp"
#include "../parts/wares.hpp"
#include "dialog.hpp"
#include "jokerjack/game/guide.hpp"
#include "jokerjack/game/player_input.hpp"

namespace jokerjack::scenes {
namespace {

struct GuidePage {
    std::string_view id;
    std::string_view cards;  ///< Its illustration.
};

constexpr std::array<GuidePage, 9> guide_pages{{
    {"goal", "AS KH"},
    {"moves", "9C 8D 4H"},
    {"scoring", "KS 7S 4D"},
    {"shop", ""},
    {"tricks", ""},
    {"thirty", "AH 10S"},
    {"duel", "7H 7S 7D"},
    {"casino", "8S 8H"},
    {"controls", "JC QD"},
}};

std::vector<Ware> guide_picture(const GuidePage& page, const Content& content) {
    std::vector<Ware> wares;
    const Overloaded ware_of{[](const JokerSpec& joker) { return Ware(Joker{&joker}); },
                             [](const auto& spec) { return Ware(&spec); }};
    const auto add = [&](const auto& specs, std::size_t count) {
        for (std::size_t i = 0; i < std::min(count, specs.size()); ++i) wares.push_back(ware_of(specs[i]));
    };
    for (const CardPattern card : game::parse_cards(page.cards)) wares.emplace_back(Card{card.rank, *card.suit});
    if (page.id == "shop") add(content.jokers, 3);
    if (page.id == "tricks") {
        add(content.packs, 1);
        wares.emplace_back(Card{Rank::Ace, Suit::Spades, {}, Enhancement::Gilded});
        add(content.tricks, 1);
    }
    return wares;
}

/// What the page on controls calls each key and button.
text::Arguments control_names(const ui::InputMap& map) {
    text::Arguments names{{"confirm_key", map.key_name(InputAction::Confirm)},
                          {"next_key", map.key_name(InputAction::FocusNext)},
                          {"back_key", map.key_name(InputAction::Back)},
                          {"fullscreen_key", map.key_name(InputAction::Fullscreen)},
                          {"confirm_button", map.button_name(InputAction::Confirm)},
                          {"back_button", map.button_name(InputAction::Back)},
                          {"hit_button", map.button_name(InputAction::Hit)},
                          {"stay_button", map.button_name(InputAction::Stay)},
                          {"double_button", map.button_name(InputAction::Double)},
                          {"split_button", map.button_name(InputAction::Split)}};
    for (text::Argument& name : names) {
        if (name.value.empty()) name.value = "—";
    }
    return names;
}

class GuideDialog final : public Dialog {
public:
    GuideDialog(Context& context, Mode mode) : Dialog(context, "guide", {1080, 640}) {
        if (mode == Mode::Run) return;
        const auto page = std::ranges::find(guide_pages, session().saved_seat()->id, &GuidePage::id);
        page_ = static_cast<std::size_t>(
            (page != guide_pages.end() ? page : std::ranges::find(guide_pages, "casino", &GuidePage::id)) -
            guide_pages.begin());
    }

private:
    void compose_content(Frame& frame, Rect area) override {
        std::vector<RichText> labels;
        labels.reserve(guide_pages.size());
        for (const GuidePage& page : guide_pages) labels.push_back(frame.words(text::key("guide", page.id, "tab")));
        tabs(frame, area.row(8, 38), labels, page_);

        const GuidePage& page = guide_pages[page_];
        const Rect body = area.last_row(area.height - 64);
        const Rect picture = body.column(0, 270);
        frame.canvas.fill(picture, {green_felt, green_felt.towards(palette::black, 0.55F)}, 10);
        frame.canvas.outline(picture, palette::dull_brass, 1, 10);
        illustrate(frame, page, picture.centre());
        const text::Arguments names = page.id == "controls" ? control_names(frame.controls.input_map)
                                                            : game::guide_figures(*session().resources().content());
        frame.canvas.text(frame.words(text::key("guide", page.id, "text"), names), body.after(298),
                          styles::lead.aligned(Align::Start));
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector row{close_button(frame, "dialog.close", true)};
        if (session().guiding()) return row;
        row.insert(row.begin(), {.id = "guide-table",
                                 .label = frame.words("guided.title"),
                                 .press = [this] { go_to_guided_table(context()); },
                                 .look = Look::Jade,
                                 .action = InputAction::Learn});
        return row;
    }

    void illustrate(Frame& frame, const GuidePage& page, Vec centre) const {
        const std::vector<Ware> wares = guide_picture(page, *session().resources().content());
        const std::size_t count = wares.size();
        for (std::size_t i = 0; i < count; ++i) {
            const float out = real(i) - real(count - 1) / 2;
            const Rect box = Rect::around(centre + Vec{48 * out, 9 * out * out}, card_size * 1.2F);
            const ui::Pose pose{.degrees = 10 * out};
            draw_shadow(frame.canvas, box.moved({2, 4}), pose);
            draw_ware(frame, wares[i], box, pose);
        }
    }

    std::size_t page_ = 0;
};

}  // namespace

ScenePointer guide_dialog(Context& context, Mode mode) {
    return std::make_unique<GuideDialog>(context, mode);
}

}  // namespace jokerjack::scenes
