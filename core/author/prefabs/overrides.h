#pragma once

#include "core/author/prefabs/prefab.h"

namespace psy {

/// A value of a part that does not follow its prefab. The value itself is simply what the node has.
struct Override {
    /// Empty for the node's look: a mesh's materials, or a light's colour, strength and range.
    QString variable;
    /// That of the copy round the node to which the value belongs. Copies further out still share it. If there is no
    /// such copy any more, nothing shares it.
    QString prefab;

    void fields(auto&& field) {
        field("variable", variable);
        field("prefab", prefab);
    }
    bool operator==(const Override&) const = default;
};

struct Overrides {
    static constexpr const char* key = "overrides";
    static constexpr bool staysOutOfModels = true;

    std::vector<Override> list;

    void fields(auto&& field) { field("list", list); }
    bool operator==(const Overrides&) const = default;
};

/// The prefab of the node's override, if it has one.
std::optional<QString> overrideOf(const Node& node, const QString& variable);
void setOverride(Level& level, NodeId id, const QString& variable, const std::optional<QString>& prefab);
/// Whether a value of a node in `copy` stays out of what that copy shares with the others of its prefab.
bool isOwnValue(const Level& level, NodeId id, NodeId copy, const QString& variable);
/// For a value that `copy` is to own no more: the prefab of the next copy inwards round the node, if there is one.
std::optional<QString> nextOwnerInwards(const Level& level, NodeId id, NodeId copy);
/// The same part in the first of some copies that shares the value, and that copy. Both are noNode if there is none.
std::pair<NodeId, NodeId> firstSharing(const Level& level, qint64 key, std::span<const NodeId> copies,
                                       const QString& variable);

} // namespace psy
