#include "core/author/cutter.h"
#include "core/author/entity_edits.h"
#include "core/base/error.h"
#include "core/base/names.h"
#include "core/geometry/fragments.h"
#include "core/level/group_edits.h"
#include "core/level/queries.h"
#include "core/level/transform_edits.h"
#include "editor/features/features.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"
#include "editor/tools/arithmetic.h"

#include <QLabel>

/// The inspector's rows for the plain fields of records.
namespace psy {
namespace {

/// Reads one member of one kind of record.
template <class Record, class T>
PropertyForm::Getter<T> memberOf(T Record::*member) {
    return [member](const Level&, const Node& node) {
        return node.as<Record>() ? std::optional(node.as<Record>()->*member) : std::nullopt;
    };
}

bool isMereParent(const Node& node) {
    return isEmptyMesh(node) && !node.children->empty();
}

void addIdentity(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Object"), 0);
    form.addText(
        Tr::tr("Name"), [](const Level&, const Node& node) { return node.name(); }, renameObject);
    QLabel* summary = plainLabel();
    summary->setObjectName("objectSummary");
    summary->setEnabled(false);
    form.addRow({}, summary, [summary, &workspace] {
        const Document& document = workspace.document();
        const Node* active = document.activeNode();
        if (document.selection().size() > 1) {
            summary->setText(Tr::tr("%1 objects").arg(document.selection().size()));
        } else if (active && (isGroup(*active) || isMereParent(*active))) {
            summary->setText((isGroup(*active) ? Tr::tr("A group. Objects in it: %1") : Tr::tr("Objects in it: %1"))
                                 .arg(active->children->size()));
        } else if (active && active->mesh() && !document.isPreviewing()) {
            std::size_t triangles = 0;
            for (const auto& fragment : active->mesh()->fragments) {
                triangles += triangleCount(*fragment);
            }
            const Box3 box = localBounds(*active);
            const Vec3 size = box.isEmpty() ? Vec3::Zero() : box.sizes().cwiseProduct(active->mesh()->scale).eval();
            const QString counts =
                isCutter(active)
                    ? Tr::tr("A cutter, which is not drawn")
                    : Tr::tr("Triangles: %L1 · Fragments: %2").arg(triangles).arg(active->mesh()->fragments.size());
            summary->setText(counts + '\n' +
                             Tr::tr("Size: %1 × %2 × %3")
                                 .arg(formatNumber(size.x(), 1), formatNumber(size.y(), 1), formatNumber(size.z(), 1)));
        } else if (active && !active->mesh()) {
            const Node* linked = document.level().find(active->linkedMesh);
            summary->setText(linked ? Tr::tr("Moves with the mesh '%1'").arg(linked->name())
                                    : kindName(active->kind()));
        }
        return active != nullptr;
    });
}

/// Gives each mesh among the groups that lack a pivot one, and takes the domains out, which can only be moved.
NodeIds takePivotlessDomains(Level& level, NodeIds& ids) {
    NodeIds domains;
    std::erase_if(ids, [&](NodeId id) {
        if (!level[id].mesh() && isGroup(level[id])) {
            domains.push_back(id);
            return true;
        }
        if (lacksOwnPivot(level, id)) {
            centrePivot(level, id);
        }
        return false;
    });
    return domains;
}

PropertyForm::Number transformNumber(TransformPart part, int axis) {
    const float shownPerStored = part == TransformPart::Rotation ? toDegrees(1) : 1;
    return {[=](const Level& level, const Node& node) -> std::optional<float> {
                if (part == TransformPart::Position && lacksOwnPivot(level, node.id)) {
                    return (worldTransform(level, node.parent).inverse() * pivotOf(level, node.id))[axis];
                }
                const Vec3* stored = transformPart(node, part);
                return stored ? std::optional((*stored)[axis] * shownPerStored) : std::nullopt;
            },
            [=](Edit& edit, NodeIds ids, const std::function<float(NodeId)>& valueFor) {
                for (const NodeId id : takePivotlessDomains(edit.level, ids)) {
                    const Vec3 shift = Vec3::Unit(axis) * (valueFor(id) - pivotOf(edit.level, id)[axis]);
                    transformNodes(edit.level, std::array{id}, Affine(Eigen::Translation3f(shift)));
                }
                setTransformPart(edit.level, ids, part, axis, [&](NodeId id) {
                    return part == TransformPart::Rotation ? toRadians(valueFor(id)) : valueFor(id);
                });
            }};
}

PropertyForm::Number groupSizeNumber(int axis) {
    return PropertyForm::eachNode(
        [axis](const Level& level, const Node& node) {
            return isGroup(node) || isMereParent(node) ? std::optional(groupSize(level, node.id)[axis]) : std::nullopt;
        },
        [axis](Level& level, NodeId id, float size) { setGroupSize(level, id, axis, size); });
}

void addTransform(Inspector& inspector) {
    PropertyForm& form = inspector.addSection(Tr::tr("Transform"), 10);
    const auto add = [&](const QString& label, TransformPart part, double dragStep) {
        form.addNumbers(label, {transformNumber(part, 0), transformNumber(part, 1), transformNumber(part, 2)},
                        dragStep);
    };
    add(Tr::tr("Position"), TransformPart::Position, 2);
    add(Tr::tr("Rotation"), TransformPart::Rotation, 0.5);
    add(Tr::tr("Scale"), TransformPart::Scale, 0.01);
    form.addNumbers(Tr::tr("Overall size"), {groupSizeNumber(0), groupSizeNumber(1), groupSizeNumber(2)}, 2);
    form.addVector(
        Tr::tr("Box size"),
        [](const Level&, const Node& node) {
            return node.kind() == NodeKind::Trigger ? std::optional<Vec3>(localBounds(node).sizes()) : std::nullopt;
        },
        [](Level& level, NodeId id, const Vec3& size) {
            Box3& extent = level.edit(id).as<plb::Trigger>()->extent;
            const Vec3 growth = (size.cwiseMax(0) - extent.sizes()) / 2;
            extent = {extent.min() - growth, extent.max() + growth};
        },
        2);
}

void addScript(Inspector& inspector) {
    PropertyForm& form = inspector.addSection(Tr::tr("Script"), 30);
    form.addText(
        Tr::tr("Class"),
        [](const Level&, const Node& node) {
            return scriptClassOf(node) ? std::optional(*scriptClassOf(node)) : std::nullopt;
        },
        [](Level& level, NodeId id, const QString& text) {
            const QString name = storableText(text.trimmed());
            if (auto* mesh = level.edit(id).mesh()) {
                mesh->scriptClass = name;
                const bool scripted = !name.isEmpty() || !mesh->editVars.text.isEmpty();
                mesh->flags =
                    (mesh->flags & ~plb::MeshBody::hasScriptFlag) | (scripted ? plb::MeshBody::hasScriptFlag : 0);
            } else {
                level.edit(id).as<plb::Entity>()->scriptClass = name;
            }
        });
}

void addLight(Inspector& inspector) {
    PropertyForm& form = inspector.addSection(Tr::tr("Light"), 31);
    form.addColour(Tr::tr("Colour"), memberOf(&plb::Light::colour), [](Level& level, NodeId id, const Vec3& colour) {
        level.edit(id).as<plb::Light>()->colour = colour;
    });
    form.addVector(
        Tr::tr("Direction"),
        [](const Level&, const Node& node) {
            const auto* light = node.as<plb::Light>();
            return light && light->hasDirection() ? std::optional(light->direction) : std::nullopt;
        },
        [](Level& level, NodeId id, const Vec3& direction) { level.edit(id).as<plb::Light>()->direction = direction; },
        0.01);
}

void addMaterialFlags(Inspector& inspector) {
    namespace flag = plb::material_flag;
    // Skinned and Strip say how the geometry is stored, so they are not offered.
    const std::vector<std::pair<u32, QString>> flags{{flag::doubleSided, Tr::tr("Double-sided")},
                                                     {flag::alpha, Tr::tr("Alpha")},
                                                     {flag::binaryAlpha, Tr::tr("Binary alpha (cut-out)")},
                                                     {flag::transparent, Tr::tr("Transparent")},
                                                     {flag::additive, Tr::tr("Additive")},
                                                     {flag::decal, Tr::tr("Decal")},
                                                     {flag::incandescent, Tr::tr("Incandescent")},
                                                     {flag::selfIlluminated, Tr::tr("Self-illuminated")},
                                                     {flag::vertexColours, Tr::tr("Vertex colours")},
                                                     {flag::vertexAlpha, Tr::tr("Vertex alpha")},
                                                     {flag::edgeAlpha, Tr::tr("Edge alpha")},
                                                     {flag::inverseEdgeAlpha, Tr::tr("Inverse edge alpha")},
                                                     {flag::billboard, Tr::tr("Billboard")},
                                                     {flag::distortion, Tr::tr("Distortion")},
                                                     {flag::fresnel, Tr::tr("Fresnel")},
                                                     {flag::glareOnly, Tr::tr("Glare only")},
                                                     {flag::perPixelLighting, Tr::tr("Per-pixel lighting")},
                                                     {flag::cancelsTransparency, Tr::tr("Cancels transparency")},
                                                     {flag::lightmap, Tr::tr("Lightmap")},
                                                     {flag::bump, Tr::tr("Bump")},
                                                     {flag::specular, Tr::tr("Specular")},
                                                     {flag::detail, Tr::tr("Detail")}};
    PropertyForm& form = inspector.addSection(Tr::tr("Material flags"), 80, false);
    for (const auto& [bit, name] : flags) {
        const auto has = [bit = bit](const Shared<plb::Fragment>& fragment) { return fragment->material.has(bit); };
        form.addCheck(
            name,
            [has](const Level&, const Node& node) {
                const Fragments* fragments = node.mesh() ? &node.mesh()->fragments : nullptr;
                return fragments && !fragments->empty()
                           ? std::optional(std::any_of(fragments->begin(), fragments->end(), has))
                           : std::nullopt;
            },
            [has, bit = bit](Level& level, NodeId id, bool on) {
                for (auto& fragment : level.edit(id).mesh()->fragments) {
                    if (has(fragment) != on) {
                        fragment.edit().material.flags ^= bit;
                    }
                }
            });
    }
}

} // namespace

void installRecordProperties(Workspace& workspace) {
    addIdentity(workspace);
    addTransform(workspace.inspector());
    addScript(workspace.inspector());
    addLight(workspace.inspector());
    addMaterialFlags(workspace.inspector());
}

} // namespace psy
