#pragma once

#include "options.h"
#include "present/print_style.h"
#include "present/sheet.h"

namespace modescope::cli {

/// Where a command's figures go, and how they look.
class FigureOutput {
public:
    /// With the flags of the style.
    void addTo(const Options& options, const char* flag, const QString& help, Options::Need need = Options::Optional);

    [[nodiscard]] bool isWanted() const { return !m_pattern.empty(); }
    [[nodiscard]] const std::string& pattern() const { return m_pattern; }

    /// Before the work. If figures are wanted, throws unless they can be written and are of at most one of `files`.
    void require(const std::vector<std::string>& files) const;

    /// Never over one of the inputs. An empty figure is passed over.
    void save(const Figure& figure, const std::vector<std::string>& inputs, const std::string& key = {}) const;
    void save(const Sheet& sheet, const std::vector<std::string>& inputs) const;

private:
    std::string m_pattern;
    PrintStyle m_style;
};

} // namespace modescope::cli
