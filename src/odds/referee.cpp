#include "jokerjack/odds/referee.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "jokerjack/odds/indices.hpp"
#include "jokerjack/odds/strategy.hpp"

namespace jokerjack::odds {

/// One thread at a time writes it. The others wait, and one of them takes over if that thread gives up.
struct Referee::Book {
    class Turn {
    public:
        explicit Turn(Book& book) : book_(book) {}
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn() {
            const std::scoped_lock lock(book_.mutex);
            book_.taken = false;
            book_.given_back.notify_all();
        }

    private:
        Book& book_;
    };

    Book(const TableRules& table, CountSystem count) : rules(table), system(std::move(count)) {}

    bool take(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        if (!given_back.wait(lock, stop, [this] { return !taken; })) return false;
        taken = true;
        return true;
    }

    TableRules rules;
    CountSystem system;
    std::optional<Indices> indices;  ///< Never changed once it is there.

    std::mutex mutex;
    std::condition_variable_any given_back;
    bool taken = false;
};

Referee::Referee(Judge judge, const TableRules& rules, const CountSystem& system)
    : judge_(judge), book_(std::make_shared<Book>(rules, system)) {}

bool Referee::prepare(const std::stop_token& stop) const {
    if (judge_ == Judge::Shoe) return true;
    if (!book_->take(stop)) return false;
    const Book::Turn turn(*book_);
    if (book_->indices) return true;
    if (judge_ == Judge::Count) {
        book_->indices = compute_indices(book_->rules, book_->system, 0, stop);
    } else if (std::optional<StrategyChart> chart = strategy_chart(book_->rules, stop)) {
        book_->indices = Indices{std::move(*chart)};
    }
    return book_->indices.has_value();
}

std::optional<Advice> Referee::advise(const ClassicView& view, const std::stop_token& stop) const {
    std::optional<Advice> advice = odds::advise(view, stop);
    if (!advice || !prepare(stop)) return std::nullopt;
    advice->judge = judge_;
    if (judge_ == Judge::Shoe) return advice;

    // The advice knows which moves the bankroll allows.
    Decision decision = decision_in(view.round);
    decision.legal = {};
    for (const MoveValue& value : advice->moves) decision.legal.insert(value.move.action);
    const Action move = judge_ == Judge::Chart
                            ? chart_move(book_->indices->chart, decision)
                            : counted_move(*book_->indices, decision, count_of(book_->system, view.round).playing);

    std::vector<MoveValue>& moves = advice->moves;
    const auto chosen = std::ranges::find(moves, Move{move}, &MoveValue::move);
    if (chosen != moves.begin()) advice->why = judge_ == Judge::Chart ? Why::ByTheChart : Why::ByTheCount;
    std::rotate(moves.begin(), chosen, std::next(chosen));
    return advice;
}

}  // namespace jokerjack::odds
