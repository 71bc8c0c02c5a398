// The session's part in feats, unlocks and reviews.

#include "jokerjack/game/session.hpp"
#include "jokerjack/storage/feat_file.hpp"

namespace jokerjack::game {

const Feats& Session::feats() const {
    if (!feats_) feats_ = storage::feats_of(resources_);
    return *feats_;
}

Unlocks Session::unlocks(bool seeded) const {
    const bool is_older_than_feats = save_.profile.tables_before_feats > 0;
    return {*resources_.content(),
            save_.profile,
            seeded || settings_.unlock_everything || !directory_,
            {&feats(), is_older_than_feats ? resources_.under(1).content().get() : nullptr}};
}

bool Session::follows_feats() const {
    return directory_ && !feats().empty() && run_counts() && save_.run->record.replay.rulebook == resources_.rulebook();
}

void Session::follow_feats(const Command& command, const TableProgress& before, std::span<const Event> events) {
    if (!follows_feats()) return;
    const RunView after = run().view();
    for (const FeatSpec* feat : save_.profile.feats.follow(feats(), {command, before, after, events}))
        new_feats_.push_back(feat);
}

void Session::note_review(int decisions, int best_moves) {
    if (decisions == 0 || !save_.run || playback_ || guided_ || run().status().setup.is_practice()) return;
    save_.statistics.add_review({save_.run->record.number, decisions, best_moves});
    persist();
}

}  // namespace jokerjack::game
