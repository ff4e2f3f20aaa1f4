#pragma once

#include "core/install/game.h"
#include "core/mod/game_collision.h"
#include "core/octree/octree_view.h"
#include "editor/document/document.h"
#include "render/placed_scene.h"

namespace psy {

/// A collision together with the reading of its tree.
struct StoredTree {
    StoredTree(Shared<plb::Collision> stored, const Conventions& readIn)
        : collision(std::move(stored)), conventions(readIn), view(collision->octree, conventions) {}

    Shared<plb::Collision> collision;
    Conventions conventions;
    OctreeView view;
};

struct CellOfMesh {
    /// Of ShownTrees::level.
    NodeId mesh;
    /// A position in the mesh's OctreeView.
    u32 cell;
    bool operator==(const CellOfMesh&) const = default;
};

bool hasPolygons(const Node* node);

/// Work on up to this many polygons is done at once: more if there is nothing to show meanwhile.
constexpr std::size_t polygonsDoneAtOnce(bool hasEarlierPicture) {
    return hasEarlierPicture ? 20'000 : 150'000;
}

/// The trees that the collision tools work with: the level's own, or those of its game build. The build is made only
/// while something uses it, and the last one stands until the next is ready. This is a state of the document.
///
/// A "tree" is named by its mesh in `level`, and a "mesh" is one of the document's level.
class ShownTrees : public QObject {
    Q_OBJECT

public:
    explicit ShownTrees(Document& document);

    /// In whose conventions the trees are built.
    void setGame(const std::optional<Game>& game);

    bool isAsBuilt() const { return m_prefersBuilt && !m_holdsStored; }
    void setAsBuilt(bool asBuilt);
    /// For a tool that works on a mesh's own tree, while it is the current one.
    void holdStored(bool holds);

    /// A small level is built before this returns.
    void use(const void* user, bool uses);
    /// Calls `then` once the trees are ready, after long work with progress if need be.
    void whenReady(std::function<void()> then);

    /// Whether there are trees to work with. Until then `level` is empty.
    bool isReady() const { return !isAsBuilt() || m_built; }
    /// Whether they are also those of the level as it looks now.
    bool isUpToDate() const;
    /// Why the last build failed, if it did.
    const QString& failure() const { return m_failure; }

    const Level& level() const { return isAsBuilt() ? scene().level() : m_document.committed(); }
    /// Stored trees follow a drag in this.
    const PlacedScene& scene() const;
    /// Null unless the node has collision polygons.
    std::shared_ptr<const StoredTree> treeOf(NodeId tree) const;

    /// Nothing for a stored tree.
    std::optional<Shared<TreeOrigin>> originOf(NodeId tree) const;
    /// In rising order.
    NodeIds meshesIn(NodeId tree) const;
    NodeIds treesHolding(NodeId mesh) const;
    /// All whose collision is joined with a mesh's, even where that fills several trees. The mesh is among them.
    NodeIds meshesJoinedWith(NodeId mesh) const;
    /// Polygons of meshes, as the trees number them.
    ElementsByNode inTrees(const ElementsByNode& polygons) const;
    /// The leaf that lists a mesh's polygon at a point of it, in the world.
    std::optional<CellOfMesh> leafAt(NodeId mesh, u32 polygon, const Vec3& point) const;

Q_SIGNALS:
    /// `level` is another.
    void changed();
    /// The answer of `isUpToDate` or `failure` may be another, with the same `level`.
    void statusChanged();

private:
    struct Built {
        GameCollision collision;
        PlacedScene scene;
        std::multimap<NodeId, NodeId> treesByMesh;
    };
    using Work = std::function<std::shared_ptr<const Built>(const Progress&)>;

    bool isWanted() const { return isAsBuilt() && !m_users.isEmpty() && m_document.isCurrent(); }
    bool isOfCommitted() const { return m_built && m_built->collision.source().isSameAs(m_document.committed()); }
    Work buildWork() const;
    void keepUp();
    void adopt(std::shared_ptr<const Built> built);
    void drop();

    Document& m_document;
    const PlacedScene& m_stored;
    bool m_prefersBuilt, m_holdsStored = false;
    std::optional<Game> m_game;
    /// The game's, once a build has learned them.
    std::optional<Conventions> m_conventions = Conventions();
    QSet<const void*> m_users;
    std::shared_ptr<const Built> m_built;
    /// What the job is building, or has failed to.
    std::optional<Level> m_attempted;
    QString m_failure;
    /// The latest is last.
    mutable std::vector<std::shared_ptr<const StoredTree>> m_read;
    BackgroundJob m_job{this, PoolRun::Start::Now};
};

} // namespace psy
