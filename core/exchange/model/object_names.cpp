#include "core/exchange/model/object_names.h"

#include <QRegularExpression>

namespace psy::naming {
namespace {

bool hasEnding(const QString& name, QLatin1StringView ending) {
    return name.contains(ending, Qt::CaseInsensitive) &&
           withoutCopyNumber(name).trimmed().endsWith(ending, Qt::CaseInsensitive);
}

QString shortNumber(float value) {
    return QString::number(value, 'g', 4);
}

} // namespace

QString blenderName(UniqueNames& names, const QString& name, const QString& ending, const QString& tag) {
    QString stem = name.isEmpty() ? QStringLiteral("unnamed") : name.left(63).replace(tagMark, '_');
    while (stem.toUtf8().size() + ending.size() + tag.toUtf8().size() > 57) {
        stem.chop(1);
    }
    return names.claim(stem + ending);
}

bool isUnscaler(const ModelNode& node) {
    return node.mesh < 0 && node.parent >= 0 && hasEnding(node.name, unscalerEnding);
}

QString withoutCopyNumber(const QString& name) {
    static const QRegularExpression copyNumber(R"([._]\d{3}$)");
    return QString(name).remove(copyNumber);
}

bool isCollisionOnly(const QString& name) {
    return name.startsWith("UCX_", Qt::CaseInsensitive) || hasEnding(name, QLatin1StringView("-colonly"));
}

bool hasNoCollision(const QString& name) {
    return hasEnding(name, QLatin1StringView("-nocol"));
}

bool isTrigger(const QString& name) {
    return name.startsWith("tv_", Qt::CaseInsensitive);
}

std::pair<QString, std::optional<QString>> splitTag(const QString& name) {
    static const QRegularExpression tagged(R"(^(.*)@([^@]*?)(\.\d{3,})?$)");
    if (!name.contains(tagMark)) {
        return {name, std::nullopt};
    }
    const QRegularExpressionMatch parts = tagged.match(name);
    return {parts.captured(1) + parts.captured(3), parts.captured(2)};
}

QString lampTag(const plb::Light& light, const LampSettings& settings) {
    QByteArray colour;
    for (const float channel : light.colour) {
        colour.append(static_cast<char>(std::lround(channel * 255)));
    }
    QStringList values{colour.toHex(), shortNumber(settings.strength), shortNumber(settings.range)};
    if (light.type == plb::Light::spot) {
        for (const float angle : light.coneAngles) {
            values.append(QString::number(std::lround(toDegrees(angle))));
        }
    }
    const char* kind = light.type == plb::Light::spot ? "spot" : light.hasDirection() ? "sun" : "point";
    return QString("%1(%2)").arg(kind, values.join(' '));
}

std::optional<std::pair<plb::Light, LampSettings>> lampOfTag(const QString& tag) {
    static const QRegularExpression form(R"(^(point|spot|sun)\(([0-9a-f]{6}) ([-+.e0-9 ]+)\)$)");
    const QRegularExpressionMatch parts = form.match(tag);
    if (!parts.hasMatch()) {
        return {};
    }
    const QByteArray colour = QByteArray::fromHex(parts.captured(2).toLatin1());
    const auto number = [values = parts.captured(3).split(' ')](int index) { return values.value(index).toFloat(); };
    plb::Light light;
    light.type = parts.captured(1) == "spot"  ? plb::Light::spot
                 : parts.captured(1) == "sun" ? plb::Light::directional
                                              : plb::Light::point;
    light.colour = Vec3(u8(colour[0]), u8(colour[1]), u8(colour[2])) / 255;
    light.direction = -Vec3::UnitZ();
    light.coneAngles = {toRadians(number(2)), toRadians(number(3))};
    return std::pair(light, LampSettings{number(0), number(1)});
}

QString collisionMaterial(u32 surface) {
    return "collision 0x" + QString::number(surface, 16).rightJustified(8, '0');
}

std::optional<u32> surfaceOfMaterial(const QString& name) {
    static const QRegularExpression form("^collision[ _]0x([0-9a-f]{8})");
    const QRegularExpressionMatch parts = form.match(name);
    return parts.hasMatch() ? std::optional(parts.captured(1).toUInt(nullptr, 16)) : std::nullopt;
}

QString meshDataName(const QString& name, const MeshTag& tag) {
    return tag.lod == 0 ? "psy:" + name : QString("psy%1@%2:").arg(tag.lod).arg(tag.lodDistance) + name;
}

std::optional<MeshTag> meshTagOf(const QString& dataName) {
    static const QRegularExpression form(R"(^psy(?:(\d+)@([^:]*))?:)");
    const QRegularExpressionMatch parts = form.match(dataName);
    if (!parts.hasMatch()) {
        return {};
    }
    return MeshTag{static_cast<u8>(parts.captured(1).toUInt()), parts.captured(2).toFloat()};
}

} // namespace psy::naming
