// take_animation FILE films one hand of the shipped game, with its jokers and cards chosen, and writes it as a GIF.

#include <cstdio>
#include <filesystem>

#include "jokerjack/ui/window.hpp"
#include "support/arranged_hand.hpp"
#include "support/game_process.hpp"

namespace jokerjack::test {
namespace {

constexpr int hundredths_per_frame = 8;
constexpr std::uintmax_t most_bytes = 3'000'000;

void run_tool(const std::vector<std::string>& command) {
    if (Process(command).wait() != 0) throw std::runtime_error(command[0] + " failed, or is not installed");
}

class Camera {
public:
    explicit Camera(Rig& rig) : rig_(rig) {
        std::filesystem::create_directories(reel_);
        // A window's first frame may not reach the screen until its events have been read.
        show();
    }
    ~Camera() {
        std::error_code ignored;
        std::filesystem::remove_all(reel_, ignored);
    }
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;

    /// Presses the control, and films what follows and so many frames more.
    void film(std::string_view control, int frames_after) {
        rig_.tap(rig_.place_of(control));
        rig_.client->handle(ui::Disturbed{});  // The pointer leaves, and its tip with it.
        while (rig_.client->scenes().busy()) shoot();
        for (int frame = 0; frame < frames_after; ++frame) shoot();
    }

    /// One palette and no dithering, so that what has not moved can be left out of each frame.
    void develop(const std::string& file) const {
        const std::string palette = (reel_ / "palette.png").string();
        run_tool({"convert", (reel_ / "*[05].ppm").string(), "-sample", "50%", "-append", "+dither", "-colors", "160",
                  "-unique-colors", palette});
        const std::string exact = (reel_ / "exact.gif").string();
        run_tool({"convert", "-delay", std::to_string(hundredths_per_frame), (reel_ / "*.ppm").string(), "+dither",
                  "-remap", palette, "-fuzz", "2%", "-layers", "OptimizeTransparency", "-loop", "0", exact});
        for (const char* loss : {"--lossy=30", "--lossy=60", "--lossy=100", "--lossy=160", "--lossy=250"}) {
            // The last frame is held.
            run_tool({"gifsicle", "--no-warnings", "-O3", loss, exact, "#0--2", "--delay=180", "#-1", "-o", file});
            if (std::filesystem::file_size(file) < most_bytes) return;
        }
        throw std::runtime_error(file + " cannot be kept under " + std::to_string(most_bytes) + " bytes");
    }

private:
    void show() {
        while (window_.poll()) {
        }
        window_.show(rig_.client->draw(), rig_.fonts.atlas());
    }
    void shoot() {
        for (int step = 0; step < hundredths_per_frame; ++step) rig_.client->update(0.01F);
        show();
        run_tool({"import", "-silent", "-window", "Jokerjack", "-resize", "50%", "-depth", "8",
                  (reel_ / (std::to_string(1000 + frames_++) + ".ppm")).string()});
    }

    Rig& rig_;
    ui::Window window_{"Jokerjack", ui::stage.size(), false, ui::Art(shipped().directory() / "art")};
    std::filesystem::path reel_ =
        std::filesystem::temp_directory_path() / ("jokerjack-reel-" + std::to_string(getpid()));
    int frames_ = 0;
};

void take_animation(const std::string& file) {
    Rig rig(shipped(2));
    ArrangedHand{{"skyscraper", "cupid", "bandit", "gramophone"}, "7H 7S 7D", "KC 9D"}.deal(rig);
    Camera camera(rig);
    camera.film("hit", 5);
    camera.film("stay", 34);
    camera.develop(file);
}

}  // namespace
}  // namespace jokerjack::test

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: take_animation FILE");
    jokerjack::test::take_animation(argv[1]);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
