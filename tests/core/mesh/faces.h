#pragma once

#include "core/author/mesh_faces.h"
#include "core/geometry/fragments.h"
#include "core/level/settle.h"
#include "core/project/level_file.h"

#include <QTemporaryDir>

/// Naming and measuring the faces of a mesh.
namespace psy::test {

inline std::vector<Triangle> trianglesOf(const plb::Fragment& fragment) {
    CollisionSoup soup;
    soup.add(fragment);
    return placesOf(soup);
}

/// What a click on the first triangle that looks this way selects.
inline FaceIds sideFacing(const Node& mesh, const Vec3& normal) {
    const MeshFaces faces(mesh);
    for (u32 fragment = 0; fragment < mesh.mesh()->fragments.size(); ++fragment) {
        const std::vector<Triangle> triangles = trianglesOf(*mesh.mesh()->fragments[fragment]);
        for (u32 number = 0; number < triangles.size(); ++number) {
            if (frontNormal(triangles[number]).normalized().dot(normal) > 0.99F) {
                return faces.patchAt(faces.find(fragment, number).value());
            }
        }
    }
    return {};
}

inline std::vector<Triangle> trianglesOf(const Node& mesh, const FaceIds& faces) {
    const PolyMesh source = sourceOf(mesh).mesh;
    return placesOf(source, trianglesNamed(source, faces));
}

inline Box3 boxAround(const Node& mesh, const FaceIds& faces) {
    Box3 box;
    for (const Triangle& corners : trianglesOf(mesh, faces)) {
        box.extend(boundsOf(corners));
    }
    return box;
}

inline Level savedAndReopened(Level level, Notes& notes) {
    const QTemporaryDir folder;
    settle(Level(), level);
    saveLevelFile(level, folder.filePath("level.plb"));
    return readLevelFile(folder.filePath("level.plb"), notes);
}

} // namespace psy::test
