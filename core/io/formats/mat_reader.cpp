#include "base/error.h"
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/mat5_check.h"
#include "io/formats/named_values.h"
#include "io/formats/number_type.h"

#include <matio.h>

#include <QtEndian>

#include <algorithm>
#include <cerrno>
#include <mutex>
#include <utility>

namespace modescope {
namespace {

constexpr size_t mostBytes = size_t{8} << 30;

/// matio reports damage only to its log.
thread_local bool matioComplained = false;

using Variable = std::shared_ptr<matvar_t>;

size_t elementCount(const matvar_t& array)
{
    double count = array.dims ? 1.0 : 0.0;
    for (int i = 0; array.dims && i < array.rank; ++i)
        count *= static_cast<double>(array.dims[i]);
    return static_cast<size_t>(std::min(count, 1e18));
}

std::vector<matvar_t*> childrenOf(const matvar_t& variable)
{
    if ((variable.class_type != MAT_C_STRUCT && variable.class_type != MAT_C_CELL) || !variable.data)
        return {};
    auto* const* first = static_cast<matvar_t* const*>(variable.data);
    const size_t count = variable.nbytes / sizeof(matvar_t*);
    return {first, first + count};
}

/// What reading the variable would allocate, by its header.
double declaredBytes(const matvar_t& variable, int depth, const std::string& path)
{
    requireModestNesting(path, depth);
    double bytes =
        static_cast<double>(elementCount(variable)) * static_cast<double>(Mat_SizeOfClass(variable.class_type));
    if (variable.class_type == MAT_C_SPARSE)
        bytes = 0;
    for (const matvar_t* child : childrenOf(variable))
        bytes += child ? declaredBytes(*child, depth + 1, path) : 0;
    return bytes;
}

std::vector<Variable> readVariables(const InputFile& file, std::vector<Message>& notes, const Progress& progress)
{
    if (!containersHaveRoom(file))
        throw damagedFile(file.path(), Message::tr("a struct or cell array is larger than its room"));
    static std::once_flag logging;
    std::call_once(logging, [] {
        Mat_LogInitFunc("modescope", [](int level, auto*) { matioComplained |= level <= MATIO_LOG_LEVEL_WARNING; });
    });
    matioComplained = false;
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> mat(Mat_Open(file.checkedPath(), MAT_ACC_RDONLY), Mat_Close);

    // All headers first, so that a file that is too large is refused before any of it is read.
    std::vector<Variable> declared, variables;
    double bytes = 0.0;
    while (matvar_t* next = mat ? Mat_VarReadNextInfo(mat.get()) : nullptr) {
        const Variable variable(next, [](matvar_t* unused) { Mat_VarFree(unused); });
        progress.throwIfCancelled();
        bytes += declaredBytes(*variable, 0, file.path());
        // Deflate packs at most 1032 to 1, and MATLAB may store a double in one byte.
        if (bytes > 8 * 1032 * static_cast<double>(file.size())) {
            matioComplained = true;
            break;
        }
        if (bytes > mostBytes)
            throw Error(Message::tr("%1 holds more than %2 GB of data. Save fewer variables in it.")
                            .arg(file.path(), mostBytes >> 30));
        declared.push_back(variable);
    }
    for (const Variable& variable : declared) {
        progress.throwIfCancelled();
        matvar_t* next = variable.get();
        const bool complainedBefore = std::exchange(matioComplained, false);
        errno = 0;
        if (Mat_VarReadDataAll(mat.get(), next) == 0 && !matioComplained && next->name)
            variables.push_back(variable);
        else if (errno == ENOMEM)
            throw std::bad_alloc();
        else if (next->class_type <= MAT_C_UINT64 && next->class_type != MAT_C_OBJECT)
            matioComplained = true;
        matioComplained |= complainedBefore;
    }
    if (!mat || (matioComplained && variables.empty()))
        throw Error(Message::tr("%1 is a damaged or cut-off MAT file. Copy or save it again.").arg(file.path()));
    if (matioComplained)
        notes.push_back(
            Message::tr("%1 is damaged or cut short. Only its whole variables were read.").arg(file.path()));
    return variables;
}

std::vector<double> elements(const matvar_t& array, size_t first, size_t stride, size_t count)
{
    NumberType type{NumberType::Unsigned, Mat_SizeOf(array.data_type)};
    if (array.data_type == MAT_T_DOUBLE || array.data_type == MAT_T_SINGLE)
        type.kind = NumberType::Float;
    for (const matio_types isSigned : {MAT_T_INT8, MAT_T_INT16, MAT_T_INT32, MAT_T_INT64})
        type.kind = array.data_type == isSigned ? NumberType::Signed : type.kind;
    std::vector<double> values = zeros(count);
    type.decode(static_cast<const char*>(array.data) + first * type.bytes, stride * type.bytes, values);
    return values;
}

bool holdsItsData(const matvar_t& array)
{
    const size_t width = Mat_SizeOf(array.data_type);
    return array.data && array.isComplex == 0 && width > 0 && array.nbytes / width >= elementCount(array);
}

std::string textOf(const matvar_t& array)
{
    if (array.class_type != MAT_C_CHAR || !holdsItsData(array) || array.dims[0] != 1)
        return {};
    if (array.data_type == MAT_T_UTF8)
        return QString::fromUtf8(static_cast<const char*>(array.data), static_cast<qsizetype>(array.nbytes))
            .toStdString();
    return textOfCodes(elements(array, 0, 1, elementCount(array)));
}

/// Walks structs and cells, and lists what it finds under dotted paths.
void collect(const Variable& owner, const matvar_t& variable, const std::string& path, NamedValues& found)
{
    const std::vector<matvar_t*> children = childrenOf(variable);
    const size_t fields = variable.class_type == MAT_C_STRUCT ? Mat_VarGetNumberOfFields(&variable) : 0;
    char* const* names = fields > 0 ? Mat_VarGetStructFieldnames(&variable) : nullptr;
    for (size_t i = 0; i < children.size(); ++i) {
        std::string childPath = path;
        if (!names)
            childPath += '{' + std::to_string(i + 1) + '}';
        else if (children.size() > fields)
            childPath += '(' + std::to_string(i / fields + 1) + ')';
        if (names && names[i % fields])
            childPath += '.' + std::string(names[i % fields]);
        if (children[i])
            collect(owner, *children[i], childPath, found);
    }

    if (const std::string text = textOf(variable); !text.empty())
        found.addText(path, text);
    const bool isNumeric = variable.class_type >= MAT_C_DOUBLE && variable.class_type <= MAT_C_UINT64;
    if (!isNumeric || variable.isLogical != 0 || !holdsItsData(variable) || elementCount(variable) == 0)
        return;
    found.addArray(path, {variable.dims, variable.dims + variable.rank}, NamedValues::ColumnMajor,
                   [owner, array = &variable](size_t first, size_t stride, size_t count) {
                       return elements(*array, first, stride, count);
                   });
}

Recording readMat(const InputFile& file, const TableSpec& spec, const Progress& progress)
{
    std::vector<Message> notes;
    NamedValues found(file.path(), spec);
    for (const Variable& variable : readVariables(file, notes, progress))
        collect(variable, *variable, variable->name, found);
    return found.recording(std::move(notes));
}

/// Version 4 has no magic number, only a header of five integers with few allowed values.
bool isVersion4Header(const QByteArray& head, bool isBigEndian)
{
    const auto field = [&](qsizetype index) {
        const char* bytes = head.data() + 4 * index;
        return isBigEndian ? qFromBigEndian<quint32>(bytes) : qFromLittleEndian<quint32>(bytes);
    };
    const quint32 type = field(0);
    const quint32 nameLength = field(4);
    return type / 100 == (isBigEndian ? 10U : 0U) && type % 100 <= 52 && type % 10 <= 2 && field(3) <= 1 &&
           nameLength >= 2 && nameLength <= 64 && head.size() >= 20 + nameLength && head[20 + nameLength - 1] == '\0';
}

bool isMat(const QByteArray& head, const InputFile&)
{
    const QByteArray versionAndOrder = head.mid(124, 4);
    if (versionAndOrder == QByteArray("\0\1IM", 4) || versionAndOrder == QByteArray("\1\0MI", 4))
        return true;
    return head.size() > 20 && (isVersion4Header(head, false) || isVersion4Header(head, true));
}

} // namespace

Format matFormat()
{
    return {"MAT", {"mat"}, isMat, readMat};
}

} // namespace modescope
