#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/game/player_input.hpp"
#include "jokerjack/text/unicode.hpp"
#include "support/shipped.hpp"
#include "target.hpp"

namespace {

using namespace jokerjack;

/// A run that is soon in the shop, and rich there.
Run easy_run() {
    TableRules rules = test::rules_of("run");
    rules.starting_money = 100;
    rules.win_scores = rules.push_scores = rules.loss_scores = Decimal::whole(10);
    const auto& content = test::shipped(2).content();
    return {content, rules, {}, {{content->find_joker("conjurer")}, {content->find_joker("tightrope")}}};
}

/// One refusal does not end a game, so it does not end the input either.
template <class Read>
void unless_refused(Read read) {
    try {
        read();
    } catch (const UserError& refusal) {
        fuzz::require(text::one_line(refusal.what()) == refusal.what(), "a refusal echoes control characters");
    }
}

void type_line(const std::string& line, Run& run, ClassicTable& table) {
    const RunView view = run.view();
    const Command command = game::parse_command(line, &view);
    const bool taken_by_run = run.apply(command).allowed();
    const bool taken_by_table = table.apply(command).allowed();
    if (!taken_by_run && !taken_by_table) return;
    const std::string written = game::notation(command);
    fuzz::require(game::notation(fuzz::must_read([&] { return game::parse_command(written); })) == written,
                  "a move changed on being written");
}

}  // namespace

void jokerjack::fuzz::take(std::string_view bytes) {
    Run run = easy_run();
    ClassicTable table(test::rules_of("casino"), {});
    unless_refused([&] { table.stack(game::parse_cards(bytes)); });
    unless_refused([&] { game::make_nickname(bytes); });
    for (const std::string& line : text::split(bytes, U"\n")) unless_refused([&] { type_line(line, run, table); });
    require(run.is_sound() && table.is_sound(), "typed moves led to an unsound game");
    const Seed seed = game::make_seed(bytes);
    require(game::make_seed(seed.text) == seed, "a seed shown and typed again is another seed");
}
