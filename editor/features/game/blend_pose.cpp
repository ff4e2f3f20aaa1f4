#include "editor/features/game/blend_pose.h"

#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"

namespace psy {

QStringList blendShapeNames(const plb::MeshBody& mesh) {
    QStringList names;
    for (const auto& fragment : mesh.fragments) {
        for (const plb::BlendShape& shape : fragment->blendShapes) {
            names.append(shape.name.text);
        }
    }
    names.removeDuplicates();
    return names;
}

Fragments posedFragments(const plb::MeshBody& mesh, const BlendWeights& weights) {
    Fragments fragments = mesh.fragments;
    for (auto& fragment : fragments) {
        if (fragment->blendShapes.empty()) {
            continue;
        }
        plb::Fragment& posed = fragment.edit();
        std::erase_if(posed.blendShapes,
                      [&](const plb::BlendShape& shape) { return weights.value(shape.name.text) == 0; });
        Geometry geometry = unpackFragment(posed);
        for (std::size_t vertex = 0; vertex < posed.vertices.size(); ++vertex) {
            for (const Morph& morph : geometry.morphs) {
                const float weight = weights.value(morph.name);
                geometry.positions[vertex] += weight * morph.offsets[vertex];
                geometry.normals[vertex] += weight * morph.normals[vertex];
            }
            posed.vertices[vertex] = {geometry.positions[vertex], packVector(geometry.normals[vertex].normalized())};
        }
        posed.bounds = plb::storedBox(boundsOf(posed.vertices));
    }
    return fragments;
}

} // namespace psy
