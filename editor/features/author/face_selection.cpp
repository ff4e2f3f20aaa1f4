#include "editor/features/author/face_selection.h"

#include "core/base/tr.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "editor/tools/views.h"

namespace psy {
namespace {

/// +Y if the faces cancel out.
Vec3 normalOnTheWhole(const std::vector<Triangle>& triangles) {
    Vec3 sum = Vec3::Zero();
    float area = 0;
    for (const Triangle& corners : triangles) {
        sum += frontNormal(corners);
        area += frontNormal(corners).norm();
    }
    return sum.norm() > 1e-4F * area ? sum.normalized() : Vec3::UnitY();
}

} // namespace

OverlayMesh marksOn(const PolyMesh& mesh, const FaceIds& faces, Rgba colour, u8 fillAlpha) {
    OverlayMesh marks;
    const FaceTriangles triangles = trianglesNamed(mesh, faces);
    for (const Triangle& corners : placesOf(mesh, triangles)) {
        marks.addTriangle(corners, {colour.r, colour.g, colour.b, fillAlpha});
    }
    for (const auto& [from, to] : outlineOf(mesh, triangles)) {
        marks.addLine((*mesh.positions)[from], (*mesh.positions)[to], colour);
    }
    return marks;
}

FaceSelection::FaceSelection(Document& document) : m_document(document), m_kind(document.state<FaceElements>()) {
    connect(&document, &Document::committedChanged, this, &FaceSelection::followSelection);
    connect(&document, &Document::selectionChanged, this, &FaceSelection::followSelection);
    connect(&document, &Document::levelChanged, this, &FaceSelection::mark);
}

std::optional<FaceHit> FaceSelection::faceAt(const std::optional<SurfaceHit>& hit) const {
    const Level& level = m_document.level();
    if (!hit || hit->node == noNode || hit->fragment < 0 || isLocked(level, hit->node)) {
        return {};
    }
    auto faces = m_kind.facesOf(level[hit->node]);
    const auto triangle = faces->find(hit->fragment, hit->face);
    return triangle ? std::optional(FaceHit{hit->node, std::move(faces), *triangle}) : std::nullopt;
}

bool FaceSelection::contains(const FaceHit& hit) const {
    const ElementsByNode& selected = m_document.elements().of(m_kind);
    const auto ids = selected.find(hit.mesh);
    const Face& face = hit.faces->mesh()[hit.triangle.face];
    return ids != selected.end() && (std::ranges::binary_search(ids->second, face.id) ||
                                     std::ranges::binary_search(ids->second, face.triangleId(hit.triangle.triangle)));
}

void FaceSelection::include(NodeId mesh, const FaceIds& faces, bool isIncluded) {
    const FaceIds now = m_kind.combined(m_document.committed()[mesh], mesh == m_mesh ? m_faces : FaceIds(), faces,
                                        isIncluded ? Combining::Add : Combining::Remove);
    m_document.select({mesh}, {m_kind, {{mesh, now}}});
}

void FaceSelection::followSelection() {
    const ElementsByNode& selected = m_document.elements().of(m_kind);
    m_mesh = selected.empty() ? noNode : selected.begin()->first;
    m_faces = selected.empty() ? FaceIds() : selected.begin()->second;
    if (!empty()) {
        const Level& level = m_document.committed();
        std::vector<Triangle> places;
        for (const auto& [mesh, ids] : selected) {
            const auto all = m_kind.facesOf(level[mesh]);
            const Affine world = worldTransform(level, mesh);
            for (const Triangle& corners : placesOf(all->mesh(), trianglesNamed(all->mesh(), ids))) {
                places.push_back(placedCorners(world, corners));
            }
        }
        m_centre = boundsOf(m_document.elements().points(level)).center();
        m_normal = normalOnTheWhole(places);
    }
    mark();
}

void FaceSelection::setTinted(bool isTinted) {
    m_isTinted = isTinted;
    mark();
}

void FaceSelection::mark() {
    const Level& level = m_document.level();
    Overlay marks;
    for (const auto& [mesh, ids] : m_document.shownSelection().elements.of(m_kind)) {
        marks.push_back({marksOn(m_kind.facesOf(level[mesh])->mesh(), ids, selectionColour, m_isTinted ? 110 : 0),
                         worldTransform(level, mesh),
                         isDrawnApart(level[mesh]) ? OverlayItem::Depth::OnTop : OverlayItem::Depth::XRay});
    }
    m_document.state<Views>().setOverlay("faces selected", std::move(marks));
}

void FaceSelection::extrude(float distance) {
    m_document.edit(Tr::tr("Extrude Faces"), m_kind.extruding(m_normal * distance));
}

void FaceSelection::detach() {
    m_document.edit(Tr::tr("Detach Faces"), m_kind.detaching());
}

} // namespace psy
