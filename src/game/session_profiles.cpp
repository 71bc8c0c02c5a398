// The part of a Session that goes from one profile to another.

#include "jokerjack/game/session.hpp"
#include "jokerjack/platform/log.hpp"
#include "jokerjack/storage/data_directory.hpp"

namespace jokerjack::game {

const storage::ProfileEntry* Session::profile_in_use() const {
    return directory_ ? &directory_->profile() : nullptr;
}

const storage::Profiles& Session::profiles() const {
    if (!directory_) throw UserError("there is no data directory to keep profiles in");
    return directory_->profiles();
}

storage::Profiles& Session::claim_profiles() {
    if (!directory_) throw UserError("there is no data directory to keep profiles in");
    retry_saving();
    return directory_->claim_profiles();
}

void Session::switch_profile(int number) {
    storage::Profiles& all = claim_profiles();
    if (number == directory_->profile().number) return;
    if (game_unsaved_) throw UserError("this profile's last moves are not saved, and would be lost: " + save_fault_);
    load_profile(all.numbered(number));
}

void Session::rename_profile(int number, std::string_view name) {
    claim_profiles().rename(number, name);
    directory_->read_profile_name();
}

std::string Session::delete_profile(int number) {
    std::string leftovers = claim_profiles().remove(number);
    if (number == directory_->profile().number) load_profile(profiles().last_used());
    return leftovers;
}

void Session::load_profile(const storage::ProfileEntry& profile) {
    resume(Mode::Run);
    save_ = {};
    game_unsaved_ = guided_table_withdrawn_ = false;
    directory_->open_profile(profile, save_, notices_);
    log::info("profile " + std::to_string(profile.number) + " is open");
    retry_saving();
}

void Session::keep_school(const storage::SchoolRecord& record) {
    save_.profile.school = record;
    persist();
}

}  // namespace jokerjack::game
