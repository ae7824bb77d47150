#include "io/formats/format.h"
#include "io/table/table.h"

namespace modescope {

Format textFormat()
{
    return {"text",
            {"csv", "tsv", "txt", "dat", "asc"},
            [](const QByteArray&) { return true; },
            [](const InputFile& file, const TableSpec& spec, const Progress& progress) {
                return readTable(TextFile(file, spec.encoding), spec, progress);
            }};
}

} // namespace modescope
