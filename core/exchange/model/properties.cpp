#include "core/exchange/model/properties.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/names.h"
#include "core/level/migration.h"
#include "core/plb/serializer.h"

#include <QJsonDocument>

namespace psy::property {
namespace {

constexpr std::array kindNames{"",      "level", "domain",    "mesh", "entity", "trigger",
                               "light", "part",  "collision", "rig",  "joint",  "helper"};

/// NaN becomes `low`.
float within(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

} // namespace

Kind kindOf(const QJsonObject& properties) {
    const QString name = properties[kind].toString();
    const auto* found = std::ranges::find_if(kindNames, [&](const char* known) { return name == Key(known); });
    return found == kindNames.end() ? Kind::Foreign : static_cast<Kind>(found - kindNames.begin());
}

QString nameOf(Kind kind) {
    return Key(kindNames[static_cast<int>(kind)]);
}

QString encode(const plb::Scene& scene) {
    return QString::fromLatin1(plb::write(scene).toBase64());
}

std::optional<plb::Scene> decode(const QJsonObject& properties) {
    if (!properties.contains(record)) {
        return {};
    }
    try {
        return plb::read(QByteArray::fromBase64(properties[record].toString().toLatin1()));
    } catch (const Error& error) {
        throw Error(
            Tr::tr("A custom property '%1' is damaged. Delete it, or export again. %2").arg(record, error.message()));
    }
}

void addComponents(QJsonObject& properties, Components held) {
    held.removeAll(&ComponentType::staysOutOfModels);
    if (!held.isEmpty()) {
        properties[components] = QString::fromUtf8(compactJson(held.toJson()));
    }
}

Components componentsOf(const QJsonObject& properties, QStringList& problems) {
    Components held = Components::fromJson(
        properties.contains(components) ? QJsonDocument::fromJson(properties[components].toString().toUtf8()).object()
                                        : migration::componentsFromProperties(properties),
        {}, problems);
    held.removeAll(&ComponentType::staysOutOfModels);
    return held;
}

QString storedShapeName(const QJsonObject& properties, qsizetype shape, const QString& name) {
    const QString full = properties[shapes].toString().split('\n').value(shape);
    const bool wasChanged = !full.isEmpty() && (full.startsWith(name) || name.startsWith(full + '.'));
    return storableName(wasChanged ? full : name);
}

std::optional<u32> surfaceOf(const QJsonObject& properties) {
    const QJsonValue value = properties[surface];
    if (value.isUndefined()) {
        return {};
    }
    bool isNumber = value.isDouble();
    const u32 word = isNumber ? static_cast<u32>(value.toInteger()) : value.toString().toUInt(&isNumber, 0);
    if (!isNumber) {
        throw Error(Tr::tr("The custom property '%1' is '%2', but must be a number such as 0x03000000.")
                        .arg(surface, value.toVariant().toString()));
    }
    return word;
}

ModelMaterial lookOf(const plb::Material& material) {
    namespace flag = plb::material_flag;
    ModelMaterial look;
    std::ranges::transform(material.colour, look.colour.begin(), [](float value) { return within(value, 0, 1); });
    look.blending = blendingOf(material) == Blending::Additive ? Blending::Blended : blendingOf(material);
    look.doubleSided = material.has(flag::doubleSided);
    return look;
}

plb::Light lookOf(plb::Light light) {
    light.colour = light.colour.unaryExpr([](float value) { return within(value, 0, 1); });
    const float outer = within(light.coneAngles[1], 0.01F, 1.57F);
    light.coneAngles = {within(light.coneAngles[0], 0, outer * 0.999F), outer};
    return light;
}

} // namespace psy::property
