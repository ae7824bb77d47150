#pragma once

#include "session/computation.h"
#include "session/import_memory.h"
#include "workflow/import.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QTableWidget;

namespace modescope {

class FigureView;
class ImportForm;

/// Shows a file's first rows and a plot under the guesses, each of which can be corrected.
class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// With an offer, it starts from that and not from `spec`.
    ImportDialog(Jobs& jobs, const QString& path, const ImportSpec& spec,
                 const std::optional<importMemory::Offer>& offer, QWidget* parent);
    Q_DISABLE_COPY_MOVE(ImportDialog)
    ~ImportDialog() override;

    [[nodiscard]] ImportSpec spec() const;
    [[nodiscard]] bool appliesToFolder() const;
    [[nodiscard]] bool appliesToWaiting() const;

    /// How many more files of this shape wait for the same answers.
    void setWaiting(int files);

    /// Waits for the preview if a quick typist is ahead of it.
    void accept() override;

private:
    void refresh();
    void showPreview();
    void showRows(const ImportPreview& preview);
    [[nodiscard]] QString obstacle() const;

    std::string m_path;
    Computation<ImportPreview> m_preview;
    ImportForm* m_form;
    QTableWidget* m_rows;
    FigureView* m_plot;
    QLabel* m_summary;
    QLabel* m_remarks;
    QCheckBox* m_folder;
    QCheckBox* m_waiting;
    QPushButton* m_open;
    bool m_acceptsWhenReady = false;
};

} // namespace modescope
