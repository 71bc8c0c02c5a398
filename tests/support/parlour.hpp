#pragma once

#include <gtest/gtest.h>

#include "support/mods.hpp"
#include "support/rig.hpp"

namespace jokerjack::test {

/// A run in the window, in each language, of the pinned content with other targets and a few more jokers.
class Parlour : public testing::TestWithParam<storage::Language> {
protected:
    void TearDown() override { EXPECT_EQ(rig->text_faults, std::set<std::string>{}); }

    /// `targets` replaces the lines of the antes' targets and their growth.
    void load(const std::string& targets, std::string_view jokers = {}) {
        rig.reset();
        const Scratch& folder = folders_.emplace_back();
        std::filesystem::copy(pinned().directory(), folder, std::filesystem::copy_options::recursive);
        const Path content = folder / "content/1";
        put(content / "run.toml",
            replaced(content_of(content / "run.toml"), "targets = [150, 450, 1200]\nendless_growth = 2", targets));
        const Path mod = write_mod(folder / "extra", joker_toml() + std::string(jokers));
        rig.emplace(folder / "data", ui::Fonts::Fallback::None,
                    resources_.emplace_back(folder.path(), storage::ModPlaces{.named = {utf8(mod)}}));
        rig->session.override_settings([](game::Settings& settings) {
            settings.language = GetParam();
            for (const storage::Hint hint : all<storage::Hint>()) settings.hints_seen.insert(hint);
        });
    }
    static std::string multiplier(const std::string& id, const std::vector<int>& factors) {
        std::string toml = "[[joker]]\nid = '" + id + "'\nrarity = 'common'\nprice = 1\nclauses = [";
        for (const int factor : factors)
            toml += "{ on = 'hand', do = 'times-mult', amount = " + std::to_string(factor) + " },";
        return toml + "]\n";
    }

    // These go behind the window's back, to reach a position quickly.
    [[nodiscard]] RunView view() const { return rig->session.run().view(); }
    bool make(const Command& command) {
        Events events;
        return rig->session.apply(command, events).allowed();
    }
    /// Stays on every hand and buys nothing. False if the run is lost first.
    template <class Reached>
    bool stay_until(Reached reached) {
        while (!reached(view())) {
            if (!make(Deal{}) && !make(Move{Action::Stay}) && !make(Collect{}) && !make(NextTable{}) &&
                !make(GoEndless{}))
                return false;
        }
        return true;
    }
    void go_shopping(const TableRules& rules, int seed = 0) {
        rig->client.reset();
        rig->session.start_run(rules, {std::to_string(seed)});
        stay_until([](const RunView& now) { return now.phase == RunPhase::Shop; });
    }
    void buy(std::string_view id) {
        do {
            const Shop shop = view().shop;
            for (const Buy place : shop.offers()) {
                if (id_of(*shop.at(place)) == id && make(place)) return;
            }
        } while (make(Reroll{}));
        throw std::runtime_error("could not buy " + std::string(id));
    }
    void deal_in_ante(int ante) {
        ASSERT_TRUE(stay_until([ante](const RunView& now) { return now.table.ante == ante && now.round.in_play(); }));
    }
    void open_window() {
        rig->launch();
        rig->must_click("continue");
    }

    [[nodiscard]] game::Wording words() const { return rig->session.words(); }
    [[nodiscard]] bool shows(const text::RichText& words) const {
        return std::ranges::count(rig->client->canvas().texts(), words.plain()) > 0;
    }
    [[nodiscard]] std::string tip_of(std::string_view id) {
        rig->send(ui::PointerMoved{rig->place_of(id)});
        return rig->find(id)->tip.body.plain();
    }

private:
    std::deque<Scratch> folders_;
    std::deque<storage::Resources> resources_;

protected:
    std::optional<Rig> rig;  ///< Last, since it refers to the resources.
};

}  // namespace jokerjack::test
