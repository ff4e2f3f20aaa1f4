#pragma once

#include "core/base/math.h"

#include <QString>
#include <vector>

/// What a struct uses to list its members, so that it can be a component or part of one (core/level/components.h):
///
///     void fields(auto&& field) {
///         field("range", range, {.label = QT_TRANSLATE_NOOP("psy::Tr", "Range"), .low = 0});
///         field("targets", targets);
///     }
///
/// A member is a bool, number, enum, QString, QByteArray, Eigen vector, NodeRef or FileRef, a struct with `fields`, or
/// a vector, QList, optional or Shared of any of those. A type that stores itself has `QJsonValue toJson() const`,
/// `static T fromJson(const QJsonValue&)`, which throws an Error at bad input, and `std::size_t bytesNotIn(const T&)
/// const`.
namespace psy {

using NodeId = u32;
using NodeIds = std::vector<NodeId>;
inline constexpr NodeId noNode = 0;
inline constexpr NodeId rootNode = 1;

/// Follows a node through renames, copies and saving. Its node may be gone, so look it up with Level::find.
struct NodeRef {
    NodeId id = noNode;
    bool operator==(const NodeRef&) const = default;
};

/// An absolute path, which is stored relative to the level.
struct FileRef {
    QString path;
    bool operator==(const FileRef&) const = default;
};

/// How the inspector shows a member. It leaves out one that has no label.
struct FieldHint {
    /// Marked with QT_TRANSLATE_NOOP("psy::Tr", …), like the choices.
    const char* label = nullptr;
    float low = -1e9F;
    float high = 1e9F;
    /// The change for each pixel that a number is dragged.
    double dragStep = 1;
    bool isColour = false;
    /// A name for each value of an enum.
    std::array<const char*, 8> choices{};
};

} // namespace psy
