#include "core/install/field_survey.h"

#include "core/octree/inference.h"

#include <QHash>
#include <QJsonArray>

namespace psy {
namespace {

/// Enough to tell a position from an angle in degrees, one in radians, a direction and a scale.
QString vectorClass(const Vec3& vector) {
    if (!vector.allFinite()) {
        return "not finite";
    }
    if (vector == Vec3::Zero() || vector == Vec3::Ones()) {
        return vector.x() == 0 ? "0, 0, 0" : "1, 1, 1";
    }
    for (const float limit : {1.0F, 6.3F, 360.0F}) {
        if (vector.cwiseAbs().maxCoeff() <= limit) {
            return QString("up to %1").arg(limit);
        }
    }
    return "above 360";
}

} // namespace

void FieldSurvey::add(const plb::Scene& scene) {
    count("scene.version", QString::number(scene.version));
    count("scene.flags", hexWord(scene.flags));
    for (const plb::TextureRef& texture : scene.textures) {
        count("texture.unknown", QString::number(texture.unknown));
        count("texture.repeat", QString::number(texture.repeat));
    }
    addDomain(scene.root);
}

void FieldSurvey::addDomain(const plb::Domain& domain) {
    for (const plb::Entity& entity : domain.entities) {
        count("entity.rotation", vectorClass(entity.rotation));
        count("entity.scale", vectorClass(entity.scale));
        count("entity.flags", hexWord(entity.flags));
    }
    for (const plb::EntityData& data : domain.entityData) {
        count("entityData.tag", hexWord(data.tag));
    }
    for (const plb::Mesh& mesh : domain.meshes) {
        addMesh(mesh);
    }
    for (const plb::Domain& child : domain.children) {
        addDomain(child);
    }
}

void FieldSurvey::addMesh(const plb::Mesh& mesh) {
    count("mesh.rotation", vectorClass(mesh.rotation));
    count("mesh.flags", hexWord(mesh.flags));
    for (const plb::Trigger& trigger : mesh.triggers) {
        addTrigger(trigger);
    }
    for (const plb::Light& light : mesh.lights) {
        count("light.type", QString::number(light.type));
        count("light.flags", hexWord(light.flags));
        count("light.colour", vectorClass(light.colour));
        count("light.unknown", vectorClass(light.unknown));
    }
    for (const auto& fragment : mesh.fragments) {
        addFragment(*fragment);
    }
    if (mesh.collision) {
        addCollision(**mesh.collision);
    }
    for (const plb::Mesh& child : mesh.children) {
        addMesh(child);
    }
}

void FieldSurvey::addTrigger(const plb::Trigger& trigger) {
    count("trigger.a", vectorClass(trigger.position));
    count("trigger.b", vectorClass(trigger.rotation));
    count("trigger.c", vectorClass(trigger.unknownC));
    count("trigger.d", vectorClass(trigger.unknownD));
    const char* elsewhere = trigger.extent.contains(trigger.position) ? "around a" : "elsewhere";
    count("trigger.extent", trigger.extent.contains(Vec3::Zero()) ? "around 0" : elsewhere);
}

void FieldSurvey::addFragment(const plb::Fragment& fragment) {
    namespace flag = plb::material_flag;
    const plb::Material& material = fragment.material;
    if (material.textures.size() <= 1 &&
        !material.has(flag::lightmap | flag::bump | flag::detail | flag::skinned | flag::specular)) {
        count("plainFragment.materialFlags", hexWord(material.flags));
        count("plainFragment.modelFlags", hexWord(fragment.modelFlags));
        count("plainFragment.blendFlags", hexWord(fragment.blendFlags, 2));
        count("plainFragment.lod", hexWord(fragment.lod, 2));
        count("plainFragment.unused", hexWord(material.unused) + ", " + hexWord(material.unused2));
        count("plainFragment.unknown", vectorClass(Vec3(material.unknown.data())));
        count("plainFragment.colour", vectorClass(Vec3(material.colour.data())));
        count("plainFragment.glare", QString::number(material.glare, 'g', 2));
    }
    if (!fragment.colours) {
        return;
    }
    count("vertexColour.flagBit6", material.has(flag::vertexColours) ? "set" : "clear");
    std::array<qint64, 256> brightest{};
    std::array<qint64, 256> alpha{};
    for (const plb::Bgra& colour : *fragment.colours) {
        ++brightest[std::max({colour.r, colour.g, colour.b})];
        ++alpha[colour.a];
    }
    for (int value = 0; value < 256; ++value) {
        if (brightest[value] > 0) {
            count("vertexColour.brightestChannel", QString::number(value), brightest[value]);
            count("vertexColour.above128", value > 128 ? "yes" : "no", brightest[value]);
        }
        if (alpha[value] > 0) {
            count("vertexColour.alpha", QString::number(value), alpha[value]);
        }
    }
}

void FieldSurvey::addCollision(const plb::Collision& collision) {
    QHash<std::pair<u32, u16>, qint64> kinds;
    for (const plb::Polygon& polygon : collision.polygons) {
        ++kinds[{polygon.surface, polygon.padding}];
    }
    for (const auto& [kind, times] : kinds.asKeyValueRange()) {
        count("surface.flags", hexWord(kind.first & 0xFFFFFF, 6), times);
        count("surface.groundMaterial", QString::number(kind.first >> 24 & 0xF), times);
        count("surface.triggerSurface", QString::number(kind.first >> 28), times);
        count("surface.padding", hexWord(kind.second, 4), times);
    }
}

void FieldSurvey::add(const FieldSurvey& other) {
    for (const auto& [field, values] : other.m_counts) {
        for (const auto& [value, times] : values) {
            m_counts[field][value] += times;
        }
    }
}

QJsonObject FieldSurvey::toJson() const {
    constexpr int mostListed = 6;
    QJsonObject fields;
    for (const auto& [field, values] : m_counts) {
        std::multimap<qint64, QString, std::greater<>> byCount;
        qint64 total = 0;
        for (const auto& [value, times] : values) {
            byCount.emplace(times, value);
            total += times;
        }
        QJsonArray usual;
        for (auto entry = byCount.begin(); entry != byCount.end() && usual.size() < mostListed; ++entry) {
            usual.append(QJsonObject{{"value", entry->second}, {"count", entry->first}});
        }
        fields.insert(
            QLatin1StringView(field.data(), static_cast<qsizetype>(field.size())),
            QJsonObject{{"total", total}, {"distinct", static_cast<qint64>(values.size())}, {"usual", usual}});
    }
    return fields;
}

} // namespace psy
