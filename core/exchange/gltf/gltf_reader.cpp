#include "core/exchange/gltf/gltf_reader.h"

#include "core/base/error.h"
#include "core/exchange/gltf/gltf_clip_reader.h"
#include "core/exchange/gltf/gltf_draco.h"
#include "core/exchange/gltf/gltf_material_reader.h"
#include "core/exchange/gltf/gltf_primitives.h"
#include "core/exchange/model/colours.h"
#include "core/exchange/model/properties.h"

namespace psy::gltf {
namespace {

/// Far more than a level can use, and few enough to fit in memory.
constexpr std::size_t maxModelNodes = 1'000'000;

void checkExtensions(const QJsonArray& required) {
    // A texture in a form that cannot be read is reported later, and no material's extension changes the geometry.
    static const QStringList understood{dracoExtension,        "KHR_lights_punctual",   "KHR_mesh_quantization",
                                        "KHR_node_visibility", "KHR_texture_transform", "EXT_mesh_gpu_instancing",
                                        "KHR_texture_basisu",  "EXT_texture_webp"};
    for (const auto& value : required) {
        const QString name = value.toString();
        if (name.contains("meshopt")) {
            throw Error(
                psy::Tr::tr("Its meshes are compressed with %1, which cannot be read. Export it with Draco or with "
                            "no compression.")
                    .arg(name));
        }
        if (!understood.contains(name) && !name.startsWith("KHR_materials_")) {
            throw Error(
                psy::Tr::tr("It needs the glTF extension %1, which cannot be read. Export it without that.").arg(name));
        }
    }
}

class ModelReader {
public:
    ModelReader(std::shared_ptr<const File> file, Model& model, Report& report)
        : m_file(std::move(file)), m_model(model), m_report(report), m_nodes(list(u"nodes")),
          m_modelIndices(m_nodes.size(), -1) {}

    void read() {
        m_model.doubleSidedByDefault = m_model.doubleSidedWithoutMaterial = !m_file->blender().isNull();
        for (const auto& image : list(u"images")) {
            m_model.images.push_back(readImage(image.toObject()));
        }
        for (const auto& material : list(u"materials")) {
            m_model.materials.push_back(readMaterial(*m_file, material.toObject(), m_report));
        }
        for (const auto& mesh : list(u"meshes")) {
            m_model.meshes.push_back(readMesh(mesh.toObject()));
        }
        readNodes(topNodes(), -1, 1);
        for (const auto& skin : list(u"skins")) {
            m_model.skins.push_back(readSkin(skin.toObject()));
        }
        m_model.clips = readClips(*m_file, m_model, m_modelIndices, m_report);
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

    ModelMesh readMesh(const QJsonObject& json) const {
        ModelMesh mesh{json[u"name"].toString(),
                       [file = m_file, json, scale = m_model.unitsPerFileMetre, &report = m_report] {
                           return readPrimitives(*file, json, scale, report);
                       }};
        for (const auto& primitive : json[u"primitives"].toArray()) {
            mesh.materials.push_back(checkedIndex(primitive[u"material"], std::ssize(m_model.materials), u"materials"));
            mesh.hasMorphs = mesh.hasMorphs || !primitive[u"targets"].toArray().isEmpty();
        }
        return mesh;
    }

    Affine inUnits(Affine transform) const {
        transform.makeAffine();
        transform.translation() *= m_model.unitsPerFileMetre;
        return transform;
    }

    Affine inUnits(const Vec3& translation, const Vec4& rotation, const Vec3& scale) const {
        const Eigen::Quaterniond turn(rotation.cast<double>());
        Affine transform(turn.normalized().toRotationMatrix().cast<float>() * scale.asDiagonal());
        transform.translation() = translation;
        return inUnits(transform);
    }

    Affine readTransform(const QJsonObject& json) const {
        if (json.contains(u"matrix")) {
            return inUnits(Affine(numbersOr<Mat4>(json[u"matrix"], Mat4::Identity())));
        }
        return inUnits(numbersOr(json[u"translation"], Vec3(0, 0, 0)), numbersOr(json[u"rotation"], Vec4(0, 0, 0, 1)),
                       numbersOr(json[u"scale"], Vec3(1, 1, 1)));
    }

    void readLight(const QJsonValue& reference, ModelNode& node) const {
        if (reference.isUndefined()) {
            return;
        }
        const QJsonArray lights = m_file->root()[u"extensions"][u"KHR_lights_punctual"][u"lights"].toArray();
        const QJsonValue json = lights[checkedIndex(reference, lights.size(), u"lights")];
        plb::Light& light = node.light.emplace();
        light.colour = numbersOr(json[u"color"], light.colour).unaryExpr(&srgbFromLinear);
        light.direction = -Vec3::UnitZ();
        if (json[u"type"] == "directional") {
            light.type = plb::Light::directional;
        } else if (json[u"type"] == "spot") {
            light.type = plb::Light::spot;
            light.coneAngles = {static_cast<float>(json[u"spot"][u"innerConeAngle"].toDouble()),
                                static_cast<float>(json[u"spot"][u"outerConeAngle"].toDouble(pi / 4))};
        }
        const auto number = [&](QStringView name, float absent) {
            return json[name].isDouble() ? checkedNumber(json[name]) : absent;
        };
        node.power = {number(u"intensity", 1), number(u"range", 0)};
        // Blender wrote its watts until 3.4.
        if (m_file->blender() >= QVersionNumber(1, 0) && m_file->blender() < QVersionNumber(3, 4)) {
            node.power.intensity *=
                light.type == plb::Light::directional ? LampPower::luxToAWatt : LampPower::candelaToAWatt;
        }
    }

    /// Puts a copy beside the last node for each instance of its mesh, and leaves it only what else it has.
    void addInstances(const QJsonObject& attributes) {
        const std::size_t count = m_file->countOf(*attributes.begin());
        if (m_model.nodes.size() + count > maxModelNodes) {
            throw Error(Tr::tr("It has more than %L1 objects and instances. Export a part of it.").arg(maxModelNodes));
        }
        const auto read = [&]<class Value>(QStringView name, const Value& absent) {
            return attributes.contains(name) ? m_file->values<Value>(attributes[name], 0, count)
                                             : std::vector(count, absent);
        };
        const auto translations = read(u"TRANSLATION", Vec3(0, 0, 0));
        const auto rotations = read(u"ROTATION", Vec4(0, 0, 0, 1));
        const auto scales = read(u"SCALE", Vec3(1, 1, 1));
        ModelNode copy = m_model.nodes.back();
        copy.light.reset();
        m_model.nodes.back().mesh = -1;
        m_model.nodes.back().leftOut = !m_model.nodes.back().light;
        for (std::size_t instance = 0; instance < count; ++instance) {
            m_model.nodes.emplace_back(copy).local =
                copy.local * inUnits(translations[instance], rotations[instance], scales[instance]);
        }
    }

    void readNode(const QJsonObject& json, int parent) {
        const QJsonValue extensions = json[u"extensions"];
        ModelNode& node = m_model.nodes.emplace_back(
            ModelNode{.name = json[u"name"].toString(),
                      .parent = parent,
                      .local = readTransform(json),
                      .mesh = checkedIndex(json[u"mesh"], std::ssize(m_model.meshes), u"meshes"),
                      .skin = checkedIndex(json[u"skin"], list(u"skins").size(), u"skins"),
                      .hidden = !extensions[u"KHR_node_visibility"][u"visible"].toBool(true) ||
                                (parent >= 0 && m_model.nodes[parent].hidden),
                      .properties = json[u"extras"].toObject()});
        readLight(extensions[u"KHR_lights_punctual"][u"light"], node);
        if (node.mesh < 0) {
            return;
        }
        node.name = node.name.isEmpty() ? m_model.meshes[node.mesh].name : node.name;
        if (m_model.meshes[node.mesh].hasMorphs) {
            const QJsonArray weights =
                json[u"weights"].toArray(m_file->entry(u"meshes", node.mesh).value(u"weights").toArray());
            std::transform(weights.begin(), weights.end(), std::back_inserter(node.shapeWeights), checkedNumber);
        }
        if (const QJsonObject instances = extensions[u"EXT_mesh_gpu_instancing"][u"attributes"].toObject();
            !instances.isEmpty()) {
            addInstances(instances);
        }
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
            readNode(json, parent);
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

Model readGltfModel(const QString& path, const QByteArray& bytes, float unitsPerFileMetre, Report& report) {
    const auto file = bytes.startsWith("glTF\1") ? nullptr : std::make_shared<gltf::File>(bytes);
    if (!file || file->root()[u"nodes"].isObject()) {
        throw Error(Tr::tr("It is glTF 1, which cannot be read. Export it as glTF 2.0."));
    }
    gltf::checkExtensions(file->root()[u"extensionsRequired"].toArray());
    file->loadBuffers(path);
    Model model{.path = path, .unitsPerFileMetre = unitsPerFileMetre};
    gltf::ModelReader(file, model, report).read();
    return model;
}

} // namespace psy
