#include "jokerjack/storage/feat_file.hpp"

#include "clause_file.hpp"
#include "fields.hpp"
#include "jokerjack/platform/files.hpp"
#include "jokerjack/storage/preparsed.hpp"
#include "jokerjack/storage/resources.hpp"
#include "jokerjack/text/unicode.hpp"

namespace jokerjack::storage {
namespace {

DeedPattern read_deed_pattern(const Node& node) {
    DeedPattern pattern{node["on"].choice<Deed>()};
    if (const Node* when = node.find("if")) {
        Problems problems(1);
        pattern.condition = read_condition(*when, problems);
        problems.throw_first();
        if (pattern.condition.is_about_a_card() && pattern.deed != Deed::Card)
            when->fail("a condition about a card needs on = \"card\"");
    }
    return pattern;
}

FeatSpec read_feat(const Node& node) {
    node.allow_only(ids("id", "on", "if", "measure", "within", "goal", "in_a_row", "without", "jokers", "decks"));
    FeatSpec feat{node["id"].id(), read_deed_pattern(node)};
    if (const Node* gauge = node.find("measure")) feat.gauge = gauge->choice<Gauge>();
    if (const Node* within = node.find("within")) feat.within = within->choice<Stretch>();
    if (const Node* goal = node.find("goal")) feat.goal = goal->integer(1, largest_stored_count);
    if (const Node* in_a_row = node.find("in_a_row")) feat.in_a_row = in_a_row->flag();
    if (const Node* without = node.find("without")) {
        without->allow_only(ids("on", "if"));
        if (feat.within != Stretch::Table && feat.within != Stretch::Run)
            without->fail("'without' needs within = \"table\" or \"run\"");
        feat.without = read_deed_pattern(*without);
    }
    if (feat.goal > 1 && feat.gauge == Gauge::Once && feat.within == Stretch::Deed)
        node.fail("a goal above 1 needs 'within' or 'measure'");
    for (const Node& id : node.items("jokers")) feat.jokers.push_back(id.id());
    for (const Node& id : node.items("decks")) feat.decks.push_back(id.id());
    return feat;
}

}  // namespace

Feats read_feats(const Node& file) {
    file.allow_only(ids("feat"));
    Feats feats;
    for (const Node& node : file.items("feat")) {
        FeatSpec feat = read_feat(node);
        if (find_by_id(feats, feat.id) != nullptr) node.fail("the id " + text::quote(feat.id) + " is already taken");
        feats.push_back(std::move(feat));
    }
    return feats;
}

Feats feats_of(const Resources& resources) {
    const Path file = resources.directory() / "content" / std::to_string(resources.rulebook()) / "feats.toml";
    return platform::exists(file) ? read_feats(read_preparsed(file)) : Feats{};
}

}  // namespace jokerjack::storage
