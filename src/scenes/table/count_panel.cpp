#include "count_panel.hpp"

#include "jokerjack/game/trainer_words.hpp"

namespace jokerjack::scenes {
namespace {

constexpr Rect count_area{1150, 429, 118, 198};

template <class Answer, class Edge>
RichText edge_figure(const game::Background<Answer>& work, Edge edge_of) {
    if (work.answer() == nullptr) return work.pending() ? "…" : "?";
    const odds::ShoeValue edge = edge_of(*work.answer());
    return {game::show_player_edge(edge), edge.value > 0 ? Tone::Good : Tone::Plain};
}

}  // namespace

CountPanel::CountPanel(CountSystem system, const ClassicView& view) : system_(std::move(system)) {
    follow(view);
    if (!exact_.asked()) weigh(view);
    gauge_.ask([rules = view.round.rules, system = system_](const std::stop_token& stop) {
        return odds::CountGauge::of(rules, system, stop);
    });
}

void CountPanel::follow(const ClassicView& view) {
    count_ = odds::live_count(system_, view.round);
    shuffle_is_next_ = odds::shuffle_is_next(view.round);
    if (!view.round.in_play()) weigh(view);
}

void CountPanel::weigh(const ClassicView& view) {
    weighed_ = count_;
    exact_.ask([view](const std::stop_token& stop) { return odds::shoe_value(view, stop); });
    watch_ = {};
}

void CountPanel::compose(Frame& frame) const {
    const game::Wording& words = frame.words;
    const auto estimate = [this](const odds::CountGauge& gauge) { return odds::ShoeValue{gauge.estimate(weighed_)}; };
    std::vector<std::pair<std::string_view, RichText>> rows{{"running", game::show_running_count(count_)}};
    if (system_.is_balanced()) rows.emplace_back("true", game::show_true_count(count_));
    rows.emplace_back("estimate", edge_figure(gauge_, estimate));
    rows.emplace_back("exact", edge_figure(exact_, std::identity()));

    plaque(frame.canvas, count_area, shuffle_is_next_ ? palette::warning : palette::dull_brass);
    const Rect inside = count_area.inset(5, 4);
    frame.canvas.text(shuffle_is_next_ ? words("count-panel.shuffle") : head_of(system_.name, 12), inside.row(0, 24),
                      styles::note.bold().in(shuffle_is_next_ ? palette::warning : palette::brass));
    const float pitch = (inside.height - 24) / real(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& [id, figure] = rows[i];
        const Rect row = inside.row(24 + pitch * real(i), 41);
        const RichText name = words(text::key("count-panel", id));
        frame.canvas.text(name, row.row(0, 18), styles::note.in(palette::faint));
        frame.canvas.text(figure, row.last_row(25), styles::lead.bold());
        const RichText tip = words(text::key("count-panel-tip", id),
                                   {{"decks", game::show_rounded(decks_left(count_.cards_unseen), 1)}});
        explain(frame, "count-" + std::string(id), row, {name + ": " + figure, tip});
    }
}

}  // namespace jokerjack::scenes
