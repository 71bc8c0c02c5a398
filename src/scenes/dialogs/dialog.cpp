#include "dialog.hpp"

namespace jokerjack::scenes {

bool Dialog::update(ui::Tick tick) {
    const bool arriving = arrived_ < 1;
    ui::approach(arrived_, 1, 6, tick);
    return animate(tick) || arriving;
}

void Dialog::compose(Frame& frame) {
    ui::Canvas& canvas = frame.canvas;
    const float arrived = ui::ease_out(arrived_);
    canvas.fill(canvas.viewport().whole_window(), palette::black.faded(0.68F * arrived));
    canvas.opacity = arrived;
    canvas.shift = {0, 22 * (1 - arrived)};

    const Rect box = Rect::around(ui::stage.centre(), size_);
    panel(canvas, box);
    canvas.text(title(frame.words), box.inset(44, 0).row(18, 46), styles::title.in(palette::light_brass));
    canvas.picture("ornaments/divider", Rect::around({box.centre().x, box.y + 72}, {280, 16}));
    compose_content(frame, {box.x + 34, box.y + 90, box.width - 68, box.height - 182});

    std::vector<Button> row = buttons(frame);
    const Rect foot =
        Rect::around({box.centre().x, box.bottom() - 48}, {std::min(box.width - 88, 220 * real(row.size())), 46});
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i].box = foot.cell(i, row.size(), 14);
        if (row[i].is_default) row[i].look = Look::Brass;
        button(frame, row[i]);
    }
    canvas.opacity = 1;
    canvas.shift = {};
}

std::vector<Button> Dialog::buttons(const Frame& frame) {
    return {close_button(frame, "dialog.close", true)};
}

Button Dialog::close_button(const Frame& frame, std::string_view label_key, bool is_default) const {
    return {.id = "close",
            .label = frame.words(label_key),
            .press = [this] { close(); },
            .action = InputAction::Back,
            .is_default = is_default};
}

void Dialog::compose_no_answer(Frame& frame, Rect area, const std::string* failure, std::string_view failed_key) {
    if (failure == nullptr)
        return frame.canvas.text(frame.words("coach.working"), area, styles::lead.in(palette::faint));
    report_failure(frame, Rect::around(area.centre(), {560, 64}), failed_key, *failure);
}

void Dialog::tabs(Frame& frame, Rect row, const std::vector<RichText>& labels, std::size_t& chosen) {
    for (std::size_t i = 0; i < labels.size(); ++i) {
        button(frame, {.id = "tab-" + std::to_string(i),
                       .box = row.cell(i, labels.size(), 8),
                       .label = labels[i],
                       .press = [&chosen, i] { chosen = i; },
                       .look = chosen == i ? Look::Jade : Look::Lacquer,
                       .action = nth_choice(i)});
        if (chosen == i) frame.canvas.aside(frame.words("speech.chosen"), row.cell(i, labels.size(), 8));
    }
}

void Dialog::add_pager(const Frame& frame, std::vector<Button>& row, int& page, int pages) {
    if (pages <= 1) return;
    row.insert(row.begin(), {{.id = "page-back",
                              .label = "←",
                              .spoken = frame.words("speech.previous-page"),
                              .press = [&page] { --page; },
                              .action = InputAction::PreviousPage,
                              .why_not = page == 0 ? frame.words("dialog.first-page") : RichText()},
                             {.id = "page-on",
                              .label = "→",
                              .spoken = frame.words("speech.next-page"),
                              .press = [&page] { ++page; },
                              .action = InputAction::NextPage,
                              .why_not = page + 1 == pages ? frame.words("dialog.last-page") : RichText()}});
}

}  // namespace jokerjack::scenes
