#pragma once

#include "core/base/error.h"
#include "core/geometry/fragments.h"
#include "core/mesh/derivation.h"
#include "core/mesh/editing/operations.h"
#include "core/mesh/poly_mesh_bytes.h"
#include "core/mesh/shape.h"
#include "tests/support/solids.h"

#include <map>

namespace psy::test {

/// From -100 to 100 along each axis.
inline PolyMesh cubeMesh() {
    return shapeMesh({.min = Vec3::Constant(-100), .max = Vec3::Constant(100)});
}

/// The elements that lie wholly in a box.
inline MeshSelection elementsIn(const PolyMesh& mesh, ElementType type, const Vec3& low, const Vec3& high) {
    const Topology topology(mesh);
    MeshSelection vertices = selectAll(topology, ElementType::Vertex);
    const Box3 box(low.array() - 0.01F, high.array() + 0.01F);
    std::erase_if(vertices.ids, [&](VertexId vertex) { return !box.contains(topology.position(vertex)); });
    return converted(topology, vertices, type);
}

inline MeshSelection together(MeshSelection some, const MeshSelection& more) {
    some.ids.insert(some.ids.end(), more.ids.begin(), more.ids.end());
    return {some.type, sortedSet(some.ids)};
}

/// What is broken in how a mesh is held, or nothing.
inline QString flawIn(const PolyMesh& mesh) {
    const QByteArray bytes = writePolyMesh(mesh);
    if (writePolyMesh(readPolyMesh(bytes)) != bytes) {
        return "it reads back as another";
    }
    std::map<std::pair<u32, u32>, VertexId> owners;
    for (const Face& face : *mesh.faces) {
        if (face.frame && !(face.frame->u.allFinite() && face.frame->v.allFinite() && face.frame->offset.allFinite())) {
            return "a texture frame is not finite";
        }
        const Geometry& wedges = *mesh.wedges[face.slot];
        for (const Corner& corner : mesh.cornersOf(face)) {
            if (owners.emplace(std::pair(face.slot, corner.wedge), corner.vertex).first->second != corner.vertex) {
                return "two vertices share a wedge";
            }
            if (!mesh.positionOf(corner).allFinite() || !(std::abs(wedges.normals[corner.wedge].norm() - 1) < 0.01F) ||
                (!wedges.uvSets.empty() && !wedges.uvSets[0][corner.wedge].allFinite())) {
                return "a corner has a bad place, normal or UV";
            }
        }
    }
    return {};
}

/// A mesh of one slot, with what is selected in it.
struct EditedMesh {
    PolyMesh mesh = cubeMesh();
    MeshSelection selection;

    EditedMesh& choose(ElementType type, const Vec3& low, const Vec3& high) {
        selection = elementsIn(mesh, type, low, high);
        return *this;
    }
    EditedMesh& chooseToo(const Vec3& low, const Vec3& high) {
        selection = together(selection, elementsIn(mesh, selection.type, low, high));
        return *this;
    }
    EditedMesh& chooseTop(ElementType type = ElementType::Face) {
        return choose(type, {-100, 100, -100}, {100, 100, 100});
    }
    EditedMesh& chooseAll(ElementType type = ElementType::Face) {
        selection = selectAll(Topology(mesh), type);
        return *this;
    }
    EditedMesh& apply(const MeshOperation& operation) {
        selection = applyOperation(mesh, selection, operation).selection;
        return *this;
    }
    /// What the edit throws, if it leaves the mesh alone.
    QString refusal(const MeshOperation& operation) const {
        PolyMesh copy = mesh;
        try {
            applyOperation(copy, selection, operation);
        } catch (const Error& error) {
            return copy == mesh ? error.message() : QString();
        }
        return {};
    }

    Geometry geometry() const { return slotGeometry(mesh, 0); }
    double volume() const { return volumeOf(geometry()); }
    double area() const { return areaOf(trianglesIn(mesh, anySlot)); }
    double selectedArea() const { return areaOf(trianglesNamed(mesh, selection.ids)); }
    Box3 selectedBox() const { return boundsOf(positionsOf(mesh, chosenVertices(mesh, selection))); }
    double selectedLength() const {
        double sum = 0;
        for (const auto& [from, to] : endsOfEdges(mesh, selection.ids)) {
            sum += ((*mesh.positions)[from] - (*mesh.positions)[to]).norm();
        }
        return sum;
    }
    /// Its vertices, edges and faces, and anything that is wrong with it.
    QString summary() const {
        const Topology topology(mesh);
        const auto count = [&](ElementType type) { return selectAll(topology, type).ids.size(); };
        const std::vector<Triangle> triangles = placesOf(mesh, trianglesIn(mesh, anySlot));
        return QString("%1 %2 %3")
                   .arg(count(ElementType::Vertex))
                   .arg(count(ElementType::Edge))
                   .arg(count(ElementType::Face)) +
               (openEdgeCount(geometry()) > 0 ? " open" : "") +
               (std::all_of(triangles.begin(), triangles.end(), hasArea) ? "" : " slivers") + flawIn(mesh);
    }

private:
    double areaOf(const FaceTriangles& triangles) const {
        double sum = 0;
        for (const Triangle& corners : placesOf(mesh, triangles)) {
            sum += frontNormal(corners).norm() / 2;
        }
        return sum;
    }
};

} // namespace psy::test

/// To one part in 100,000.
#define PSY_COMPARE_MEASURE(actual, expected)                                                                          \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= 1e-5 * std::abs(expected),                                         \
                 qPrintable(QString::number(measured, 'g', 9)));                                                       \
    } while (false)
