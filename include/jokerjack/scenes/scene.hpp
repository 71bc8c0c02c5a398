#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "jokerjack/game/public_session.hpp"
#include "jokerjack/scenes/host.hpp"
#include "jokerjack/ui/canvas.hpp"
#include "jokerjack/ui/controls.hpp"
#include "jokerjack/ui/motion.hpp"

namespace jokerjack::scenes {

class SceneManager;

/// What every scene shares.
struct Context {
    game::PublicSession& session;
    Host& host;
    SceneManager& scenes;
    std::string seed;  ///< As typed for the next run; empty for a fresh one.
    Events shown;      ///< What the screen has played out in this step of time, to be read aloud.

    void play(std::string_view effect, int semitones_up = 0) const { host.play(effect, semitones_up); }
};

/// The little tab that names a control's key.
struct KeyCap {
    ui::Rect box;
    std::string name;
};

/// One frame being put together: what is seen, and what can be pressed.
struct Frame {
    ui::Canvas& canvas;
    ui::Controls& controls;
    Context& context;
    game::Wording words;
    const game::Settings& settings;
    std::vector<KeyCap> key_caps;  ///< Of the topmost screen, to be kept above the focus frame.
};

/// A screen, or an overlay on one. It draws and sends commands; every rule is the domain's.
class Scene {
public:
    explicit Scene(Context& context) : context_(context) {}
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    /// True if the next frame will look different.
    virtual bool update(ui::Tick tick) = 0;
    /// Changes nothing in the game: it may be called any number of times between updates.
    virtual void compose(Frame& frame) = 0;

    /// An overlay that does so hides what is beneath it, which is then not painted.
    [[nodiscard]] virtual bool fills_screen() const { return false; }
    /// While events are being shown, input hurries them and does nothing else.
    [[nodiscard]] virtual bool busy() const { return false; }
    virtual void hurry() {}
    /// Whether it is waiting for an answer from another thread.
    [[nodiscard]] virtual bool thinking() const { return false; }
    /// Whether what is shown is what the domain holds, as it must be whenever the scene is not busy.
    [[nodiscard]] virtual bool agrees_with_domain() const { return true; }
    /// The jokers on screen.
    [[nodiscard]] virtual Jokers jokers() const { return {}; }

protected:
    [[nodiscard]] Context& context() const { return context_; }
    [[nodiscard]] game::PublicSession& session() const { return context_.session; }

private:
    Context& context_;
};

using ScenePointer = std::unique_ptr<Scene>;

}  // namespace jokerjack::scenes
