#include "core/exchange/model/assimp_reader.h"

#include "core/base/error.h"
#include "core/exchange/model/assimp_scene.h"
#include "core/exchange/model/cleaning.h"
#include "core/exchange/model/colours.h"

#include <assimp/scene.h>

#include <QFileInfo>

namespace psy {
namespace {

QString textOf(const aiString& text) {
    return QString::fromUtf8(text.C_Str());
}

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

QJsonObject propertiesOf(const aiMetadata* metadata) {
    QJsonObject properties;
    for (u32 index = 0; metadata && index < metadata->mNumProperties; ++index) {
        const QString key = textOf(metadata->mKeys[index]);
        aiString text;
        i32 number = 0;
        if (key.startsWith("psy_") && metadata->Get(index, text)) {
            properties[key] = textOf(text);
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

Morph morphOf(const aiAnimMesh& shape, const Geometry& base) {
    const auto differences = [&](const aiVector3D* values, const std::vector<Vec3>& from) {
        std::vector<Vec3> result(base.positions.size(), Vec3::Zero());
        for (std::size_t vertex = 0; values && vertex < std::min<std::size_t>(from.size(), shape.mNumVertices);
             ++vertex) {
            result[vertex] = vectorOf(values[vertex]) - from[vertex];
        }
        return result;
    };
    // An FBX shape is named CHANNEL.SHAPE, and the two are mostly the same.
    const QString name = textOf(shape.mName);
    const QString half = name.left(name.size() / 2);
    return {name == half + '.' + half ? half : name, differences(shape.mVertices, base.positions),
            differences(shape.mNormals, base.normals)};
}

/// `firstJoint` is where the mesh's bones start in its node's skin.
Geometry geometryOf(const aiMesh& mesh, std::size_t firstJoint, bool linearColours, Report& report) {
    Geometry geometry;
    geometry.positions = vectorsOf(mesh.mVertices, mesh.mNumVertices);
    geometry.normals = vectorsOf(mesh.mNormals, mesh.mNumVertices);
    for (u32 set = 0; mesh.HasTextureCoords(set); ++set) {
        std::vector<Vec2>& uvs = geometry.uvSets.emplace_back();
        for (const aiVector3D& uv : std::span(mesh.mTextureCoords[set], mesh.mNumVertices)) {
            uvs.emplace_back(uv.x, 1 - uv.y);
        }
    }
    for (const aiColor4D& colour : std::span(mesh.mColors[0], mesh.mColors[0] ? mesh.mNumVertices : 0)) {
        const auto srgb = [&](float value) { return linearColours ? srgbFromLinear(value) : value; };
        geometry.colours.push_back(vertexColour({srgb(colour.r), srgb(colour.g), srgb(colour.b), colour.a}));
    }
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mFaces ? mesh.mNumFaces : 0)) {
        if (face.mNumIndices == 3) {
            geometry.indices.insert(geometry.indices.end(), {face.mIndices[0], face.mIndices[2], face.mIndices[1]});
        }
    }
    if (geometry.triangleCount() < mesh.mNumFaces) {
        report.add(Tr::tr("The points and lines of %1 were left out."), textOf(mesh.mName));
    }
    std::vector<InfluencePicker> pickers(mesh.HasBones() ? geometry.positions.size() : 0);
    for (u32 bone = 0; bone < mesh.mNumBones; ++bone) {
        for (const aiVertexWeight& weight : std::span(mesh.mBones[bone]->mWeights, mesh.mBones[bone]->mNumWeights)) {
            if (weight.mVertexId < pickers.size()) {
                pickers[weight.mVertexId].add(static_cast<u16>(firstJoint + bone), weight.mWeight);
            }
        }
    }
    setInfluences(geometry, pickers, textOf(mesh.mName), report);
    for (const aiAnimMesh* shape : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        geometry.morphs.push_back(morphOf(*shape, geometry));
    }
    return geometry;
}

class AssimpModelReader {
public:
    AssimpModelReader(std::shared_ptr<const aiScene> scene, Model& model, Report& report)
        : m_scene(std::move(scene)), m_model(model), m_report(report),
          m_format(QFileInfo(model.path).suffix().toLower()), m_isGltf(m_format.startsWith("gl")) {}

    void read() {
        m_model.hasUnitScales = m_format == "fbx";
        m_model.doubleSidedByDefault = true;
        for (const aiMaterial* material : std::span(m_scene->mMaterials, m_scene->mNumMaterials)) {
            m_model.materials.push_back(readMaterial(*material));
        }
        for (const aiLight* light : std::span(m_scene->mLights, m_scene->mNumLights)) {
            m_lights.insert(textOf(light->mName), light);
        }
        readHierarchy();
        for (std::size_t index = 0; index < m_model.nodes.size(); ++index) {
            readMeshes(*m_sources[index], m_model.nodes[index]);
        }
        if (m_scene->HasAnimations()) {
            m_report.add(Tr::tr("Animations were left out."));
        }
    }

private:
    int imageFor(const aiString& path) {
        if (!m_images.contains(textOf(path))) {
            m_images.insert(textOf(path), static_cast<int>(m_model.images.size()));
            ModelImage& image = m_model.images.emplace_back(ModelImage{.path = textOf(path)});
            if (const aiTexture* embedded = m_scene->GetEmbeddedTexture(path.C_Str()); embedded && !embedded->mHeight) {
                image.bytes = QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
                image.path = textOf(embedded->mFilename);
            }
        }
        return m_images[textOf(path)];
    }

    ModelMaterial readMaterial(const aiMaterial& source) {
        ModelMaterial material{.name = textOf(source.GetName()), .blending = std::nullopt};
        aiString path;
        aiColor3D colour(1, 1, 1);
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &path) == aiReturn_SUCCESS && path.length > 0) {
            material.image = imageFor(path);
        }
        // Outside glTF, a texture takes the colour's place.
        if ((material.image < 0 || m_isGltf) && material.name != AI_DEFAULT_MATERIAL_NAME) {
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        }
        float opacity = 1;
        source.Get(AI_MATKEY_OPACITY, opacity);
        const auto srgb = [&](float value) { return m_isGltf ? srgbFromLinear(value) : value; };
        // Exporters disagree on whether 0 is clear or solid, and nobody models what cannot be seen.
        material.colour = {srgb(colour.r), srgb(colour.g), srgb(colour.b), opacity > 0 && opacity < 1 ? opacity : 1};
        if (material.colour[3] < 1) {
            material.blending = Blending::Blended;
        }
        int twoSided = 0;
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        material.doubleSided = twoSided != 0;
        return material;
    }

    std::optional<plb::Light> readLight(const QString& name) const {
        const aiLight* source = m_lights.value(name);
        if (!source || source->mType == aiLightSource_AMBIENT) {
            return {};
        }
        plb::Light light;
        const Vec3 power(source->mColorDiffuse.r, source->mColorDiffuse.g, source->mColorDiffuse.b);
        light.colour = power / std::max(1.0F, power.maxCoeff());
        if (source->mType == aiLightSource_DIRECTIONAL || source->mType == aiLightSource_SPOT) {
            light.type = source->mType == aiLightSource_SPOT ? plb::Light::spot : plb::Light::directional;
            light.direction = m_toLocal.linear() * vectorOf(source->mDirection);
            // glTF gives the angle from the axis, and the others the whole cone.
            const float share = m_isGltf ? 1 : 0.5F;
            // Collada has one angle, and Assimp makes up a wider one.
            const float outer = m_format == "dae" ? source->mAngleInnerCone : source->mAngleOuterCone;
            light.coneAngles = {source->mAngleInnerCone * share, outer * share};
        }
        return light;
    }

    /// Objects whose own Z is up get their axes turned, so that an upright object has no rotation.
    void readHierarchy() {
        const aiNode& root = *m_scene->mRootNode;
        const Affine units(Eigen::Scaling(m_model.unitsPerFileMetre));
        const Affine turn = m_format == "stl" || m_format == "ply" ? fromZUp() : fbxAxes(*m_scene);
        const Affine toWorld = units * turn * affineOf(root.mTransformation);
        const bool rootIsObject = root.mNumMeshes > 0;
        const std::span children(root.mChildren, root.mNumChildren);
        const auto isZUp = [](const Affine& world) { return world.linear().col(2).normalized().y() > 0.99F; };
        const auto zUpCount = std::ranges::count_if(
            children, [&](const aiNode* child) { return isZUp(toWorld * affineOf(child->mTransformation)); });
        const bool zUp = isZUp(toWorld) || 2 * zUpCount > std::ssize(children);
        const Affine ownScale(Eigen::Scaling(std::cbrt(std::abs(toWorld.linear().determinant()))));
        m_toLocal = (toWorld.linear().determinant() == 0 ? units : ownScale) * (zUp ? fromZUp() : Affine::Identity());
        m_model.jointAxes = m_toLocal.linear().colwise().normalized();
        if (rootIsObject) {
            readNode(root, -1, units * turn, 1);
            return;
        }
        for (const aiNode* child : children) {
            readNode(*child, -1, toWorld, 1);
        }
    }

    void readNode(const aiNode& source, int parent, const Affine& toParent, int depth) {
        checkModelDepth(depth);
        const int index = static_cast<int>(m_model.nodes.size());
        const QString name = textOf(source.mName);
        const bool unnamed = name.startsWith('<') || name == "defaultobject" || name.startsWith("psyedit-model");
        m_nodesByName.insert(name, index);
        m_sources.push_back(&source);
        m_model.nodes.push_back({.name = unnamed ? QString() : name,
                                 .parent = parent,
                                 .local = toParent * affineOf(source.mTransformation) * m_toLocal.inverse(),
                                 .light = readLight(name),
                                 .properties = propertiesOf(source.mMetaData)});
        for (const aiNode* child : std::span(source.mChildren, source.mNumChildren)) {
            readNode(*child, index, m_toLocal, depth + 1);
        }
    }

    void readMeshes(const aiNode& source, ModelNode& node) {
        std::vector<const aiMesh*> meshes;
        ModelSkin skin{.placedByNode = !m_isGltf};
        for (const u32 index : std::span(source.mMeshes, source.mNumMeshes)) {
            if (index >= m_scene->mNumMeshes) {
                continue;
            }
            const aiMesh* mesh = meshes.emplace_back(m_scene->mMeshes[index]);
            for (const aiBone* bone : std::span(mesh->mBones, mesh->mNumBones)) {
                skin.joints.push_back(m_nodesByName.value(textOf(bone->mName), -1));
                skin.inverseBinds.push_back(m_toLocal * affineOf(bone->mOffsetMatrix) * m_toLocal.inverse());
            }
        }
        if (meshes.empty()) {
            return;
        }
        // Blender's Collada has bind matrices that agree with neither its nodes nor its joints.
        if (m_format == "dae") {
            skin.inverseBinds.clear();
        }
        if (!skin.joints.empty()) {
            node.skin = static_cast<int>(m_model.skins.size());
            m_model.skins.push_back(std::ranges::count(skin.joints, -1) > 0 ? ModelSkin() : std::move(skin));
        }
        const auto [known, isNew] = m_meshes.emplace(meshes, static_cast<int>(m_model.meshes.size()));
        node.mesh = known->second;
        if (isNew) {
            m_model.meshes.push_back({loader(meshes), std::ranges::any_of(meshes, &aiMesh::mNumAnimMeshes)});
        }
    }

    std::function<std::vector<ModelPart>()> loader(const std::vector<const aiMesh*>& meshes) const {
        return [meshes, scene = m_scene, toLocal = m_toLocal, isGltf = m_isGltf, &report = m_report] {
            std::vector<ModelPart> parts;
            std::size_t firstJoint = 0;
            for (const aiMesh* mesh : meshes) {
                parts.push_back(
                    {mesh->mMaterialIndex < scene->mNumMaterials ? static_cast<int>(mesh->mMaterialIndex) : -1,
                     geometryOf(*mesh, firstJoint, isGltf, report)});
                transformGeometry(parts.back().geometry, toLocal);
                firstJoint += mesh->mNumBones;
            }
            return parts;
        };
    }

    std::shared_ptr<const aiScene> m_scene;
    Model& m_model;
    Report& m_report;
    QString m_format;
    bool m_isGltf;
    /// From a node's space in the file to its space in the model.
    Affine m_toLocal;
    std::vector<const aiNode*> m_sources;
    QHash<QString, int> m_nodesByName;
    QHash<QString, int> m_images;
    QHash<QString, const aiLight*> m_lights;
    std::map<std::vector<const aiMesh*>, int> m_meshes;
};

} // namespace

Model readAssimpModel(const QString& path, QByteArray bytes, float unitsPerFileMetre, Report& report,
                      const Progress& progress) {
    Model model{.path = path, .unitsPerFileMetre = unitsPerFileMetre};
    AssimpModelReader(loadAssimpScene(path, std::move(bytes), report, progress), model, report).read();
    return model;
}

} // namespace psy
