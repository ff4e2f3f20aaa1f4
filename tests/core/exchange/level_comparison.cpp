#include "tests/core/exchange/level_comparison.h"

#include "core/exchange/model/properties.h"
#include "core/geometry/fragments.h"
#include "core/geometry/geometry.h"
#include "core/level/entity_data.h"
#include "core/level/queries.h"
#include "core/level/scene_conversion.h"
#include "core/plb/serializer.h"
#include "tests/support/fixtures.h"

namespace psy::test {
namespace {

/// Each number of a corner is divided by its tolerance.
struct ComparedFace {
    QString label;
    std::array<std::vector<float>, 3> corners;

    bool matches(const ComparedFace& other) const {
        for (int turn = 0; turn < 3; ++turn) {
            const auto same = [&](int corner) {
                return std::ranges::equal(corners[corner], other.corners[(corner + turn) % 3],
                                          [](float a, float b) { return std::abs(a - b) <= 1; });
            };
            if (same(0) && same(1) && same(2) && label == other.label) {
                return true;
            }
        }
        return false;
    }
};

QString materialLabel(const Level& level, const plb::Fragment& fragment) {
    plb::Fragment form{.modelFlags = fragment.modelFlags, .material = fragment.material, .lod = fragment.lod};
    form.material.flags &= ~plb::material_flag::structural;
    QString label = QString("flags %1").arg(fragment.material.flags & ~plb::material_flag::strip, 0, 16);
    plb::forEachTextureIndex(form.material, [&](u32& index) {
        const plb::TextureRef& ref = level.textures->at(std::exchange(index, 0)).ref;
        label += QString(" %1 %2 %3").arg(ref.path.text).arg(ref.unknown).arg(ref.repeat);
    });
    for (const plb::BlendShape& shape : fragment.blendShapes) {
        label += ' ' + shape.name.text;
    }
    plb::MeshBody mesh;
    mesh.fragments = {form};
    return label + ' ' + QString::number(qHash(plb::write(sceneOf(mesh))));
}

std::vector<float> cornerNumbers(const Geometry& geometry, u32 vertex) {
    std::vector<float> numbers;
    const auto add = [&](const auto& values, float tolerance) {
        for (const float value : values) {
            numbers.push_back(value / tolerance);
        }
    };
    add(geometry.positions[vertex], 0.01F);
    add(geometry.normals[vertex], 0.02F);
    for (const auto& set : geometry.uvSets) {
        add(set[vertex], 0.002F);
    }
    if (!geometry.colours.empty()) {
        const plb::Bgra colour = geometry.colours[vertex];
        add(Vec4(colour.r, colour.g, colour.b, colour.a), 0.5F);
    }
    for (const Morph& morph : geometry.morphs) {
        add(morph.offsets[vertex], 0.1F);
    }
    if (!geometry.influences.empty()) {
        std::array<float, 8> byJoint{};
        for (int slot = 0; slot < 2; ++slot) {
            byJoint.at(geometry.influences[vertex].joints[slot]) += geometry.influences[vertex].weights[slot];
        }
        add(byJoint, 1e-4F);
    }
    return numbers;
}

std::vector<ComparedFace> facesOf(const Level& level, const plb::MeshBody& mesh) {
    std::vector<ComparedFace> faces;
    for (const auto& fragment : mesh.fragments) {
        const Geometry geometry = unpackFragment(*fragment);
        const QString label = materialLabel(level, *fragment);
        forEachTriangle(*fragment, [&](u32 a, u32 b, u32 c) {
            faces.push_back(
                {label, {cornerNumbers(geometry, a), cornerNumbers(geometry, b), cornerNumbers(geometry, c)}});
        });
    }
    for (const plb::Polygon& polygon : mesh.collision ? (*mesh.collision)->polygons : std::vector<plb::Polygon>()) {
        ComparedFace& face =
            faces.emplace_back(ComparedFace{QString("surface %1 %2").arg(polygon.surface).arg(polygon.navigation)});
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3 position = (*mesh.collision)->triangle(polygon)[corner] / 0.01F;
            face.corners[corner].assign(position.begin(), position.end());
        }
    }
    return faces;
}

/// All of a node's record but its geometry, its bounds and a mesh's transform.
QByteArray recordBytes(const Level& level, Node node) {
    if (plb::MeshBody* mesh = node.mesh()) {
        mesh->fragments.clear();
        mesh->collision.reset();
        mesh->hasCollision = {};
        mesh->bounds = plb::zeroBox();
        mesh->position = mesh->rotation = mesh->scale = Vec3::Zero();
    } else if (auto* domain = node.as<plb::DomainBody>()) {
        domain->bounds = plb::zeroBox();
    }
    return plb::write(sceneOf(node.record)) +
           (node.linkedMesh == noNode ? QByteArray() : level[node.linkedMesh].name().toUtf8());
}

void compareNodes(const Level& wanted, NodeId wantedId, const Level& found, NodeId foundId, QStringList& lines) {
    const Node& a = wanted[wantedId];
    const Node& b = found[foundId];
    const QString place = nodePath(wanted, wantedId) + ": ";
    if (a.kind() != b.kind() || a.name() != b.name() || a.children->size() != b.children->size()) {
        lines.append(place + QString("became '%1' with %2 children").arg(b.name()).arg(b.children->size()));
        return;
    }
    if (recordBytes(wanted, a) != recordBytes(found, b)) {
        lines.append(place + "its record changed");
    }
    if (!localTransform(a).isApprox(localTransform(b), 1e-6F) ||
        !localTransform(a).linear().isApprox(localTransform(b).linear(), 1e-5F)) {
        lines.append(place + "its transform changed");
    }
    if (a.mesh()) {
        std::vector<ComparedFace> left = facesOf(found, *b.mesh());
        for (const ComparedFace& face : facesOf(wanted, *a.mesh())) {
            const auto match =
                std::ranges::find_if(left, [&](const ComparedFace& other) { return face.matches(other); });
            if (match == left.end()) {
                lines.append(place + "lost a face of " + face.label + QDebug::toString(face.corners[0]));
            } else {
                left.erase(match);
            }
        }
        for (const ComparedFace& face : left) {
            lines.append(place + "gained a face of " + face.label + QDebug::toString(face.corners[0]));
        }
    }
    for (std::size_t child = 0; child < a.children->size(); ++child) {
        compareNodes(wanted, (*a.children)[child], found, (*b.children)[child], lines);
    }
}

void poseJoint(const plb::Joint& joint, Affine rest, Affine posed, const QHash<QString, Mat3>& turns,
               std::map<u16, Affine>& changes) {
    const Vec3 degrees = joint.rotationDegrees == Vec3::Constant(-1) ? Vec3::Zero() : joint.rotationDegrees;
    const Affine local = Eigen::Translation3f(joint.position) *
                         Eigen::AngleAxisf(toRadians(degrees.z()), Vec3::UnitZ()) *
                         Eigen::AngleAxisf(toRadians(degrees.y()), Vec3::UnitY()) *
                         Eigen::AngleAxisf(toRadians(degrees.x()), Vec3::UnitX());
    rest = rest * local;
    posed = posed * local * Affine(turns.value(joint.name.text, Mat3::Identity()));
    changes[joint.id] = posed * rest.inverse();
    for (const plb::Joint& child : joint.children) {
        poseJoint(child, rest, posed, turns, changes);
    }
}

} // namespace

QString levelDifferences(const Level& wanted, const Level& found) {
    QStringList lines;
    compareNodes(wanted, rootNode, found, rootNode, lines);
    const auto sceneBytes = [](const Level& level) { return plb::write({level.scene}); };
    if (sceneBytes(wanted) != sceneBytes(found)) {
        lines.append("the version, navigation or visibility changed");
    }
    lines.removeDuplicates();
    return lines.join('\n');
}

QStringList outlineOf(const Level& level) {
    const auto rounded = [](const Vec3& vector) { return toText(vector.array().round() + 0.0F); };
    QStringList lines;
    forEachPlaced(level, [&](const Node& node, const Affine& world) {
        QString line = QString("%1 %2 at %3")
                           .arg(kindName(node.kind()), node.name().section('.', 0, 0), rounded(world.translation()));
        line += scriptClassOf(node) ? ' ' + *scriptClassOf(node) : QString();
        if (const auto* light = node.as<plb::Light>()) {
            line += rounded(light->colour * 255) + (light->hasDirection() ? rounded(100 * world.linear().col(1)) : "");
        } else if (const plb::MeshBody* mesh = node.mesh()) {
            std::map<QString, std::size_t> counts;
            for (const auto& fragment : mesh->fragments) {
                counts[QString(" at level mask %1").arg(fragment->lod)] += triangleCount(*fragment);
            }
            for (const plb::Polygon& polygon :
                 node.collision() ? node.collision()->polygons : std::vector<plb::Polygon>()) {
                ++counts[QString(" of surface %1").arg(polygon.surface, 0, 16)];
            }
            for (const auto& [what, count] : counts) {
                line += ", " + QString::number(count) + what;
            }
            for (const float distance : mesh->lodDistances) {
                line += QString(", next level from %1").arg(distance);
            }
            line = counts.empty() ? QString() : line + QString(", %1 skeletons").arg(mesh->skeletons.size());
        } else if (node.kind() == NodeKind::Trigger) {
            line += rounded(localBounds(node).sizes());
        }
        lines.append(line);
    });
    lines.removeAll(QString());
    lines.sort();
    return lines;
}

std::vector<Vec3> posedPoints(const Level& level, NodeId mesh, const QHash<QString, Mat3>& turns) {
    std::map<u16, Affine> changes;
    for (const plb::Skeleton& skeleton : level[mesh].mesh()->skeletons) {
        poseJoint(skeleton.root, Affine::Identity(), Affine::Identity(), turns, changes);
    }
    std::vector<Vec3> points;
    for (const auto& fragment : level[mesh].mesh()->fragments) {
        const Geometry geometry = unpackFragment(*fragment);
        for (std::size_t vertex = 0; vertex < geometry.influences.size(); ++vertex) {
            const auto& [joints, weights] = geometry.influences[vertex];
            const Vec3& point = geometry.positions[vertex];
            points.push_back(worldTransform(level, mesh) * (weights[0] * (changes.at(joints[0]) * point) +
                                                            weights[1] * (changes.at(joints[1]) * point)));
        }
    }
    return points;
}

float distanceBetween(const std::vector<Vec3>& some, const std::vector<Vec3>& others) {
    float worst = 0;
    for (const auto& [these, those] : {std::tie(some, others), std::tie(others, some)}) {
        for (const Vec3& point : these) {
            float nearest = std::numeric_limits<float>::infinity();
            for (const Vec3& other : those) {
                nearest = std::min(nearest, (other - point).norm());
            }
            worst = std::max(worst, nearest);
        }
    }
    return worst;
}

} // namespace psy::test
