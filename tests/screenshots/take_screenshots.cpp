// take_screenshots FOLDER plays the shipped game under its usual rules until it comes to the moments that the manual
// shows. It tries seed after seed, so no change of content or balance can leave it without them.

#include <cstdio>

#include "jokerjack/ui/window.hpp"
#include "support/game_process.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {
namespace {

constexpr std::size_t full_rack = 5;

class Photographer {
public:
    explicit Photographer(Path folder) : folder_(std::move(folder)) {
        rig_.session.override_settings([](game::Settings& settings) {
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
    }

    [[nodiscard]] bool done() const { return taken_.size() == 2; }

    void play_run(const std::string& seed) {
        rig_.launch_run(rules_of("run"), seed);
        while (rig_.screen() != "run-end" && !done()) {
            if (rig_.screen() == "shop") {
                shop();
            } else if (rig_.usable("hit") && rig_.session.round().view().hands[0].total.value < 15) {
                rig_.click("hit");
            } else {
                rig_.click(rig_.default_control());
                if (rig_.usable("cash-out") && won_with_a_full_rack()) take("screenshot.png");
            }
        }
    }

private:
    [[nodiscard]] bool won_with_a_full_rack() const {
        const storage::PlayedHand& last = rig_.session.save().run->record.hands.back();
        return last.jokers.size() == full_rack && last.result.outcome == Outcome::Win && last.hand.cards.size() >= 3 &&
               last.hand.ranking != Ranking::Total;
    }

    void shop() {
        if (rig_.session.run().status().jokers.size() >= 3 && rig_.usable("buy-perk")) take("shop.png");
        for (const char* id : {"buy-0", "buy-1", "buy-2", "buy-trick"}) {
            if (rig_.usable(id)) rig_.click(id);
            if (rig_.usable("keep-jokers")) rig_.click("keep-jokers");
        }
        rig_.must_click("next-table");
    }

    void take(const std::string& name) {
        if (!taken_.insert(name).second) return;
        rig_.send(ui::Disturbed{});  // The pointer leaves, and its tip with it.
        for (int frame = 0; frame < 60; ++frame) rig_.frame(0.05F);
        // A window's first frame may not reach the screen until its events have been read.
        for (int frame = 0; frame < 2; ++frame) {
            while (window_.poll()) {
            }
            window_.show(rig_.client->draw(), rig_.fonts.atlas());
        }
        if (Process({"import", "-silent", "-window", "Jokerjack", "-strip", "PNG24:" + utf8(folder_ / name)}).wait() !=
            0)
            throw std::runtime_error("ImageMagick's import could not write " + name);
        if (std::filesystem::file_size(folder_ / name) < 50'000) throw std::runtime_error(name + " came out blank");
    }

    Path folder_;
    ui::Window window_{"Jokerjack", ui::stage.size(), false, ui::Art(shipped().directory() / "art")};
    Rig rig_{shipped(2)};
    std::set<std::string> taken_;
};

void take_screenshots(const Path& folder) {
    Photographer photographer(folder);
    for (int seed = 1; !photographer.done(); ++seed) {
        if (seed > 500) throw std::runtime_error("no run came to both moments");
        photographer.play_run("ritz-" + std::to_string(seed));
    }
}

}  // namespace
}  // namespace jokerjack::test

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: take_screenshots FOLDER");
    jokerjack::test::take_screenshots(jokerjack::path_of(argv[1]));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
