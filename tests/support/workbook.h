#pragma once

#include "support/files.h"

namespace modescope::test {

/// An xlsx file with the rows of each sheet as XML. Its strings are "Time [ms]" and "acc [g]"; style 1 is a date.
inline QByteArray workbook(const QByteArrayList& sheets)
{
    QMap<QString, QByteArray> parts{
        {"xl/sharedStrings.xml",
         "<sst><si><t>Time [ms]</t></si><si><r><t>acc </t></r><r><t>[g]</t></r><rPh><t>x</t></rPh></si></sst>"},
        {"xl/styles.xml",
         R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="yyyy\-mm\-dd hh:mm:ss.000"/>)"
         R"(<numFmt numFmtId="165" formatCode="0.0 &quot;s&quot;;[Red]0"/></numFmts>)"
         R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>)"}};
    QByteArray relations = R"(<Relationship Id="s" Type="x/sharedStrings" Target="sharedStrings.xml"/>)"
                           R"(<Relationship Id="y" Type="x/styles" Target="/xl/styles.xml"/>)";
    QByteArray listed;
    for (qsizetype index = 0; index < sheets.size(); ++index) {
        const QByteArray name = "Run" + QByteArray::number(index + 1);
        relations += "<Relationship Id='" + name + "' Type='x/worksheet' Target='worksheets/" + name + ".xml'/>";
        listed += "<sheet name='" + name + "' r:id='" + name + "'/>";
        parts["xl/worksheets/" + name + ".xml"] = "<worksheet><sheetData>" + sheets[index] + "</sheetData></worksheet>";
    }
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook xmlns:r='r'><sheets>" + listed + "</sheets></workbook>";
    return Scratch().zipped(parts);
}

} // namespace modescope::test
