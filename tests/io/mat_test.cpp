#include "support/files.h"

#include <hdf5.h>
#include <matio.h>

using namespace modescope;
using namespace modescope::test;

namespace {

template <typename T>
matvar_t* array(const char* name, matio_classes kind, matio_types type, size_t rows, std::vector<T> values)
{
    std::array<size_t, 2> shape{rows, values.size() / rows};
    return Mat_VarCreate(name, kind, type, 2, shape.data(), values.data(), 0);
}

matvar_t* doubles(const char* name, const Values& values, size_t rows = 1)
{
    return array(name, MAT_C_DOUBLE, MAT_T_DOUBLE, rows, values);
}

matvar_t* text(const char* name, std::string_view characters)
{
    return array(name, MAT_C_CHAR, MAT_T_UINT8, 1, std::vector(characters.begin(), characters.end()));
}

/// The members of a cell array, or the fields of each element of a struct array in turn.
matvar_t* container(const char* name, matio_classes kind, size_t elements, std::vector<matvar_t*> members)
{
    members.push_back(nullptr);
    std::array<size_t, 2> shape{1, elements};
    return Mat_VarCreate(name, kind, kind == MAT_C_CELL ? MAT_T_CELL : MAT_T_STRUCT, 2, shape.data(),
                         static_cast<void*>(members.data()), 0);
}

} // namespace

class MatTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Values m_values = noise(300, 1);

    QByteArray file(mat_ft version, const std::vector<matvar_t*>& variables,
                    matio_compression compression = MAT_COMPRESSION_ZLIB)
    {
        const std::string path = m_scratch.path("made.mat");
        mat_t* mat = Mat_CreateVer(path.c_str(), nullptr, version);
        for (matvar_t* variable : variables) {
            Mat_VarWrite(mat, variable, version == MAT_FT_MAT4 ? MAT_COMPRESSION_NONE : compression);
            Mat_VarFree(variable);
        }
        Mat_Close(mat);
        return contentsOf(path);
    }

private Q_SLOTS:
    void vectorsWithTheirRateAndSpeedInEveryVersion()
    {
        for (const mat_ft version : {MAT_FT_MAT4, MAT_FT_MAT5, MAT_FT_MAT73}) {
            const Recording recording =
                m_scratch.open(file(version, {doubles("acc", m_values), doubles("Fs", {25'600}), doubles("rate", {25}),
                                              doubles("X1RPM", {1797}), doubles("range", {-5, 5})}));
            QCOMPARE(outline(recording), "acc [] 300@25600");
            QCOMPARE(valuesOf(recording), m_values);
            QCOMPARE(recording.conditions.shaftRpm, 1797.0);
        }
    }

    void matricesEitherWayRoundAndOfAnyType()
    {
        std::vector<int16_t> counts(200);
        for (size_t i = 0; i < counts.size(); ++i)
            counts[i] = static_cast<int16_t>(static_cast<int>(i % 7) * 100 - static_cast<int>(i));
        for (const mat_ft version : {MAT_FT_MAT5, MAT_FT_MAT73}) {
            const Recording recording = m_scratch.open(
                file(version,
                     {array("a", MAT_C_INT16, MAT_T_INT16, 100, counts),
                      array("b", MAT_C_SINGLE, MAT_T_SINGLE, 2, std::vector<float>(counts.begin(), counts.end()))}));
            QCOMPARE(outline(recording), "a(:,1) [] 100@? | a(:,2) [] 100@? | b(1,:) [] 100@? | b(2,:) [] 100@?");
            QCOMPARE(recording.channels[1].read({3, 5}, {})[1], counts[104]);
            QCOMPARE(recording.channels[3].read({3, 5}, {})[1], counts[9]);
        }
    }

    void structsAndCellsLendTheirNamesUnitsAndClocks()
    {
        for (const mat_ft version : {MAT_FT_MAT5, MAT_FT_MAT73}) {
            const Values times = generated(300, [](double i) { return i / 4096; });
            matvar_t* sensors = container("y", MAT_C_STRUCT, 2,
                                          {text("name", "fan"), text("unit", "g"), doubles("data", m_values),
                                           text("name", "pump"), text("unit", "mm/s"), doubles("data", m_values)});
            matvar_t* other =
                container("b", MAT_C_STRUCT, 1,
                          {doubles("fs", {500}), container("runs", MAT_C_CELL, 1, {doubles(nullptr, m_values)})});
            QCOMPARE(outline(m_scratch.open(
                         file(version, {container("a", MAT_C_STRUCT, 1, {doubles("t", times), sensors}), other}))),
                     "fan [g] 300@4096 | pump [mm/s] 300@4096 | b.runs{1} [] 300@500");
        }
    }

    void aClocksUnitComesFromItsNameOrFromTheUser()
    {
        const Values times = generated(300, [](double i) { return i / 2; });
        QCOMPARE(outline(m_scratch.open(file(MAT_FT_MAT5, {doubles("time_ms", times), doubles("a", m_values)}))),
                 "a [] 300@2000");
        const QByteArray unnamed = file(MAT_FT_MAT5, {doubles("tout", times), doubles("a", m_values)});
        QVERIFY(notesOf(m_scratch.open(unnamed)).contains("variable tout has no unit"));
        QCOMPARE(outline(m_scratch.open(unnamed, {.table = {.timeUnit = "s"}})), "a [] 300@2");
    }

    void aVersion73StructNeedsNoListOfItsFields()
    {
        file(MAT_FT_MAT73, {container("rec", MAT_C_STRUCT, 1, {doubles("acc", m_values), doubles("fs", {500})})});
        const hid_t hdf = H5Fopen(m_scratch.path("made.mat").c_str(), H5F_ACC_RDWR, H5P_DEFAULT);
        QCOMPARE_GE(H5Adelete_by_name(hdf, "rec", "MATLAB_fields", H5P_DEFAULT), 0);
        H5Fclose(hdf);
        QCOMPARE(outline(openRecording(m_scratch.path("made.mat"))), "rec.acc [] 300@500");
    }

    void aCutFileGivesItsWholeVariablesAndSaysSo()
    {
        const QByteArray bytes = file(MAT_FT_MAT5, {doubles("a", m_values), doubles("b", m_values)});
        const Recording recording = m_scratch.open(bytes.chopped(600));
        QCOMPARE(outline(recording), "a [] 300@?");
        QVERIFY(notesOf(recording).contains("cut short"));
        VERIFY_REFUSED(m_scratch.open(bytes.left(900)), "cut-off MAT file");
        VERIFY_REFUSED(m_scratch.open(file(MAT_FT_MAT73, {doubles("a", m_values)}).chopped(600)), "damaged");
    }

    void whatIsNoSignalOrPastTheLimitsIsRefused()
    {
        VERIFY_REFUSED(m_scratch.open(file(MAT_FT_MAT5, {doubles("fs", {500}), text("note", "no data")})),
                       "no time signal");
        VERIFY_REFUSED(m_scratch.open(file(MAT_FT_MAT5, {doubles("freq", generated(300, [](double i) { return i; })),
                                                         doubles("amp", m_values)})),
                       "spectrum");
        for (const mat_ft version : {MAT_FT_MAT5, MAT_FT_MAT73}) {
            matvar_t* nested = doubles("x", m_values);
            for (int depth = 0; depth < 40; ++depth)
                nested = container("x", MAT_C_CELL, 1, {nested});
            VERIFY_REFUSED(m_scratch.open(file(version, {nested})), "32 deep");
        }
        // A cell array of one member that claims a billion.
        QByteArray boastful =
            file(MAT_FT_MAT5, {container("c", MAT_C_CELL, 1, {doubles(nullptr, m_values)})}, MAT_COMPRESSION_NONE);
        QCOMPARE(outline(m_scratch.open(boastful)), "c{1} [] 300@?");
        VERIFY_REFUSED(m_scratch.open(boastful.replace(160, 4, bytesOf<int32_t>({1'000'000'000}))),
                       "larger than its room");
        boastful =
            file(MAT_FT_MAT5, {container("s", MAT_C_STRUCT, 1, {doubles("field", m_values)})}, MAT_COMPRESSION_NONE);
        VERIFY_REFUSED(m_scratch.open(boastful.replace(188, 4, bytesOf<int32_t>({1'000'000'000}))),
                       "larger than its room");
        // A version 4 header that claims two billion rows.
        VERIFY_REFUSED(
            m_scratch.open(bytesOf<int32_t>({0, 2'000'000'000, 1, 0, 2}) + QByteArray("x\0", 2) + bytesOf(m_values)),
            "damaged");
    }
};

QTEST_GUILESS_MAIN(MatTest)
#include "mat_test.moc"
