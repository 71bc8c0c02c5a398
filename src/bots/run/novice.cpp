// The novice copies the dealer and buys at random.
#include <vector>

#include "jokerjack/domain/round/showdown.hpp"
#include "players.hpp"

namespace jokerjack::bots {
namespace {

class Novice final : public RunBot {
    Command play(const RunView& view) override {
        const bool hits = dealer_must_draw(view.round.hand().total, view.round.rules) && view.allows(Move{Action::Hit});
        return Move{hits ? Action::Hit : Action::Stay};
    }

    Command shop(const RunView& view) override {
        if (!random_) random_.emplace(view.seed, "novice");
        std::vector<Command> purchases;
        for (const Command& command : view.legal) {
            const auto* buy = std::get_if<Buy>(&command);
            if (buy != nullptr ? buy->shelf != Shelf::Trick : std::holds_alternative<Pick>(command))
                purchases.push_back(command);
        }
        if (!purchases.empty()) return purchases[random_->below(purchases.size())];
        return view.allows(SkipPack{}) ? Command{SkipPack{}} : NextTable{};
    }

    std::optional<Random> random_;
};

}  // namespace

std::unique_ptr<RunBot> make_novice() {
    return std::make_unique<Novice>();
}

}  // namespace jokerjack::bots
