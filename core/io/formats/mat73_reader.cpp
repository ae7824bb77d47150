// MAT version 7.3, which is HDF5. It is read with HDF5 itself: matio 1.5 drops fields of some structs in these files,
// and can only load a struct whole.
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/named_values.h"

#include <hdf5.h>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace modescope {
namespace {

/// HDF5 is not thread-safe as it is usually built.
std::recursive_mutex hdf5Mutex;

/// Owns any HDF5 id.
class Handle {
public:
    explicit Handle(hid_t id) : m_id(id) {}
    Q_DISABLE_COPY_MOVE(Handle)
    ~Handle()
    {
        if (isValid())
            H5Idec_ref(m_id);
    }

    [[nodiscard]] bool isValid() const { return m_id >= 0; }
    operator hid_t() const { return m_id; }

private:
    hid_t m_id;
};

hid_t openFile(const InputFile& file)
{
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    H5PLset_loading_state(0);
    const Handle access(H5Pcreate(H5P_FILE_ACCESS));
    H5Pset_file_locking(access, false, true);
    const hid_t id = H5Fopen(file.checkedPath(), H5F_ACC_RDONLY, access);
    if (id < 0)
        throw damagedFile(file.path(), Message::tr("it is cut short, or its start cannot be read"));
    return id;
}

std::string classOf(hid_t object)
{
    const Handle attribute(H5Aopen(object, "MATLAB_class", H5P_DEFAULT));
    const Handle type(H5Aget_type(attribute));
    const Handle space(H5Aget_space(attribute));
    if (H5Tget_class(type) != H5T_STRING || H5Tis_variable_str(type) != 0 || H5Tget_size(type) > 64 ||
        H5Sget_simple_extent_npoints(space) != 1)
        return {};
    std::array<char, 65> name{};
    H5Aread(attribute, type, name.data());
    return name.data();
}

/// As HDF5 has it, which is MATLAB's in reverse.
std::vector<hsize_t> extentOf(hid_t space)
{
    std::vector<hsize_t> extent(static_cast<size_t>(std::max(0, H5Sget_simple_extent_ndims(space))));
    H5Sget_simple_extent_dims(space, extent.data(), nullptr);
    return extent;
}

/// Elements along the one axis whose neighbours lie `stride` apart.
std::vector<double> readElements(hid_t dataset, size_t first, size_t stride, size_t count)
{
    const Handle space(H5Dget_space(dataset));
    const std::vector<hsize_t> extent = extentOf(space);
    std::vector<hsize_t> start(extent.size()), counts(extent.size(), 1);
    for (size_t axis = extent.size(), step = 1; axis-- > 0; step *= extent[axis]) {
        start[axis] = first / step % extent[axis];
        counts[axis] = step == stride && extent[axis] > 1 ? count : 1;
    }
    if (!extent.empty())
        H5Sselect_hyperslab(space, H5S_SELECT_SET, start.data(), nullptr, counts.data(), nullptr);
    // Of the same shape, since HDF5 otherwise copies element by element.
    const Handle memory(H5Screate_simple(static_cast<int>(counts.size()), counts.data(), nullptr));
    std::vector<double> values = zeros(count);
    if (count > 0 && H5Dread(dataset, H5T_NATIVE_DOUBLE, memory, space, H5P_DEFAULT, values.data()) < 0)
        std::ranges::fill(values, std::numeric_limits<double>::quiet_NaN());
    return values;
}

class Walker {
public:
    Walker(const InputFile& file, const TableSpec& spec, const Progress& progress)
        : m_file(file), m_progress(progress), m_root(openFile(file)), m_found(file.path(), spec)
    {
    }

    Recording recording()
    {
        walkGroup(m_root, {}, 0);
        return m_found.recording();
    }

private:
    void walk(hid_t object, const std::string& path, int depth)
    {
        constexpr size_t mostObjects = 200'000;
        requireModestNesting(m_file.path(), depth);
        m_progress.throwIfCancelled();
        if (++m_objects > mostObjects)
            throw Error(Message::tr("%1 has more than %2 variables, fields and cells. Save fewer.")
                            .arg(m_file.path(), mostObjects));
        if (H5Aexists(object, "MATLAB_empty") > 0 || H5Aexists(object, "MATLAB_sparse") > 0 ||
            H5Aexists(object, "MATLAB_object_decode") > 0)
            return;
        if (H5Iget_type(object) == H5I_GROUP)
            walkGroup(object, path + '.', depth);
        else if (H5Iget_type(object) == H5I_DATASET)
            walkDataset(object, path, depth);
    }

    void walkGroup(hid_t group, const std::string& prefix, int depth)
    {
        // Only hard links: others could lead into any file on the disk.
        const auto list = [](hid_t, const char* name, const H5L_info_t* link, void* names) -> herr_t {
            if (link->type == H5L_TYPE_HARD && name[0] != '#')
                static_cast<std::vector<std::string>*>(names)->emplace_back(name);
            return 0;
        };
        std::vector<std::string> names;
        H5Literate(group, H5_INDEX_NAME, H5_ITER_INC, nullptr, list, static_cast<void*>(&names));
        for (const std::string& name : names)
            walk(Handle(H5Oopen(group, name.c_str(), H5P_DEFAULT)), prefix + name, depth + 1);
    }

    void walkDataset(hid_t dataset, const std::string& path, int depth)
    {
        const Handle creation(H5Dget_create_plist(dataset));
        const std::vector<hsize_t> extent = extentOf(Handle(H5Dget_space(dataset)));
        const double elements = std::accumulate(extent.begin(), extent.end(), 1.0, std::multiplies<>());
        // Deflate packs at most 1032 to 1. More is data that the file only claims to have.
        if (elements == 0 || elements > 1032 * static_cast<double>(m_file.size()) ||
            H5Pget_external_count(creation) != 0 || H5Pget_layout(creation) == H5D_VIRTUAL)
            return;
        const auto count = static_cast<size_t>(elements);
        const H5T_class_t kind = H5Tget_class(Handle(H5Dget_type(dataset)));
        const std::string matlabClass = classOf(dataset);
        if (kind == H5T_REFERENCE && count <= 100'000) {
            walkReferences(dataset, count, path, matlabClass == "cell", depth);
        } else if (matlabClass == "char") {
            if (count <= 1000 && !extent.empty() && std::ranges::max(extent) == count)
                m_found.addText(path, textOfCodes(readElements(dataset, 0, 1, count)));
        } else if ((kind == H5T_FLOAT || kind == H5T_INTEGER) && matlabClass != "logical") {
            hobj_ref_t address{};
            H5Rcreate(&address, dataset, ".", H5R_OBJECT, -1);
            m_found.addArray(path, {extent.rbegin(), extent.rend()}, NamedValues::ColumnMajor,
                             [file = m_file, address](size_t first, size_t stride, size_t wanted) {
                                 const std::scoped_lock lock(hdf5Mutex);
                                 const Handle root(openFile(file));
                                 return readElements(Handle(H5Rdereference2(root, H5P_DEFAULT, H5R_OBJECT, &address)),
                                                     first, stride, wanted);
                             });
        }
    }

    /// The cells of a cell array, or one field of all the elements of a struct array.
    void walkReferences(hid_t dataset, size_t count, const std::string& path, bool isCell, int depth)
    {
        std::vector<hobj_ref_t> addresses(count);
        if (H5Dread(dataset, H5T_STD_REF_OBJ, H5S_ALL, H5S_ALL, H5P_DEFAULT, addresses.data()) < 0)
            return;
        const size_t field = isCell ? path.size() : std::min(path.rfind('.'), path.size());
        for (size_t index = 0; index < count; ++index) {
            const std::string number = std::to_string(index + 1);
            walk(Handle(H5Rdereference2(m_root, H5P_DEFAULT, H5R_OBJECT, &addresses[index])),
                 std::string(path).insert(field, isCell ? '{' + number + '}' : '(' + number + ')'), depth + 1);
        }
    }

    InputFile m_file;
    Progress m_progress;
    Handle m_root;
    NamedValues m_found;
    size_t m_objects = 0;
};

} // namespace

Format mat73Format()
{
    return {"MAT",
            {},
            [](const QByteArray& head, const InputFile&) { return head.mid(512, 4) == "\x89HDF"; },
            [](const InputFile& file, const TableSpec& spec, const Progress& progress) {
                const std::scoped_lock lock(hdf5Mutex);
                return Walker(file, spec, progress).recording();
            }};
}

} // namespace modescope
