#include "editor/tools/markers.h"

#include "core/level/collision_edits.h"
#include "editor/tools/picker.h"

namespace psy {

Rgba kindColour(NodeKind kind) {
    constexpr std::array<Rgba, nodeKindCount> colours{{{180, 186, 200, 255},
                                                       {150, 190, 240, 255},
                                                       {205, 140, 250, 255},
                                                       {80, 220, 190, 255},
                                                       {255, 220, 110, 255},
                                                       {245, 160, 175, 255}}};
    return colours[static_cast<int>(kind)];
}

bool hasMarker(const Node& node) {
    return node.kind() != NodeKind::Domain &&
           (!node.mesh() || (node.mesh()->fragments.empty() && !isCollisionPart(node)));
}

Overlay markerOverlay(const PlacedScene& scene, const Document& document) {
    constexpr float arrowLength = 90;
    constexpr std::size_t mostOutlinedPolygons = 2000;
    OverlayMesh outlines;
    OverlayMesh volumes;
    for (const Placed& placed : scene.nodes()) {
        if (!placed.shown || !hasMarker(*placed.node)) {
            continue;
        }
        const Node& node = *placed.node;
        Rgba colour = document.isSelected(node.id) ? selectionColour : kindColour(node.kind());
        const Vec3 origin = placed.world.translation();
        if (const auto marker = markerPosition(placed)) {
            outlines.addPoint(*marker, colour);
        }
        if (node.kind() == NodeKind::Entity) {
            outlines.addArrow(origin, origin + placed.world.linear().col(2).normalized() * arrowLength, colour);
        } else if (const auto* light = node.as<plb::Light>(); light && light->hasDirection()) {
            outlines.addArrow(origin, origin - placed.world.linear().col(1).normalized() * 2 * arrowLength, colour);
        } else if (const auto* trigger = node.as<plb::Trigger>()) {
            outlines.addBoxEdges(trigger->extent, colour, placed.world);
            colour.a = 26;
            volumes.addBoxFaces(trigger->extent, colour, placed.world);
        } else if (const auto* collision = node.collision(); collision && !node.extent.isEmpty()) {
            colour.a = document.isSelected(node.id) ? 255 : 110;
            if (collision->polygons.size() > mostOutlinedPolygons) {
                outlines.addBoxEdges(node.extent, colour, placed.world);
                continue;
            }
            for (const plb::Polygon& polygon : collision->polygons) {
                for (int corner = 0; corner < 3 && collision->hasValidIndices(polygon); ++corner) {
                    const Triangle corners = collision->triangle(polygon);
                    volumes.addLine(placed.world * corners[corner], placed.world * corners[(corner + 1) % 3], colour);
                }
            }
        }
    }
    return {{.mesh = std::move(volumes), .hideBackFaces = true},
            {.mesh = std::move(outlines), .depth = OverlayItem::Depth::XRay}};
}

} // namespace psy
