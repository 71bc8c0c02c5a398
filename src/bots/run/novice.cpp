// The novice copies the dealer and buys at random.
#include <vector>

#include "jokerjack/domain/round/showdown.hpp"
#include "players.hpp"

namespace jokerjack::bots {
namespace {

class Novice final : public RunBot {
    Command play(const Turn& turn) override {
        const bool hits = dealer_must_draw(turn.hand().total, turn.view.round.rules) && turn.allows(Action::Hit);
        return Move{hits ? Action::Hit : Action::Stay};
    }

    Command shop(const Turn& turn) override {
        if (!random_) random_.emplace(turn.view.seed, "novice");
        std::vector<Command> purchases;
        for (const Command& command : turn.legal) {
            if (std::holds_alternative<Buy>(command) || std::holds_alternative<Learn>(command) ||
                std::holds_alternative<BuyPerk>(command) || std::holds_alternative<OpenPack>(command) ||
                std::holds_alternative<Pick>(command)) {
                purchases.push_back(command);
            }
        }
        if (!purchases.empty()) return purchases[random_->below(purchases.size())];
        return turn.allows(SkipPack{}) ? Command{SkipPack{}} : NextTable{};
    }

    std::optional<Random> random_;
};

}  // namespace

std::unique_ptr<RunBot> make_novice() {
    return std::make_unique<Novice>();
}

}  // namespace jokerjack::bots
