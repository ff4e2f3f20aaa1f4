#pragma once

#include <QHash>
#include <QVariant>
#include <map>
#include <vector>

namespace psy {

/// An object of an FBX, for the properties that Assimp does not pass on.
struct FbxObject {
    /// Those of a type that are connected to this one, in the order in which Assimp takes them.
    std::vector<const FbxObject*> sourcesOf(QByteArrayView wantedType) const;
    double number(const char* property, double absent = 0) const {
        return properties.value(property).value(0, absent).toDouble();
    }

    /// Such as "Model" or "Texture".
    QByteArray type;
    QByteArray name;
    QHash<QByteArray, QVariantList> properties;
    /// Of an animation curve.
    QHash<QByteArray, QList<double>> arrays;
    /// What is connected to it, and to which of its properties if to any.
    std::vector<std::pair<const FbxObject*, QByteArray>> sources;
};

/// By id. The root is 0, and is always there.
using FbxObjects = std::map<qint64, FbxObject>;

/// Reads binary or text, without geometry and as far as it is sound.
FbxObjects readFbxObjects(QByteArrayView bytes);

} // namespace psy
