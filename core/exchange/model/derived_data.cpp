#include "core/exchange/model/derived_data.h"

#include "core/base/tr.h"
#include "core/exchange/model/properties.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/octree/collision_builder.h"

#include <bit>

namespace psy {
namespace {

/// A hash of triangles in the world that ignores their order and which corner comes first.
class Fingerprint {
public:
    /// A level that is being exported is hashed as it will read once it has been in metres.
    explicit Fingerprint(bool exporting) : m_exporting(exporting) {}

    void add(const Triangle& corners, quint64 salt) {
        std::array<quint64, 3> hashes{};
        for (int corner = 0; corner < 3; ++corner) {
            for (const float value : m_exporting ? Vec3(toMetres(corners[corner]) * unitsPerMetre) : corners[corner]) {
                hashes[corner] = mixed(hashes[corner] + std::bit_cast<u32>(value + 0.0F));
            }
        }
        m_sum += mixed(salt + mixed(hashes[0] + 2 * hashes[1]) + mixed(hashes[1] + 2 * hashes[2]) +
                       mixed(hashes[2] + 2 * hashes[0]));
    }

    /// Coarse, since transforms come back with rounding.
    static quint64 saltOf(const Affine& world) {
        quint64 salt = 0;
        for (int column = 0; column < 4; ++column) {
            for (int row = 0; row < 3; ++row) {
                const float steps = std::round(world(row, column) * (column == 3 ? 7 : 997));
                salt = mixed(salt + std::bit_cast<u32>(steps + 0.0F));
            }
        }
        return salt;
    }

    QString text() const { return QString::number(m_sum, 16); }

private:
    static quint64 mixed(quint64 value) {
        value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9 + 1;
        return value ^ value >> 27;
    }

    bool m_exporting;
    quint64 m_sum = 0;
};

QString navigationFingerprint(const Level& level, const QSet<NodeId>& meshes, bool exporting) {
    Fingerprint print(exporting);
    quint64 number = 0;
    for (const NodeId id : collisionMeshes(level)) {
        const quint64 salt = Fingerprint::saltOf(worldTransform(level, id)) + number++;
        const plb::Collision& collision = *level[id].collision();
        for (const plb::Polygon& polygon : collision.polygons) {
            if (meshes.contains(id) && collision.hasValidIndices(polygon) && hasArea(collision.triangle(polygon))) {
                print.add(collision.triangle(polygon), salt + (quint64{polygon.surface} << 32));
            }
        }
    }
    return print.text();
}

QString visibilityFingerprint(const Level& level, bool exporting) {
    Fingerprint print(exporting);
    for (const NodeId id : staticMeshes(level)) {
        const quint64 salt = Fingerprint::saltOf(worldTransform(level, id));
        for (const auto& fragment : level[id].mesh()->fragments) {
            const auto& vertices = fragment->vertices;
            forEachTriangle(*fragment, [&](u16 a, u16 b, u16 c) {
                print.add({vertices[a].position, vertices[b].position, vertices[c].position}, salt);
            });
        }
    }
    return print.text();
}

} // namespace

void addFingerprints(QJsonObject& properties, const Level& level) {
    if (!level.scene.navigation->empty()) {
        properties[property::navigation] = navigationFingerprint(level, navigationMeshes(level), true);
    }
    if (level.scene.hasVisibility()) {
        properties[property::visibility] = visibilityFingerprint(level, true);
    }
}

void restoreDerivedData(Level& level, const QJsonObject& properties,
                        const std::map<NodeId, Shared<plb::Collision>>& exportedCollision, Report& report) {
    const auto exported = property::decode(properties);
    if (!exported) {
        return;
    }
    level.scene.flags = exported->flags & ~plb::SceneBody::hasVisibilityFlag;
    level.scene.trailingBytes = exported->trailingBytes;
    if (exported->hasVisibility() && properties[property::visibility] == visibilityFingerprint(level, false)) {
        level.scene.flags = exported->flags;
        level.scene.visibility = exported->visibility;
    } else if (exported->hasVisibility()) {
        report.add(
            Tr::tr("The visibility tree was removed, because static geometry changed and it could now hide things."));
    }
    if (exported->navigation->empty()) {
        return;
    }
    NodeIds meshes;
    for (const auto& [id, collision] : exportedCollision) {
        meshes.push_back(id);
    }
    if (properties[property::navigation] != navigationFingerprint(level, {meshes.begin(), meshes.end()}, false)) {
        report.add(Tr::tr("The navigation mesh was removed, because the collision that it refers to changed."));
        return;
    }
    level.scene.navigation = exported->navigation;
    for (const auto& [id, collision] : exportedCollision) {
        level.edit(id).mesh()->collision = collision;
    }
    rebuildCollision(level, meshes);
}

} // namespace psy
