#pragma once

#include "core/level/components.h"
#include "core/octree/conventions.h"
#include "core/plb/records.h"

#include <QStringList>
#include <functional>
#include <span>
#include <variant>

namespace psy {

struct Texture;

/// In the order of Node::Record.
enum class NodeKind { Domain, Mesh, Entity, Trigger, Light, Helper };
inline constexpr int nodeKindCount = 6;

/// A node that exists only in the editor, and so only in the side file. Its components say what it is.
struct Helper {
    plb::String name;
    Vec3 position = Vec3::Zero();
    Vec3 rotation = Vec3::Zero();
    Vec3 scale = Vec3::Ones();

    void fields(auto&& field) {
        field("name", name.text);
        field("position", position);
        field("rotation", rotation);
        field("scale", scale);
    }
};

using Fragments = std::vector<Shared<plb::Fragment>>;

struct Node {
    using Record = std::variant<plb::DomainBody, plb::MeshBody, plb::Entity, plb::Trigger, plb::Light, Helper>;

    NodeKind kind() const { return static_cast<NodeKind>(record.index()); }
    const QString& name() const;
    void setName(const QString& name);

    /// The record if it is of that kind, else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&record);
    }
    template <class T>
    T* as() {
        return std::get_if<T>(&record);
    }
    const plb::MeshBody* mesh() const { return as<plb::MeshBody>(); }
    plb::MeshBody* mesh() { return as<plb::MeshBody>(); }
    /// Null unless this is a mesh with collision.
    const plb::Collision* collision() const {
        return mesh() && mesh()->collision ? mesh()->collision->identity() : nullptr;
    }

    Record record;
    NodeId id = noNode;
    NodeId parent = noNode;
    Shared<NodeIds> children;
    /// The mesh that an entity points at. The record's index is derived from it when writing.
    NodeId linkedMesh = noNode;
    bool hidden = false;
    bool locked = false;
    Components components;

    /// The true box around a mesh's own geometry, in its own space. `settle` keeps it right.
    Box3 extent;
    /// Shear or mirror, applied before the scale, that `settle` has yet to bake into a mesh.
    std::optional<Mat3> remainder;
};

struct LevelTexture {
    enum class Origin {
        /// Only named. `image` is null.
        Missing,
        /// Made in the editor. The path is only a file name until a save gives it a folder.
        New,
        /// The user's own, read from `file`. Saving elsewhere takes it along.
        File,
        /// From the install. It is referred to and never copied.
        Game
    };

    plb::TextureRef ref;
    Origin origin = Origin::Missing;
    std::shared_ptr<const Texture> image;
    QString file;
};

/// A snapshot of a scene. Copies are cheap and share all that neither changes, so an edit works on a copy, and any
/// thread may read its own copy. After editing, call `settle`.
class Level {
public:
    /// A root domain and nothing else.
    Level();

    const Node* find(NodeId id) const;
    /// The node must exist. Like any reference into a Level, it is good until that node is next edited.
    const Node& operator[](NodeId id) const { return *find(id); }
    Node& edit(NodeId id);

    /// These three keep the parent and child links right, and nothing else: structure_edits.h has the checked edits.
    /// `add` takes a node's record and components, and gives it a new id and no children.
    NodeId add(NodeId parent, Node node);
    /// Removes the nodes with all that is under them.
    void erase(std::span<const NodeId> ids);
    /// Makes the nodes children of `parent`, before `before` or else last.
    void relink(std::span<const NodeId> ids, NodeId parent, NodeId before = noNode);

    /// Visits `top` and all under it, parents first and siblings in order. `visit` must not edit this Level.
    void forEach(const std::function<void(const Node&)>& visit, NodeId top = rootNode) const;
    /// Every id is below this, so it can size a table.
    NodeId idLimit() const { return m_nextId; }
    /// Sees to it that no id below `limit` is given out from now on, such as those of steps that were undone.
    void reserveIds(NodeId limit);
    /// Gives each node the id that `ids` has at its present one. NodeRefs stay as they are.
    void renumber(const NodeIds& ids);
    /// Passes the NodeRefs of the level and of all its nodes through `map`.
    void remapReferences(const NodeMap& map);
    /// The nodes that were added, removed or edited since `before`, in time proportional to their number.
    NodeIds changedSince(const Level& before) const;
    /// Whether nothing was edited since `other`, of which this is a copy.
    bool isSameAs(const Level& other) const;

    plb::SceneBody scene;
    Shared<std::vector<LevelTexture>> textures;
    Conventions conventions;
    /// Those of the whole level.
    Components components;
    /// The same for levels in which an id means the same node: the copies of one level, and what is extracted from
    /// them. Never saved.
    quint64 lineage;
    /// The hash of a side file that held something which this level lacks, or 0. A save does not replace that file.
    quint64 unappliedSideFile = 0;
    /// Scenes that the root domain refers to and that were found. They are shown with it, but not edited or saved.
    Shared<std::vector<Level>> referenced;

private:
    static constexpr NodeId chunkSize = 128;
    /// An id that is not in use has the default node.
    using Chunk = std::array<Shared<Node>, chunkSize>;

    Shared<Node>& slot(NodeId id);
    void detach(std::span<const NodeId> ids);

    std::vector<Shared<Chunk>> m_chunks;
    NodeId m_nextId = rootNode;
};

/// What an operation wants the user to know, a sentence each.
using Notes = QStringList;

} // namespace psy
