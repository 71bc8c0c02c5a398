#include "page.hpp"

#include <algorithm>
#include <cmath>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

bool lies_within(const ui::Passage& passage, const ui::Control& control) {
    constexpr float overhang = 30;
    return passage.box.width > 0 && passage.box.width <= control.box.width + overhang &&
           control.box.contains(passage.box.centre());
}

/// As a figure does after its name.
bool continues_row(const ui::Passage& next, const ui::Passage& before) {
    return next.heard == before.heard && next.box.x > before.box.x && before.box.width > 0 &&
           std::abs(next.box.centre().y - before.box.centre().y) < 4;
}

}  // namespace

SpokenPage::SpokenPage(ui::Transcript transcript, const ui::Controls& controls, game::Wording words)
    : transcript_(std::move(transcript)), controls_(controls), words_(words) {
    // A dash is an empty place, and a text painted twice has a shadow.
    std::erase_if(transcript_,
                  [](const ui::Passage& each) { return each.heard == ui::Heard::Never || each.text == "–"; });
    const auto repeats = std::ranges::unique(transcript_, [](const ui::Passage& one, const ui::Passage& other) {
        return one.text == other.text && one.box.overlaps(other.box);
    });
    transcript_.erase(repeats.begin(), repeats.end());

    const ui::Passage* last_prose = nullptr;
    for (const ui::Passage& passage : transcript_) {
        const ui::Control* owner = owner_of(passage);
        if (owner == nullptr && last_prose != nullptr && continues_row(passage, *last_prose)) {
            lines_.back().text.append(", ").append(passage.text);
        } else if (owner == nullptr) {
            lines_.push_back({passage.text, passage.heard, passage.is_aside});
        } else if (const auto named = std::ranges::find(lines_, owner, &Line::control); named == lines_.end()) {
            lines_.push_back({name(*owner), passage.heard, passage.is_aside, owner});
        } else {
            named->heard = std::min(named->heard, passage.heard);
        }
        last_prose = owner == nullptr ? &passage : nullptr;
    }
}

const ui::Control* SpokenPage::owner_of(const ui::Passage& passage) const {
    const ui::Control* owner = nullptr;
    for (const ui::Control& control : controls_.all()) {
        const bool acts = !control.pointer_only && (control.press || control.type);
        if (acts && lies_within(passage, control)) owner = &control;
    }
    return owner;
}

std::string SpokenPage::name(const ui::Control& control) const {
    std::vector<std::string> parts;
    for (const ui::Passage& passage : transcript_) {
        if (!lies_within(passage, control)) continue;
        const ui::Control* owner = owner_of(passage);
        if (owner == nullptr || owner == &control || control.pointer_only) parts.push_back(passage.text);
    }
    const std::string title = control.tip.title.plain();
    if (text::join(parts, ", ").find(title) == std::string::npos) parts.insert(parts.begin(), title);
    return text::join(parts, ", ");
}

std::string SpokenPage::offer(const ui::Control& control) const {
    const std::string label = name(control);
    if (!control.enabled) return words_("speech.disabled", {{"name", label}}).plain();
    const std::string key = controls_.badge(control.action);
    return key.empty() ? label : words_("speech.with-key", {{"name", label}, {"key", key}}).plain();
}

std::string SpokenPage::help(const ui::Control& control) const {
    const std::string_view kind = control.adjust ? "speech.stepper" : control.type ? "speech.field" : "";
    const std::string tip = control.tip.body.plain();
    const bool is_told = name(control).find(tip) != std::string::npos;
    return text::trim((kind.empty() ? "" : words_(kind).plain() + "\n") + (is_told ? "" : tip));
}

}  // namespace jokerjack::scenes
