#include "editor/features/cages/mesh_elements.h"

#include "core/author/editing/element_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"

namespace psy {

MeshElements::MeshElements(Document& document, ElementType type)
    : m_type(type), m_known(document.state<KnownMeshes>()), m_settings(document.state<ElementSettings>()) {}

QString MeshElements::deleteLabel() const {
    const std::array labels{Tr::tr("Delete Vertices"), Tr::tr("Delete Edges"), Tr::tr("Delete Faces")};
    return labels[static_cast<int>(m_type)];
}

QStringList MeshElements::commands() const {
    QStringList ids;
    for (const char* name : {"connected", "loop", "ring", "extrude", "inset", "bevel", "loopCut", "knife", "subdivide",
                             "weld", "bridge", "fill", "flip", "smooth", "flat", "dissolve"}) {
        ids.append(QString("elements.") + name);
    }
    return ids;
}

ElementIds MeshElements::all(const Node& node) const {
    return selectAll(m_known.cageOf(node)->topology(), m_type).ids;
}

ElementIds MeshElements::follow(const Node& before, const Node& after, const ElementIds& ids) const {
    const auto was = m_known.of(before), now = m_known.of(after);
    if (was == now) {
        return ids;
    }
    // Vertices are numbered from 0 in every mesh, so one whose geometry was replaced has others under the same ids.
    const bool isSameMesh = currentSource(after) || was->faces()->mesh().nextFaceId == now->faces()->mesh().nextFaceId;
    return isSameMesh ? followed(was->cage()->topology(), now->cage()->topology(), {m_type, ids}).ids : ElementIds();
}

std::vector<Vec3> MeshElements::points(const Level& /*level*/, const Node& node, const ElementIds& ids) const {
    const auto cage = m_known.cageOf(node);
    return positionsOf(cage->mesh(), converted(cage->topology(), {m_type, ids}, ElementType::Vertex).ids);
}

Vec3 MeshElements::normal(const Node& node, const ElementIds& ids) const {
    return meanNormal(m_known.cageOf(node)->topology(), {m_type, ids});
}

ElementIds MeshElements::combined(const Node& /*mesh*/, const ElementIds& had, const ElementIds& given,
                                  Combining how) const {
    return combinedLists(had, given, how);
}

MeshElements::Part MeshElements::partAround(const std::shared_ptr<const KnownMesh>& whole,
                                            const MeshSelection& selection, const Falloff& falloff) const {
    const Topology& topology = whole->cage()->topology();
    MeshSelection moving{ElementType::Vertex};
    for (const auto& [vertex, weight] :
         falloffWeights(topology, converted(topology, selection, ElementType::Vertex).ids, falloff)) {
        moving.ids.push_back(vertex);
    }
    auto faces =
        std::make_shared<const MeshFaces>(whole->faces()->around(touching(topology, moving, ElementType::Face).ids));
    const bool isRenamed = selection.type == ElementType::Edge;
    return {whole, selection, isRenamed ? followed(topology, topologyOf(*faces), selection) : selection, falloff.radius,
            faces};
}

MeshSelection MeshElements::lend(Edit& edit, NodeId mesh, const MeshSelection& selection,
                                 const Falloff& falloff) const {
    const Node& node = edit.level[mesh];
    const auto whole = m_known.of(node);
    const std::lock_guard lock(m_mutex);
    if (!edit.isPreview) {
        m_parts.clear();
    }
    if (!edit.isPreview || selection.ids.empty() || node.mesh()->fragments.size() < 2 || isModified(node)) {
        whole->lendTo(edit.level.edit(mesh));
        return selection;
    }
    Part& part = m_parts[mesh];
    if (part.whole.lock() != whole || part.inWhole != selection || part.reach != falloff.radius) {
        part = partAround(whole, selection, falloff);
    }
    part.faces->lendTo(edit.level.edit(mesh));
    return part.inPart;
}

void MeshElements::move(Edit& edit, NodeId mesh, const MeshSelection& selection, const mesh_op::Transform& how) const {
    edit.notes += editElements(edit.level, {mesh, selection, edit.isPreview, edit.progress}, how).notes;
}

ElementIds MeshElements::transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const {
    if (change.matrix() == Mat4::Identity()) {
        return ids;
    }
    const auto before = m_known.cageOf(edit.level[mesh]);
    const Falloff falloff = m_settings.options().falloff(worldTransform(edit.level, mesh));
    move(edit, mesh, lend(edit, mesh, {m_type, ids}, falloff), {change, falloff});
    const auto after = m_known.of(edit.level[mesh]);
    if (edit.isPreview) {
        // It may have only some of the faces, but it has all the vertices.
        PolyMesh moved = before->mesh();
        moved.positions = after->faces()->mesh().positions;
        if (auto cage = before->carriedTo(moved)) {
            after->adopt(std::move(*cage));
        }
    }
    // Also for vertices and faces, whose ids last, so that the window need not make it.
    const Topology& now = after->cage()->topology();
    return m_type == ElementType::Edge ? followed(before->topology(), now, {m_type, ids}).ids : ids;
}

ElementIds MeshElements::apply(Edit& edit, NodeId mesh, const MeshSelection& selection,
                               const MeshOperation& operation) const {
    const MeshSelection lent = lend(edit, mesh, selection);
    const EditedElements edited = editElements(edit.level, {mesh, lent, edit.isPreview, edit.progress}, operation);
    edit.notes += edited.notes;
    edit.notes.removeDuplicates();
    return edited.selection.ids.empty()
               ? ElementIds()
               : converted(m_known.cageOf(edit.level[mesh])->topology(), edited.selection, m_type).ids;
}

void MeshElements::remove(Edit& edit, NodeId mesh, const ElementIds& ids) const {
    apply(edit, mesh, {m_type, ids}, mesh_op::Delete());
}

} // namespace psy
