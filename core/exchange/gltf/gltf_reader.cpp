#include "core/exchange/gltf/gltf_reader.h"

#include "core/base/error.h"
#include "core/exchange/gltf/gltf_primitives.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/properties.h"

#include <QFileInfo>

namespace psy::gltf {
namespace {

class ModelReader {
public:
    ModelReader(std::shared_ptr<const File> file, Model& model, Report& report)
        : m_file(std::move(file)), m_model(model), m_report(report), m_nodes(list(u"nodes")),
          m_modelIndices(m_nodes.size(), -1) {}

    void read() {
        const QJsonObject& root = m_file->root();
        m_model.doubleSidedByDefault = root[u"asset"][u"generator"].toString().contains("Blender");
        for (const auto& image : list(u"images")) {
            m_model.images.push_back(readImage(image.toObject()));
        }
        for (const auto& material : list(u"materials")) {
            m_model.materials.push_back(readMaterial(material.toObject()));
        }
        for (const auto& value : list(u"meshes")) {
            m_model.meshes.push_back({[file = m_file, mesh = value.toObject(), scale = m_model.unitsPerFileMetre,
                                       &report = m_report] { return readPrimitives(*file, mesh, scale, report); },
                                      !value[u"primitives"][0][u"targets"].toArray().isEmpty()});
        }
        readNodes(topNodes(), -1, 1);
        for (const auto& skin : list(u"skins")) {
            m_model.skins.push_back(readSkin(skin.toObject()));
        }
        if (!list(u"animations").isEmpty()) {
            m_report.add(Tr::tr("Animations were left out."));
        }
        if (list(u"scenes").size() > 1) {
            m_report.add(Tr::tr("The file has several scenes. Only its main one was imported."));
        }
    }

private:
    QJsonArray list(QStringView name) const { return m_file->root()[name].toArray(); }

    QJsonArray topNodes() const {
        if (!list(u"scenes").isEmpty()) {
            return m_file->entry(u"scenes", m_file->root()[u"scene"].toInt()).value(u"nodes").toArray();
        }
        QSet<int> children;
        for (const auto& node : m_nodes) {
            for (const auto& child : node[u"children"].toArray()) {
                children.insert(child.toInt());
            }
        }
        QJsonArray tops;
        for (int index = 0; index < m_nodes.size(); ++index) {
            if (!children.contains(index)) {
                tops.append(index);
            }
        }
        return tops;
    }

    ModelImage readImage(const QJsonObject& json) const {
        ModelImage image{.name = json[u"name"].toString(), .properties = json[u"extras"].toObject()};
        const QString uri = json[u"uri"].toString();
        if (uri.isEmpty()) {
            image.bytes = m_file->viewBytes(json[u"bufferView"]).toByteArray();
        } else if (const auto bytes = embeddedBytes(uri)) {
            image.bytes = *bytes;
        } else {
            image.path = pathOfUri(uri);
        }
        return image;
    }

    ModelMaterial readMaterial(const QJsonObject& json) const {
        ModelMaterial material{.name = json[u"name"].toString(), .properties = json[u"extras"].toObject()};
        const QJsonValue extensions = json[u"extensions"];
        const QJsonValue pbr = json[u"pbrMetallicRoughness"];
        Vec4 colour = numbersOr(extensions[u"KHR_materials_pbrSpecularGlossiness"][u"diffuseFactor"],
                                numbersOr(pbr[u"baseColorFactor"], Vec4(1, 1, 1, 1)));
        // A material that only glows has a black base.
        const Vec3 glow = numbersOr(json[u"emissiveFactor"], Vec3(0, 0, 0));
        const bool onlyGlows = colour.head<3>().isZero() && !glow.isZero();
        colour.head<3>() = (onlyGlows ? glow : colour.head<3>()).unaryExpr(&srgbFromLinear);
        std::ranges::copy(colour, material.colour.begin());
        material.unlit = onlyGlows || extensions[u"KHR_materials_unlit"].isObject();
        material.doubleSided = json[u"doubleSided"].toBool();
        if (const QString mode = json[u"alphaMode"].toString("OPAQUE"); mode != "OPAQUE") {
            material.blending = mode == "MASK" ? Blending::CutOut : Blending::Blended;
        }
        const QJsonObject texture = m_file->entry(u"textures", colourTextureOf(json)[u"index"]);
        material.image = checkedIndex(texture[u"source"], std::ssize(m_model.images), u"images");
        const QJsonObject sampler = m_file->entry(u"samplers", texture[u"sampler"]);
        material.repeat = sampler[u"wrapS"] != clampToEdge || sampler[u"wrapT"] != clampToEdge;
        if (!texture.isEmpty() && material.image < 0) {
            m_report.add(Tr::tr("The texture of %1 is in a form that cannot be read. Export it as PNG or JPEG."),
                         material.name);
        }
        if (json.contains(u"normalTexture") || json.contains(u"occlusionTexture") ||
            pbr[u"metallicRoughnessTexture"].isObject()) {
            m_report.add(Tr::tr("Only the colour texture of %1 was kept."), material.name);
        }
        return material;
    }

    Affine inUnits(Affine transform) const {
        transform.makeAffine();
        transform.translation() *= m_model.unitsPerFileMetre;
        return transform;
    }

    Affine readTransform(const QJsonObject& json) const {
        if (json.contains(u"matrix")) {
            return inUnits(Affine(numbersOr<Mat4>(json[u"matrix"], Mat4::Identity())));
        }
        const Eigen::Quaterniond turn(numbersOr(json[u"rotation"], Vec4(0, 0, 0, 1)).cast<double>());
        Affine transform(turn.normalized().toRotationMatrix().cast<float>() *
                         numbersOr(json[u"scale"], Vec3(1, 1, 1)).asDiagonal());
        transform.translation() = numbersOr(json[u"translation"], Vec3(0, 0, 0));
        return inUnits(transform);
    }

    std::optional<plb::Light> readLight(const QJsonValue& reference) const {
        if (reference.isUndefined()) {
            return {};
        }
        const QJsonArray lights = m_file->root()[u"extensions"][u"KHR_lights_punctual"][u"lights"].toArray();
        const QJsonValue json = lights[checkedIndex(reference, lights.size(), u"lights")];
        plb::Light light;
        light.colour = numbersOr(json[u"color"], light.colour).unaryExpr(&srgbFromLinear);
        light.direction = -Vec3::UnitZ();
        if (json[u"type"] == "directional") {
            light.type = plb::Light::directional;
        } else if (json[u"type"] == "spot") {
            light.type = plb::Light::spot;
            light.coneAngles = {static_cast<float>(json[u"spot"][u"innerConeAngle"].toDouble()),
                                static_cast<float>(json[u"spot"][u"outerConeAngle"].toDouble(pi / 4))};
        }
        return light;
    }

    /// Blender sorts objects by name, so ours go back into the order of their ids.
    std::vector<int> inExportedOrder(const QJsonArray& references) const {
        std::vector<std::pair<int, int>> keyed;
        for (const auto& reference : references) {
            const int index = checkedIndex(reference, m_nodes.size(), u"nodes");
            keyed.emplace_back(m_nodes[index][u"extras"][property::id].toInt(std::numeric_limits<int>::max()), index);
        }
        std::ranges::stable_sort(keyed, {}, &std::pair<int, int>::first);
        std::vector<int> indices;
        indices.reserve(keyed.size());
        for (const auto& [id, index] : keyed) {
            indices.push_back(index);
        }
        return indices;
    }

    void readNodes(const QJsonArray& references, int parent, int depth) {
        for (const int index : inExportedOrder(references)) {
            checkModelDepth(depth);
            if (m_modelIndices[index] >= 0) {
                throw Error(Tr::tr("It is damaged: node %1 is in its hierarchy twice.").arg(index));
            }
            m_modelIndices[index] = static_cast<int>(m_model.nodes.size());
            const QJsonObject json = m_nodes[index].toObject();
            const QString name = json[u"name"].toString();
            m_model.nodes.push_back(
                {.name = name.isEmpty() ? m_file->entry(u"meshes", json[u"mesh"]).value(u"name").toString() : name,
                 .parent = parent,
                 .local = readTransform(json),
                 .mesh = checkedIndex(json[u"mesh"], std::ssize(m_model.meshes), u"meshes"),
                 .skin = checkedIndex(json[u"skin"], list(u"skins").size(), u"skins"),
                 .light = readLight(json[u"extensions"][u"KHR_lights_punctual"][u"light"]),
                 .properties = json[u"extras"].toObject()});
            readNodes(json[u"children"].toArray(), m_modelIndices[index], depth + 1);
        }
    }

    /// A skin of another scene comes out empty.
    ModelSkin readSkin(const QJsonObject& json) const {
        ModelSkin skin;
        for (const auto& joint : json[u"joints"].toArray()) {
            skin.joints.push_back(m_modelIndices[checkedIndex(joint, m_nodes.size(), u"nodes")]);
            if (skin.joints.back() < 0) {
                return {};
            }
        }
        skin.inverseBinds.assign(skin.joints.size(), Affine::Identity());
        if (const QJsonValue matrices = json[u"inverseBindMatrices"]; !matrices.isUndefined()) {
            std::ranges::transform(m_file->values<Mat4>(matrices, 0, skin.joints.size()), skin.inverseBinds.begin(),
                                   [&](const Mat4& matrix) { return inUnits(Affine(matrix)); });
        }
        return skin;
    }

    std::shared_ptr<const File> m_file;
    Model& m_model;
    Report& m_report;
    const QJsonArray m_nodes;
    std::vector<int> m_modelIndices;
};

} // namespace
} // namespace psy::gltf

namespace psy {

std::optional<Model> readGltfModel(const QString& path, const QByteArray& bytes, float unitsPerFileMetre,
                                   Report& report) {
    if (bytes.startsWith("glTF\1")) {
        throw Error(Tr::tr("It is binary glTF 1, which cannot be read. Export it as glTF 2.0."));
    }
    const auto file = std::make_shared<gltf::File>(bytes);
    const QJsonArray required = file->root()[u"extensionsRequired"].toArray();
    if (file->root()[u"nodes"].isObject() || required.contains("KHR_draco_mesh_compression")) {
        return {};
    }
    if (required.contains("EXT_meshopt_compression")) {
        throw Error(Tr::tr("Its meshes are compressed with meshopt. Export it without compression."));
    }
    if (file->root()[u"extensionsUsed"].toArray().contains("EXT_mesh_gpu_instancing")) {
        report.add(Tr::tr("GPU instances were left out, so each such mesh appears once. Export without them."));
    }
    file->loadBuffers(path);
    Model model{.path = path, .unitsPerFileMetre = unitsPerFileMetre};
    gltf::ModelReader(file, model, report).read();
    return model;
}

} // namespace psy
