#include "core/base/tr.h"
#include "core/logic/mover_way.h"
#include "editor/features/collision/controls.h"
#include "editor/features/movers/mover_rows.h"
#include "editor/features/movers/mover_section.h"
#include "editor/features/movers/stop_elements.h"
#include "editor/shell/list_rows.h"
#include "editor/tools/arithmetic.h"

#include <QAbstractButton>
#include <QListWidget>

namespace psy {
namespace {

/// The one selected node, if it is a mover that lists its stops.
NodeId moverWithStopList(const Document& document) {
    const Node* node = document.selection().size() == 1 ? document.activeNode() : nullptr;
    const Mover* mover = node && node->mesh() ? node->components.find<Mover>() : nullptr;
    return mover && !hasPlainWay(withinLimits(*mover)) ? node->id : noNode;
}

QString describeStop(const Mover& mover, int number) {
    const MoverStop stop = mover.stop(number);
    QStringList parts{Tr::tr("Stop #%1").arg(number),
                      Tr::tr("%1 m further")
                          .arg(formatNumber((stop.offset - mover.stop(number - 1).offset).norm() / unitsPerMetre, 1))};
    if (stop.pauseSeconds > 0) {
        parts.append(Tr::tr("waits %1 s").arg(formatNumber(stop.pauseSeconds, 2)));
    }
    return parts.join(" · ");
}

void addStopList(Workspace& workspace, PropertyForm& form) {
    auto* list = new QListWidget;
    list->setObjectName("moverStops");
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto select = [&workspace, list] {
        Document& document = workspace.document();
        if (const NodeId id = moverWithStopList(document); id != noNode && list->currentRow() >= 0) {
            const Selection wanted = stopSelection(id, static_cast<u32>(list->currentRow() + 1));
            document.select(wanted.nodes, wanted.elements);
        }
    };
    QObject::connect(list, &QListWidget::currentRowChanged, list, select);
    QObject::connect(list, &QListWidget::itemPressed, list, select);
    form.addRow({}, list, [&workspace, list] {
        const Document& document = workspace.document();
        const NodeId id = moverWithStopList(document);
        if (id == noNode) {
            return false;
        }
        const Mover mover = withinLimits(document.level()[id].components.get<Mover>());
        QStringList texts;
        for (int number = 1; number <= std::ssize(mover.stops); ++number) {
            texts.append(describeStop(mover, number));
        }
        showListRows(*list, texts, currentStop(document.level(), id, document.shownSelection().elements) - 1);
        return true;
    });
}

} // namespace

void addStopRows(Workspace& workspace, PropertyForm& form) {
    const auto isListed = [&workspace] { return moverWithStopList(workspace.document()) != noNode; };
    form.addRow({}, headingLabel(Tr::tr("Stops")), isListed);
    addStopList(workspace, form);
    form.addRow({},
                rowOf({commandButton(workspace, "mover.addStop", Tr::tr("Add")),
                       commandButton(workspace, "mover.insertStop", Tr::tr("Insert")),
                       commandButton(workspace, "mover.removeStop", Tr::tr("Remove"))}),
                isListed);
    QAbstractButton* byClicks = commandButton(workspace, "mover.addStops");
    form.addRow({}, byClicks, [&workspace, isListed] {
        return isListed() && workspace.document().activeNode()->components.get<Mover>().kind == Mover::Kind::Platform;
    });

    // 0 while there is no list, which no row applies to.
    const auto stop = [&workspace] {
        const Document& document = workspace.document();
        const NodeId id = moverWithStopList(document);
        return id == noNode ? 0 : currentStop(document.level(), id, document.shownSelection().elements);
    };
    const MoverTest any = [](const Mover&) { return true; };
    const auto offset = [=](int axis) -> PropertyForm::Live<PropertyForm::Number> {
        return [=] { return stopOffsetNumber(any, stop(), axis); };
    };
    const auto member = [=](float MoverStop::*field,
                            const MoverTest& applies) -> PropertyForm::Live<PropertyForm::Number> {
        return [=] {
            const int number = stop();
            const auto property = moverProperty<float>(
                [=](const Mover& mover) { return number >= 1 && number <= std::ssize(mover.stops) && applies(mover); },
                [=](Mover& mover) -> float& { return mover.stops[number - 1].*field; });
            return PropertyForm::eachNode(property.get, property.set);
        };
    };
    form.addLiveNumbers(Tr::tr("From start"), {offset(0), offset(1), offset(2)});
    form.addLiveNumbers(Tr::tr("Turned by (°)"),
                        {member(&MoverStop::turnDegrees,
                                [](const Mover& mover) { return mover.kind != Mover::Kind::Lift || turns(mover); })},
                        0.5);
    form.addLiveNumbers(Tr::tr("Waits here (s)"), {member(&MoverStop::pauseSeconds, any)}, 0.02);
}

} // namespace psy
