#include "editor/features/author/face_selection.h"

#include "core/author/face_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"

namespace psy {

Vec3 worldNormalOf(const FaceSet& faces, const Affine& world) {
    return (world.linear().inverse().transpose() * faces.normal()).normalized();
}

FaceSelection::FaceSelection(Document& document) : m_document(document) {
    connect(&document, &Document::committedChanged, this, &FaceSelection::followLevel);
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!empty() && m_document.selection() != NodeIds{mesh()}) {
            m_state = {};
            Q_EMIT changed();
        }
    });
}

void FaceSelection::set(NodeId mesh, FaceSet faces) {
    m_document.select({mesh});
    m_byStep[m_document.history().current().serial] = m_state = {mesh, std::move(faces)};
    Q_EMIT changed();
}

void FaceSelection::clear() {
    m_byStep.clear();
    m_state = {};
    Q_EMIT changed();
}

void FaceSelection::followLevel() {
    const State wanted = m_byStep.value(m_document.history().current().serial, m_state);
    if (wanted.mesh == noNode && empty()) {
        return;
    }
    m_state = {};
    if (m_document.selection() == NodeIds{wanted.mesh}) {
        m_state = {wanted.mesh, facesStillIn(*m_document.committed()[wanted.mesh].mesh(), *wanted.faces)};
    }
    Q_EMIT changed();
}

void FaceSelection::extrude(float distance) {
    const State from = m_state;
    const Affine world = worldTransform(m_document.committed(), from.mesh);
    const Vec3 offset = world.linear().inverse() * worldNormalOf(*from.faces, world) * distance;
    if (m_document.edit(Tr::tr("Extrude Faces"), [&](Edit& edit) {
            extrudeFaces(edit.level, {from.mesh, *from.faces, false, edit.progress}, offset);
        })) {
        set(from.mesh, from.faces->movedBy(offset));
    }
}

void FaceSelection::remove() {
    m_document.edit(Tr::tr("Delete Faces"), [from = m_state](Edit& edit) {
        deleteFaces(edit.level, {from.mesh, *from.faces, false, edit.progress});
    });
}

void FaceSelection::detach() {
    m_document.edit(Tr::tr("Detach Faces"), [from = m_state](Edit& edit) {
        edit.selection = {detachFaces(edit.level, {from.mesh, *from.faces, false, edit.progress})};
    });
}

} // namespace psy
