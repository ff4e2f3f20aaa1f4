#pragma once

#include "core/level/level.h"

namespace psy {

/// What a scene holds. Triangles are those of every level of detail, without the degenerate ones.
struct SceneCounts {
    void add(const Level& level);
    void add(const SceneCounts& other);
    QJsonObject toJson() const;

    /// Calls `visit` with the JSON key, the label and the member of each count.
    static void forEach(const std::function<void(const char*, const QString&, qint64 SceneCounts::*)>& visit);

    qint64 domains = 0, meshes = 0, fragments = 0, vertices = 0, triangles = 0, collisionTriangles = 0, entities = 0,
           lights = 0, triggers = 0, joints = 0, textures = 0, navigationPolygons = 0;
};

} // namespace psy
