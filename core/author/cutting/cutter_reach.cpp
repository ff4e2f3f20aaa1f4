#include "core/author/cutting/cutter_reach.h"

#include "core/author/face_edits.h"
#include "core/author/face_tracing.h"
#include "core/author/mesh_source.h"
#include "core/geometry/fragments.h"
#include "core/level/collision_edits.h"
#include "core/level/queries.h"

namespace psy {
namespace {

/// From a node's space to that of one at or above it.
Affine transformUpTo(const Level& level, NodeId id, NodeId top) {
    return id == top ? Affine::Identity() : transformUpTo(level, level[id].parent, top) * localTransform(level[id]);
}

Affine transformBetween(const Level& level, NodeId from, NodeId to) {
    NodeId common = to;
    while (!isWithin(level, from, common)) {
        common = level[common].parent;
    }
    return transformUpTo(level, to, common).inverse() * transformUpTo(level, from, common);
}

Box3 placeOfCutter(const Level& level, NodeId id) {
    return transformedBox(worldTransform(level, id), uncutBounds(level[id]));
}

} // namespace

CutterIndex::CutterIndex(const Level& level) : m_level(level) {
    for (NodeId id = rootNode; id < level.idLimit(); ++id) {
        if (isCutter(level.find(id))) {
            m_cutters.emplace_back(id, placeOfCutter(level, id));
        }
    }
    for (NodeId id = rootNode; id < level.idLimit() && !isEmpty(); ++id) {
        if (const Node* node = level.find(id); node && node->linkedMesh != noNode) {
            m_linkedMeshes.insert(node->linkedMesh);
        }
    }
}

NodeId CutterIndex::movingAbove(NodeId id) const {
    for (; m_level[id].mesh(); id = m_level[id].parent) {
        const plb::MeshBody& mesh = *m_level[id].mesh();
        const NodeIds actors = m_level[id].components.actedOn(id);
        const auto turns = [](const auto& fragment) { return fragment->material.has(plb::material_flag::billboard); };
        if (m_linkedMeshes.contains(id) || (mesh.flags & plb::MeshBody::hasScriptFlag) != 0 ||
            std::ranges::count(actors, id) > 0 || std::ranges::any_of(mesh.fragments, turns)) {
            return id;
        }
    }
    return noNode;
}

std::vector<CutterReach> CutterIndex::reaching(NodeId mesh, const Box3& within) const {
    const Node& node = m_level[mesh];
    if (isEmpty() || within.isEmpty() || isCutter(&node) || isCollisionPart(node) || faceEditRefusal(m_level, mesh)) {
        return {};
    }
    const Box3 place = transformedBox(worldTransform(m_level, mesh), within);
    const NodeId moving = movingAbove(mesh);
    NodeIds lineage;
    for (NodeId id = mesh; id != noNode; id = m_level[id].parent) {
        lineage.push_back(id);
    }
    const auto namesIt = [&](const std::vector<NodeRef>& list) {
        return std::ranges::any_of(lineage, [&](NodeId id) { return names(list, id); });
    };
    const bool isNeverCut =
        std::ranges::any_of(lineage, [&](NodeId id) { return m_level[id].components.has<NeverCut>(); });
    std::vector<CutterReach> found;
    for (const auto& [id, box] : m_cutters) {
        if (!box.intersects(place)) {
            continue;
        }
        const Cutter& cutter = *m_level[id].components.find<Cutter>();
        const bool isChosen = namesIt(cutter.only) && !names(cutter.spares, mesh);
        const bool staysWithIt = moving == noNode || isWithin(m_level, id, moving);
        if (isChosen || (cutter.only.empty() && !isNeverCut && staysWithIt && !names(cutter.spares, mesh))) {
            const Affine toMesh = transformBetween(m_level, id, mesh);
            if (toMesh.matrix().allFinite() && transformedBox(toMesh, uncutBounds(m_level[id])).intersects(within)) {
                found.push_back({id, toMesh, isChosen});
            }
        }
    }
    return found;
}

bool CutterIndex::hasAnyRound(NodeId mesh) const {
    const Vec3 middle = worldTransform(m_level, mesh) * m_level[mesh].extent.center();
    return std::ranges::any_of(m_cutters, [&](const auto& cutter) { return cutter.second.contains(middle); });
}

bool names(const std::vector<NodeRef>& list, NodeId id) {
    return std::ranges::find(list, id, &NodeRef::id) != list.end();
}

Box3 uncutBounds(const Node& mesh) {
    const auto* source = mesh.components.find<MeshSource>();
    if (source && source->modified && source->modified->uncutBox.size() == 2) {
        return source->bounds().merged(boundsOfFaces(source->modified->collision));
    }
    if (source && (source->modified || !source->deformers.empty()) && currentSource(mesh)) {
        const Box3 drawn = boundsOfFaces(tracedFaces(source->mesh, source->deformers));
        return source->modified ? drawn.merged(boundsOfFaces(source->modified->collision)) : drawn;
    }
    return boundsOf(*mesh.mesh());
}

NodeIds touchedNodes(const Level& before, const Level& level) {
    const NodeIds changed = level.changedSince(before);
    NodeIds touched = changed, carriers;
    for (const NodeId id : changed) {
        const Node* was = before.find(id);
        const Node* now = level.find(id);
        if (now && (now->mesh() || (was && now->components.has<NeverCut>() != was->components.has<NeverCut>()))) {
            carriers.push_back(id);
        }
        for (const Node* node : {was, now}) {
            if (node && (!was || !now || was->linkedMesh != now->linkedMesh)) {
                carriers.push_back(node->linkedMesh);
            }
            if (node && node->components.has<CollisionPart>()) {
                touched.push_back(node->parent);
            }
        }
    }
    std::ranges::copy(nodesUnder(level, carriers), std::back_inserter(touched));
    std::ranges::sort(touched);
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    return touched;
}

bool cutsAlike(const Node& before, const Node& cutter) {
    const Cutter& was = *before.components.find<Cutter>();
    const Cutter& now = *cutter.components.find<Cutter>();
    return was.hasOwnLook == now.hasOwnLook && was.hasOwnGround == now.hasOwnGround &&
           before.mesh()->fragments == cutter.mesh()->fragments &&
           before.components.find<MeshSource>() == cutter.components.find<MeshSource>();
}

std::vector<Box3> changedPlacesAmong(const Level& before, const Level& level, std::span<const NodeId> ids) {
    std::vector<Box3> places;
    for (const NodeId id : ids) {
        const bool was = isCutter(before.find(id)), is = isCutter(level.find(id));
        if (was && is && cutsAlike(before[id], level[id]) && before[id].parent == level[id].parent &&
            *before[id].components.find<Cutter>() == *level[id].components.find<Cutter>() &&
            worldTransform(before, id).matrix() == worldTransform(level, id).matrix()) {
            continue;
        }
        if (was) {
            places.push_back(placeOfCutter(before, id));
        }
        if (is) {
            places.push_back(placeOfCutter(level, id));
        }
    }
    return places;
}

} // namespace psy
