#pragma once

#include "base/progress.h"
#include "io/files.h"
#include "io/recording.h"

#include <map>

namespace modescope {

/// Goes through a file line by line, for formats whose headers and data alternate.
class LineReader {
public:
    LineReader(const InputFile& file, Progress progress)
        : m_file(file.open()), m_progress(std::move(progress)), m_buffer(1 << 20)
    {
    }

    /// Without its ending, and valid until the next call. Nothing at the file's end.
    std::optional<std::string_view> next()
    {
        const qint64 size = m_file->readLine(m_buffer.data(), std::ssize(m_buffer));
        if (size <= 0)
            return std::nullopt;
        if (++m_line % 4096 == 0)
            m_progress.advance(static_cast<double>(m_file->pos() - std::exchange(m_reported, m_file->pos())) /
                               static_cast<double>(m_file->size()));
        std::string_view line(m_buffer.data(), static_cast<size_t>(size));
        while (line.ends_with('\n') || line.ends_with('\r'))
            line.remove_suffix(1);
        return line;
    }

    /// Of the line that next() gave last, from 1.
    [[nodiscard]] size_t line() const { return m_line; }
    [[nodiscard]] QFile& file() { return *m_file; }

private:
    std::unique_ptr<QFile> m_file;
    Progress m_progress;
    std::vector<char> m_buffer;
    size_t m_line = 0;
    qint64 m_reported = 0;
};

/// Remembers the line of each sample, in little memory as long as lines follow each other with equally many samples.
class SampleLines {
public:
    void add(size_t firstSample, size_t line, size_t samplesPerLine = 1)
    {
        if (m_runs.empty() || lineOf(firstSample) != line)
            m_runs[firstSample] = {line, samplesPerLine};
    }

    [[nodiscard]] Place operator()(size_t sample) const { return {Message::tr("line %1").arg(lineOf(sample))}; }

private:
    [[nodiscard]] size_t lineOf(size_t sample) const
    {
        const auto after = m_runs.upper_bound(sample);
        if (after == m_runs.begin())
            return 0;
        const auto& [first, run] = *std::prev(after);
        return run.line + (sample - first) / run.samplesPerLine;
    }

    struct Run {
        size_t line = 0;
        size_t samplesPerLine = 1;
    };
    std::map<size_t, Run> m_runs;
};

} // namespace modescope
