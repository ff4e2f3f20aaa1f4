#include "core/level/level.h"

#include <QRandomGenerator>
#include <QSet>

namespace psy {

const QString& Node::name() const {
    return std::visit([](const auto& held) -> const QString& { return held.name.text; }, record);
}

void Node::setName(const QString& name) {
    std::visit([&](auto& held) { held.name = name; }, record);
}

Level::Level() : lineage(QRandomGenerator::global()->generate64()) {
    plb::DomainBody root;
    root.name = "root";
    add(noNode, {root});
}

const Node* Level::find(NodeId id) const {
    if (id >= m_nextId) {
        return nullptr;
    }
    static const Node* const none = Shared<Node>().identity();
    const Node* held = (*m_chunks[id / chunkSize])[id % chunkSize].identity();
    return held == none ? nullptr : held;
}

Shared<Node>& Level::slot(NodeId id) {
    return m_chunks[id / chunkSize].edit()[id % chunkSize];
}

Node& Level::edit(NodeId id) {
    return slot(id).edit();
}

NodeId Level::add(NodeId parent, Node node) {
    const NodeId id = m_nextId++;
    node.id = id;
    node.parent = parent;
    node.children = {};
    m_chunks.resize(id / chunkSize + 1);
    slot(id) = std::move(node);
    if (parent != noNode) {
        edit(parent).children.edit().push_back(id);
    }
    return id;
}

void Level::reserveIds(NodeId limit) {
    m_nextId = std::max(m_nextId, limit);
    m_chunks.resize((m_nextId - 1) / chunkSize + 1);
}

void Level::renumber(const NodeIds& ids) {
    if (std::ranges::is_sorted(ids) && ids.back() + 1 == ids.size()) {
        return;
    }
    std::vector<Shared<Node>> nodes;
    for (NodeId id = rootNode; id < m_nextId; ++id) {
        if (find(id)) {
            nodes.push_back(std::exchange(slot(id), {}));
        }
    }
    reserveIds(std::ranges::max(ids) + 1);
    for (Shared<Node>& shared : nodes) {
        Node& node = shared.edit();
        node.id = ids[node.id];
        node.parent = ids[node.parent];
        node.linkedMesh = ids[node.linkedMesh];
        if (!node.children->empty()) {
            for (NodeId& child : node.children.edit()) {
                child = ids[child];
            }
        }
        slot(node.id) = shared;
    }
}

void Level::remapReferences(const NodeMap& map) {
    components.remap(map);
    for (NodeId id = rootNode; id < m_nextId; ++id) {
        if (find(id) && !find(id)->components.references().empty()) {
            edit(id).components.remap(map);
        }
    }
}

void Level::detach(std::span<const NodeId> ids) {
    const QSet<NodeId> leaving(ids.begin(), ids.end());
    QSet<NodeId> parents;
    for (const NodeId id : ids) {
        parents.insert((*this)[id].parent);
    }
    for (const NodeId parent : parents) {
        std::erase_if(edit(parent).children.edit(), [&](NodeId child) { return leaving.contains(child); });
    }
}

void Level::erase(std::span<const NodeId> ids) {
    NodeIds doomed(ids.begin(), ids.end());
    detach(doomed);
    for (std::size_t at = 0; at < doomed.size(); ++at) {
        if (const Node* node = find(doomed[at])) {
            const NodeId id = node->id;
            doomed.insert(doomed.end(), node->children->begin(), node->children->end());
            slot(id) = {};
        }
    }
}

void Level::relink(std::span<const NodeId> ids, NodeId parent, NodeId before) {
    const NodeIds moving(ids.begin(), ids.end());
    detach(moving);
    for (const NodeId id : moving) {
        edit(id).parent = parent;
    }
    NodeIds& children = edit(parent).children.edit();
    children.insert(std::find(children.begin(), children.end(), before), moving.begin(), moving.end());
}

void Level::forEach(const std::function<void(const Node&)>& visit, NodeId top) const {
    const Node& node = (*this)[top];
    visit(node);
    for (const NodeId child : *node.children) {
        forEach(visit, child);
    }
}

NodeIds Level::changedSince(const Level& before) const {
    NodeIds changed;
    for (std::size_t chunk = 0; chunk < std::max(m_chunks.size(), before.m_chunks.size()); ++chunk) {
        if (chunk < m_chunks.size() && chunk < before.m_chunks.size() && m_chunks[chunk] == before.m_chunks[chunk]) {
            continue;
        }
        for (auto id = static_cast<NodeId>(chunk * chunkSize); id < (chunk + 1) * chunkSize; ++id) {
            if (find(id) != before.find(id)) {
                changed.push_back(id);
            }
        }
    }
    return changed;
}

bool Level::isSameAs(const Level& other) const {
    // Reserving ids adds only empty chunks.
    const auto [ours, theirs] = std::ranges::mismatch(m_chunks, other.m_chunks);
    return (ours == m_chunks.end() || theirs == other.m_chunks.end()) && changedSince(other).empty() &&
           scene == other.scene && textures == other.textures && conventions == other.conventions &&
           components == other.components && referenced == other.referenced;
}

} // namespace psy
