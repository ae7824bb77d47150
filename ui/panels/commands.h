#pragma once

class QAction;

namespace modescope {

/// The window's actions that panels offer as buttons.
struct Commands {
    QAction* openRecording = nullptr;
    QAction* openExample = nullptr;
    QAction* reviewImport = nullptr;
    QAction* exportSelection = nullptr;
    QAction* exportChannel = nullptr;
    QAction* selectAll = nullptr;
    QAction* newLibrary = nullptr;
    QAction* openLibrary = nullptr;
    QAction* addSelection = nullptr;
    QAction* chooseBearing = nullptr;
    QAction* evaluateFolder = nullptr;
    QAction* evaluateList = nullptr;
    QAction* openFolder = nullptr;
    QAction* openResults = nullptr;
    QAction* exportFigure = nullptr;
    QAction* exportPaperFigures = nullptr;
    QAction* report = nullptr;
    QAction* addDiagnosed = nullptr;
    QAction* selectTypical = nullptr;
    QAction* addFolder = nullptr;
    QAction* mergeLibrary = nullptr;
    QAction* resegment = nullptr;
};

} // namespace modescope
