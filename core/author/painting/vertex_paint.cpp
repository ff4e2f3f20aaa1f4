#include "core/author/painting/vertex_paint.h"

#include "core/author/face_edits.h"
#include "core/author/mesh_draft.h"
#include "core/author/shape_record.h"
#include "core/author/terrain/editing/terrain_edits.h"
#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "core/mesh/deformation.h"
#include "core/mesh/slicing.h"
#include "core/mesh/terrain/sculpting.h"

namespace psy {
namespace {

u8 paintLevel(float share, u8 full) {
    return static_cast<u8>(std::lround((share > 0 ? std::min(share, 1.0F) : 0) * static_cast<float>(full)));
}

} // namespace

plb::Bgra Paint::over(plb::Bgra start) const {
    if (colour) {
        start = {paintLevel(colour->z(), neutralColour.b), paintLevel(colour->y(), neutralColour.g),
                 paintLevel(colour->x(), neutralColour.r), start.a};
    }
    if (opacity) {
        start.a = paintLevel(*opacity, neutralColour.a);
    }
    return start;
}

PaintStroke::PaintStroke(const Level& level, NodeId mesh, const Paint& paint)
    : m_start(level[mesh]), m_world(worldTransform(level, mesh)), m_paint(paint) {
    if (terrainOf(m_start)) {
        return;
    }
    const MeshSource* source = currentSource(m_start);
    m_hasSource = source != nullptr;
    if (!source) {
        for (const auto& fragment : m_start.mesh()->fragments) {
            addCanvas(unpackFragment(*fragment));
        }
        return;
    }
    // Deforming adds vertices, and those that were there keep their ids.
    const PolyMesh& plain = source->mesh;
    const auto shown = source->deformers.empty() ? plain.positions : deformed(plain, source->deformers).positions;
    const Vec3 anywhere = shown->empty() ? Vec3::Zero() : shown->front();
    std::vector<Geometry> slots;
    slots.reserve(plain.wedges.size());
    for (const Shared<Geometry>& wedges : plain.wedges) {
        slots.push_back({.positions = std::vector(wedges->positions.size(), anywhere),
                         .normals = source->deformers.empty() ? wedges->normals : std::vector<Vec3>(),
                         .colours = wedges->colours});
    }
    for (const Face& face : *plain.faces) {
        for (const Corner& corner : plain.cornersOf(face)) {
            slots[face.slot].positions[corner.wedge] = (*shown)[corner.vertex];
        }
    }
    for (Geometry& slot : slots) {
        addCanvas(std::move(slot));
    }
}

void PaintStroke::addCanvas(Geometry vertices) {
    const std::size_t count = vertices.positions.size();
    Canvas canvas{std::move(vertices.positions), std::move(vertices.normals), std::move(vertices.colours)};
    canvas.normals.resize(count, Vec3::Zero());
    canvas.colours.resize(count, neutralColour);
    const Mat3 turn = m_world.linear().inverse().transpose();
    for (std::size_t vertex = 0; vertex < count; ++vertex) {
        canvas.points[vertex] = m_world * canvas.points[vertex];
        canvas.normals[vertex] = (turn * canvas.normals[vertex]).normalized();
    }
    canvas.bounds = boundsOf(canvas.points);
    m_canvases.push_back(std::move(canvas));
}

std::optional<std::vector<plb::Bgra>> PaintStroke::painted(const Canvas& canvas, const std::vector<plb::Bgra>& now,
                                                           std::span<const Dab> dabs) const {
    constexpr float facingAway = -0.2F;
    const std::vector<plb::Bgra>& before = now.empty() ? canvas.colours : now;
    std::optional<std::vector<plb::Bgra>> after;
    for (const Dab& dab : dabs) {
        if (canvas.points.empty() || canvas.bounds.exteriorDistance(dab.centre) >= dab.radius) {
            continue;
        }
        after = after ? after : before;
        for (std::size_t vertex = 0; vertex < canvas.points.size(); ++vertex) {
            const float weight = dab.weightAt((canvas.points[vertex] - dab.centre).norm());
            if (weight > 0 && canvas.normals[vertex].dot(dab.normal) > facingAway) {
                const plb::Bgra start = canvas.colours[vertex];
                (*after)[vertex] = dab.painted((*after)[vertex], start, m_paint.over(start), weight);
            }
        }
    }
    return after == before ? std::nullopt : after;
}

plb::Material PaintStroke::showingPaint(plb::Material material) const {
    material.flags |= plb::material_flag::vertexColours;
    if (m_paint.opacity.value_or(1) < 1) {
        material.flags |= plb::material_flag::alpha | plb::material_flag::vertexAlpha;
    }
    return material;
}

bool PaintStroke::paintTerrain(Level& level, std::span<const Dab> dabs) const {
    const HeightField before = terrainIn(level, m_start.id).ground;
    HeightField ground = before;
    for (const Dab& dab : dabs) {
        paintGroundColour(ground, terrainOf(m_start)->ground, {dab, m_world},
                          [&](plb::Bgra start) { return m_paint.over(start); });
    }
    if (ground == before) {
        return false;
    }
    for (int layer = 0; layer < terrainLayerCount && m_paint.opacity; ++layer) {
        const plb::Material& material = level[m_start.id].mesh()->fragments[layer]->material;
        if (const plb::Material shown = showingPaint(material); shown != material) {
            level.edit(m_start.id).mesh()->fragments[layer].edit().material = shown;
        }
    }
    setGround(level, m_start.id, ground);
    return true;
}

bool PaintStroke::paintSource(Level& level, std::span<const Dab> dabs) const {
    MeshDraft draft(level[m_start.id]);
    Slots changed;
    for (u32 slot = 0; slot < m_canvases.size() && slot < draft.slots.size(); ++slot) {
        if (auto colours = painted(m_canvases[slot], draft.mesh().wedges[slot]->colours, dabs)) {
            draft.mesh().wedges[slot].edit().colours = std::move(*colours);
            draft.slots[slot].setMaterial(showingPaint(draft.slots[slot].model().material));
            changed.insert(slot);
        }
    }
    if (!changed.empty()) {
        draft.redraw(changed);
        draft.store(level.edit(m_start.id));
    }
    return !changed.empty();
}

bool PaintStroke::paintFragments(Level& level, std::span<const Dab> dabs) const {
    const std::vector<plb::Bgra> none;
    bool hasChanged = false;
    for (std::size_t index = 0; index < m_canvases.size(); ++index) {
        const auto& now = level[m_start.id].mesh()->fragments[index]->colours;
        if (auto colours = painted(m_canvases[index], now ? *now : none, dabs)) {
            plb::Fragment& fragment = level.edit(m_start.id).mesh()->fragments[index].edit();
            fragment.colours = std::move(colours);
            fragment.material = showingPaint(fragment.material);
            hasChanged = true;
        }
    }
    return hasChanged;
}

bool PaintStroke::apply(Level& level, std::span<const Dab> dabs) const {
    if (terrainOf(m_start)) {
        return paintTerrain(level, dabs);
    }
    return m_hasSource ? paintSource(level, dabs) : paintFragments(level, dabs);
}

void divideForPaint(Level& level, NodeId mesh, float spacing) {
    constexpr std::size_t mostTriangles = 200'000;
    if (const auto refusal = faceEditRefusal(level, mesh)) {
        throw Error(*refusal);
    }
    if (terrainOf(level[mesh])) {
        throw Error(Tr::tr("'%1' is a terrain. Give it more points in the inspector.").arg(level[mesh].name()));
    }
    MeshDraft draft(level[mesh]);
    const Vec3 size = boundsOf(positionsOf(draft.mesh(), verticesOf(draft.mesh(), trianglesIn(draft.mesh(), anySlot))))
                          .sizes()
                          .cwiseProduct(worldTransform(level, mesh).linear().colwise().norm().transpose());
    const std::size_t before = draft.mesh().triangles->size();
    for (int axis = 0; axis < 3; ++axis) {
        if (const float slices = std::round(size[axis] / spacing); slices > 1) {
            const auto sliced = slices < 1000 ? slicedEvenly(draft.mesh(), Eigen::Vector3d::Unit(axis),
                                                             static_cast<int>(slices), mostTriangles)
                                              : std::nullopt;
            if (!sliced) {
                throw Error(Tr::tr("'%1' would have more than %L2 triangles. Make the brush larger.")
                                .arg(level[mesh].name())
                                .arg(mostTriangles));
            }
            draft.mesh() = *sliced;
        }
    }
    if (draft.mesh().triangles->size() > before) {
        draft.redraw(draft.mesh().allSlots());
        draft.forgetCollision();
        draft.store(level.edit(mesh));
        recordShape(level.edit(mesh), {});
    }
}

} // namespace psy
