#pragma once

#include <functional>
#include <vector>

#include "jokerjack/scenes/scene_manager.hpp"

// Every screen, by the function that makes it, so that screens can lead to each other without
// knowing each other's classes.
namespace jokerjack::scenes {

class PlayScene;
using Callback = std::function<void()>;

ScenePointer menu_scene(Context& context);
ScenePointer school_scene(Context& context);
ScenePointer run_table_scene(Context& context);
ScenePointer classic_table_scene(Context& context);
ScenePointer shop_scene(Context& context);
/// For walking in with the pay: it starts from what was held before, and is to be given the events since.
std::unique_ptr<PlayScene> shop_scene(Context& context, const Holdings& before);

/// Switches to the scene that the session's present game is in.
void go_to_game(Context& context);
/// Starts a run, asking first if one is in progress, or offers a seat at a classic table.
void go_to_table(Context& context, const game::TableSpec& table);
/// Starts exactly this run, asking first if one is in progress. By default the rulebook is that of the resources.
void go_to_run(Context& context, const TableRules& rules, const Seed& seed, const RunSetup& setup,
               std::optional<int> rulebook = std::nullopt);
/// What is open to the next run, which depends on whether a seed has been typed.
game::Unlocks next_run_unlocks(const Context& context);
void watch_replay(Context& context, const storage::Replay& replay);

ScenePointer message_dialog(Context& context, text::RichText title, text::RichText message);
ScenePointer confirm_dialog(Context& context, std::string_view question_key, Callback confirmed);
ScenePointer notice_dialog(Context& context, const storage::Notice& notice);
ScenePointer pause_dialog(Context& context, Callback to_main_menu);
ScenePointer settings_dialog(Context& context);
ScenePointer guide_dialog(Context& context, Mode mode);
ScenePointer rankings_dialog(Context& context);
/// In the shop, the door says which dealer is meant.
ScenePointer deck_dialog(Context& context, Side side, Door door = Door::Usual);
ScenePointer strategy_dialog(Context& context);
/// Who judges at a classic table, and which count is shown.
ScenePointer trainer_dialog(Context& context);
ScenePointer cash_out_dialog(Context& context, Callback collect);
ScenePointer run_end_dialog(Context& context, Callback go_endless);
ScenePointer seat_dialog(Context& context, const game::TableSpec& table);
ScenePointer skipped_mods_dialog(Context& context);
ScenePointer own_tables_dialog(Context& context);
/// Needs a data directory.
ScenePointer profiles_dialog(Context& context);
ScenePointer setup_dialog(Context& context);
/// The content must have challenges.
ScenePointer challenges_dialog(Context& context);
ScenePointer collection_dialog(Context& context);
ScenePointer statistics_dialog(Context& context);
ScenePointer run_record_dialog(Context& context, storage::RunRecord record);

ScenePointer review_dialog(Context& context, game::ReviewWork work, Callback then = {});

/// Keys on screen, for a player with only a mouse or a gamepad.
ScenePointer keyboard_dialog(Context& context, text::RichText title, std::string& value, std::size_t limit);

}  // namespace jokerjack::scenes
