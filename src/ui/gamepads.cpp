#include "jokerjack/ui/gamepads.hpp"

#include <array>
#include <map>
#include <vector>

#include "jokerjack/platform/error.hpp"
#include "jokerjack/platform/log.hpp"
#include "sdl.hpp"

namespace jokerjack::ui {
namespace {

/// With none plugged in there is no tap to miss.
constexpr std::chrono::milliseconds plug_interval{250};

Pad pad_button(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_A: return Pad::A;
        case SDL_CONTROLLER_BUTTON_B: return Pad::B;
        case SDL_CONTROLLER_BUTTON_X: return Pad::X;
        case SDL_CONTROLLER_BUTTON_Y: return Pad::Y;
        case SDL_CONTROLLER_BUTTON_BACK: return Pad::Back;
        case SDL_CONTROLLER_BUTTON_START: return Pad::Start;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Pad::LeftStick;
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Pad::RightStick;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Pad::LeftBumper;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Pad::RightBumper;
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return Pad::Up;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Pad::Down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Pad::Left;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Pad::Right;
        default: return Pad::None;
    }
}

PadMake make_of(SDL_GameController* pad) {
    // SDL has no type for the Steam Deck, so it goes by its USB ids.
    if (SDL(GameControllerGetVendor)(pad) == 0x28DE && SDL(GameControllerGetProduct)(pad) == 0x1205)
        return PadMake::SteamDeck;
    switch (SDL(GameControllerGetType)(pad)) {
        case SDL_CONTROLLER_TYPE_XBOXONE: return PadMake::Xbox;
        case SDL_CONTROLLER_TYPE_PS3: return PadMake::PlayStation3;
        case SDL_CONTROLLER_TYPE_PS4: return PadMake::PlayStation4;
        case SDL_CONTROLLER_TYPE_PS5: return PadMake::PlayStation5;
#if SDL_VERSION_ATLEAST(2, 24, 0)
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadMake::Switch;
        default: return PadMake::Xbox360;
    }
}

/// SDL's game controllers, from start to end on one thread.
class OpenPads {
public:
    OpenPads() {
        // It would otherwise take Ctrl+C for itself, and wait for a window of its own to have the focus.
        SDL(SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL(SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL(SetHint)(SDL_HINT_JOYSTICK_THREAD, "1");
        SDL(SetHint)(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "1");
        SDL(SetMainReady)();
        if (SDL(InitSubSystem)(SDL_INIT_GAMECONTROLLER) != 0) throw UserError(SDL(GetError)());
        for (int device = 0; device < SDL(NumJoysticks)(); ++device) open(device);
    }
    ~OpenPads() {
        for (const auto& [id, pad] : pads_) close_(pad.handle);
        quit_(SDL_INIT_GAMECONTROLLER);
    }
    OpenPads(const OpenPads&) = delete;
    OpenPads& operator=(const OpenPads&) = delete;

    [[nodiscard]] bool empty() const { return pads_.empty(); }

    std::vector<PadPressed> look() {
        std::vector<PadPressed> presses;
        for (SDL_Event event; SDL(PollEvent)(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED) open(event.cdevice.which);
            if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
                if (const auto gone = pads_.extract(event.cdevice.which)) close_(gone.mapped().handle);
            }
            if (const std::optional<PadPressed> press = press_in(event)) presses.push_back(*press);
        }
        return presses;
    }

private:
    struct OpenPad {
        SDL_GameController* handle = nullptr;
        PadMake make{};
        /// In SDL's order: the left stick, the right one, which does nothing, and the triggers.
        std::array<StickAxis, SDL_CONTROLLER_AXIS_MAX> axes{{{Pad::Left, Pad::Right},
                                                             {Pad::Up, Pad::Down},
                                                             {Pad::None, Pad::None},
                                                             {Pad::None, Pad::None},
                                                             {Pad::None, Pad::LeftTrigger},
                                                             {Pad::None, Pad::RightTrigger}}};
    };

    void open(int device) {
        const SDL_JoystickID id = SDL(JoystickGetDeviceInstanceID)(device);
        if (pads_.contains(id)) return;
        if (SDL_GameController* const handle = SDL(GameControllerOpen)(device)) pads_[id] = {handle, make_of(handle)};
    }

    std::optional<PadPressed> press_in(const SDL_Event& event) {
        const bool is_button = event.type == SDL_CONTROLLERBUTTONDOWN;
        if (!is_button && event.type != SDL_CONTROLLERAXISMOTION) return std::nullopt;
        const auto found = pads_.find(is_button ? event.cbutton.which : event.caxis.which);
        if (found == pads_.end()) return std::nullopt;
        OpenPad& pad = found->second;
        const std::optional<Pad> button =
            is_button ? pad_button(event.cbutton.button)
                      : pad.axes.at(event.caxis.axis).move_to(100 * real(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX);
        if (!button || button == Pad::None) return std::nullopt;
        return PadPressed{*button, pad.make};
    }

    // Found beforehand, since finding a function may throw and a destructor may not.
    decltype(&SDL_GameControllerClose) close_ = SDL(GameControllerClose);
    decltype(&SDL_QuitSubSystem) quit_ = SDL(QuitSubSystem);
    std::map<SDL_JoystickID, OpenPad> pads_;
};

}  // namespace

Gamepads::Gamepads() : thread_([this] { watch(); }) {}

Gamepads::~Gamepads() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Gamepads::watch() try {
    OpenPads pads;
    for (bool stopping = false; !stopping;) {
        const std::vector<PadPressed> seen = pads.look();
        std::unique_lock lock(mutex_);
        presses_.insert(presses_.end(), seen.begin(), seen.end());
        stopping = wake_.wait_for(lock, pads.empty() ? plug_interval : look_interval, [this] { return stopping_; });
    }
} catch (const UserError& error) {
    log::warn(std::string("gamepads cannot be used: ") + error.what());
}

std::optional<PadPressed> Gamepads::poll() {
    const std::scoped_lock lock(mutex_);
    if (presses_.empty()) return std::nullopt;
    const PadPressed press = presses_.front();
    presses_.pop_front();
    return press;
}

}  // namespace jokerjack::ui
