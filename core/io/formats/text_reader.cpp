#include "io/formats/format.h"
#include "io/table/table.h"

namespace modescope {

Format textFormat()
{
    return {"text",
            {"csv", "tsv", "txt", "dat", "asc"},
            [](const QByteArray&, const InputFile&) { return true; },
            [](const InputFile& file, const TableSpec& spec, const Progress& progress) {
                return readTable(TextFile(file, spec.encoding), spec, progress);
            },
            [](const InputFile& file, const TableSpec& spec, size_t bytes) {
                return TextFile(file, spec.encoding).head(bytes);
            }};
}

} // namespace modescope
