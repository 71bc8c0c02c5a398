// A run that starts with --jokers, --tricks or --boss.

#include <functional>

#include "call.hpp"
#include "support/mods.hpp"

namespace jokerjack::test {
namespace {

TEST(PracticeRun, LeavesTheDataDirectoryAsItWas) {
    const Scratch data;
    const std::string there = "play --json --data-dir " + in_quotes(data.path());
    ASSERT_EQ(call(there + " --seed kept").status, 0);
    const auto before = files_under(data.path());
    for (const char* flags : {" --boss purist", " --new --jokers encore", " --tricks quill"}) {
        EXPECT_TRUE(call(there + flags + " --moves stay").json(0)["practice"].flag()) << flags;
        EXPECT_EQ(files_under(data.path()), before) << flags;
    }
}

TEST(PracticeRun, StartsWithTheTricksNamed) {
    const Reply reply = call("play --tricks 'Quill, quill'", "tricks\n");
    EXPECT_TRUE(says(reply.out, "Tricks: Quill, Quill."));
    expect_refused(call("play --tricks quil"), "unknown trick 'quil'. Did you mean 'quill'?");
    expect_refused(call("play --tricks quill,quill --set trick_slots=1"), "too many tricks");
    expect_refused(call("play --tricks quill --table duel"), "are for a Joker Run");
}

/// Types each line only once it is asked for, just after doing something else.
class Typist : public std::streambuf {
public:
    struct Step {
        std::function<void()> first;
        std::string line;
    };
    explicit Typist(std::vector<Step> steps) : steps_(std::move(steps)) {}

private:
    int_type underflow() override {
        if (next_ == steps_.size()) return traits_type::eof();
        Step& step = steps_[next_++];
        step.first();
        setg(step.line.data(), step.line.data(), step.line.data() + step.line.size());
        return traits_type::to_int_type(step.line.front());
    }

    std::vector<Step> steps_;
    std::size_t next_ = 0;
};

TEST(PracticeRun, FollowsTheFilesOfAModBeforeEachMove) {
    const Scratch folder;
    const Path mod = write_mod(folder / "mine", joker_toml());
    const auto edit = [&](const char* from, const char* to) {
        return [&mod, from, to] { write_mod(mod, replaced(joker_toml(), from, to)); };
    };
    Typist typist({{[] {}, "stay\n"},
                   {edit("price", "cost"), "stay\n"},
                   {edit("amount = 4", "amount = 40"), "stay\n"},
                   {edit("amount = 4", "amount = 0"), "look\n"},
                   {[&] { std::filesystem::remove_all(mod); }, "jokers\n"}});
    std::istream in(&typist);
    std::ostringstream out;
    const std::string command =
        "play --seed a --set target_percent=1000 --set wins_from=1 --set hands=9 --set win_scores=0.1 --set "
        "dealer_bust_bonus=0 --jokers sample --mod ";
    ASSERT_EQ(terminal::run_command_line(words_of(command + in_quotes(mod)), {in, out, out}, shipped().directory()), 0)
        << out.str();
    std::string rest = out.str();
    for (const char* told : {"Sample: +4 mult", "last good files", "mod.toml:4: unknown key 'cost'", "Sample: +4 mult",
                             "The mods have changed", "Sample: +40 mult", "Hands left: 5",
                             "mod.toml:5: warning:", "Hands left: 5", "last good files", "Sample"}) {
        ASSERT_TRUE(says(rest, told));
        rest.erase(0, rest.find(told) + 1);
    }
}

}  // namespace
}  // namespace jokerjack::test
