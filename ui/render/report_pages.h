#pragma once

#include "base/progress.h"
#include "present/report.h"
#include "render/drawing.h"

#include <QPageSize>

class QTextDocument;

namespace modescope {

/// A report, broken into numbered pages. It must stay on the thread that made it, which may be any.
class ReportPages {
public:
    explicit ReportPages(const Report& report);
    Q_DISABLE_COPY_MOVE(ReportPages)
    ~ReportPages();

    [[nodiscard]] int count() const;
    /// From 0. It refers to this object.
    [[nodiscard]] Drawing page(int index) const;
    [[nodiscard]] QByteArray pdf(const Progress& progress = {}) const;
    [[nodiscard]] QString text() const;

private:
    QPageSize m_paper;
    QString m_title;
    std::unique_ptr<QTextDocument> m_document;
};

/// Under its caption, and set smaller than the style asks if it would be too wide otherwise.
[[nodiscard]] Drawing drawingOf(const Report::Table& table, const PrintStyle& style);

} // namespace modescope
