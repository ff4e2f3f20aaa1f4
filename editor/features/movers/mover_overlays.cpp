#include "editor/features/movers/mover_overlays.h"

#include "core/geometry/fragments.h"
#include "core/level/queries.h"
#include "editor/features/movers/mover_figure.h"
#include "editor/features/movers/mover_preview.h"

#include <numeric>

namespace psy {
namespace {

constexpr std::size_t mostGhostedMovers = 8;

OverlayItem pathOverlay(const MoverFigure& figure) {
    const std::vector<WayLeg> way = wayOf(figure.mover);
    const bool isStraight = !figure.mover.isCurved && !turns(figure.mover);
    const int steps = isStraight ? 1 : static_cast<int>(std::clamp<std::size_t>(512 / (way.size() + 1), 8, 48));
    OverlayMesh lines;
    const Vec3 pen = figure.pen();
    const auto at = [&](const WayLeg& leg, double share) { return Vec3(figure.mover.motionTo(leg.at(share)) * pen); };
    for (const WayLeg& leg : way) {
        for (int step = 0; step < steps; ++step) {
            lines.addLine(at(leg, static_cast<double>(step) / steps), at(leg, (step + 1.0) / steps), moverColour);
        }
    }
    const Box3 bounds = std::accumulate(lines.lines.begin(), lines.lines.end(), Box3(),
                                        [](Box3 box, const auto& vertex) { return box.extend(vertex.position); });
    return {.mesh = std::move(lines), .world = figure.frame, .bounds = bounds};
}

/// Its triangles, or its box if they would cost too much at so many stops.
OverlayMesh ghostMesh(const Level& level, const MoverFigure& figure) {
    const std::size_t budget = std::min<std::size_t>(20'000, 200'000 / (figure.mover.stops.size() + 1));
    const Rgba fill{moverColour.r, moverColour.g, moverColour.b, 85};
    const Affine toFrame = figure.frame.inverse(Eigen::Isometry);
    std::vector<std::pair<const plb::Fragment*, Affine>> parts;
    std::size_t triangles = 0;
    const auto take = [&](const Node& node, const Affine& world) {
        for (const auto& fragment : node.mesh() ? node.mesh()->fragments : Fragments()) {
            if (fragment->isNearestLod()) {
                parts.emplace_back(&*fragment, toFrame * world);
                triangles += fragment->indices.size() / 3;
            }
        }
    };
    forEachPlaced(level, take, figure.id);
    OverlayMesh ghost;
    ghost.addBoxEdges(figure.box, {fill.r, fill.g, fill.b, 255});
    if (triangles > budget) {
        ghost.addBoxFaces(figure.box, fill);
        return ghost;
    }
    for (const auto& part : parts) {
        const auto at = [&](u32 index) { return Vec3(part.second * Vec3(part.first->vertices[index].position)); };
        forEachTriangle(*part.first, [&](u32 a, u32 b, u32 c) { ghost.addTriangle({at(a), at(b), at(c)}, fill); });
    }
    return ghost;
}

Overlay ghostOverlay(const Level& level, const MoverFigure& figure) {
    Overlay overlay;
    const Shared<OverlayMesh> ghost = ghostMesh(level, figure);
    for (const MoverStop& stop : figure.mover.stops) {
        // One on top of the mesh itself, as after a whole turn, would only tint it.
        if (!stop.offset.isZero() || std::abs(std::remainder(stop.turnDegrees, 360.0F)) > 0.01F) {
            overlay.push_back({.mesh = ghost,
                               .world = figure.frame * figure.mover.motionTo(stop),
                               .depth = OverlayItem::Depth::XRay,
                               .shaded = true,
                               .hideBackFaces = true,
                               .bounds = figure.box});
        }
    }
    return overlay;
}

/// As few polylines as the eye allows, so that the joints are smooth.
void sketchPath(Sketch& sketch, const OverlayItem& path) {
    const auto& ends = path.mesh->lines;
    std::vector<std::vector<Vec2>> runs;
    for (std::size_t at = 0; at < ends.size(); at += 2) {
        if (const auto pixels =
                sketch.camera().projectSegment(path.world * ends[at].position, path.world * ends[at + 1].position)) {
            if (runs.empty() || !(runs.back().back() - pixels->front()).isZero(0.5F)) {
                runs.push_back({pixels->front()});
            }
            runs.back().push_back(pixels->back());
        }
    }
    for (const std::vector<Vec2>& run : runs) {
        sketch.polyline(run, toColour(moverColour), 2);
    }
}

} // namespace

MoverOverlays::MoverOverlays(Document& document) : m_document(document), m_views(document.state<Views>()) {
    connect(&m_views, &Views::nodesChanged, this,
            [this, preview = &document.state<MoverPreview>()](const NodeIds& ids) {
                if (!preview->isPosing()) {
                    follow(ids);
                }
            });
    connect(&document, &Document::selectionChanged, this, &MoverOverlays::show);
    connect(&m_views, &Views::toolChanged, this, &MoverOverlays::show);
    m_views.addSketcher([this](Sketch& view) { sketch(view); });
    follow(nodesOfKind(document.level(), NodeKind::Mesh));
}

void MoverOverlays::setShowsAllPaths(bool all) {
    m_showsAllPaths = all;
    show();
}

void MoverOverlays::follow(const NodeIds& changed) {
    const Level& level = m_document.level();
    QSet<NodeId> movers;
    bool isAnyGone = false;
    for (const NodeId id : changed) {
        isAnyGone = m_paths.erase(id) > 0 || isAnyGone;
        m_selected.erase(id);
        for (NodeId mover = level.find(id) ? moverAtOrAbove(level, id) : noNode; mover != noNode;
             mover = moverAtOrAbove(level, level[mover].parent)) {
            movers.insert(mover);
        }
    }
    for (const NodeId id : movers) {
        m_paths[id] = pathOverlay({level, id});
        m_selected.erase(id);
    }
    if (isAnyGone || !movers.empty()) {
        show();
    }
}

void MoverOverlays::show() {
    const Level& level = m_document.level();
    const NodeIds& selection = m_document.shownSelection().nodes;
    std::map<NodeId, Selected> kept;
    for (auto id = selection.rbegin(); id != selection.rend() && kept.size() < mostGhostedMovers && !m_paths.empty();
         ++id) {
        const NodeId mover = level.find(*id) ? moverAtOrAbove(level, *id) : noNode;
        if (m_paths.contains(mover) && !kept.contains(mover)) {
            const MoverFigure figure(level, mover);
            kept.emplace(mover, m_selected.contains(mover) ? m_selected.at(mover)
                                                           : Selected{figure, ghostOverlay(level, figure)});
        }
    }
    m_selected = std::move(kept);
    Overlay overlay;
    for (const auto& [id, path] : m_paths) {
        const auto selected = m_selected.find(id);
        if (m_views.tool().steersCamera() || !m_views.scene()[id].shown) {
            continue;
        }
        if (selected != m_selected.end()) {
            overlay.insert(overlay.end(), selected->second.ghosts.begin(), selected->second.ghosts.end());
        } else if (m_showsAllPaths) {
            overlay.push_back(path);
        }
    }
    m_views.setOverlay("movers", std::move(overlay));
}

void MoverOverlays::sketch(Sketch& sketch) const {
    for (const auto& [id, selected] : m_selected) {
        if (const MoverFigure& figure = selected.figure; m_views.scene()[id].shown) {
            sketchPath(sketch, m_paths.at(id));
            if (figure.hasHinge()) {
                sketch.line(figure.frame * figure.hingeEnds()[0], figure.frame * figure.hingeEnds()[1],
                            toColour(hingeColour), 2);
            }
        }
    }
}

} // namespace psy
