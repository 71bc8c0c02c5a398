#include <set>

#include "call.hpp"
#include "support/playout.hpp"

namespace jokerjack::test {
namespace {

Reply hint_after(const std::string& moves, const std::string& flags = "") {
    return call("play --rulebook 1 --seed 20 --set win_scores=9 --set wins_from=1 --set starting_money=20 --moves " +
                moves + ",hint" + flags);
}

/// The text names the best step and weighs each offer, and the JSON does the same.
void expect_hint_on_offers(const std::string& moves, std::string_view offers, std::string_view verb) {
    const storage::Node state = hint_after(moves, " --json").last_json();
    const storage::Node& hint = state["hint"];
    EXPECT_TRUE(says(listed(state["legal"]), hint["best"].text()));
    EXPECT_NE(hint["why"].text(), "");
    EXPECT_GT(figure(hint["average_hand"]), 0);

    const std::string told = hint_after(moves).out;
    EXPECT_TRUE(says(told, std::string("\n").append(verb)));
    const std::string_view advice = std::string_view(told).substr(told.find(std::string("\n").append(verb)) + 1);
    EXPECT_TRUE(says(advice, "An average hand: "));
    std::vector<std::string> weighed;
    for (const storage::Node& offer : hint["offers"].items()) {
        weighed.push_back(offer["move"].text());
        EXPECT_TRUE(says(advice.substr(0, advice.find("\n\n")), "  " + weighed.back() + ": "));
    }
    EXPECT_EQ(text::join(weighed, ","), offers);
}

TEST(Hints, AreGivenInTheShop) {
    expect_hint_on_offers("stay", "buy 1,buy 2,buy 3,learn,buy-trick,buy-perk,open-pack", "Buy ");
}

TEST(Hints, AreGivenInAPack) {
    expect_hint_on_offers("stay,open-pack", "pick 1,pick 2,pick 3", "Take ");
}

/// The input of a script that asks for a hint and sends back the best move, until the run ends or reaches an ante.
class HintFollower : public std::streambuf {
public:
    HintFollower(std::ostringstream& out, int last_ante) : out_(out), last_ante_(last_ante) {}

    bool came_to_an_end = false;
    std::set<std::string> verbs;

protected:
    int_type underflow() override {
        const storage::Node state = storage::parse_json(out_.str(), "output");
        out_.str("");
        const std::string phase = state["phase"].text();
        came_to_an_end = phase == "won" || phase == "lost" || figure(state["ante"]) > last_ante_;
        if (came_to_an_end || ++lines_sent_ > most_lines) return traits_type::eof();

        line_ = "hint";
        if (const storage::Node* hint = state.find("hint")) {
            line_ = (*hint)["best"].text();
            EXPECT_TRUE(says("," + listed(state["legal"]) + ",", "," + line_ + ","));
            verbs.insert(line_.substr(0, line_.find(' ')));
        }
        line_ += '\n';
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

private:
    static constexpr int most_lines = 600;

    std::ostringstream& out_;
    int last_ante_;
    int lines_sent_ = 0;
    std::string line_;
};

TEST(Hints, CanAlwaysBeSentBackAndLeadOn) {
    std::set<std::string> verbs;
    for (int seed = 1; seed <= (sanitized ? 1 : 2); ++seed) {
        SCOPED_TRACE(seed);
        std::ostringstream out;
        std::ostringstream error;
        HintFollower follower(out, sanitized ? 1 : 2);
        std::istream in(&follower);
        const std::string command = "play --json --set starting_money=20 --seed " + std::to_string(seed);
        EXPECT_EQ(terminal::run_command_line(words_of(command), {in, out, error}, shipped().directory()), 0);
        EXPECT_EQ(error.str(), "");
        EXPECT_TRUE(follower.came_to_an_end);
        verbs.merge(follower.verbs);
    }
    for (const char* verb : {"stay", "buy", "next"}) EXPECT_TRUE(verbs.contains(verb)) << verb;
}

}  // namespace
}  // namespace jokerjack::test
