#pragma once

#include <QStringList>

namespace modescope {

/// "en", "de" and "zh-CN".
[[nodiscard]] const QStringList& languageCodes();
/// In that language itself.
[[nodiscard]] QString languageName(const QString& code);

/// The first of the system's languages that Modescope speaks, or else English.
[[nodiscard]] QString systemLanguage();

/// For all text from now on, Qt's own included. An unknown code follows the system. Numbers keep their locale.
void useLanguage(const QString& code);
[[nodiscard]] QString currentLanguage();

/// While it lives, this thread's text is English: for headings that other programs read.
class InEnglish {
public:
    InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
    ~InEnglish();
};

/// With the language's full stop, unless it has one.
[[nodiscard]] QString asSentence(const QString& text);

} // namespace modescope
