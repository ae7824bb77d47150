#pragma once

#include "present/report.h"

#include <QImage>

#include <functional>

namespace modescope {

/// How one medium names the images in a report's markup. Each returns the attributes of an img element.
struct ImageSources {
    std::function<QString(const Figure&)> figure;
    std::function<QString(const QImage&)> logo;
};

/// The body, in the HTML that browsers and QTextDocument both know. Throws if the logo cannot be read.
[[nodiscard]] QString reportMarkup(const Report& report, const ImageSources& sources);
[[nodiscard]] QString tableMarkup(const Report::Table& table);
/// Its sizes are in the units of a Drawing.
[[nodiscard]] QString reportStyleSheet();

/// A web page that needs no other file, and runs nothing.
[[nodiscard]] QByteArray reportHtml(const Report& report);

} // namespace modescope
