#pragma once

#include "panels/commands.h"

class QWidget;

/// The two views of a batch, and the parts that they share.
namespace modescope {

class BatchSession;
class Results;
class Workspace;

/// The sortable table, which fills as it goes.
[[nodiscard]] QWidget* batchView(Workspace& workspace, Results& results, const Commands& commands);
/// The alarm in words, the indicators, the fault lines, the waterfall and their table.
[[nodiscard]] QWidget* trendView(Workspace& workspace, Results& results, const Commands& commands);

/// Asks once for the rate and the channel that the files leave open. It hides while there is nothing to ask.
[[nodiscard]] QWidget* batchQuestion(BatchSession& session);
/// For the side panel: how the files are read, their machine, and whether the library is asked.
[[nodiscard]] QWidget* batchForm(Workspace& workspace, BatchSession& session, const Commands& commands);

} // namespace modescope
