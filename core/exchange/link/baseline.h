#pragma once

#include "core/exchange/link/link.h"
#include "core/exchange/model/assembly.h"

namespace psy {

/// A component of an imported node: hashes of what it was when it came in.
struct Baseline {
    static constexpr const char* key = "imported";
    static constexpr bool staysOutOfModels = true;

    struct Material {
        QString hash, name;

        void fields(auto&& field) {
            field("hash", hash);
            field("name", name);
        }
        bool operator==(const Material&) const = default;
    };

    /// ImportLink::id, and the keys of the node and its parent in that file.
    QString link, object, parent;
    /// A mesh's transform, or the whole record of another node.
    QString place;
    /// All that a mesh draws, materials aside, and its rough shape, which giving faces a material does not change.
    /// A lamp has its strength and range as `drawn`.
    QString drawn, outline;
    QString collision;
    int polygons = 0;
    /// For each fragment of the nearest level of detail.
    std::vector<Material> looks;

    /// An empty mesh that is not in the file, and was made to hold its triggers or lights.
    bool isHolder() const { return object.startsWith('/'); }

    void fields(auto&& field) {
        field("collision", collision);
        field("drawn", drawn);
        field("link", link);
        field("looks", looks);
        field("object", object);
        field("outline", outline);
        field("parent", parent);
        field("place", place);
        field("polygons", polygons);
    }
    bool operator==(const Baseline&) const = default;
};

/// See Baseline::place.
QString placeHash(const Node::Record& record);

/// Hashes the nodes of one level. Safe on any thread.
class NodeHasher {
public:
    explicit NodeHasher(Level level);

    /// For another level that has the same textures.
    NodeHasher carriedTo(Level level) const;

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

} // namespace psy
