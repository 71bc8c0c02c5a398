#include "jokerjack/storage/warnings.hpp"

#include "item_file.hpp"
#include "jokerjack/domain/scoring/flaws.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

std::string flaw_words(const Flaw& flaw, const Clause& clause) {
    const std::string never = "this clause can never act: ";
    const std::string key = text::quote(flaw.key);
    const std::string figure = std::to_string(flaw.figure);
    const std::string then = " on " + text::quote(name_of(clause.trigger));
    switch (flaw.kind) {
        case Flaw::Kind::AboveHighest: return never + key + " is over " + figure + ", the most that there can be";
        case Flaw::Kind::AceAsOne: return never + "no up card counts 1, since an ace counts 11";
        case Flaw::Kind::Contradiction: return never + key + " and " + text::quote(flaw.other) + " rule each other out";
        case Flaw::Kind::TooFewCards:
            return "this clause can never act while all cards score: its ranking takes " + figure +
                   " cards, more than " + key;
        case Flaw::Kind::NoHand: return never + key + " asks about a hand, and there is none" + then;
        case Flaw::Kind::NoOutcome: return never + key + " asks how a hand has ended, and none has" + then;
        case Flaw::Kind::NoDealerTotal: return never + key + " needs the dealer to have played, which is not so" + then;
        case Flaw::Kind::NotAJoker: return never + key + " is about a joker, and this is a dealer's";
        case Flaw::Kind::GrowthNeverGained:
            return key + " goes by the joker's growth, which stays 0: no 'grow' clause raises it from there";
        case Flaw::Kind::NoEffect: return never + "its " + key + " changes nothing";
    }
    return {};
}

Clauses clauses_of_item(const Node& item, std::string_view kind) {
    Problems problems;
    Clauses clauses;
    const bool sound = problems.attempt([&] {
        clauses = kind == "joker"  ? read_joker(item, problems, {}).clauses
                  : kind == "boss" ? read_boss(item, problems, {}).clauses
                                   : read_dealer(item, problems, {}).clauses;
    });
    return sound ? clauses : Clauses();
}

}  // namespace

std::vector<Problem> warnings_of(std::span<const Node> content_files) {
    Problems warnings;
    for (const Node& file : content_files) {
        for (const std::string_view kind : ids("joker", "boss", "dealer")) {
            const ClauseOwner owner = kind == "joker" ? ClauseOwner::Joker : ClauseOwner::Dealer;
            for (const Node& item : file.items(kind)) {
                const Clauses clauses = clauses_of_item(item, kind);
                for (std::size_t i = 0; i < clauses.size(); ++i) {
                    if (const std::optional<Flaw> flaw = flaw_in(clauses[i], clauses, owner))
                        warnings.add(item.items("clauses")[i], flaw_words(*flaw, clauses[i]));
                }
            }
        }
    }
    return warnings.sorted();
}

std::string warning_message(Problem warning) {
    warning.cause.insert(0, "warning: ");
    return warning.message();
}

}  // namespace jokerjack::storage
