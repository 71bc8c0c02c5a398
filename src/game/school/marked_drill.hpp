#pragma once

#include <functional>
#include <memory>

#include "coursework.hpp"
#include "jokerjack/game/school.hpp"

namespace jokerjack::game::school {

/// What every drill is given. The school outlives it.
struct Classroom {
    Prepared work;
    storage::SchoolRecord& record;
    Seed seed;
    /// Is called after each answer, to keep the progress.
    std::function<void(const Drill&)> on_answer;
};

/// How long a step's drill is, and the share of it that must be right.
struct Syllabus {
    int questions = 0;
    int needed = 0;  ///< In percent.
};

constexpr Syllabus syllabus_of(SchoolStep step) {
    constexpr EnumMap<SchoolStep, Syllabus> all_steps{{{{40, 95}, {10, 90}, {20, 90}, {30, 90}, {20, 90}, {0, 90}}}};
    return all_steps[step];
}

/// What all drills share: checking that an answer is on offer, the marks and the report.
class MarkedDrill : public Drill {
public:
    [[nodiscard]] bool finished() const final { return !question_; }
    [[nodiscard]] const Question& question() const final { return question_.value(); }
    [[nodiscard]] RichText prompt(const Wording& words) const override;
    Correction answer(const Answer& given, const Wording& words) final;

    [[nodiscard]] int answered() const final { return answered_; }
    [[nodiscard]] int length() const final { return length_; }
    [[nodiscard]] const std::vector<Marking>& marks() const final { return marks_; }
    [[nodiscard]] bool passed() const override;
    [[nodiscard]] std::vector<RichText> report(const Wording& words) const override;

protected:
    MarkedDrill(Classroom room, SchoolStep step, const std::vector<Skill>& skills);

    /// The text is only the reason, and is needed only for a wrong answer.
    [[nodiscard]] virtual Correction judge(const Answer& given, const Wording& words) const = 0;
    /// Learns from the answer to `question`, before the next is asked.
    virtual void follow(const Answer& /*given*/, const Correction& /*correction*/) {}
    /// Empty if there is nothing more to ask.
    virtual std::optional<Question> next() = 0;
    /// Each drill's constructor ends with this.
    void begin(std::optional<Question> first) { question_ = std::move(first); }

    [[nodiscard]] const Coursework& work() const { return *room_.work; }
    [[nodiscard]] storage::SchoolRecord& record() const { return room_.record; }
    [[nodiscard]] const Seed& seed() const { return room_.seed; }
    Random& random() { return random_; }
    /// Each of `least` to `most` is as likely.
    int between(int least, int most);

private:
    void check_offered(const Answer& given, const Wording& words) const;

    Classroom room_;
    Random random_;
    std::optional<Question> question_;
    std::vector<Marking> marks_;
    int length_;
    int answered_ = 0;
};

/// "+3", "−1" or "0"
inline std::string show_count(int count) {
    return show_signed(Decimal::whole(count));
}

inline int whole_answer(const Answer& answer) {
    return static_cast<int>(std::get<Decimal>(answer).whole_part());
}

std::unique_ptr<Drill> strategy_drill(const Classroom& room);
std::unique_ptr<Drill> running_count_drill(const Classroom& room);
std::unique_ptr<Drill> true_count_drill(const Classroom& room);
std::unique_ptr<Drill> deviation_drill(const Classroom& room);
std::unique_ptr<Drill> betting_drill(const Classroom& room);
std::unique_ptr<Drill> exam_drill(const Classroom& room);

}  // namespace jokerjack::game::school
