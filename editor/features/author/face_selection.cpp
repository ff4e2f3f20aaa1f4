#include "editor/features/author/face_selection.h"

#include "core/author/face_edits.h"
#include "core/base/error.h"
#include "core/level/queries.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/views.h"

namespace psy {
namespace {

void forEachFace(const Node& mesh, const std::function<void(u32, const Triangle&)>& visit) {
    u32 id = 0;
    for (const auto& fragment : mesh.mesh()->fragments) {
        for (const Triangle& corners : trianglesOf(*fragment)) {
            visit(id++, corners);
        }
    }
}

ElementIds shiftFacesOf(Edit& edit, NodeId mesh, const ElementIds& ids, const Vec3& offset, bool extrudes) {
    const FaceSet faces = faceSetOf(edit.level[mesh], ids);
    (extrudes ? extrudeFaces : moveFaces)(edit.level, {mesh, faces, edit.isPreview, edit.progress}, offset);
    return faceIdsOf(edit.level[mesh], faces.movedBy(offset));
}

class FaceElements : public ElementKind {
public:
    QString deleteLabel() const override { return Tr::tr("Delete Faces"); }
    QStringList commands() const override { return {"faces.extrude", "faces.detach"}; }

    ElementIds all(const Node& node) const override {
        ElementIds ids;
        forEachFace(node, [&](u32 id, const Triangle&) { ids.push_back(id); });
        return ids;
    }
    ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const override {
        return before.mesh()->fragments == after.mesh()->fragments ? ids : faceIdsOf(after, faceSetOf(before, ids));
    }
    std::vector<Vec3> points(const Node& node, const ElementIds& ids) const override {
        std::vector<Vec3> points;
        for (const Triangle& corners : faceSetOf(node, ids).triangles()) {
            points.insert(points.end(), corners.begin(), corners.end());
        }
        return points;
    }
    ElementIds transform(Edit& edit, NodeId mesh, const ElementIds& ids, const Affine& change) const override {
        if (!change.linear().isIdentity()) {
            throw Error(Tr::tr("Faces can be moved, but not turned or scaled."));
        }
        return shiftFacesOf(edit, mesh, ids, change.translation(), false);
    }
    void remove(Edit& edit, NodeId mesh, const ElementIds& ids) const override {
        deleteFaces(edit.level, {mesh, faceSetOf(edit.level[mesh], ids), false, edit.progress});
    }
};

} // namespace

const ElementKind& faceElements() {
    static const FaceElements kind;
    return kind;
}

FaceSet faceSetOf(const Node& mesh, const ElementIds& ids) {
    FaceSet faces;
    forEachFace(mesh, [&](u32 id, const Triangle& corners) {
        if (std::ranges::binary_search(ids, id)) {
            faces.insert(corners);
        }
    });
    return faces;
}

ElementIds faceIdsOf(const Node& mesh, const FaceSet& faces) {
    ElementIds ids;
    forEachFace(mesh, [&](u32 id, const Triangle& corners) {
        if (faces.contains(corners)) {
            ids.push_back(id);
        }
    });
    return ids;
}

EditFunction shiftFaces(const Vec3& offset, bool extrudes) {
    return [=](Edit& edit) {
        ElementsByNode moved;
        changeElements(edit, faceElements(), [&](NodeId mesh, const ElementIds& ids) {
            moved[mesh] = shiftFacesOf(edit, mesh, ids, offset, extrudes);
        });
        edit.elements = {faceElements(), std::move(moved)};
    };
}

Vec3 worldNormalOf(const FaceSet& faces, const Affine& world) {
    return (world.linear().inverse().transpose() * faces.normal()).normalized();
}

OverlayMesh marksOn(const FaceSet& faces, Rgba colour, u8 fillAlpha) {
    OverlayMesh marks;
    const std::vector<Triangle> triangles = faces.triangles();
    for (const Triangle& corners : triangles) {
        marks.addTriangle(corners, {colour.r, colour.g, colour.b, fillAlpha});
    }
    for (const u32 corner : outlineOf(triangles)) {
        marks.addLine(triangles[corner / 3][corner % 3], triangles[corner / 3][(corner + 1) % 3], colour);
    }
    return marks;
}

FaceSelection::FaceSelection(Document& document) : m_document(document) {
    connect(&document, &Document::committedChanged, this, &FaceSelection::followSelection);
    connect(&document, &Document::selectionChanged, this, &FaceSelection::followSelection);
    connect(&document, &Document::levelChanged, this, &FaceSelection::mark);
}

void FaceSelection::set(NodeId mesh, const FaceSet& faces) {
    m_document.select({mesh}, {faceElements(), {{mesh, faceIdsOf(m_document.committed()[mesh], faces)}}});
}

void FaceSelection::followSelection() {
    const ElementsByNode& selected = m_document.elements().of(faceElements());
    m_mesh = selected.empty() ? noNode : selected.begin()->first;
    m_faces = selected.empty() ? FaceSet() : faceSetOf(m_document.committed()[m_mesh], selected.begin()->second);
    mark();
}

void FaceSelection::mark() {
    const Level& level = m_document.level();
    Overlay marks;
    for (const auto& [mesh, ids] : m_document.shownSelection().elements.of(faceElements())) {
        marks.push_back({marksOn(faceSetOf(level[mesh], ids), selectionColour, 110), worldTransform(level, mesh),
                         OverlayItem::Depth::XRay});
    }
    m_document.state<Views>().setOverlay("faces selected", std::move(marks));
}

void FaceSelection::extrude(float distance) {
    const Affine world = worldTransform(m_document.committed(), m_mesh);
    m_document.edit(Tr::tr("Extrude Faces"),
                    shiftFaces(world.linear().inverse() * worldNormalOf(m_faces, world) * distance, true));
}

void FaceSelection::detach() {
    m_document.edit(Tr::tr("Detach Faces"), [](Edit& edit) {
        changeElements(edit, faceElements(), [&](NodeId mesh, const ElementIds& ids) {
            edit.selection = {detachFaces(edit.level, {mesh, faceSetOf(edit.level[mesh], ids), false, edit.progress})};
        });
    });
}

} // namespace psy
