#pragma once

#include "present/report.h"

#include <QImage>

#include <functional>

namespace modescope {

/// One of the parts that stand under one another in a report, in the HTML that browsers and QTextDocument both know.
struct MarkupPart {
    enum Kind { Text, Heading, Caption, Table, Facts, Picture };

    Kind kind = Text;
    QString markup;                 ///< Of a picture, the words that stand for it.
    const Figure* figure = nullptr; ///< Of a picture. It points into the report.
};

/// `sourceOf` gives the address under which the medium finds the logo. Throws if that cannot be read.
[[nodiscard]] std::vector<MarkupPart> markupOf(const Report& report,
                                               const std::function<QString(const QImage&)>& sourceOf);
[[nodiscard]] QString tableMarkup(const Report::Table& table);

/// Its sizes are in the units of a Drawing. The room between the parts is left to the medium.
[[nodiscard]] QString reportStyleSheet();

} // namespace modescope
