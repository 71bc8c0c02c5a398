#pragma once

#include <deque>
#include <map>
#include <set>
#include <stdexcept>
#include <thread>

#include "jokerjack/game/player_input.hpp"
#include "jokerjack/game/session.hpp"
#include "jokerjack/scenes/client.hpp"
#include "support/pinned.hpp"
#include "support/shipped.hpp"

namespace jokerjack::test {

/// The graphical game with no window, worked through its controls as a player would.
class Rig final : public scenes::Host {
public:
    explicit Rig(const std::optional<Path>& data_directory = std::nullopt,
                 ui::Fonts::Fallback fallback = ui::Fonts::Fallback::System,
                 const storage::Resources& resources = shipped())
        : session(resources, data_directory), fonts(shipped().directory() / "fonts", fallback) {
        session.override_settings([](game::Settings& settings) {
            settings.speed = storage::instant_speed;
            settings.language = storage::Language::English;
        });
    }
    explicit Rig(const storage::Resources& resources) : Rig(std::nullopt, ui::Fonts::Fallback::System, resources) {}

    /// Opens the game at its menu, with whatever the session now holds.
    void launch(const scenes::Opening& opening = {}) {
        client.emplace(game::PublicSession(session), *this, fonts, ui::stage.size(), opening);
        settle();
    }
    void launch_run(const TableRules& rules, std::string_view seed) {
        client.reset();
        session.start_run(rules, game::make_seed(seed));
        launch();
        click("continue");
    }
    void launch_classic(const game::TableSpec& table, std::string_view stacked_cards) {
        session.sit(table, Seed{"rig"});
        session.stack(game::parse_cards(stacked_cards));
        launch();
        click("continue");
    }

    void frame(float seconds = 1.F / 60) {
        client->update(seconds);
        client->draw();
        text_faults.insert(client->canvas().text_faults().begin(), client->canvas().text_faults().end());
    }
    void settle() {
        for (int frames = 0; frames < 2 || client->scenes().busy(); ++frames) {
            if (frames > 5000) throw std::runtime_error("the screen never settles");
            frame(0.05F);
        }
    }
    void await_coach() {
        while (client->scenes().top().thinking()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        settle();
    }

    [[nodiscard]] const ui::Control* find(std::string_view id) const {
        const ui::Control* found = nullptr;
        for (const ui::Control& control : client->controls().all()) {
            if (control.id == id) found = &control;
        }
        return found;
    }
    [[nodiscard]] bool usable(std::string_view id) const { return find(id) != nullptr && find(id)->usable(); }
    [[nodiscard]] ui::Vec place_of(std::string_view id) const {
        if (find(id) == nullptr) throw std::runtime_error("no control " + std::string(id) + " on " + screen());
        return client->viewport().to_pixels(find(id)->box.centre());
    }
    [[nodiscard]] std::string screen() const { return std::string(client->scenes().top().name()); }
    [[nodiscard]] std::string default_control() const { return client->controls().enter_target()->id; }

    void tap(ui::Vec pixel) {
        client->handle(ui::PointerMoved{pixel});
        client->handle(ui::PointerDown{pixel});
        client->handle(ui::PointerUp{pixel});
    }
    void click(std::string_view id) {
        tap(place_of(id));
        settle();
    }
    void must_click(std::string_view id) {
        if (!usable(id)) throw std::runtime_error(std::string(id) + " cannot be used on " + screen());
        click(id);
    }
    void send(const ui::Input& input) {
        // A player looks before going on, and a press that comes sooner is taken for a slip.
        if (client->controls().input_map.means(input, ui::InputAction::Confirm)) client->update(1);
        client->handle(input);
        settle();
    }
    void press(ui::Key key) { send(ui::KeyPressed{key}); }
    void advance_to(std::string_view wanted) {
        for (int presses = 0; screen() != wanted; ++presses) {
            if (presses > 500) throw std::runtime_error("never reached " + std::string(wanted));
            click(default_control());
        }
    }

    /// The shortest way by stick to each control that it can bring the focus to.
    [[nodiscard]] std::map<std::string, std::vector<ui::Pad>> arrow_routes() const {
        using ui::Pad;
        std::map<std::string, std::vector<Pad>> routes;
        std::deque<std::pair<ui::Controls, std::vector<Pad>>> frontier{{client->controls(), {}}};
        for (; !frontier.empty(); frontier.pop_front()) {
            const ui::Control* focus = frontier.front().first.shown_focus();
            for (const Pad arrow : {Pad::Up, Pad::Down, Pad::Left, Pad::Right}) {
                if (arrow <= Pad::Right && focus != nullptr && focus->adjust) continue;
                auto [moved, route] = frontier.front();
                moved.handle(ui::PadPressed{arrow});
                route.push_back(arrow);
                if (routes.emplace(moved.shown_focus()->id, route).second) frontier.emplace_back(moved, route);
            }
        }
        return routes;
    }
    [[nodiscard]] std::set<std::string> out_of_arrows_reach() const {
        const auto routes = arrow_routes();
        std::set<std::string> missed;
        for (const ui::Control& control : client->controls().all()) {
            const bool acts = !control.covered && !control.pointer_only && (control.press || control.type);
            if (acts && !routes.contains(control.id)) missed.insert(control.id);
        }
        return missed;
    }
    void steer_to(const std::string& id) {
        const std::vector<ui::Pad> route = arrow_routes().at(id);
        for (const ui::Pad arrow : route) send(ui::PadPressed{arrow});
    }

    void play(std::string_view effect, int semitones_up) override { sounds.emplace_back(effect, semitones_up); }
    void choose_music(std::string_view piece) override { music = piece; }
    std::string clipboard() override { return copied; }
    void set_clipboard(const std::string& content) override { copied = content; }
    void quit() override { quit_asked = true; }
    void say(const std::string& text, std::string_view language) override {
        said.push_back(text);
        said_in = language;
    }
    void stop_speaking() override { said.clear(); }
    [[nodiscard]] bool lacks_a_voice() const override { return voiceless; }

    game::Session session;
    ui::Fonts fonts;
    std::optional<scenes::Client> client;
    std::set<std::string> text_faults;
    std::vector<std::pair<std::string, int>> sounds;
    std::string music;
    std::string copied;
    bool quit_asked = false;
    std::vector<std::string> said;  ///< Since the voice was last cut short.
    std::string said_in;
    bool voiceless = false;
};

/// A run that is hard to lose, with money for anything.
inline TableRules easy_run() {
    TableRules rules = rules_of("run");
    rules.starting_money = 9999;
    rules.hands = 12;
    rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(1000);
    return rules;
}

}  // namespace jokerjack::test
