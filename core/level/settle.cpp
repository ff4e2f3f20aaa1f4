#include "core/level/settle.h"

#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"
#include "core/level/spreading.h"
#include "core/level/transform_edits.h"

#include <cstring>

namespace psy {
namespace {

std::vector<Fitting>& fittings() {
    static std::vector<Fitting> all;
    return all;
}

void fitComponents(const Level& before, Level& level) {
    for (const Fitting fitting : fittings()) {
        fitting(before, level);
    }
}

std::vector<Derivation>& derivations() {
    static std::vector<Derivation> all;
    return all;
}

Notes derive(Settling settling) {
    for (const Derivation derivation : derivations()) {
        derivation(settling);
    }
    return settling.notes;
}

void bakeRemainders(Level& level, NodeId id, const Progress& progress) {
    if (!level.find(id) || !level[id].remainder) {
        return;
    }
    progress.report(0);
    const Affine change(*std::exchange(level.edit(id).remainder, std::nullopt));
    transformContents(level, id, change);
    for (const NodeId child : NodeIds(*level[id].children)) {
        bakeRemainders(level, child, progress);
    }
}

template <class T>
bool sameBytes(const std::vector<T>& a, const std::vector<T>& b) {
    return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0);
}

/// Whether two meshes draw the same triangles, whatever their materials and colours.
bool sameDrawnShape(const plb::MeshBody& a, const plb::MeshBody& b) {
    return std::equal(a.fragments.begin(), a.fragments.end(), b.fragments.begin(), b.fragments.end(),
                      [](const auto& x, const auto& y) {
                          return x == y || (x->indices == y->indices && sameBytes(x->vertices, y->vertices));
                      });
}

bool samePolygons(const plb::Collision& a, const plb::Collision& b) {
    return &a == &b ||
           (sameBytes(a.vertices, b.vertices) &&
            std::equal(a.polygons.begin(), a.polygons.end(), b.polygons.begin(), b.polygons.end(),
                       [](const plb::Polygon& x, const plb::Polygon& y) { return x.vertices == y.vertices; }));
}

bool samePlace(const Level& before, const Level& level, NodeId id) {
    const Mat4 was = worldTransform(before, id).matrix();
    const Mat4 now = worldTransform(level, id).matrix();
    return was == now || (was.hasNaN() && now.hasNaN());
}

const plb::MeshBody* meshIn(const Level& level, NodeId id) {
    return level.find(id) ? level[id].mesh() : nullptr;
}

/// Of a mesh with many fragments, it reads only those that changed, unless they no longer reach a side that they did.
Box3 extentAfterChange(const Node& was, const plb::MeshBody& now) {
    constexpr std::size_t manyFragments = 32;
    if (now.fragments.size() < manyFragments) {
        return boundsOf(now);
    }
    const auto boundsOnlyIn = [](plb::MeshBody mesh, const plb::MeshBody& other) {
        QSet<const void*> shared;
        for (const auto& fragment : other.fragments) {
            shared.insert(fragment.identity());
        }
        std::erase_if(mesh.fragments, [&](const auto& fragment) { return shared.contains(fragment.identity()); });
        return boundsOf(mesh);
    };
    const Box3 gone = boundsOnlyIn(*was.mesh(), now);
    const Box3 added = boundsOnlyIn(now, *was.mesh());
    const auto low = was.extent.min().array();
    const auto high = was.extent.max().array();
    const bool mayShrink = (gone.min().array() <= low && added.min().array() > low).any() ||
                           (gone.max().array() >= high && added.max().array() < high).any();
    return mayShrink ? boundsOf(now) : was.extent.merged(added);
}

/// Returns whether the mesh's geometry changed.
bool refitMesh(const Level& before, Level& level, NodeId id) {
    const plb::MeshBody* was = meshIn(before, id);
    const plb::MeshBody& now = *level[id].mesh();
    if (was && was->fragments == now.fragments && was->collision == now.collision) {
        return false;
    }
    const Box3 extent = was ? extentAfterChange(before[id], now) : boundsOf(now);
    Node& node = level.edit(id);
    if (was && extent.min() == before[id].extent.min() && extent.max() == before[id].extent.max()) {
        node.extent = extent;
        return false;
    }
    node.extent = extent;
    node.mesh()->bounds = plb::storedBox(extent);
    return true;
}

/// With a little to spare where a transform applies, since readers round it differently.
Box3 placedExtent(const Node& node, const Affine& world) {
    Box3 box = transformedBox(world, node.extent);
    if (box.isEmpty() || !box.sizes().allFinite()) {
        return {};
    }
    if (world.matrix() != Mat4::Identity()) {
        const Vec3 slack =
            1e-6F * (world.linear().cwiseAbs() * node.extent.min().cwiseAbs().cwiseMax(node.extent.max().cwiseAbs()) +
                     world.translation().cwiseAbs());
        box = {box.min() - slack, box.max() + slack};
    }
    return box;
}

void growDomains(Level& level, NodeId mesh) {
    Box3 box;
    forEachPlaced(
        level, [&](const Node& node, const Affine& world) { box.extend(placedExtent(node, world)); }, mesh);
    for (NodeId id = domainOf(level, mesh); id != noNode && !box.isEmpty(); id = level[id].parent) {
        const Box3 stored = level[id].as<plb::DomainBody>()->bounds;
        if (!stored.contains(box)) {
            const bool unset = stored.sizes().isZero(0) || !stored.sizes().allFinite();
            level.edit(id).as<plb::DomainBody>()->bounds = unset ? box : stored.merged(box);
        }
    }
}

bool changesStaticGeometry(const Level& before, const Level& level) {
    const auto differs = [](const Level& from, const Level& to) {
        const QSet<NodeId> meshes = staticMeshes(from);
        return std::any_of(meshes.begin(), meshes.end(), [&](NodeId id) {
            const plb::MeshBody* other = meshIn(to, id);
            return !from[id].mesh()->fragments.empty() &&
                   !(other && sameDrawnShape(*from[id].mesh(), *other) && samePlace(from, to, id));
        });
    };
    // A wall that has become a door no longer hides what is behind it.
    return differs(before, level) || differs(level, before) || actorMeshes(level).intersects(staticMeshes(before));
}

bool breaksNavigation(const Level& before, const Level& level) {
    const QSet<NodeId> used = navigationMeshes(before);
    const NodeIds was = collisionMeshes(before);
    const NodeIds now = collisionMeshes(level);
    for (std::size_t number = 0; number < was.size(); ++number) {
        const NodeId id = was[number];
        if (used.contains(id) && (number >= now.size() || now[number] != id || !samePlace(before, level, id) ||
                                  !samePolygons(*before[id].collision(), *level[id].collision()))) {
            return true;
        }
    }
    return false;
}

Box3 fitDomain(Level& level, NodeId id) {
    Box3 bounds;
    for (const NodeId child : NodeIds(*level[id].children)) {
        if (level[child].kind() == NodeKind::Domain) {
            bounds.extend(fitDomain(level, child));
        } else {
            forEachPlaced(
                level, [&](const Node& node, const Affine& world) { bounds.extend(placedExtent(node, world)); }, child);
        }
    }
    level.edit(id).as<plb::DomainBody>()->bounds = plb::storedBox(bounds);
    return bounds;
}

void settleAloneForView(const Level& before, Level& level) {
    fitComponents(before, level);
    derive({before, level, true, Progress()});
    for (const NodeId id : level.changedSince(before)) {
        if (meshIn(level, id)) {
            refitMesh(before, level, id);
        }
    }
}

std::vector<SpreadFinder>& spreadFinders() {
    static std::vector<SpreadFinder> all;
    return all;
}

Notes settleAndSpread(Settling settling) {
    const auto settleSince = [&](const Level& start) {
        if (settling.isPreview) {
            settleAloneForView(start, settling.level);
        } else {
            settling.notes += settleAlone(start, settling.level, settling.progress);
        }
    };
    std::vector<Spread> spreads;
    for (const SpreadFinder finder : spreadFinders()) {
        // What is settled as a new level has not been edited.
        if (Spread spread = settling.before.lineage == settling.level.lineage ? finder(settling) : nullptr) {
            spreads.push_back(std::move(spread));
        }
    }
    settleSince(settling.before);
    for (const Spread& spread : spreads) {
        const Level settled = settling.level;
        spread(settling);
        settleSince(settled);
    }
    return settling.notes;
}

} // namespace

bool registerFitting(Fitting fitting) {
    fittings().push_back(fitting);
    return true;
}

bool registerDerivation(Derivation derivation) {
    derivations().push_back(derivation);
    return true;
}

bool registerSpreadFinder(SpreadFinder finder) {
    spreadFinders().push_back(finder);
    return true;
}

Notes settle(const Level& before, Level& level, const Progress& progress) {
    return settleAndSpread({before, level, false, progress});
}

Notes settleAlone(const Level& before, Level& level, const Progress& progress) {
    fitComponents(before, level);
    for (const NodeId id : level.changedSince(before)) {
        bakeRemainders(level, id, progress.silent());
    }
    Notes notes = derive({before, level, false, progress});
    NodeIds moved;
    for (const NodeId id : level.changedSince(before)) {
        const Node* was = before.find(id);
        if (!level.find(id)) {
            continue;
        }
        const bool reshaped = level[id].mesh() && refitMesh(before, level, id);
        if (reshaped || (was && was->parent != level[id].parent) ||
            (level[id].mesh() && !samePlace(before, level, id))) {
            moved.push_back(id);
        }
    }
    for (const NodeId top : topmost(level, moved)) {
        for (const NodeId id : level[top].kind() == NodeKind::Domain
                                   ? nodesOfKind(level, NodeKind::Mesh, std::array{top})
                                   : NodeIds{top}) {
            growDomains(level, id);
        }
    }

    if (level.scene.hasVisibility() && before.scene.hasVisibility() && changesStaticGeometry(before, level)) {
        level.scene.flags &= ~plb::SceneBody::hasVisibilityFlag;
        level.scene.visibility = {};
        notes.append(
            Tr::tr("The visibility tree was removed, because static geometry changed and it could now hide things."));
    }
    if (!level.scene.navigation->empty() && !before.scene.navigation->empty() && breaksNavigation(before, level)) {
        level.scene.navigation = {};
        for (const NodeId id : collisionMeshes(level)) {
            forgetNavigation(level, id);
        }
        notes.append(Tr::tr("The navigation mesh was removed, because the collision that it refers to changed."));
    }
    return notes;
}

void settleForView(const Level& before, Level& level) {
    settleAndSpread({before, level, true, Progress()});
}

void fitDomainBounds(Level& level) {
    fitDomain(level, rootNode);
}

} // namespace psy
