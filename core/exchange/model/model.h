#pragma once

#include "core/author/material_edits.h"
#include "core/exchange/model/model_clip.h"
#include "core/geometry/geometry.h"
#include "core/level/report.h"

#include <QByteArrayList>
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

enum class Wrap { Repeat, Clamp, Mirror };

/// An image, and how it is laid on a surface.
struct ModelTexture {
    int image = -1;
    int uvSet = 0;
    /// Counts before the number, in a part that has a set of this name.
    QByteArray uvSetName;
    Eigen::Affine2f transform = Eigen::Affine2f::Identity();
    std::array<Wrap, 2> wrap{};
    /// Whether it is to be drawn with sharp pixels.
    bool crisp = false;

    bool operator==(const ModelTexture& other) const;
};

/// A second image that says how opaque a material is.
struct ModelMask {
    enum class Channel { AlphaOrGrey, Alpha, Red };

    ModelTexture texture;
    Channel channel = Channel::AlphaOrGrey;
    /// Where the channel is 0, and where it is 1.
    std::array<float, 2> opacities{0, 1};

    bool operator==(const ModelMask&) const = default;
};

struct ModelMaterial {
    bool usesImageAlpha() const { return blending != Blending::Opaque && !ignoresImageAlpha; }
    bool operator==(const ModelMaterial&) const = default;

    QString name;
    std::array<float, 4> colour{1, 1, 1, 1};
    ModelTexture texture;
    ModelMask mask;
    /// Linear. Its texture multiplies it.
    Vec3 emission = Vec3::Zero();
    ModelTexture emissionTexture;
    /// Nothing where the format leaves it to the image.
    std::optional<Blending> blending = Blending::Opaque;
    /// The alpha below which a cut-out is cut.
    float cutoff = 0.5F;
    bool ignoresImageAlpha = false;
    bool doubleSided = false;
    bool unlit = false;
    QJsonObject properties;
};

/// The geometry's influences name joints by their position in the node's skin.
struct ModelPart {
    int material = -1;
    Geometry geometry;
    QByteArrayList uvSetNames;
};

struct ModelMesh {
    QString name;
    /// Safe on any thread. Decoding on demand keeps only a few meshes in working form at a time.
    std::function<std::vector<ModelPart>()> load;
    /// Those of its parts.
    std::vector<int> materials;
    bool hasMorphs = false;
};

/// How bright a light is, as glTF says it.
struct LampPower {
    /// What Blender makes of its watts.
    static constexpr float luxToAWatt = 683, candelaToAWatt = luxToAWatt / (4 * pi);
    static constexpr float ordinaryWatts = 100;

    /// Lux for a sun, and otherwise candela.
    float intensity = 1;
    /// 0 if it has no end.
    float rangeMetres = 0;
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
    LampPower power;
    /// The pose that its mesh's blend shapes start in.
    std::vector<float> shapeWeights;
    /// By the file, itself or through its parents.
    bool hidden = false;
    /// It becomes no node, and its children go where it would have.
    bool leftOut = false;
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
    std::vector<ModelClip> clips;
    /// The turn that gives a joint the axes that it has in the file.
    Mat3 jointAxes = Mat3::Identity();
    /// Blender marks a material as double-sided unless its author says otherwise.
    bool doubleSidedByDefault = false;
    /// Blender shows both sides of faces that have no material.
    bool doubleSidedWithoutMaterial = false;
    /// FBX exporters change units with a node scale of 100 or 0.01.
    bool hasUnitScales = false;
};

/// For telling transforms apart in a map.
using TransformBits = std::array<u32, 16>;
TransformBits bitsOf(const Affine& transform);

/// Leaves out what the file hides, except what is never drawn anyway: collision, triggers and entities.
void leaveOutHidden(Model& model, Report& report);

void reportLostClip(Report& report, const QString& name, const QString& cause);

/// Throws if nodes lie deeper than a level can hold them.
void checkModelDepth(int depth);

/// The existing file that a model names, also where the path is its author's or has another letter case.
std::optional<QString> findBesideModel(const QString& modelPath, const QString& namedPath);

} // namespace psy
