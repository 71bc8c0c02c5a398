#pragma once

#include <memory>

#include "jokerjack/domain/classic/classic_table.hpp"
#include "jokerjack/domain/run/run.hpp"
#include "jokerjack/storage/json.hpp"
#include "jokerjack/storage/node.hpp"

namespace jokerjack {

/// A game's whole state as JSON, with content named by string ids. Reading throws a UserError for
/// anything missing, out of range, or impossible.
struct Snapshot {
    using Json = storage::Json;
    using Node = storage::Node;

    /// The finished tables grow with a run, so a save keeps them in its journal.
    enum class Past : std::uint8_t { Included, LeftOut };

    static Json write(const Run& run, Past past = Past::Included);
    static Json write(const ClassicTable& table);
    static Run read_run(const Node& node, const std::shared_ptr<const Content>& content);
    static ClassicTable read_classic(const Node& node);

private:
    static Json write(const Random& random);
    static Json write(const Deck& deck);
    static Json write(const Round& round);
    static Random read_random(const Node& node);
    static Deck read_deck(const Node& node);
    static Round read_round(const Node& node, const TableRules& rules);
};

}  // namespace jokerjack
