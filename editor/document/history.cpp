#include "editor/document/history.h"

#include "core/texture/texture.h"

#include <QSet>

namespace psy {
namespace {

template <class... Lists>
std::size_t bytesOfLists(const Lists&... lists) {
    return (... + (lists.size() * sizeof(typename Lists::value_type)));
}

std::size_t bytesOf(const plb::Fragment& fragment) {
    std::size_t bytes = sizeof(fragment) + bytesOfLists(fragment.vertices, fragment.indices, fragment.uvs);
    bytes += fragment.colours ? bytesOfLists(*fragment.colours) : 0;
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        bytes += bytesOfLists(shape.deltas, shape.sparseDeltas);
    }
    return bytes;
}

std::size_t bytesOf(const plb::Collision& collision) {
    const plb::Octree& tree = collision.octree;
    return bytesOfLists(collision.vertices, collision.polygons, tree.nodes, tree.leaves, tree.primitives);
}

/// `counted` has the geometry that has been counted for another node, since copies share theirs.
std::size_t bytesOnlyIn(const Node& was, const Node* now, QSet<const void*>& counted) {
    const auto isNew = [&](const void* identity) {
        const qsizetype known = counted.size();
        counted.insert(identity);
        return counted.size() > known;
    };
    std::size_t bytes = sizeof(Node) + (now ? was.components.bytes(now->components) : was.components.bytes());
    bytes += now && now->children == was.children ? 0 : bytesOfLists(*was.children);
    const plb::MeshBody* kept = now ? now->mesh() : nullptr;
    if (was.mesh() && !(kept && kept->fragments == was.mesh()->fragments)) {
        for (std::size_t index = 0; kept && index < kept->fragments.size(); ++index) {
            counted.insert(kept->fragments[index].identity());
        }
        for (const auto& fragment : was.mesh()->fragments) {
            bytes += isNew(fragment.identity()) ? bytesOf(*fragment) : 0;
        }
    }
    if (was.collision() && !(now && now->collision() == was.collision()) && isNew(was.collision())) {
        bytes += bytesOf(*was.collision());
    }
    return bytes;
}

} // namespace

std::size_t bytesOnlyIn(const Level& before, const Level& after) {
    // For a level's own table of nodes, and the piece of it that a small edit copies.
    constexpr std::size_t idsForAByte = 8;
    constexpr std::size_t pieceBytes = 4096;
    std::size_t bytes = before.idLimit() / idsForAByte + pieceBytes + before.components.bytes(after.components);
    QSet<const void*> counted;
    for (const NodeId id : after.changedSince(before)) {
        bytes += before.find(id) ? bytesOnlyIn(before[id], after.find(id), counted) : 0;
    }
    if (before.textures != after.textures) {
        for (const LevelTexture& texture : *after.textures) {
            counted.insert(texture.image.get());
        }
        for (const LevelTexture& texture : *before.textures) {
            bytes += sizeof(texture);
            if (texture.image && !counted.contains(texture.image.get())) {
                for (const Texture::Frame& frame : texture.image->frames) {
                    bytes += frame.pixels.size();
                }
            }
        }
    }
    return bytes;
}

History::History(const QString& label, Level level, std::size_t budgetBytes)
    : m_budgetBytes(budgetBytes), m_idLimit(level.idLimit()) {
    m_steps.push_back({.label = label, .level = std::move(level), .serial = m_lastSerial});
}

void History::push(Step step) {
    for (; canRedo(); m_steps.pop_back()) {
        m_bytes -= m_steps.back().bytes;
    }
    step.serial = ++m_lastSerial;
    for (const Selection* selection : {&step.selectionBefore, &step.selection}) {
        step.bytes += (selection->nodes.size() + selection->elements.count()) * sizeof(u32);
    }
    m_bytes += step.bytes;
    m_idLimit = std::max(m_idLimit, step.level.idLimit());
    m_steps.push_back(std::move(step));
    while (m_bytes > m_budgetBytes && m_steps.size() > 2) {
        m_steps.pop_front();
        m_bytes -= std::exchange(m_steps.front().bytes, 0);
    }
    m_position = m_steps.size() - 1;
}

} // namespace psy
