#include "jokerjack/storage/problems.hpp"

#include <algorithm>
#include <tuple>

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {

std::string Problem::message() const {
    if (file.empty() && line == 0) return cause;
    return text::one_line(file) + (line == 0 ? "" : ":" + std::to_string(line)) + ": " + cause;
}

void Problems::add(Problem problem) {
    ++faults_;
    if (!full() && std::ranges::count(kept_, problem) == 0) kept_.push_back(std::move(problem));
}

bool Problems::attempt(const std::function<void()>& step) {
    if (full()) return false;
    const std::size_t before = faults_;
    try {
        step();
    } catch (const ProblemFound& found) {
        add(found.problem);
    }
    return faults_ == before;
}

bool Problems::attempt(const Path& file, const std::function<void()>& step) {
    try {
        return attempt(step);
    } catch (const UserError& refusal) {
        std::string_view cause = refusal.what();
        if (cause.starts_with(utf8(file) + ": ")) cause.remove_prefix(utf8(file).size() + 2);
        add({utf8(file), 0, text::one_line(cause)});
        return false;
    }
}

std::vector<Problem> Problems::sorted() const {
    std::vector<Problem> problems;
    const auto place = [](const Problem& each) { return std::tie(each.file, each.line); };
    for (const Problem& problem : kept_)
        problems.insert(std::ranges::upper_bound(problems, place(problem), {}, place), problem);
    return problems;
}

void Problems::throw_first() const {
    if (!kept_.empty()) throw ProblemFound(kept_.front());
}

}  // namespace jokerjack::storage
