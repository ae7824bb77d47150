#include "present/agreement.h"

#include "present/line_names.h"
#include "present/text.h"

#include <QRegularExpression>

namespace modescope {
namespace {

struct PartWords {
    const char* english;
    const char* german;
    const char* chinese;
};

bool hasWord(const QString& label, const PartWords& words)
{
    // Digits and underscores end a word too. Chinese has no such ends, and German joins the fault to the part.
    const QString pattern = QString("(?<![a-z])(?<!kein |ohne )(%1|(%2)(sch(a|ä|ae)den|fehler|defekt|bruch)?)(?![a-z])"
                                    "|(?<![无非])(%3)(?!轴承|正常|完好|无)")
                                .arg(words.english, words.german, words.chinese);
    return label.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

std::vector<BearingPart> partsNamedBy(const QString& label)
{
    // "or" is a part only in capitals or before a number, and "ball bearing" is the whole.
    constexpr std::array words{
        PartWords{"inner(race|ring)?(fault)?|ir|bpfi", "innen(ring|laufbahn)", "内圈|内环|内滚道"},
        PartWords{"outer(race|ring)?(fault)?|(?-i:OR)|or(?=\\d)|bpfo", "au(ß|ss)en(ring|laufbahn)", "外圈|外环|外滚道"},
        PartWords{"(ball|roller|rolling)s?(fault)?(?![ _-]*(element[ _-]*)?bearing)|bsf|b(?=0\\d\\d)",
                  "w(ä|ae)lzk(ö|oe)rper|kugeln?|rollen?", "滚动体|滚珠|滚子|钢球"},
        PartWords{"cage|retainer|ftf", "k(ä|ae)fig", "保持架|保持器"}};
    std::vector<BearingPart> parts;
    std::ranges::copy_if(bearingParts, std::back_inserter(parts),
                         [&](BearingPart part) { return hasWord(label, words[static_cast<size_t>(part)]); });
    return parts;
}

} // namespace

Agreement agreementWithLibrary(const BearingAssessment& assessment, const std::string& label, bool isHealthy)
{
    const std::optional<BearingPart> fault = assessment.fault();
    if (label.empty() || (!fault && assessment.outcome != BearingAssessment::NoFaultFound))
        return {Agreement::NotComparable, Text::tr("The library and the bearing lines do not both give a verdict.")};

    const QString name = QString::fromStdString(label);
    const std::vector<BearingPart> parts = isHealthy ? std::vector<BearingPart>() : partsNamedBy(name);
    if (!isHealthy && parts.empty()) {
        return {Agreement::NotComparable,
                fault ? Text::tr("The library's “%1” names no part of a bearing, but the lines show a fault of the %2.")
                            .arg(name, partName(*fault))
                      : Text::tr("The library's “%1” names no part of a bearing, and the lines show none.").arg(name)};
    }
    if (fault ? std::ranges::count(parts, *fault) > 0 : isHealthy)
        return {Agreement::Agree, Text::tr("The bearing lines agree with the library's “%1”.").arg(name)};
    return {Agreement::Disagree,
            fault ? Text::tr("They disagree: the library says “%1”, but the lines show a fault of the %2. The "
                             "library may lack this condition; check the envelope spectrum.")
                        .arg(name, partName(*fault))
                  : Text::tr("They disagree: the library says “%1”, but no bearing line stands out. Check the speed "
                             "and the bearing; the fault may also be too faint for its lines.")
                        .arg(name)};
}

} // namespace modescope
