#pragma once

#include "dialogs/paper_preview.h"
#include "present/print_style.h"
#include "present/sheet.h"
#include "session/setting.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace modescope {

class Workspace;

/// The style that was last chosen for paper.
[[nodiscard]] PrintStyle chosenPrintStyle();

/// As an image, and as SVG for programs that take it.
void copySheet(Workspace& workspace, const Sheet& sheet, const PrintStyle& style);

/// Previews sheets in the style that the user chooses, and saves or copies them.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    enum class Saving { TheChosen, All };

    /// No file is written over one of `inputs`.
    ExportDialog(Workspace& workspace, std::vector<Sheet> sheets, Saving saving, std::vector<std::string> inputs,
                 QWidget* parent);

private:
    [[nodiscard]] const Sheet& chosen() const;
    void refresh();
    void save(const QString& path);

    Workspace& m_workspace;
    std::vector<Sheet> m_sheets;
    Saving m_saving;
    std::vector<std::string> m_inputs;
    Setting<PrintStyle> m_style;
    Computation<Proofs> m_proofs;
    QComboBox* m_choice;
    QLabel* m_refusal;
};

} // namespace modescope
