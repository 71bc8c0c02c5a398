// Before sitting down at a classic table: the nickname, the rules and the house edge.

#include <cmath>

#include "../parts/house_rules.hpp"
#include "../parts/text_field.hpp"
#include "dialog.hpp"
#include "jokerjack/game/background.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/odds/classic.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::scenes {
namespace {

struct HouseOption {
    std::string_view key;
    std::string_view values;  ///< Those offered, as a table file would write them; empty for all.
};

/// In two columns: the shoe and the dealer, then the player's moves.
constexpr std::array<HouseOption, 18> house_options{{
    {"decks", ""},
    {"penetration", "0 0.25 0.5 0.6 0.65 0.75 0.85 0.9"},
    {"natural_pays", "1 1.2 1.4 1.5 2"},
    {"hit_soft_17", ""},
    {"peek", ""},
    {"original_bets_only", ""},
    {"insurance", ""},
    {"min_bet", "1 5 10 15 25 50 100"},
    {"max_bet", "0 100 200 500 1000 2000 5000 10000"},
    {"double", "0 1 2 4"},
    {"double_after_split", ""},
    {"double_any_time", ""},
    {"max_hands", ""},
    {"resplit_aces", ""},
    {"hit_split_aces", ""},
    {"surrender", ""},
    {"early_surrender", ""},
    {"cards_to_win", "0 5 6 7"},
}};

std::vector<Decimal> offered_values(const HouseOption& house, const Option& option) {
    std::vector<Decimal> values;
    for (const std::string& value : text::split(house.values, U" ")) values.push_back(*Decimal::parse(value));
    for (Decimal value = option.least; house.values.empty() && value <= option.most; value += one)
        values.push_back(value);
    return values;
}

class SeatDialog final : public Dialog {
public:
    SeatDialog(Context& context, const game::TableSpec& table)
        : Dialog(context, "seat", table.id == "casino" ? Vec{1240, 700} : Vec{700, 620}),
          table_(table),
          nickname_(session().chosen_nickname()) {
        if (has_options()) table_.rules = session().casino_rules().value_or(table_.rules);
        for (const std::string_view id : storage::preset_ids) presets_.push_back(session().resources().preset(id));
        work_out_edge();
    }
    [[nodiscard]] bool thinking() const override { return value_.pending(); }

private:
    [[nodiscard]] bool has_options() const { return table_.id == "casino"; }
    [[nodiscard]] RichText title(const game::Wording& words) const override { return words.name(table_); }
    bool animate(ui::Tick /*tick*/) override { return watch_.changed(value_.pending(), value_.percent_done()); }

    void work_out_edge() {
        if (session().settings().coach == storage::CoachLevel::Off) return;
        value_.ask_with_progress([rules = table_.rules](const std::stop_token& stop, const odds::Progress& progress) {
            return odds::round_value(rules, 1, stop, progress);
        });
        watch_ = {};
    }

    void compose_content(Frame& frame, Rect area) override {
        ui::Canvas& canvas = frame.canvas;
        const Rect left = has_options() ? area.column(0, 330) : area.inset(30, 0);
        caption(canvas, frame.words("seat.nickname"), left.row(0, 20), Align::Start);
        text_field(frame, {"nickname", left.row(24, 42), frame.words("seat.nickname"), nickname_,
                           game::longest_nickname, frame.words.of("side", Side::Player), Typing::Always});

        caption(canvas, frame.words("seat.rules"), left.row(82, 20), Align::Start);
        draw_rules(frame, left.row(106, left.height - 166));
        if (value_.asked()) compose_edge(frame, left.last_row(52));
        if (!has_options()) return;
        compose_presets(frame, area.after(360).row(4, 42));
        compose_options(frame, area.after(360).last_row(area.height - 62));
    }

    /// One to a line, unless there are too many for that.
    void draw_rules(Frame& frame, Rect box) const {
        const std::vector<RichText> rules = frame.words.house_rules(table_.rules);
        RichText lines;
        for (const RichText& rule : rules) lines += (lines.empty() ? "" : "\n") + rule;
        for (const ui::TextStyle& style : {styles::lead, styles::body, styles::note}) {
            if (frame.canvas.measure(lines, box.width, style).y <= box.height)
                return frame.canvas.text(lines, box, style.aligned(Align::Start).at_top());
        }
        draw_house_rules(frame.canvas, rules, box, palette::ivory, Align::Start);
    }

    void compose_presets(Frame& frame, Rect row) {
        for (std::size_t i = 0; i < presets_.size(); ++i) {
            const game::TableSpec& preset = presets_[i];
            const RichText name = frame.words(text::key("preset", preset.id, "name"));
            button(frame, {.id = "preset-" + preset.id,
                           .box = row.cell(i, presets_.size(), 8),
                           .label = name,
                           .press =
                               [this, &preset] {
                                   table_.rules = preset.rules;
                                   work_out_edge();
                               },
                           .look = preset.rules == table_.rules ? Look::Jade : Look::Lacquer,
                           .tip = {name, frame.words(text::key("preset", preset.id, "blurb"))}});
        }
    }

    void compose_edge(Frame& frame, Rect box) const {
        well(frame.canvas, box);
        const double* value = value_.answer();
        figure_row(frame.canvas, box.inset(14, 0),
                   frame.words(value != nullptr && *value > 0 ? "seat.your-edge" : "seat.house-edge"),
                   value == nullptr ? (value_.failure() != nullptr ? frame.words("seat.edge-failed") : RichText("…"))
                                    : RichText((odds::round_value_is_exact(table_.rules) ? "" : "≈") +
                                                   game::show_share(std::abs(*value), 3),
                                               *value > 0 ? Tone::Good : Tone::Strong),
                   styles::lead);
        if (value_.pending()) meter(frame.canvas, box.inset(14, 5).last_row(5), real(value_.percent_done()) / 100);
        if (value_.failure() != nullptr) return explain(frame, "seat.edge-failed", box, {{}, *value_.failure()});
        explain(frame, "about-edge", box,
                {{}, frame.words(table_.rules.bets ? "seat.edge-tip" : "seat.edge-tip-no-bets")});
    }

    static RichText value_words(const game::Wording& words, const Option& option, Decimal value) {
        if (option.kind == OptionKind::Flag) return words(value == one ? "seat.yes" : "seat.no");
        if (option.key == "natural_pays") return words.ratio(value);
        if (option.key == "penetration") {
            const int decimals = (value * Decimal::whole(100)).is_whole() ? 0 : 2;
            return value == Decimal{} ? words("seat.every-round") : game::show_share(value.to_double(), decimals);
        }
        if (option.key == "max_hands" && value == one) return words("seat.no-splitting");
        if (option.key == "cards_to_win") {
            return value == Decimal{} ? words("seat.no") : words("rule.cards", {{"cards", value.whole_part()}});
        }
        if (option.key == "max_bet" && value == Decimal{}) return words("seat.no-limit");
        if (option.kind == OptionKind::Whole) return show(value);
        return option.show(value) == "any" ? words("seat.any-two") : option.show(value);
    }

    void compose_options(Frame& frame, Rect area) {
        constexpr std::size_t rows = house_options.size() / 2;
        const float pitch = (area.height - 40) / real(rows - 1);
        for (std::size_t i = 0; i < house_options.size(); ++i) {
            const HouseOption& house = house_options[i];
            const Option& option = *find_option(Mode::Classic, house.key);
            stepper(frame, {.id = std::string(house.key),
                            .box = area.cell(i / rows, 2, 28).row(pitch * real(i % rows), 40),
                            .label = frame.words(text::key("option", house.key)),
                            .value = value_words(frame.words, option, option.get(table_.rules)),
                            .change = [this, &house, &option](int step) { change(house, option, step); },
                            .compact = true});
        }
    }

    void change(const HouseOption& house, const Option& option, int step) {
        TableRules& rules = table_.rules;
        option.set(rules, stepped<Decimal>(offered_values(house, option), option.get(rules), step));
        // Only limits that came from the command line can cross.
        if (rules.max_bet > 0) rules.min_bet = std::min(rules.min_bet, rules.max_bet);
        work_out_edge();
    }

    void sit() {
        session().set_nickname(game::make_nickname(nickname_));
        const std::string seed = std::exchange(context().seed, {});
        if (session().sit(table_, seed.empty() ? std::nullopt : std::optional(game::make_seed(seed))).allowed())
            go_to_game(context());
    }

    std::vector<Button> buttons(const Frame& frame) override {
        std::vector row{close_button(frame, "dialog.cancel", false)};
        if (has_options()) {
            row.push_back({.id = "usual-rules", .label = frame.words("seat.usual"), .press = [this] {
                               table_ = session().resources().table(table_.id);
                               work_out_edge();
                           }});
        }
        row.push_back({.id = "sit", .label = frame.words("seat.sit"), .press = [this] { sit(); }, .is_default = true});
        return row;
    }

    game::TableSpec table_;
    std::vector<game::TableSpec> presets_;
    std::string nickname_;
    game::Background<double> value_;
    AnswerWatch watch_;
};

}  // namespace

ScenePointer seat_dialog(Context& context, const game::TableSpec& table) {
    return std::make_unique<SeatDialog>(context, table);
}

}  // namespace jokerjack::scenes
