#include "session/import_memory.h"

#include <QJsonDocument>
#include <QSettings>

namespace modescope::importMemory {
namespace {

QString keyOf(const QString& shape)
{
    return "import/" + shape;
}

} // namespace

std::optional<Offer> find(const QString& shape)
{
    const QJsonObject json = QJsonDocument::fromJson(QSettings().value(keyOf(shape)).toString().toUtf8()).object();
    const ImportSpec spec = importSpecFrom(json);
    return spec == ImportSpec() ? std::nullopt : std::optional(Offer{spec, json["file"].toString()});
}

void remember(const QString& shape, const Offer& offer)
{
    if (shape.isEmpty())
        return;
    QJsonObject json = toJson(offer.spec);
    json["file"] = offer.fileName;
    QSettings().setValue(keyOf(shape), QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)));
}

} // namespace modescope::importMemory
