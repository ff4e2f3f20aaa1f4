#include "core/exchange/assimp/assimp_reader.h"

#include "core/base/error.h"
#include "core/exchange/assimp/assimp_materials.h"
#include "core/exchange/assimp/collada.h"
#include "core/exchange/assimp/fbx_clips.h"
#include "core/exchange/assimp/fbx_nodes.h"
#include "core/exchange/model/cleaning.h"
#include "core/exchange/model/colours.h"

#include <assimp/scene.h>

namespace psy {
namespace {

Vec3 vectorOf(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

Affine affineOf(const aiMatrix4x4& matrix) {
    Affine transform(Eigen::Map<const Mat4>(&matrix.a1).transpose());
    transform.makeAffine();
    return transform;
}

Affine fromZUp() {
    return Affine(Mat3{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}});
}

/// The turn that an FBX's axis settings ask for.
Affine fbxAxes(const aiScene& scene) {
    Mat3 axes = Mat3::Zero();
    int row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        i32 axis = -1;
        i32 sign = 1;
        if (scene.mMetaData && scene.mMetaData->Get(name, axis) && axis >= 0 && axis < 3) {
            scene.mMetaData->Get(name + "Sign", sign);
            axes(row++, axis) = sign < 0 ? -1 : 1;
        }
    }
    return axes.determinant() == 0 ? Affine::Identity() : Affine(axes);
}

QJsonObject propertiesOf(const aiMetadata* metadata, Report& report) {
    QJsonObject properties;
    for (u32 index = 0; metadata && index < metadata->mNumProperties; ++index) {
        const QString key = metadata->mKeys[index].C_Str();
        aiString text;
        i32 number = 0;
        if (key.startsWith("psy_") && metadata->Get(index, text)) {
            properties[key] = textOf(text, report);
        } else if (key.startsWith("psy_") && metadata->Get(index, number)) {
            properties[key] = number;
        }
    }
    return properties;
}

std::vector<Vec3> vectorsOf(const aiVector3D* values, u32 count) {
    std::vector<Vec3> vectors(values ? count : 0);
    std::transform(values, values + vectors.size(), vectors.begin(), vectorOf);
    return vectors;
}

/// An FBX shape is named CHANNEL.SHAPE, and the two are mostly the same.
QString assimpShapeName(const aiAnimMesh& shape, Report& report) {
    const QString name = textOf(shape.mName, report);
    const QString half = name.left(name.size() / 2);
    return name == half + '.' + half ? half : name;
}

Morph morphOf(const aiAnimMesh& shape, const Geometry& base, Report& report) {
    const auto differences = [&](const aiVector3D* values, const std::vector<Vec3>& from) {
        std::vector<Vec3> result(base.positions.size(), Vec3::Zero());
        for (std::size_t vertex = 0; values && vertex < std::min<std::size_t>(from.size(), shape.mNumVertices);
             ++vertex) {
            result[vertex] = vectorOf(values[vertex]) - from[vertex];
        }
        return result;
    };
    return {assimpShapeName(shape, report), differences(shape.mVertices, base.positions),
            differences(shape.mNormals, base.normals)};
}

/// Blender writes every colour attribute, of which the first may never have been painted.
std::span<const aiColor4D> paintOf(const aiMesh& mesh, bool fromBlender) {
    const auto setAt = [&](u32 set) { return std::span(mesh.mColors[set], mesh.mColors[set] ? mesh.mNumVertices : 0); };
    for (u32 set = 0; fromBlender && mesh.HasVertexColors(set); ++set) {
        if (std::ranges::any_of(setAt(set), [](const aiColor4D& colour) { return colour != aiColor4D(1); })) {
            return setAt(set);
        }
    }
    return setAt(0);
}

/// `firstJoint` is where the mesh's bones start in its node's skin.
Geometry geometryOf(const aiMesh& mesh, std::size_t firstJoint, bool fromBlender, Report& report) {
    Geometry geometry;
    geometry.positions = vectorsOf(mesh.mVertices, mesh.mNumVertices);
    geometry.normals = vectorsOf(mesh.mNormals, mesh.mNumVertices);
    for (u32 set = 0; mesh.HasTextureCoords(set); ++set) {
        std::vector<Vec2>& uvs = geometry.uvSets.emplace_back();
        for (const aiVector3D& uv : std::span(mesh.mTextureCoords[set], mesh.mNumVertices)) {
            uvs.emplace_back(uv.x, 1 - uv.y);
        }
    }
    for (const aiColor4D& colour : paintOf(mesh, fromBlender)) {
        geometry.colours.push_back(vertexColour({colour.r, colour.g, colour.b, colour.a}));
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mFaces ? mesh.mNumFaces : 0)) {
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), {face.mIndices[0], face.mIndices[2], face.mIndices[1]});
        }
    }
    if (geometry.triangleCount() < mesh.mNumFaces) {
        report.add(Tr::tr("The points and lines of %1 were left out."), textOf(mesh.mName, report));
    }
    std::vector<InfluencePicker> pickers(mesh.HasBones() ? geometry.positions.size() : 0);
    for (u32 bone = 0; bone < mesh.mNumBones; ++bone) {
        for (const aiVertexWeight& weight : std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights)) {
            if (weight.mVertexId < pickers.size()) {
                pickers[weight.mVertexId].add(static_cast<u16>(firstJoint + bone), weight.mWeight);
            }
        }
    }
    setInfluences(geometry, pickers, textOf(mesh.mName, report), report);
    for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        geometry.morphs.push_back(morphOf(*shape, geometry, report));
    }
    return geometry;
}

class AssimpModelReader {
public:
    AssimpModelReader(const AssimpFile& file, Model& model, Report& report)
        : m_file(file), m_scene(*file.scene), m_model(model), m_report(report) {
        float centimetres = 1;
        double precise = 1;
        if (const aiMetadata* settings = m_scene.mMetaData) {
            // Its type depends on the version of Assimp.
            settings->Get("UnitScaleFactor", centimetres);
            settings->Get("UnitScaleFactor", precise);
        }
        m_metresToAnFbxUnit = centimetres * static_cast<float>(precise) / 100;
    }

    void read() {
        m_model.hasUnitScales = m_file.format == "fbx";
        m_model.doubleSidedByDefault = true;
        readAssimpMaterials(m_file, m_model, m_report);
        for (const aiLight* light : std::span(m_scene.mLights, m_scene.mNumLights)) {
            m_lights.insert(textOf(light->mName, m_report), light);
        }
        readHierarchy();
        for (std::size_t index = 0; index < m_model.nodes.size(); ++index) {
            readMeshes(m_sources[index], m_model.nodes[index], m_fbxNodes[index]);
        }
        if (m_file.format == "fbx") {
            m_model.clips = readFbxClips(m_file.fbx, m_model, m_fbxNodes, m_report);
        } else if (m_scene.HasAnimations()) {
            m_report.add(Tr::tr("Animations were left out. They can be imported from glTF and FBX."));
        }
    }

private:
    struct Source {
        const aiNode* node;
        /// Null in other formats.
        const FbxObject* fbx;
        Affine local;
        Affine geometric = Affine::Identity();
    };

    std::vector<Source> childrenOf(const aiNode& node, const FbxObject* fbx) const {
        const auto objects = fbx ? fbx->sourcesOf("Model") : std::vector<const FbxObject*>();
        std::vector<Source> children;
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            const FbxObject* object = objects.size() == node.mNumChildren ? objects[children.size()] : nullptr;
            Source& source = children.emplace_back(Source{child, object, affineOf(child->mTransformation)});
            if (const auto place = object ? fbxPlaceOf(*object) : std::nullopt) {
                source.local = place->local;
                source.geometric = place->geometric;
                source.local.translation() *= m_metresToAnFbxUnit;
                source.geometric.translation() *= m_metresToAnFbxUnit;
            }
        }
        return children;
    }

    void readLight(const QString& name, const FbxObject* fbx, ModelNode& node) const {
        const aiLight* source = m_lights.value(name);
        if (!source || source->mType == aiLightSource_AMBIENT) {
            return;
        }
        plb::Light& light = node.light.emplace();
        const Vec3 power(source->mColorDiffuse.r, source->mColorDiffuse.g, source->mColorDiffuse.b);
        const float strength = power.maxCoeff();
        light.colour = strength > 0 ? Vec3(power / strength) : Vec3(1, 1, 1);
        if (source->mType == aiLightSource_DIRECTIONAL || source->mType == aiLightSource_SPOT) {
            light.type = source->mType == aiLightSource_SPOT ? plb::Light::spot : plb::Light::directional;
            light.direction = m_toLocal.linear() * vectorOf(source->mDirection);
            // Collada has one angle, and Assimp makes up a wider one.
            const float outer = m_file.format == "dae" ? source->mAngleInnerCone : source->mAngleOuterCone;
            light.coneAngles = {source->mAngleInnerCone / 2, outer / 2};
        }
        // Blender writes its watts. Elsewhere, 1 is an ordinary lamp.
        const float watts = m_file.fromBlender ? strength : strength * LampPower::ordinaryWatts;
        node.power = {light.type == plb::Light::directional ? strength * LampPower::luxToAWatt
                                                            : watts * LampPower::candelaToAWatt,
                      fbx ? fbxLightRange(*fbx) * m_metresToAnFbxUnit : 0};
    }

    /// Objects whose own Z is up get their axes turned, so that an upright object has no rotation.
    void readHierarchy() {
        const aiNode& root = *m_scene.mRootNode;
        const bool isFbx = m_file.format == "fbx";
        const Affine units(Eigen::Scaling(m_model.unitsPerFileMetre));
        const Affine turn = m_file.format == "stl" || m_file.format == "ply" ? fromZUp() : fbxAxes(m_scene);
        // The root of an FBX has no transform. From 5.4 on, Assimp puts the axes there, and the units a second time.
        const Affine rootTransform = isFbx ? Affine::Identity() : affineOf(root.mTransformation);
        const Affine toWorld = units * turn * rootTransform;
        const std::vector<Source> children = childrenOf(root, isFbx ? &m_file.fbx.at(0) : nullptr);
        const auto isZUp = [](const Affine& world) { return world.linear().col(2).normalized().y() > 0.99F; };
        const auto zUpCount =
            std::ranges::count_if(children, [&](const Source& child) { return isZUp(toWorld * child.local); });
        const bool zUp = isZUp(toWorld) || 2 * zUpCount > std::ssize(children);
        const Affine ownScale(Eigen::Scaling(std::cbrt(std::abs(toWorld.linear().determinant()))));
        m_toLocal = (toWorld.linear().determinant() == 0 ? units : ownScale) * (zUp ? fromZUp() : Affine::Identity());
        m_model.jointAxes = m_toLocal.linear().colwise().normalized();
        if (root.mNumMeshes > 0) {
            readNode({&root, nullptr, rootTransform}, -1, units * turn, 1);
            return;
        }
        for (const Source& child : children) {
            readNode(child, -1, toWorld, 1);
        }
    }

    bool isHidden(const Source& source, int parent) const {
        // Blender hides each object by itself, although its FBX says otherwise.
        const bool inherits =
            !source.fbx || (!m_file.fromBlender && source.fbx->number("Visibility Inheritance", 1) != 0);
        return (source.fbx && isHiddenInFbx(*source.fbx)) ||
               (inherits && parent >= 0 && m_model.nodes[parent].hidden) ||
               std::ranges::any_of(std::span(source.node->mChildren, source.node->mNumChildren), isHiddenMarker);
    }

    static bool isHiddenMarker(const aiNode* node) { return QByteArrayView(node->mName.C_Str()) == hiddenMarker; }

    void readNode(const Source& source, int parent, const Affine& toParent, int depth) {
        checkModelDepth(depth);
        const int index = static_cast<int>(m_model.nodes.size());
        const QString name = textOf(source.node->mName, m_report);
        const bool unnamed = name.startsWith('<') || name == "defaultobject" || name.startsWith("psyedit-model");
        m_nodesByName.insert(name, index);
        m_sources.push_back(source);
        const Affine inMetres(Eigen::Scaling(m_metresToAnFbxUnit));
        m_fbxNodes.push_back({source.fbx, toParent * inMetres, (m_toLocal * inMetres).inverse()});
        m_model.nodes.push_back({.name = unnamed ? QString() : name,
                                 .parent = parent,
                                 .local = toParent * source.local * m_toLocal.inverse(),
                                 .hidden = isHidden(source, parent),
                                 .properties = propertiesOf(source.node->mMetaData, m_report)});
        readLight(name, source.fbx, m_model.nodes.back());
        for (const Source& child : childrenOf(*source.node, source.fbx)) {
            if (!isHiddenMarker(child.node)) {
                readNode(child, index, m_toLocal, depth + 1);
            }
        }
    }

    void readMeshes(const Source& source, ModelNode& node, FbxNodeSource& fbx) {
        const Affine toLocal = m_toLocal * source.geometric;
        std::vector<const aiMesh*> meshes;
        ModelSkin skin{.placedByNode = true};
        for (const u32 index : std::span(source.node->mMeshes, source.node->mNumMeshes)) {
            if (index >= m_scene.mNumMeshes) {
                continue;
            }
            const aiMesh* mesh = meshes.emplace_back(m_scene.mMeshes[index]);
            for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
                skin.joints.push_back(m_nodesByName.value(textOf(bone->mName, m_report), -1));
                skin.inverseBinds.push_back(m_toLocal * affineOf(bone->mOffsetMatrix) * toLocal.inverse());
            }
        }
        if (meshes.empty()) {
            return;
        }
        // Blender's Collada has bind matrices that agree with neither its nodes nor its joints.
        if (m_file.format == "dae") {
            skin.inverseBinds.clear();
        }
        if (!skin.joints.empty()) {
            node.skin = static_cast<int>(m_model.skins.size());
            m_model.skins.push_back(std::ranges::count(skin.joints, -1) > 0 ? ModelSkin() : std::move(skin));
        }
        for (const aiAnimMesh* shape : std::span(meshes[0]->mAnimMeshes, meshes[0]->mNumAnimMeshes)) {
            const float weight = m_file.format == "dae" ? shape->mWeight : 0;
            const FbxObject* channel = source.fbx ? fbxShapeChannel(*source.fbx, shape->mName.C_Str()) : nullptr;
            node.shapeWeights.push_back(channel ? static_cast<float>(channel->number("DeformPercent") / 100) : weight);
            fbx.shapes.emplace_back(assimpShapeName(*shape, m_report), channel);
        }
        const auto [known, isNew] =
            m_meshes.emplace(std::pair(meshes, bitsOf(toLocal)), static_cast<int>(m_model.meshes.size()));
        node.mesh = known->second;
        if (isNew) {
            m_model.meshes.push_back(modelMesh(meshes, toLocal));
        }
    }

    ModelMesh modelMesh(const std::vector<const aiMesh*>& meshes, const Affine& toLocal) const {
        std::vector<int> materials(meshes.size());
        std::ranges::transform(meshes, materials.begin(), [&](const aiMesh* mesh) {
            return mesh->mMaterialIndex < m_scene.mNumMaterials ? static_cast<int>(mesh->mMaterialIndex) : -1;
        });
        const auto load = [meshes, materials, toLocal, scene = m_file.scene, fromBlender = m_file.fromBlender,
                           &report = m_report] {
            std::vector<ModelPart> parts;
            std::size_t firstJoint = 0;
            for (const aiMesh* mesh : meshes) {
                ModelPart& part = parts.emplace_back(
                    ModelPart{materials[parts.size()], geometryOf(*mesh, firstJoint, fromBlender, report)});
                for (u32 set = 0; mesh->HasTextureCoordsName(set); ++set) {
                    part.uvSetNames.append(mesh->GetTextureCoordsName(set)->C_Str());
                }
                transformGeometry(part.geometry, toLocal);
                firstJoint += mesh->mNumBones;
            }
            return parts;
        };
        return {meshes[0]->mName.C_Str(), load, materials, std::ranges::any_of(meshes, &aiMesh::mNumAnimMeshes)};
    }

    const AssimpFile& m_file;
    const aiScene& m_scene;
    Model& m_model;
    Report& m_report;
    float m_metresToAnFbxUnit;
    /// From a node's space in the file to its space in the model.
    Affine m_toLocal;
    std::vector<Source> m_sources;
    std::vector<FbxNodeSource> m_fbxNodes;
    QHash<QString, int> m_nodesByName;
    QHash<QString, const aiLight*> m_lights;
    std::map<std::pair<std::vector<const aiMesh*>, TransformBits>, int> m_meshes;
};

} // namespace

Model readAssimpModel(const QString& path, QByteArray bytes, float unitsPerFileMetre, Report& report,
                      const Progress& progress) {
    Model model{.path = path, .unitsPerFileMetre = unitsPerFileMetre};
    const AssimpFile file = loadAssimpFile(path, std::move(bytes), report, progress);
    AssimpModelReader(file, model, report).read();
    return model;
}

} // namespace psy
