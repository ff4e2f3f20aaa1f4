#pragma once

#include "core/exchange/link.h"
#include "core/exchange/model/assembly.h"

namespace psy {

/// A setting of an imported node: hashes of what it was when it came in.
struct Baseline {
    static constexpr const char* key = "import:node";

    /// ImportLink::id, and the keys of the node and its parent in that file.
    QString link, object, parent;
    /// A mesh's transform, or the whole record of another node.
    QString place;
    /// All that a mesh draws, materials aside, and its rough shape, which giving faces a material does not change.
    QString drawn, outline;
    QString collision;
    int polygons = 0;
    /// For each fragment of the nearest level of detail, a line with its material's hash, a space and its name.
    QString looks;

    void fields(auto&& field) {
        field("link", link);
        field("object", object);
        field("parent", parent);
        field("place", place);
        field("drawn", drawn);
        field("outline", outline);
        field("collision", collision);
        field("polygons", polygons);
        field("looks", looks);
    }
};

/// Hashes the nodes of one level. Safe on any thread.
class NodeHasher {
public:
    explicit NodeHasher(Level level);

    /// Without the names that only the model has.
    Baseline baselineOf(NodeId id, const QStringList& materialNames = {}) const;
    /// The same however its textures are numbered or where they are saved.
    QString hashOf(plb::Material material) const;

private:
    Level m_level;
    std::vector<u32> m_textureHashes;
};

/// A mesh's collision, then that of its parts.
std::vector<Shared<plb::Collision>> collisionPieces(const Level& level, NodeId mesh);

void linkToFile(Assembly& assembly, ImportLink link);
void storeLink(Level& level, const ImportLink& link);

} // namespace psy
