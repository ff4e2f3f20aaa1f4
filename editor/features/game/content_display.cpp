#include "core/base/tr.h"
#include "editor/features/game/content_overlays.h"
#include "editor/features/game/game_features.h"
#include "editor/tools/markers.h"

#include <QPainter>

namespace psy {
namespace {

constexpr int contentMenuGroup = 4;

/// A toggle for an overlay that is made afresh from the scene whenever that changes.
QAction* addSceneOverlay(Workspace& workspace, const Command& command, OverlayMesh (*make)(const PlacedScene&),
                         OverlayItem::Depth depth) {
    const auto show = [&workspace, name = command.id, make, depth](bool on) {
        Views& views = workspace.views();
        views.setOverlay(name, on ? Overlay{{.mesh = make(views.scene()), .depth = depth}} : Overlay());
    };
    QAction* action = workspace.actions().addToggle(command, false, show);
    workspace.follow(&Views::nodesChanged, action, [action, show] { show(action->isChecked()); });
    return action;
}

QAction* addSkeletonOverlay(Workspace& workspace) {
    const auto show = [&workspace](bool on) {
        Views& views = workspace.views();
        views.setOverlay("show.skeletons", on ? Overlay{{.mesh = skeletonMesh(views.content().source),
                                                         .depth = OverlayItem::Depth::OnTop}}
                                              : Overlay());
        if (on) {
            views.resketch();
        }
    };
    QAction* action = workspace.actions().addToggle(
        {"show.skeletons", Tr::tr("S&keletons"), Menu::Show, contentMenuGroup}, false, show);
    const auto showAgain = [action, show] { show(action->isChecked()); };
    workspace.follow(&Views::nodesChanged, action, showAgain);
    workspace.follow(&Views::posesChanged, action, showAgain);
    workspace.follow(&Views::everythingChanged, action, showAgain);
    return action;
}

struct NameTag {
    Vec3 at;
    QString text;
    Rgba colour;
    bool isSingledOut = false;
};

/// Those singled out and then the nearest, leaving out the distant and any that would cover one before it.
void sketchNameTags(Sketch& sketch, std::vector<NameTag> tags) {
    constexpr std::size_t mostDrawn = 40;
    constexpr std::size_t mostTried = 400;
    constexpr int iconClearance = 12;
    constexpr float mostUnitsPerPixel = 7.5F; // Raz is then 20 pixels tall.
    const Camera& camera = sketch.camera();
    const QRectF view(QPointF(), toPoint(camera.size));
    std::erase_if(tags, [&](const NameTag& tag) {
        const std::optional<Vec2> pixel = camera.project(tag.at);
        return tag.text.isEmpty() || !pixel || !pixel->allFinite() || !view.contains(toPoint(*pixel)) ||
               (!tag.isSingledOut && camera.unitsPerPixel(tag.at) > mostUnitsPerPixel);
    });
    const Vec3 eye = camera.eye();
    std::ranges::stable_sort(tags, {},
                             [&](const NameTag& tag) { return tag.isSingledOut ? 0 : (tag.at - eye).squaredNorm(); });
    const QFontMetricsF metrics(sketch.painter().font());
    std::vector<QRectF> taken;
    for (std::size_t index = 0; index < std::min(tags.size(), mostTried) && taken.size() < mostDrawn; ++index) {
        const NameTag& tag = tags[index];
        const QString text = tag.text.left(60);
        QRectF plate(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 6);
        plate.moveCenter(toPoint(*camera.project(tag.at)) - QPointF(0, iconClearance + plate.height() / 2));
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(plate); })) {
            taken.push_back(plate);
            sketch.label(toPixel(plate.topLeft()), text, toColour(tag.colour));
        }
    }
}

std::vector<NameTag> nameTags(Workspace& workspace, bool ofEntities, bool ofJoints) {
    std::vector<NameTag> tags;
    const PlacedScene& scene = workspace.views().scene();
    const Document& document = workspace.document();
    const NodeIds& hovered = workspace.views().content().hovered;
    for (const NodeId id : workspace.views().markedNodes()) {
        const Node& node = *scene[id].node;
        if (ofEntities && scene[id].shown && node.kind() == NodeKind::Entity) {
            const bool isSelected = document.isSelected(id);
            tags.push_back({scene[id].world.translation(), node.name(),
                            isSelected ? selectionColour : kindColour(node.kind()),
                            isSelected || (!hovered.empty() && hovered.front() == id)});
        }
    }
    if (const Node* active = document.activeNode(); ofJoints && active && scene[active->id].shown) {
        for (const PlacedJoint& joint : placedJoints(workspace.views().content().source, active->id)) {
            tags.push_back({joint.position, joint.name, {255, 240, 200, 255}});
        }
    }
    std::erase_if(tags, [&](const NameTag& tag) { return !workspace.views().section().keeps(tag.at); });
    return tags;
}

/// Follows the camera from cell to cell of the visibility tree.
class VisibilityDisplay : public QObject {
public:
    explicit VisibilityDisplay(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
        m_toggle =
            workspace.actions().addToggle({"show.visibility", Tr::tr("&Visibility Tree"), Menu::Show, contentMenuGroup},
                                          false, [this](bool) { reset(); });
        workspace.follow(&Document::committedChanged, this, [this] { reset(); });
        workspace.follow(&Views::cameraChanged, this, [this] { followCamera(false); });
        workspace.documents().forEach(this, [this](Document& document) {
            document.state<Views>().addLegend([this](Sketch& sketch) {
                if (m_cells && sketch.isActiveView()) {
                    sketch.label(Vec2(10, sketch.camera().size.y()), legend());
                }
            });
        });
    }

private:
    void reset() {
        m_cells.reset();
        m_workspace.views().setOverlay("show.visibility", {});
        if (m_toggle->isChecked()) {
            m_cells.emplace(m_workspace.document().committed());
            followCamera(true);
        }
    }

    void followCamera(bool always) {
        if (!m_cells) {
            return;
        }
        const Camera& camera = m_workspace.views().camera();
        std::optional<u32> leaf = camera.perspective > 0 ? m_cells->leafAt(camera.eye()) : std::nullopt;
        m_usesPivot = !leaf;
        leaf = leaf ? leaf : m_cells->leafAt(camera.pivot);
        if (std::exchange(m_leaf, leaf) != leaf || always) {
            m_workspace.views().setOverlay("show.visibility",
                                           {{.mesh = m_cells->mesh(leaf), .depth = OverlayItem::Depth::XRay}});
        }
    }

    QString legend() const {
        const plb::SceneBody& scene = m_workspace.document().committed().scene;
        if (!scene.hasVisibility()) {
            return Tr::tr("This level has no visibility tree.");
        }
        if (!m_leaf) {
            return Tr::tr("The camera is in no cell of the visibility tree.");
        }
        return (m_usesPivot ? Tr::tr("The camera's pivot is in cell %1, which sees %2 of %3 (blue).")
                            : Tr::tr("The camera is in cell %1, which sees %2 of %3 (blue)."))
            .arg(*m_leaf)
            .arg(m_cells->seenFrom(*m_leaf).size())
            .arg(scene.visibility->octree.leafCount);
    }

    Workspace& m_workspace;
    QAction* m_toggle;
    std::optional<VisibilityCells> m_cells;
    std::optional<u32> m_leaf;
    bool m_usesPivot = false;
};

} // namespace

void installContentDisplay(Workspace& workspace) {
    using Depth = OverlayItem::Depth;
    QAction* names =
        workspace.actions().addToggle({"show.entityNames", Tr::tr("Entity &Names"), Menu::Show, contentMenuGroup}, true,
                                      [&workspace](bool) { workspace.views().resketch(); });
    QAction* skeletons = addSkeletonOverlay(workspace);
    workspace.addSketcher([&workspace, names, skeletons](Sketch& sketch) {
        if (names->isChecked() || skeletons->isChecked()) {
            sketchNameTags(sketch, nameTags(workspace, names->isChecked(), skeletons->isChecked()));
        }
    });
    const auto bounds = [](const char* id, const QString& text) {
        return Command{
            .id = id, .text = text, .menu = Menu::Show, .group = contentMenuGroup, .submenu = Tr::tr("Stored &Bounds")};
    };
    addSceneOverlay(workspace, bounds("show.domainBounds", Tr::tr("&Domains")), domainBoundsMesh, Depth::XRay);
    addSceneOverlay(workspace, bounds("show.meshBounds", Tr::tr("&Meshes")), meshBoundsMesh, Depth::Tested);
    addSceneOverlay(workspace, bounds("show.fragmentBounds", Tr::tr("&Fragments")), fragmentBoundsMesh, Depth::Tested);
    QAction* navigation =
        addSceneOverlay(workspace, {"show.navigation", Tr::tr("N&avigation Mesh"), Menu::Show, contentMenuGroup},
                        navigationMesh, Depth::Tested);
    QObject::connect(navigation, &QAction::triggered, &workspace, [&workspace](bool on) {
        if (on && workspace.document().level().scene.navigation->empty()) {
            workspace.notify({Tr::tr("This level has no navigation mesh.")});
        }
    });
    new VisibilityDisplay(workspace);
}

} // namespace psy
