#include "machine_flags.h"

#include "io/machine_text.h"
#include "present/text.h"

namespace modescope::cli {

void MachineFlags::addTo(const Options& options)
{
    const Options parts = options.under(Text::tr("THE MACHINE"));
    parts.texts("--bearing", "NAME", m_names,
                Text::tr("A bearing of the catalogue, such as 6205 or \"SKF 6205\". Repeat it for several. "
                         "With @2 after it, a bearing sits on shaft 2."));
    parts.texts("--geometry", "BALLS,BALL_DIAMETER,PITCH_DIAMETER,ANGLE", m_geometries,
                Text::tr("A bearing by its geometry: both diameters in one unit, the contact angle in degrees."));
    parts.texts("--multiples", "BPFO,BPFI,FTF,BSF", m_multiples,
                Text::tr("A bearing by its fault frequencies, as multiples of its shaft's speed."));
    parts.texts("--catalogue", "FILE.csv", m_catalogues, Text::tr("A table of more bearings for --bearing."));
    parts.custom("--gears", "DRIVING:DRIVEN,...",
                 Text::tr("The teeth of each gear stage, such as 32:96,48:80. Shaft 1 is the one whose speed is given, "
                          "and each stage leads to the next shaft."),
                 [this](const std::string& text) { m_machine.stages = parseGearStages(text); });
    parts.custom("--vanes", "N", Text::tr("The number of vanes or blades; 7@2 puts them on shaft 2."),
                 [this](const std::string& text) { parseVanes(text, m_machine); });
    parts.custom("--mains", "HZ", Text::tr("The frequency of the motor's supply."), [this](const std::string& text) {
        m_machine.mainsHz = parseFlagNumber("--mains", text);
        if (m_machine.mainsHz < 1 || m_machine.mainsHz > highestMainsHz)
            throw Error(outOfRange("--mains", 1, highestMainsHz, false, m_machine.mainsHz));
    });
}

Machine MachineFlags::machine() const
{
    BearingCatalogue catalogue = m_names.empty() ? BearingCatalogue() : usualCatalogue();
    for (const std::string& path : m_catalogues)
        catalogue.read(path);
    try {
        Machine machine = m_machine;
        for (const std::string& name : m_names)
            machine.bearings.push_back(parseBearing(name, catalogue));
        std::ranges::transform(m_geometries, std::back_inserter(machine.bearings), parseGeometry);
        std::ranges::transform(m_multiples, std::back_inserter(machine.bearings), parseMultiples);
        requireConsistent(machine);
        return machine;
    } catch (const Error& error) {
        throw UsageError(translated(error.message()));
    }
}

std::vector<std::string> MachineFlags::inputsWith(std::vector<std::string> recordings) const
{
    std::ranges::copy(m_catalogues, std::back_inserter(recordings));
    recordings.push_back(ownCataloguePath());
    return recordings;
}

} // namespace modescope::cli
