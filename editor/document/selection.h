#pragma once

#include "core/level/level.h"

#include <map>

namespace psy {

struct Edit;

/// In rising order.
using ElementIds = std::vector<u32>;
using ElementsByNode = std::map<NodeId, ElementIds>;

/// A sort of part of a node that can be selected, such as a face. The feature that picks such parts defines one
/// object of this, a constant or a state of the document, through which the manipulators, Delete and the context menu
/// act on them. It is used from any thread.
class ElementKind {
public:
    virtual ~ElementKind() = default;

    /// The name of the undo step that deletes some.
    virtual QString deleteLabel() const = 0;
    /// The ids of the commands that the context menu offers for them.
    virtual QStringList commands() const = 0;

    virtual ElementIds all(const Node& node) const = 0;
    /// What the elements have become after an edit of their node that said nothing about them.
    virtual ElementIds follow(const Node& before, const Node& after, const ElementIds& ids) const = 0;
    /// Their corners, in the node's own space.
    virtual std::vector<Vec3> points(const Level& level, const Node& node, const ElementIds& ids) const = 0;

    /// `change` is in the node's own space. Returns what the elements have become.
    virtual ElementIds transform(Edit& edit, NodeId node, const ElementIds& ids, const Affine& change) const = 0;
    virtual void remove(Edit& edit, NodeId node, const ElementIds& ids) const = 0;
};

/// Elements of one kind, of any number of nodes. It never changes, and copies are cheap.
class Elements {
public:
    Elements() = default;
    /// Nodes with no ids are left out.
    Elements(const ElementKind& kind, ElementsByNode byNode);

    bool empty() const { return m_kind == nullptr; }
    std::size_t count() const;
    /// There must be some.
    const ElementKind& kind() const { return *m_kind; }
    const ElementsByNode& byNode() const { return *m_byNode; }
    /// Empty if they are of another kind.
    const ElementsByNode& of(const ElementKind& kind) const;

    /// Those that `after` still has, as they are there.
    Elements followed(const Level& before, const Level& after) const;
    Elements onlyOf(const std::function<bool(NodeId)>& isKept) const;
    /// Their corners in the world.
    std::vector<Vec3> points(const Level& level) const;

    bool operator==(const Elements& other) const;
    /// Whether this is a copy of `other`, and not only equal to it.
    bool isCopyOf(const Elements& other) const { return m_byNode == other.m_byNode; }

private:
    const ElementKind* m_kind = nullptr;
    Shared<ElementsByNode> m_byNode;
};

/// Some nodes, and perhaps elements of theirs. While there are elements, it is they that are moved and deleted.
struct Selection {
    /// In the order of selecting. The last is the active one.
    NodeIds nodes;
    Elements elements;

    bool operator==(const Selection&) const = default;
};

} // namespace psy
