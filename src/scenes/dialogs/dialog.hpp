#pragma once

#include "../parts/art.hpp"
#include "../screens.hpp"

namespace jokerjack::scenes {

/// A titled panel over the dimmed scene.
class Dialog : public Scene {
public:
    Dialog(Context& context, std::string_view name, Vec size) : Scene(context), name_(name), size_(size) {}

    [[nodiscard]] std::string_view name() const final { return name_; }
    bool update(ui::Tick tick) final;
    void compose(Frame& frame) final;

protected:
    [[nodiscard]] virtual RichText title(const game::Wording& words) const { return words(text::key(name_, "title")); }
    virtual void compose_content(Frame& frame, Rect area) = 0;
    /// The buttons along the foot. By default, one that closes the dialog.
    virtual std::vector<Button> buttons(const Frame& frame);
    /// True if the content looks different now.
    virtual bool animate(ui::Tick /*tick*/) { return false; }

    void close() const { context().scenes.close_overlay(); }
    [[nodiscard]] Button close_button(const Frame& frame, std::string_view label_key, bool is_default) const;
    /// In place of an answer from another thread: that it is on its way or, given a `failure`, that it will not come.
    static void compose_no_answer(Frame& frame, Rect area, const std::string* failure, std::string_view failed_key);
    /// A row of buttons of which one is chosen.
    static void tabs(Frame& frame, Rect row, const std::vector<RichText>& labels, std::size_t& chosen);
    /// Adds buttons that turn the pages, if there are several.
    static void add_pager(const Frame& frame, std::vector<Button>& row, int& page, int pages);

private:
    std::string_view name_;
    Vec size_;
    float arrived_ = 0;
};

}  // namespace jokerjack::scenes
