#include "jokerjack/scenes/mod_watch.hpp"

#include "../parts/widgets.hpp"
#include "../screens.hpp"
#include "jokerjack/storage/warnings.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

constexpr float seconds_between_looks = 0.5F;
constexpr float seconds_of_good_news = 3;
constexpr std::size_t faults_in_a_tip = 4;
constexpr Rect mod_news_strip{306, 704, 962, 16};

/// With nothing open over it, which a new start would close.
bool is_at_practice_table(const Context& context) {
    const std::string_view screen = context.scenes.top().name();
    return context.session.practising() && (screen == "table" || screen == "shop");
}

/// A file goes by its own name, for lack of room.
std::vector<std::string> fault_lines(const game::ModNews& news) {
    const auto shortened = [](storage::Problem problem) {
        problem.file = utf8(path_of(problem.file).filename());
        return problem;
    };
    std::vector<std::string> lines;
    lines.reserve(news.problems.size() + news.warnings.size());
    for (const storage::Problem& problem : news.problems) lines.push_back(shortened(problem).message());
    for (const storage::Problem& warning : news.warnings) lines.push_back(storage::warning_message(shortened(warning)));
    return lines;
}

}  // namespace

bool ModWatch::update(Context& context, float seconds) {
    const bool news_ends = good_news_left_ > 0 && good_news_left_ <= seconds;
    good_news_left_ = std::max(0.F, good_news_left_ - seconds);
    since_look_ += seconds;
    if (since_look_ < seconds_between_looks || !is_at_practice_table(context) || context.scenes.busy())
        return news_ends;
    since_look_ = 0;
    if (!context.session.follow_mods()) return news_ends;
    if (context.session.mod_news().kept_last_good) {
        context.play("refuse");
    } else {
        good_news_left_ = seconds_of_good_news;
        go_to_game(context);
    }
    return true;
}

void ModWatch::compose(Frame& frame) const {
    if (!is_at_practice_table(frame.context)) return;
    const game::ModNews& news = frame.context.session.mod_news();
    const std::vector<std::string> faults = fault_lines(news);
    if (faults.empty()) {
        if (good_news_left_ <= 0) return;
        frame.canvas.fill(mod_news_strip, palette::jade);
        return frame.canvas.text(frame.words("practice.reloaded"), mod_news_strip,
                                 styles::fine.bold().up_to(styles::fine.size));
    }
    const auto and_more = [&](std::size_t shown) {
        const auto rest = static_cast<int>(faults.size() - std::min(shown, faults.size()));
        return rest == 0 ? RichText() : " " + frame.words("practice.more", {{"count", rest}});
    };
    const RichText first = head_of(faults.front(), news.kept_last_good ? 80 : 120) + and_more(1);
    frame.canvas.fill(mod_news_strip, news.problems.empty() ? palette::lacquer : palette::oxblood);
    frame.canvas.text(news.kept_last_good ? frame.words("practice.kept", {{"problem", first}}) : first,
                      mod_news_strip.inset(6, 0), styles::fine.bold().up_to(styles::fine.size));
    RichText all;
    for (std::size_t i = 0; i < std::min(faults_in_a_tip, faults.size()); ++i)
        all += RichText((i == 0 ? "" : "\n") + head_of(faults[i], 160));
    explain(frame, "mod-news", mod_news_strip, {frame.words("practice.faults-title"), all + and_more(faults_in_a_tip)});
}

}  // namespace jokerjack::scenes
