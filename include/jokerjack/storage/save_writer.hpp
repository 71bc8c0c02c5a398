#pragma once

#include <string>

#include "jokerjack/storage/save.hpp"
#include "jokerjack/storage/stored_file.hpp"

namespace jokerjack::storage {

/// Makes the text of a save after each move, at a cost that does not grow with the run. The head holds the run's
/// content and its journal: the moves, hands and finished tables so far, to which a move only adds. The tail holds
/// the rest, and is made afresh.
class SaveWriter {
public:
    SaveWriter() = default;
    /// Goes on from the file that `save` was read from, so that its head need not be written again.
    SaveWriter(const Save& save, std::string_view bytes);

    /// It lasts until the next call. The run must be that of the last call, or that run played on.
    GrowingText write(const Save& save);

private:
    void append(std::string_view text);
    void add_to_journal(const SavedRun& run);

    std::string head_;
    Digest checksum_;  ///< Of the head.
    std::string tail_;
    std::size_t moves_ = 0;
    std::size_t hands_ = 0;
    std::size_t tables_ = 0;
};

}  // namespace jokerjack::storage
