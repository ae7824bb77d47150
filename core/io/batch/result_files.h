#pragma once

#include "io/batch/batch_row.h"

#include <set>

namespace modescope {

/// A row needs about 3000.
inline constexpr qint64 longestResultLine = 1 << 20;

/// Puts a message into the user's language.
using Explain = QString (*)(const Message&);

/// Hands over the rows of JSON Lines files, in the counting order of their recordings whatever the order of the files
/// and of their lines. Only an index is held in memory. Rows of the `superseded` paths are left out.
///
/// A result that repeats counts once, and beats a failure of the same file. Two results of one channel and span that
/// were made differently give one failed row, and so does each line or file that cannot be read.
void readResults(const std::vector<std::string>& files, const std::set<std::string>& superseded, Explain explain,
                 const RowSink& take, const Progress& progress = {});

/// Writes the rows that `produce` hands over, as CSV or as JSON Lines by the ending. The file gets all of them or stays
/// as it was. It also stays, and the result is false, if it exists and every row has failed.
[[nodiscard]] bool writeRows(const std::string& path, const std::function<void(const RowSink&)>& produce);
[[nodiscard]] Message keptForWantOfResults(const std::string& path);

} // namespace modescope
