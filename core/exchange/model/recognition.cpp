#include "core/exchange/model/recognition.h"

#include "core/author/entity_classes.h"
#include "core/author/place_edits.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/exchange/model/lamps.h"
#include "core/exchange/model/object_names.h"
#include "core/exchange/model/properties.h"
#include "core/geometry/fragments.h"
#include "core/level/scene_conversion.h"

#include <QRegularExpression>
#include <bit>

namespace psy {
namespace {

using property::Kind;

void setKind(ModelNode& node, Kind kind) {
    node.properties[property::kind] = property::nameOf(kind);
}

/// A marker stands for its light only in a file from which the lights were left out.
void settleLampMarkers(Model& model, Report& report) {
    const bool hasLights =
        std::ranges::any_of(model.nodes, [](const ModelNode& node) { return node.light.has_value(); });
    for (ModelNode& node : model.nodes) {
        const auto [name, tag] = naming::splitTag(node.name);
        const auto lamp = tag && node.mesh < 0 && !node.light ? naming::lampOfTag(*tag) : std::nullopt;
        if (!lamp) {
            continue;
        }
        const LampPower power = lampPowerOf(lamp->second, lamp->first.type == plb::Light::directional);
        node.name = name;
        node.leftOut = hasLights;
        if (!hasLights) {
            report.add(Tr::tr("The file has no lights, so %1 came back as last exported from here. In Blender's glTF "
                              "export, turn on Include > Punctual Lights."),
                       name);
            if (!node.properties.contains(property::record)) {
                node.light = lamp->first;
                node.power = power;
            }
        } else if (node.parent >= 0 && !node.properties.contains(property::record)) {
            float& range = model.nodes[node.parent].power.rangeMetres;
            range = range > 0 ? range : power.rangeMetres;
        }
    }
}

/// Works out the custom properties of a model that has lost them.
class NameReader {
public:
    NameReader(Model& model, Report& report) : m_model(model), m_report(report), m_children(model.nodes.size()) {
        m_meshesAreTagged = std::ranges::any_of(
            model.meshes, [](const ModelMesh& mesh) { return naming::meshTagOf(mesh.name).has_value(); });
        m_isTagged = m_meshesAreTagged || std::ranges::any_of(model.nodes, [](const ModelNode& node) {
                         return naming::splitTag(node.name).second == QString(naming::levelTag);
                     });
    }

    bool isOurs() const {
        return m_isTagged || std::ranges::any_of(m_model.materials, [](const ModelMaterial& material) {
                   return isCollision(material) || isTrigger(material);
               });
    }

    void read() {
        for (int index = static_cast<int>(m_model.nodes.size()) - 1; index >= 0; --index) {
            ModelNode& node = m_model.nodes[index];
            if (node.leftOut) {
                continue;
            }
            if (node.parent >= 0) {
                m_children[node.parent].push_back(index);
            }
            readObject(index);
        }
        for (int index = 0; index < std::ssize(m_model.nodes); ++index) {
            ModelNode& node = m_model.nodes[index];
            if (kindOf(index) == Kind::Part && node.skin >= 0) {
                node.properties[property::mesh] = ownerOfSkin(index) + 1;
            } else if (!m_isTagged && node.mesh < 0 && !node.light && kindOf(index) == Kind::Foreign) {
                guessEmpty(index);
            }
        }
    }

private:
    static bool isCollision(const ModelMaterial& material) {
        return naming::surfaceOfMaterial(material.name).has_value();
    }
    static bool isTrigger(const ModelMaterial& material) {
        return QString(material.name).replace('_', ' ').startsWith(naming::triggerMaterial);
    }
    Kind kindOf(int node) const { return property::kindOf(m_model.nodes[node].properties); }

    bool hasMaterial(const ModelNode& node, const std::function<bool(const ModelMaterial&)>& fits) const {
        return node.mesh >= 0 && std::ranges::any_of(m_model.meshes[node.mesh].materials, [&](int material) {
                   return material >= 0 && fits(m_model.materials[material]);
               });
    }

    /// Otherwise it was added in Blender, whose new materials are double-sided.
    bool drawsOurMesh(const ModelNode& node) const {
        return m_meshesAreTagged ? node.mesh >= 0 && naming::meshTagOf(m_model.meshes[node.mesh].name)
                                 : hasMaterial(node, [](const ModelMaterial& held) { return !held.doubleSided; });
    }

    /// Its children have been read.
    void readObject(int index) {
        static const QRegularExpression partEnding(R"((_LOD[0-7]|\.skin|\.shapes)(\.\d{3,})?$)");
        ModelNode& node = m_model.nodes[index];
        const bool holdsParts = std::ranges::any_of(m_children[index], [&](int child) {
            return kindOf(child) == Kind::Part || kindOf(child) == Kind::Collision || kindOf(child) == Kind::Rig;
        });
        const bool couldBePart = node.parent >= 0 && (drawsOurMesh(node) || (!m_meshesAreTagged && node.mesh >= 0));
        if (hasMaterial(node, isCollision)) {
            setKind(node, Kind::Collision);
        } else if (hasMaterial(node, isTrigger)) {
            setKind(node, Kind::Trigger);
        } else if (couldBePart && node.name.contains(partEnding)) {
            setKind(node, Kind::Part);
        } else if (node.mesh < 0 && node.parent >= 0 && naming::withoutCopyNumber(node.name).endsWith(".rig")) {
            setKind(node, Kind::Rig);
        } else if (holdsParts || drawsOurMesh(node)) {
            // The names that rule a new object's collision rule an old one that has been given them.
            const bool isNowCollision = !holdsParts && naming::isCollisionOnly(node.name) &&
                                        !naming::isCollisionOnly(m_model.meshes[node.mesh].name);
            setKind(node, isNowCollision ? Kind::Collision : Kind::Mesh);
            node.properties[property::id] = index + 1;
            readLods(index);
        }
        if (m_isTagged && (node.mesh < 0 || kindOf(index) == Kind::Mesh)) {
            readTag(node);
        }
    }

    void makeLocator(ModelNode& node) {
        node.properties[property::scriptClass] = "dummy";
        m_report.add(Tr::tr("These entities have lost their classes, and became locators: %1."), node.name);
    }

    void readTag(ModelNode& node) {
        const auto [name, tag] = naming::splitTag(node.name);
        node.name = name;
        if (tag == QString(naming::levelTag)) {
            makeLevel(node);
        } else if (tag == QString(naming::domainTag)) {
            setKind(node, Kind::Domain);
        } else if (tag && !tag->isEmpty()) {
            node.properties[property::scriptClass] = *tag;
        } else if (tag && !node.properties.contains(property::kind)) {
            makeLocator(node);
        }
    }

    static void makeLevel(ModelNode& node) {
        setKind(node, Kind::Level);
        node.properties[property::record] = property::encode(sceneOf(plb::DomainBody{storableName(node.name)}));
    }

    int ownerOfSkin(int part) const {
        int owner = m_model.nodes[part].parent;
        while (owner >= 0 && kindOf(owner) != Kind::Mesh) {
            owner = m_model.nodes[owner].parent;
        }
        return owner;
    }

    /// The level that a part's name gives, or -1.
    int namedLod(int part) const {
        const QString name = naming::withoutCopyNumber(m_model.nodes[part].name);
        return kindOf(part) == Kind::Part && name.chopped(1).endsWith("_LOD") ? name.back().digitValue() : -1;
    }

    /// A name gives only the nearest level. The part goes on being drawn until another has its materials.
    u8 guessedLodMask(int part, std::span<const int> parts, int levels) const {
        const auto materialsOf = [&](int node) { return m_model.meshes[m_model.nodes[node].mesh].materials; };
        const auto isReplacedAt = [&](int level) {
            return std::ranges::any_of(parts, [&](int other) {
                const std::vector<int> own = materialsOf(part);
                return namedLod(other) == level && std::ranges::find_first_of(own, materialsOf(other)) != own.end();
            });
        };
        const bool sharesItsName =
            std::ranges::count_if(parts, [&](int other) { return namedLod(other) == namedLod(part); }) > 1;
        int mask = 1 << namedLod(part);
        for (int level = namedLod(part) + 1; level < levels && !isReplacedAt(level); ++level) {
            mask |= sharesItsName ? 1 << level : 0;
        }
        return static_cast<u8>(mask);
    }

    /// Far enough away for the part to fill a small share of the view.
    float guessedLodDistance(int part) const {
        Box3 bounds;
        for (const ModelPart& piece : m_model.meshes[m_model.nodes[part].mesh].load()) {
            bounds.extend(boundsOf(piece.geometry.positions));
        }
        return bounds.isEmpty() ? 0 : std::ceil(4 * bounds.diagonal().norm());
    }

    void readLods(int index) {
        std::vector<int> parts = m_children[index];
        std::erase_if(parts, [&](int child) { return namedLod(child) < 0; });
        if (parts.empty()) {
            return;
        }
        const int named = namedLod(std::ranges::max(parts, {}, [&](int part) { return namedLod(part); })) + 1;
        plb::MeshBody mesh{.flags = plb::MeshBody::hasLodsFlag};
        std::array<float, 8> starts{};
        for (const int part : parts) {
            const auto tag = naming::meshTagOf(m_model.meshes[m_model.nodes[part].mesh].name);
            const u8 mask = tag && tag->lod != 0 ? tag->lod : guessedLodMask(part, parts, named);
            m_model.nodes[part].properties[property::lod] = mask;
            starts.at(std::countr_zero(mask)) = tag ? tag->lodDistance : 0;
            mesh.lodCount = std::max(mesh.lodCount, static_cast<u8>(std::bit_width(mask)));
        }
        for (int level = 1; level < mesh.lodCount; ++level) {
            if (!(starts[level] > 0)) {
                starts[level] = level == 1 ? guessedLodDistance(parts[0]) : 2 * starts[level - 1];
            }
            mesh.lodDistances.push_back(starts[level]);
        }
        m_model.nodes[index].properties[property::record] = property::encode(sceneOf(mesh));
    }

    /// The editor names a new entity after its class, and a new level's player start "start".
    static QString classForName(const QString& name) {
        static const EntityClasses classes = EntityClasses::builtIn();
        static const QRegularExpression numbers(R"([._\d]+$)");
        const QString stem = QString(name).remove(numbers);
        for (const EntityClass& known : classes.all()) {
            if (known.name.section('.', -1).compare(stem, Qt::CaseInsensitive) == 0) {
                return known.name;
            }
        }
        return stem == "start" ? QString(playerStartClass) : QString();
    }

    /// In an export with no tags, where only its place tells what an empty was. Its parent has been guessed.
    void guessEmpty(int index) {
        ModelNode& node = m_model.nodes[index];
        const bool unmoved = node.local.matrix().isIdentity(1e-4F);
        const std::vector<int>& children = m_children[index];
        const bool holdsEmpties = std::ranges::any_of(children, [&](int child) {
            return m_model.nodes[child].mesh < 0 && !m_model.nodes[child].light && kindOf(child) == Kind::Foreign;
        });
        if (node.parent < 0 && unmoved && !children.empty() && !std::exchange(m_hasLevel, true)) {
            makeLevel(node);
        }
        if (node.parent < 0 || (kindOf(node.parent) != Kind::Level && kindOf(node.parent) != Kind::Domain) ||
            node.properties.contains(property::scriptClass) || naming::isTrigger(node.name)) {
            return;
        }
        if (unmoved && (holdsEmpties || node.name.contains("domain", Qt::CaseInsensitive))) {
            setKind(node, Kind::Domain);
        } else if (const QString known = classForName(node.name); children.empty() && !known.isEmpty()) {
            node.properties[property::scriptClass] = known;
            m_report.add(Tr::tr("The classes of these entities were guessed from their names: %1."), node.name);
        } else if (children.empty() && !unmoved) {
            makeLocator(node);
        }
    }

    Model& m_model;
    Report& m_report;
    std::vector<std::vector<int>> m_children;
    bool m_isTagged = false;
    bool m_meshesAreTagged = false;
    bool m_hasLevel = false;
};

} // namespace

void recogniseOurExport(Model& model, Report& report) {
    for (ModelMaterial& material : model.materials) {
        const auto surface = naming::surfaceOfMaterial(material.name);
        if (surface && !material.properties.contains(property::surface)) {
            material.properties[property::surface] = qint64{*surface};
        }
    }
    settleLampMarkers(model, report);
    bool hasProperties = false;
    for (ModelNode& node : model.nodes) {
        hasProperties = hasProperties || node.properties.contains(property::kind);
        if (node.properties.contains(property::tagged)) {
            node.name = naming::splitTag(node.name).first;
        }
    }
    if (hasProperties) {
        return;
    }
    if (NameReader reader(model, report); reader.isOurs()) {
        reader.read();
        report.add(Tr::tr("This level has lost its custom properties, so it was rebuilt from its names, without "
                          "entities' variables, texture paths, material flags or editor settings. In Blender's glTF "
                          "export, turn on Include > Custom Properties and Punctual Lights."));
    }
}

} // namespace psy
