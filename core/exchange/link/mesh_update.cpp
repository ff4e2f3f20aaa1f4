#include "core/exchange/link/mesh_update.h"

#include "core/author/cutting/modified_mesh.h"
#include "core/author/face_edits.h"
#include "core/author/mesh_faces.h"
#include "core/base/tr.h"
#include "core/collision/polygon_edits.h"
#include "core/geometry/fragments.h"
#include "core/geometry/ray_scene.h"
#include "core/level/collision_edits.h"
#include "core/optimise/atlas.h"

namespace psy {
namespace {

/// Finds the surface word of the old face that lay where a new one does.
class OldFaces {
public:
    explicit OldFaces(CollisionSoup soup) : m_soup(std::move(soup)) {
        std::vector<u32> indices;
        std::map<u32, std::size_t> counts;
        for (const CollisionSoup::Face& face : m_soup.faces) {
            indices.insert(indices.end(), face.vertices.begin(), face.vertices.end());
            ++counts[face.surface];
        }
        if (!counts.empty()) {
            m_commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
        }
        if (counts.size() > 1) {
            m_rays.emplace(m_soup.vertices, indices, RayScene::Use::FewRays);
        }
    }

    /// That of the nearest face in front or behind that faces the same way, or else the commonest.
    u32 surfaceAt(const Triangle& corners) const {
        const Vec3 normal = frontNormal(corners).normalized();
        const Vec3 centre = (corners[0] + corners[1] + corners[2]) / 3;
        u32 surface = m_commonest;
        float nearest = std::numeric_limits<float>::infinity();
        for (const float side : {1.0F, -1.0F}) {
            const auto hit = m_rays && !normal.isZero()
                                 ? m_rays->nearest({centre - side * 0.1F * normal, side * normal}, 0, nearest)
                                 : std::nullopt;
            if (hit && frontNormal(cornersOf(m_soup, m_soup.faces[hit->face])).normalized().dot(normal) > 0.5F) {
                nearest = hit->distance;
                surface = m_soup.faces[hit->face].surface;
            }
        }
        return surface;
    }

    static Triangle cornersOf(const CollisionSoup& soup, const CollisionSoup::Face& face) {
        return {soup.vertices[face.vertices[0]], soup.vertices[face.vertices[1]], soup.vertices[face.vertices[2]]};
    }

private:
    CollisionSoup m_soup;
    u32 m_commonest = 0;
    std::optional<RayScene> m_rays;
};

QStringList columnOf(const std::vector<Baseline::Material>& looks, QString Baseline::Material::*member) {
    QStringList column;
    for (const Baseline::Material& look : looks) {
        column.append(look.*member);
    }
    return column;
}

std::vector<u32> nearestFragments(const Node& mesh) {
    std::vector<u32> indices;
    for (u32 index = 0; index < mesh.mesh()->fragments.size(); ++index) {
        if (mesh.mesh()->fragments[index]->isNearestLod()) {
            indices.push_back(index);
        }
    }
    return indices;
}

void giveLook(Level& level, const LookTarget& target, const Look& given) {
    editLooks(level, target, [&](Look& look) {
        constexpr u32 ofGeometry = plb::material_flag::structural | plb::material_flag::vertexColours;
        const u32 flags = (look.material.flags & ofGeometry) | (given.material.flags & ~ofGeometry);
        look = given;
        look.material.flags = flags;
    });
}

/// A material that replaced one of the file's goes to the faces that have that one now. Where faces were painted, it
/// goes to those that lie in their place.
void keepLooks(const MeshUpdate& update, Level& level, NodeId id, const Baseline& was, const Baseline& now) {
    const Node& old = update.before[id];
    const std::vector<u32> fragments = nearestFragments(old);
    const std::vector<UvMapping> mappings = uvMappings(old);
    const QStringList oldHashes = columnOf(was.looks, &Baseline::Material::hash);
    const bool sameSlots = std::ssize(fragments) == oldHashes.size();
    std::vector<std::optional<Look>> looks;
    CollisionSoup painted;
    for (const u32 index : fragments) {
        const plb::Material& material = old.mesh()->fragments[index]->material;
        const QString hash = update.hasher.hashOf(material);
        const bool asImported = (sameSlots ? oldHashes[std::ssize(looks)] == hash : oldHashes.contains(hash)) &&
                                mappings[index] == UvMapping();
        painted.add(*old.mesh()->fragments[index], static_cast<u32>(looks.size()));
        looks.push_back(asImported || usesAtlas(update.before, material)
                            ? std::nullopt
                            : std::optional(Look{material, mappings[index]}));
    }
    if (std::ranges::none_of(looks, &std::optional<Look>::has_value)) {
        return;
    }
    if (sameSlots || faceEditRefusal(level, id)) {
        const QStringList oldNames = columnOf(was.looks, &Baseline::Material::name);
        const QStringList names = columnOf(now.looks, &Baseline::Material::name);
        const std::vector<u32> targets = nearestFragments(level[id]);
        for (qsizetype slot = std::min<qsizetype>(names.size(), std::ssize(targets)) - 1; slot >= 0; --slot) {
            const auto oldSlot = static_cast<std::size_t>(oldNames.indexOf(names[slot]));
            if (oldSlot < looks.size() && looks[oldSlot]) {
                giveLook(level, {id, {}, targets[slot]}, *looks[oldSlot]);
            }
        }
        return;
    }
    const OldFaces oldFaces(std::move(painted));
    const MeshFaces faces(level[id]);
    const PolyMesh& mesh = faces.mesh();
    faces.lendTo(level.edit(id));
    std::vector<FaceTriangles> inPlace(looks.size());
    for (const FaceTriangle& each : trianglesNamed(mesh, faces.all())) {
        inPlace[oldFaces.surfaceAt(mesh.triangle(mesh[each.face], each.triangle))].push_back(each);
    }
    for (std::size_t slot = 0; slot < looks.size(); ++slot) {
        if (looks[slot] && !inPlace[slot].empty()) {
            giveLook(level, {id, idsOf(mesh, inPlace[slot])}, *looks[slot]);
        }
    }
}

void replaceDrawn(Node& node, const plb::MeshBody& fresh) {
    plb::MeshBody& mesh = *node.mesh();
    mesh.fragments = fresh.fragments;
    mesh.skeletons = fresh.skeletons;
    mesh.flags = (mesh.flags & ~plb::MeshBody::hasLodsFlag) | (fresh.flags & plb::MeshBody::hasLodsFlag);
    mesh.lodCount = fresh.lodCount;
    mesh.lodDistances = fresh.lodDistances;
    storeUvMappings(node, {});
}

void updateCollision(const MeshUpdate& update, Level& level, NodeId id, NodeId freshId, const Baseline& was,
                     const Baseline& edited) {
    const std::array ids{id};
    if (edited.collision == was.collision) {
        attachCollision(level, id, collisionPieces(update.fresh, freshId));
        if (level[id].components.has<OctreeSettings>()) {
            setCollision(level, ids, [&](const Node&) { return collisionSoup(update.fresh, freshId); });
        }
        return;
    }
    if (edited.polygons == 0) {
        return;
    }
    const CollisionSoup old = collisionSoup(update.before, id);
    const auto drawnCount = static_cast<int>(drawnSoup(*update.before[id].mesh()).faces.size());
    const bool followedFile = edited.polygons == was.polygons && was.polygons != drawnCount;
    // Welding drops a few faces that have no area.
    const bool followedDrawn = edited.polygons <= drawnCount && edited.polygons >= drawnCount - drawnCount / 100;
    if (!followedFile && !followedDrawn) {
        constexpr int boxPolygons = 12;
        if (edited.polygons != boxPolygons || !boundsOf(old.vertices).isApprox(update.before[id].extent)) {
            update.report.add(
                Tr::tr("The collision of %1 was made in the editor, and stays as it was. Check that it still fits."),
                level[id].name());
            return;
        }
        makeBoxCollision(level, ids);
    }
    CollisionSoup soup = followedFile    ? collisionSoup(update.fresh, freshId)
                         : followedDrawn ? drawnSoup(*level[id].mesh())
                                         : collisionSoup(level, id);
    const OldFaces oldFaces(old);
    for (CollisionSoup::Face& face : soup.faces) {
        face.surface = oldFaces.surfaceAt(OldFaces::cornersOf(soup, face));
    }
    setCollision(level, ids, [&](const Node&) { return soup; });
}

} // namespace

void MeshUpdate::apply(Level& level, NodeId id, NodeId freshId, const Baseline& was, const Baseline& edited) const {
    const Baseline now = fresh[freshId].components.get<Baseline>();
    const bool redrawn = now.drawn != was.drawn || columnOf(now.looks, &Baseline::Material::hash) !=
                                                       columnOf(was.looks, &Baseline::Material::hash);
    if (isModified(before[id]) && (redrawn || now.collision != was.collision)) {
        // Cuts and deformers are no change to what came from the file, and settling brings them back.
        Level plain = before;
        unmodify(plain, id);
        unmodify(level, id);
        MeshUpdate{plain, hasher, fresh, report}.apply(level, id, freshId, was, hasher.carriedTo(plain).baselineOf(id));
        return;
    }
    if (redrawn) {
        const std::vector<Deformer> deformers = MeshDraft(level[id]).deformers;
        if (edited.outline != was.outline) {
            report.add(Tr::tr("These were reshaped in the editor, and now have the file's geometry again: %1."),
                       level[id].name());
        }
        replaceDrawn(level.edit(id), *fresh[freshId].mesh());
        keepLooks(*this, level, id, was, now);
        if (!deformers.empty() && !faceEditRefusal(level, id)) {
            MeshDraft draft(level[id]);
            draft.deformers = deformers;
            draft.store(level.edit(id));
        }
    }
    if (now.collision != was.collision || (redrawn && (now.outline != edited.outline || now.drawn != was.drawn))) {
        updateCollision(*this, level, id, freshId, was, edited);
    }
}

} // namespace psy
