#pragma once

#include <QString>

#include <optional>

namespace modescope::cli {

/// Lives as long as main() does.
class Application {
public:
    Application(int& argc, char* argv[]);
    Q_DISABLE_COPY_MOVE(Application)
    ~Application();
};

/// For a flag that decides what the parser is made of.
[[nodiscard]] std::optional<QString> valueAheadOfParser(const QString& flag);

/// Loading fonts and a platform takes time, so only a command that draws pays for that.
void startDrawing();

} // namespace modescope::cli
