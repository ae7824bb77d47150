#pragma once

#include "present/figure.h"

#include <variant>

namespace modescope {

/// Of the machine's state. The four grades are the zones A to D of ISO 20816.
enum class Severity { Unrated, Low, Moderate, High, Critical };

enum class Paper { A4, Letter };

/// Plain data, which becomes a PDF, a web page and the preview alike. All of its text is plain text.
struct Report {
    struct Paragraph {
        enum Tone { Plain, Lead, Muted, Caution, Command };
        QString text;
        Tone tone = Plain;
    };

    struct Fact {
        QString name;
        QString text;
        QString detail; ///< Smaller, under the text.
        bool standsOut = false;
        Severity tint = Severity::Unrated;
    };
    using Facts = std::vector<Fact>;

    struct Table {
        QString caption;
        QList<QStringList> rows; ///< The headings first.
        /// A character for each column: 'l' for text, 'r' for numbers. Further columns hold numbers.
        QByteArray alignment = "l";
    };

    struct Picture {
        QString caption;
        Figure figure;
    };

    using Block = std::variant<Paragraph, Facts, Table, Picture>;
    using Blocks = std::vector<Block>;

    struct Section {
        QString title;
        Blocks blocks;
    };

    QString title;
    QString asset;
    QString byline;
    std::string logo; ///< The path of an image, or empty.
    Paper paper = Paper::A4;
    Blocks firstPage;
    std::vector<Section> sections;

    [[nodiscard]] QString fullTitle() const { return asset.isEmpty() ? title : title + " · " + asset; }
};

} // namespace modescope
