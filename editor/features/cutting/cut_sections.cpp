#include "core/author/cutting/cutters.h"
#include "core/author/cutting/dug_terrain.h"
#include "core/author/mesh_source.h"
#include "core/base/tr.h"
#include "editor/features/components/reference_row.h"
#include "editor/features/cutting/cut_commands.h"
#include "editor/shell/inspector.h"
#include "editor/shell/theme.h"

#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

const Node* onlySelected(Workspace& workspace) {
    return workspace.document().selection().size() == 1 ? workspace.document().activeNode() : nullptr;
}

QString whatItCuts(const Node& cutter) {
    if (!isClosed(sourceOf(cutter).mesh)) {
        return Tr::tr("It cuts nothing, because it is not a closed solid.");
    }
    return cutter.components.get<Cutter>().only.empty()
               ? Tr::tr("Cuts every solid that it touches, unless that moves or lies wholly inside it.")
               : Tr::tr("Cuts only the chosen objects.");
}

void addCutterSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Cutter"), 22);
    QLabel* summary = plainLabel();
    summary->setObjectName("cutterSummary");
    form.addRow({}, summary, [&workspace, summary] {
        const Node* node = onlySelected(workspace);
        if (isCutter(node)) {
            summary->setText(whatItCuts(*node));
        }
        return isCutter(node);
    });
    const auto applies = [](const Node& node) { return isCutter(&node); };
    addReferenceRow(workspace, form, Tr::tr("Cuts only"), {&componentType<Cutter>(), 0}, applies);
    addReferenceRow(workspace, form, Tr::tr("Spares"), {&componentType<Cutter>(), 1}, applies);
    const auto addSides = [&](const QString& label, bool Cutter::*isOwn) {
        form.addChoice(
            label, {Tr::tr("As what it cuts"), Tr::tr("The cutter's own")},
            [isOwn](const Level&, const Node& node) {
                return isCutter(&node) ? std::optional<int>(node.components.find<Cutter>()->*isOwn) : std::nullopt;
            },
            [isOwn](Level& level, NodeId id, const int& choice) {
                Cutter cutter = level[id].components.get<Cutter>();
                cutter.*isOwn = choice == 1;
                level.edit(id).components.set(cutter);
            });
    };
    addSides(Tr::tr("Look of sides"), &Cutter::hasOwnLook);
    addSides(Tr::tr("Ground of sides"), &Cutter::hasOwnGround);
}

QString linksTo(const Level& level, NodeIds cutters) {
    constexpr std::size_t mostNamed = 12;
    std::erase_if(cutters, [&](NodeId id) { return !level.find(id); });
    QStringList links;
    for (const NodeId id : std::span(cutters).first(std::min(cutters.size(), mostNamed))) {
        links.append(QString("<a href='%1'>%2</a>").arg(QString::number(id), level[id].name().toHtmlEscaped()));
    }
    return links.join(", ") + (cutters.size() > mostNamed ? QString(", … (%1)").arg(cutters.size()) : QString());
}

void addCutsSection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Cuts"), 22);
    QLabel* cutBy = plainLabel();
    cutBy->setObjectName("cutBy");
    cutBy->setTextFormat(Qt::RichText);
    cutBy->setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    QObject::connect(cutBy, &QLabel::linkActivated, cutBy,
                     [&workspace](const QString& id) { workspace.document().select({id.toUInt()}); });
    const auto cutters = [&workspace] {
        const Node* node = onlySelected(workspace);
        return node ? cuttersOf(*node) : NodeIds();
    };
    form.addRow(Tr::tr("Cut by"), cutBy, [&workspace, cutBy, cutters] {
        cutBy->setText(linksTo(workspace.document().level(), cutters()));
        return !cutBy->text().isEmpty();
    });
    form.addCheck(
        Tr::tr("Never cut"),
        [](const Level&, const Node& node) {
            const bool isSpared = node.components.has<NeverCut>();
            return isSpared || !cuttersOf(node).empty() ? std::optional(isSpared) : std::nullopt;
        },
        [](Level& level, NodeId id, const bool& isSpared) {
            Components& components = level.edit(id).components;
            isSpared ? components.set(NeverCut()) : components.remove<NeverCut>();
        });
    auto* apply = new QPushButton(Tr::tr("Apply Cuts"));
    QObject::connect(apply, &QPushButton::clicked, apply,
                     [&workspace] { workspace.actions().find("cut.apply")->trigger(); });
    form.addRow({}, apply, [&workspace, cutters] {
        return !cutters().empty() || (onlySelected(workspace) && isDugTerrain(*onlySelected(workspace)));
    });
}

} // namespace

void installCutSections(Workspace& workspace) {
    addCutterSection(workspace);
    addCutsSection(workspace);
}

} // namespace psy
