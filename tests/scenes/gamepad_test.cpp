// Real SDL, with virtual pads.

#include <gtest/gtest.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "jokerjack/text/unicode.hpp"
#include "jokerjack/ui/gamepads.hpp"
#include "support/game_process.hpp"
#include "support/rig.hpp"

#if SDL_VERSION_ATLEAST(2, 24, 0)  // Before that a virtual pad has no make.

namespace jokerjack::test {
namespace {

using ui::Pad;
using ui::PadMake;

class VirtualPads : public testing::Test {
protected:
    void SetUp() override {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetMainReady();
        ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    }
    void TearDown() override {
        pads.reset();
        SDL_Quit();
    }

    /// Returns once the game has opened it.
    SDL_Joystick* plug_in(Uint16 vendor, Uint16 product, const std::string& layout = "") {
        SDL_VirtualJoystickDesc made{};
        made.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        made.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        made.naxes = SDL_CONTROLLER_AXIS_MAX;
        made.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        made.vendor_id = vendor;
        made.product_id = product;
        SDL_LockJoysticks();
        const int device = SDL_JoystickAttachVirtualEx(&made);
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
        if (!layout.empty()) SDL_GameControllerAddMapping((guid.data() + (",Pad," + layout + ",")).c_str());
        SDL_UnlockJoysticks();
        if (!pads) pads.emplace();
        wait_until([id] { return SDL_GameControllerFromInstanceID(id) != nullptr; }, "the pad to be opened");
        return SDL_JoystickFromInstanceID(id);
    }
    static void unplug(SDL_Joystick* pad) {
        const SDL_JoystickID id = SDL_JoystickInstanceID(pad);
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
        }
        wait_until([id] { return SDL_GameControllerFromInstanceID(id) == nullptr; }, "the pad to be closed");
    }
    /// Holds it for just one look.
    static void tap(SDL_Joystick* pad, int button) {
        for (const Uint8 state : {Uint8{SDL_PRESSED}, Uint8{SDL_RELEASED}}) {
            SDL_JoystickSetVirtualButton(pad, button, state);
            wait_until([=] { return SDL_JoystickGetButton(pad, button) == state; }, "a look");
        }
    }
    static void push(SDL_Joystick* pad, int axis, std::initializer_list<Sint16> positions) {
        for (const Sint16 position : positions) {
            SDL_JoystickSetVirtualAxis(pad, axis, position);
            wait_until([=] { return SDL_JoystickGetAxis(pad, axis) == position; }, "a look");
        }
    }
    ui::PadPressed next_press() {
        std::optional<ui::PadPressed> press;
        wait_until([&] { return (press = pads->poll()).has_value(); }, "a press");
        return press.value_or(ui::PadPressed{});
    }

    std::optional<ui::Gamepads> pads;
};

TEST_F(VirtualPads, EachMakeHitsWithTheButtonWhoseSignIsOnTheBadge) {
    struct Model {
        Uint16 vendor;
        Uint16 product;
        int hit;  ///< The raw number, which differs from pad to pad.
        const char* badges;
    };
    Rig rig(pinned());
    for (const auto& [vendor, product, hit, badges] : {Model{0x045E, 0x028E, 2, "X Y LB Back"},
                                                       {0x045E, 0x0B13, 3, "X Y LB ⧉"},
                                                       {0x054C, 0x09CC, 0, "◻ △ L1 Share"},
                                                       {0x054C, 0x0CE6, 3, "◻ △ L1 Create"},
                                                       {0x057E, 0x2009, 1, "X Y L −"},
                                                       {0x28DE, 0x1205, 5, "X Y L1 ⧉"}}) {
        rig.launch_run(easy_run(), "demo");
        tap(plug_in(vendor, product, "x:b" + std::to_string(hit)), hit);
        rig.send(next_press());
        EXPECT_EQ(rig.session.save().run->record.replay.moves.back(), "hit") << badges;
        std::vector<std::string> shown;
        for (const char* id : {"hit", "stay", "double", "advice"})
            shown.push_back(rig.client->controls().badge(rig.find(id)->action));
        EXPECT_EQ(text::join(shown, " "), badges);
    }
    EXPECT_EQ(rig.text_faults, std::set<std::string>{});
}

TEST_F(VirtualPads, TapsWaitInOrderForAWindowThatIsNotLooking) {
    static_assert(ui::Gamepads::look_interval < std::chrono::milliseconds(35));
    SDL_Joystick* pad = plug_in(0x045E, 0x028E);
    for (const int button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_GUIDE,
                             SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_B})
        tap(pad, button);
    // A trembling thumb is one push.
    push(pad, SDL_CONTROLLER_AXIS_LEFTY, {0, -30000, -15000, -30000, 0, 30000});
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, {-32768, 32767});
    for (const Pad button : {Pad::A, Pad::A, Pad::Up, Pad::Down, Pad::B, Pad::Up, Pad::Down, Pad::RightTrigger})
        EXPECT_EQ(spelling(next_press().button), spelling(button));
    EXPECT_FALSE(pads->poll());
}

TEST_F(VirtualPads, PadsComeAndGoWhileTheGameRuns) {
    SDL_Joystick* first = plug_in(0x054C, 0x0CE6);
    SDL_Joystick* second = plug_in(0x057E, 0x2009);
    unplug(first);
    tap(second, SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(next_press().make, PadMake::Switch);
    unplug(second);
    tap(plug_in(0x054C, 0x0CE6), SDL_CONTROLLER_BUTTON_A);
    EXPECT_EQ(next_press().make, PadMake::PlayStation5);
}

}  // namespace
}  // namespace jokerjack::test

#endif
