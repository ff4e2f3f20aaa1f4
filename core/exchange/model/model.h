#pragma once

#include "core/author/material_edits.h"
#include "core/geometry/geometry.h"

#include <QJsonObject>
#include <functional>

/// A model file in one form for every format: in the game's units, Y up, clockwise, with sRGB colours.
/// An index of -1 means none, and every other index is valid.
namespace psy {

struct ModelImage {
    QString name;
    /// The embedded file, or else the path that the model gives.
    QByteArray bytes;
    QString path;
    QJsonObject properties;
};

struct ModelMaterial {
    QString name;
    std::array<float, 4> colour{1, 1, 1, 1};
    int image = -1;
    bool repeat = true;
    /// Nothing where the format leaves it to the image.
    std::optional<Blending> blending = Blending::Opaque;
    bool doubleSided = false;
    bool unlit = false;
    QJsonObject properties;
};

/// The geometry's influences name joints by their position in the node's skin.
struct ModelPart {
    int material = -1;
    Geometry geometry;
};

struct ModelMesh {
    /// Safe on any thread. Decoding on demand keeps only a few meshes in working form at a time.
    std::function<std::vector<ModelPart>()> load;
    bool hasMorphs = false;
};

struct ModelSkin {
    std::vector<int> joints;
    /// One for each joint, or none if the joints are where they were bound.
    std::vector<Affine> inverseBinds;
    /// Otherwise the mesh is where a joint's place and inverse bind matrix put it.
    bool placedByNode = false;
};

struct ModelNode {
    QString name;
    int parent = -1;
    Affine local = Affine::Identity();
    int mesh = -1;
    int skin = -1;
    /// In the node's space.
    std::optional<plb::Light> light;
    QJsonObject properties;
};

struct Model {
    QString path;
    float unitsPerFileMetre = unitsPerMetre;
    /// Parents come before their children.
    std::vector<ModelNode> nodes;
    std::vector<ModelMesh> meshes;
    std::vector<ModelMaterial> materials;
    std::vector<ModelImage> images;
    std::vector<ModelSkin> skins;
    /// The turn that gives a joint the axes that it has in the file.
    Mat3 jointAxes = Mat3::Identity();
    /// Blender marks a material as double-sided unless its author says otherwise.
    bool doubleSidedByDefault = false;
    /// FBX exporters change units with a node scale of 100 or 0.01.
    bool hasUnitScales = false;
};

/// Throws if nodes lie deeper than a level can hold them.
void checkModelDepth(int depth);

/// The existing file that a model names, also where the path is its author's or has another letter case.
std::optional<QString> findBesideModel(const QString& modelPath, const QString& namedPath);

} // namespace psy
