#include "editor/features/terrain/add_terrain_tool.h"

#include "core/author/material_edits.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/tr.h"
#include "core/lighting/bake_settings.h"
#include "editor/document/selection_edits.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/open_group.h"
#include "render/overlay.h"

namespace psy {

void addUsualTerrain(Edit& edit, const Vec3& position, const HeightField& ground) {
    constexpr std::array names{"grass", "sand", "rock"};
    LayerMaterials materials;
    for (int layer = 0; layer < terrainLayerCount; ++layer) {
        materials[layer].textures = {
            addImageFile(edit.level, QString(":/sample/textures/leveltextures/sample/%1.dds").arg(names[layer]))};
    }
    const NodeId id = addTerrain(edit.level, placeForNewNodes(edit), position, ground, materials, edit.progress);
    edit.level.edit(id).components.set(MeshLighting{MeshLighting::Bake::MultiplyColours});
    edit.selection = {id};
}

Vec3 AddTerrainTool::snapped(const Vec3& point, const Pointer& pointer) const {
    const float step = m_context.options.snaps(pointer) ? m_context.options.gridStep : 1;
    return {roundedTo(point.x(), step), point.y(), roundedTo(point.z(), step)};
}

bool AddTerrainTool::hover(const Pointer& pointer) {
    // Keeps it from flickering against the surface that it is drawn on.
    constexpr float lift = 2;
    const auto hit = m_context.picker.surfaceOrGrid(pointer.camera, pointer.pixel);
    m_corner.reset();
    if (hit) {
        m_corner = snapped(hit->point, pointer);
        m_corner->y() = std::round(m_corner->y()) + (hit->node == noNode ? 0 : lift);
    }
    return hit.has_value();
}

bool AddTerrainTool::press(const Pointer& pointer) {
    hover(pointer);
    m_start = m_corner;
    return m_start.has_value();
}

void AddTerrainTool::drag(const Pointer& pointer) {
    if (const auto point = m_start ? positionOnPlane(pointer, *m_start, Vec3::UnitY()) : std::nullopt) {
        m_corner = snapped({point->x(), m_start->y(), point->z()}, pointer);
        if (const EditFunction add = addition()) {
            m_context.document.preview(add);
        } else {
            m_context.document.cancelPreview();
        }
    }
}

EditFunction AddTerrainTool::addition() const {
    if (!m_start || !m_corner) {
        return {};
    }
    const Vec2 size = Vec2(m_corner->x() - m_start->x(), m_corner->z() - m_start->z()).cwiseAbs();
    if (size.minCoeff() < HeightField::minSize) {
        return {};
    }
    return [size, middle = Vec3((*m_start + *m_corner) / 2)](Edit& edit) {
        addUsualTerrain(edit, middle, edit.isPreview ? HeightField({2, 2}, size) : flatGround(size));
    };
}

void AddTerrainTool::release(const Pointer& pointer) {
    drag(pointer);
    const EditFunction add = addition();
    m_start.reset();
    if (add) {
        m_context.document.edit(Tr::tr("Add Terrain"), intoOpenGroup(m_context.document, add), Document::Repeatable::No,
                                m_added);
    }
}

void AddTerrainTool::cancel() {
    if (std::exchange(m_start, std::nullopt)) {
        m_context.document.cancelPreview();
    }
}

void AddTerrainTool::sketch(Sketch& sketch) const {
    if (m_corner) {
        sketch.dot(*m_corner, toColour(hoverColour));
    }
    if (m_corner && m_start && sketch.isActiveView()) {
        const Vec3 size = (*m_corner - *m_start).cwiseAbs();
        sketch.label(*m_corner, QString("%1 × %2").arg(formatNumber(size.x()), formatNumber(size.z())));
    }
}

QString AddTerrainTool::hint() const {
    return Tr::tr("Drag on the grid or any surface: draw the terrain · Ctrl: turn snapping on or off");
}

} // namespace psy
