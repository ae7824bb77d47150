#pragma once

#include "io/import_spec.h"
#include "io/library/contents.h"

#include <QStringList>

namespace modescope {

struct Machine;

[[nodiscard]] QString simulatedNotice();

/// "pump 7, drive end, 1480 rpm", of what is known.
[[nodiscard]] QString conditionsText(const Conditions& conditions);

/// "bearings SKF 6205, gears 32:96, mains 50 Hz", of what is known.
[[nodiscard]] QString machineText(const Machine& machine);

/// "12000 Hz, scale 5, g", of what the spec chooses.
[[nodiscard]] QString specText(const ImportSpec& spec);

/// "DE, FE", of their names or their units.
[[nodiscard]] QString channelsText(const LibrarySpan& span, std::string LibraryChannel::* part);

/// What is kept with a span and can be corrected.
enum class SpanField { Machine, Point, Speed, Load, Date, Notes };
[[nodiscard]] QString fieldName(SpanField field);
[[nodiscard]] QString fieldText(SpanField field, const LibrarySpan& span);
/// Empty text clears it. Throws if it is no speed, or no date.
void setField(SpanField field, const std::string& text, Conditions& conditions, std::string& notes);

/// Whether its label, file, channels, conditions and notes have all the words, in any letter case.
[[nodiscard]] bool isFoundBy(const LibraryContents& library, const LibrarySpan& span, const QString& words);

/// For a span that is added to a library of a lower rate.
[[nodiscard]] QString resamplingNotice(const Signal& span, double libraryRateHz);

/// "12 references in 4 classes, 5000 samples each at 12 kHz"
[[nodiscard]] QString librarySummary(const LibraryContents& library);

} // namespace modescope
