#pragma once

#include "dialogs/paper_preview.h"
#include "present/dossier.h"
#include "session/setting.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace modescope {

class Workspace;

/// Author, logo, paper and sections as they were last chosen.
[[nodiscard]] ReportChoices usualReportChoices();

/// Takes the analyst's part of a report, shows its pages as they will be, and saves it.
class ReportDialog : public QDialog {
    Q_OBJECT
public:
    /// `gather` runs once, on another thread.
    ReportDialog(Workspace& workspace, const std::function<Dossier(const Progress&)>& gather,
                 const ReportChoices& choices, QWidget* parent);

    [[nodiscard]] const ReportChoices& choices() const { return m_choices.get(); }

private:
    void change(const std::function<void(ReportChoices&)>& edit);
    QLineEdit* addLine(QFormLayout* form, const QString& name, std::string ReportChoices::* field, const QString& help);
    void addLogo(QFormLayout* form);
    [[nodiscard]] QLayout* makeSide();
    void showDossier();
    void refresh();
    void save(const QString& path);

    Workspace& m_workspace;
    Setting<ReportChoices> m_choices;
    Computation<Dossier> m_dossier;
    Computation<Proofs> m_proofs;
    QLineEdit* m_asset = nullptr;
    QPlainTextEdit* m_action;
    QListWidget* m_sections;
};

} // namespace modescope
