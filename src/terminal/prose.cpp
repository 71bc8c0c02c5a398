#include "prose.hpp"

#include "jokerjack/text/unicode.hpp"

namespace jokerjack::terminal {
namespace {

bool ends_as_a_sentence(const std::string& told) {
    return text::sentence(told) == told;
}

RichText joined_by(std::string_view key, const Parts& parts, const game::Wording& words) {
    RichText joined;
    for (const RichText& part : parts) {
        if (!part.empty()) joined = joined.empty() ? part : words(key, {{"first", joined}, {"second", part}});
    }
    return joined;
}

}  // namespace

std::string prose(const Parts& sentences, const game::Wording& words) {
    Parts ended;
    for (const RichText& each : sentences)
        ended.push_back(ends_as_a_sentence(each.plain()) ? each : stopped(each, words));
    return joined_by("cli.join.sentences", ended, words).plain();
}

RichText listed(const Parts& items, const game::Wording& words) {
    return joined_by("cli.join.list", items, words);
}

RichText clauses(const Parts& items, const game::Wording& words) {
    return joined_by("cli.join.clauses", items, words);
}

RichText entries(const Parts& items, const game::Wording& words) {
    return joined_by("cli.join.entries", items, words);
}

RichText conjoined(const Parts& items, const game::Wording& words) {
    return joined_by("cli.join.both", items, words);
}

RichText labelled(const RichText& label, const RichText& what, const game::Wording& words) {
    return words("cli.join.label", {{"label", label}, {"what", what}});
}

RichText with_aside(const RichText& what, const RichText& aside, const game::Wording& words) {
    return aside.empty() ? what : words("cli.join.aside", {{"what", what}, {"aside", aside}});
}

text::Argument ungrouped(std::string_view name, std::int64_t count) {
    return {name, std::to_string(count), static_cast<double>(count)};
}

RichText stopped(const RichText& sentence, const game::Wording& words) {
    return words("cli.join.stop", {{"sentence", sentence}});
}

std::string seed_at_end(const Seed& seed) {
    return ends_as_a_sentence(seed.text) ? "'" + seed.text + "'" : seed.text;
}

}  // namespace jokerjack::terminal
