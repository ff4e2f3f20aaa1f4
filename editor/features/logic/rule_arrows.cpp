#include "editor/features/logic/rule_arrows.h"

#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/logic/logic_features.h"
#include "editor/features/logic/rule_commands.h"
#include "editor/shell/workspace.h"

namespace psy {
namespace {

constexpr QColor arrowColour(255, 244, 200);

/// Where arrows meet each node. A group's takes a walk to find, so they are kept until the level changes.
class ArrowEnds {
public:
    explicit ArrowEnds(Document& document) : m_views(document.state<Views>()) {
        QObject::connect(&m_views, &Views::nodesChanged, &m_listener, [this] { m_known.clear(); });
    }

    /// Nothing for a node that is not shown.
    std::optional<Vec3> at(NodeId id) {
        const auto known = m_known.constFind(id);
        return known != m_known.cend() ? *known : *m_known.insert(id, find(id));
    }

private:
    std::optional<Vec3> find(NodeId id) const {
        const PlacedScene& scene = m_views.scene();
        if (!scene.level().find(id) || !scene[id].shown) {
            return {};
        }
        const Box3 bounds = scene[id].bounds.isEmpty() ? worldBounds(scene.level(), std::array{id}) : scene[id].bounds;
        return markerPosition(scene[id]).value_or(bounds.isEmpty() ? Vec3(scene[id].world.translation())
                                                                   : Vec3(bounds.center()));
    }

    Views& m_views;
    QHash<NodeId, std::optional<Vec3>> m_known;
    QObject m_listener;
};

QString linkLabel(const RuleIndex& index, const RuleIndex::Link& link) {
    constexpr std::size_t mostLines = 3;
    constexpr qsizetype mostLetters = 40;
    QStringList lines;
    for (const RuleIndex::Use& use : std::span(link.uses).first(std::min(link.uses.size(), mostLines))) {
        const Rule& rule = index.rule(use.rule);
        QString line = Tr::tr(kindOf(rule.event).label);
        if (use.action) {
            Action action = rule.actions[*use.action];
            action.targets = {{link.to}};
            line = describeAction(index.level(), action);
        }
        lines.append(line.size() > mostLetters ? line.left(mostLetters) + "…" : line);
    }
    lines.removeDuplicates();
    return lines.join('\n') + (link.uses.size() > mostLines ? " …" : "");
}

void sketchArrow(Sketch& sketch, const RuleArrow& arrow) {
    // It stops short of the icons at its ends.
    constexpr float gapPixels = 13;
    const Camera& camera = sketch.camera();
    const QColor colour = withAlpha(arrowColour, arrow.isOfSelection ? 255 : 125);
    const float head = arrow.isOfSelection ? 13 : 9;
    const auto ends = camera.projectSegment(arrow.from, arrow.to);
    if (!ends || !(((*ends)[1] - (*ends)[0]).norm() > 2 * gapPixels + head)) {
        return;
    }
    const Vec2 along = ((*ends)[1] - (*ends)[0]).normalized();
    const auto shifted = [&](const Vec3& end, float pixels) {
        const auto pixel = camera.project(end);
        return pixel ? camera.unproject(*pixel + along * pixels, end) : end;
    };
    sketch.line(shifted(arrow.from, gapPixels), shifted(arrow.to, -gapPixels - head), colour,
                arrow.isOfSelection ? 2 : 1.2F, arrow.acts ? Qt::SolidLine : Qt::DashLine);
    if (const auto end = camera.project(arrow.to); end && end->norm() < 2 * camera.size.norm()) {
        const Vec2 tip = *end - along * gapPixels;
        const Vec2 side = Vec2(-along.y(), along.x()) * head * 0.42F;
        sketch.polygon(std::array<Vec2, 3>{tip, tip - along * head + side, tip - along * head - side}, colour,
                       QColor(0, 0, 0, colour.alpha() / 3));
    }
}

} // namespace

std::vector<RuleArrow> ruleArrows(const Views& views, const Camera& camera) {
    constexpr std::size_t mostArrows = 120;
    constexpr std::size_t mostLabels = 16;
    const auto index = ruleIndexOf(views.document());
    if (index->links().empty()) {
        return {};
    }
    struct Seen {
        bool isOther;
        float distance;
        const RuleIndex::Link* link;
    };
    auto& ends = views.document().state<ArrowEnds>();
    const QSet<NodeId> selected(views.content().selected.begin(), views.content().selected.end());
    const auto ownerIsSelected = [&](const RuleIndex::Use& use) {
        return selected.contains(index->places()[use.rule].owner);
    };
    const Frustum frustum = Frustum(camera).cutBy(views.section());
    const Vec3 eye = camera.eye();
    std::vector<Seen> seen;
    for (const RuleIndex::Link& link : index->links()) {
        const auto from = ends.at(link.from);
        const auto to = ends.at(link.to);
        if (from && to && from->allFinite() && to->allFinite() && frustum.mayTouch(Box3(*from).extend(*to))) {
            const bool isOfSelection = selected.contains(link.from) || selected.contains(link.to) ||
                                       std::ranges::any_of(link.uses, ownerIsSelected);
            seen.push_back({!isOfSelection, std::min((*from - eye).squaredNorm(), (*to - eye).squaredNorm()), &link});
        }
    }
    const auto last = seen.begin() + static_cast<std::ptrdiff_t>(std::min(seen.size(), mostArrows));
    std::ranges::partial_sort(seen, last, {},
                              [](const Seen& each) { return std::tuple(each.isOther, each.distance, each.link); });
    std::vector<RuleArrow> arrows;
    for (auto each = seen.begin(); each != last; ++each) {
        const RuleIndex::Link& link = *each->link;
        const bool acts = std::ranges::any_of(
            link.uses, [&](const RuleIndex::Use& use) { return use.action && index->rule(use.rule).isOn; });
        arrows.push_back({*ends.at(link.from), *ends.at(link.to), !each->isOther, acts,
                          !each->isOther && arrows.size() < mostLabels ? linkLabel(*index, link) : QString()});
    }
    std::ranges::reverse(arrows);
    return arrows;
}

void addRuleArrows(Workspace& workspace) {
    const QAction* shown = workspace.actions().addToggle({"show.links", Tr::tr("Rule Arrows"), Menu::Show}, true,
                                                         [&workspace](bool) { workspace.views().resketch(); });
    workspace.addSketcher([&workspace, shown](Sketch& sketch) {
        if (!shown->isChecked()) {
            return;
        }
        const std::vector<RuleArrow> arrows = ruleArrows(workspace.views(), sketch.camera());
        for (const RuleArrow& arrow : arrows) {
            sketchArrow(sketch, arrow);
        }
        for (const RuleArrow& arrow : arrows) {
            if (!arrow.label.isEmpty()) {
                // Past the middle, so that the labels of two opposite arrows are apart.
                sketch.label(Vec3(arrow.from + (arrow.to - arrow.from) * 0.62F), arrow.label, arrowColour);
            }
        }
    });
}

} // namespace psy
