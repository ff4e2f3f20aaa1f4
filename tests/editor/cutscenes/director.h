#pragma once

#include "editor/features/cutscenes/cutscene_panel.h"
#include "editor/features/cutscenes/scene_handles.h"
#include "tests/editor/cutscenes/timeline_hand.h"
#include "tests/editor/logic/rules_driver.h"

#include <QAbstractButton>

namespace psy::test {

/// Edits the open cutscene as a designer does, by pointer and keys. It holds the document's clock.
class Director {
public:
    explicit Director(Driver& driver)
        : rows(driver), hand(driver.document().state<CutscenePanel>(driver.workspace()).canvas()), m_driver(driver) {
        driver.document().state<Clock>().hold();
    }

    CutscenePanel& panel() { return m_driver.document().state<CutscenePanel>(m_driver.workspace()); }
    OpenCutscene& open() { return m_driver.document().state<OpenCutscene>(); }
    const std::vector<Block>& blocks(int track) { return open().scene().tracks.at(track).blocks; }
    /// The first that is selected, or whose key is.
    Block selected() { return *findBlock(open().scene(), open().selectedParts().blocksConcerned().at(0)); }

    /// Clicks a button of the timeline's bar, and then that entry of its menu.
    void click(const QString& button, const QString& entry = {}) {
        QTest::mouseClick(panel().findChild<QAbstractButton*>(button), Qt::LeftButton);
        entry.isEmpty() ? m_driver.settle() : rows.chooseInMenu(entry);
    }
    void scrubTo(double seconds) { hand.click(hand.at(-1, seconds)); }
    /// Scrolls to the track first.
    QPointF at(int track, double seconds) {
        for (int step = 0; step < 20; ++step) {
            const QRect row = panel().canvas().places().rowRect(track);
            const int hiddenAbove = TimelineLayout::rulerHeight - row.top();
            if (hiddenAbove > 0 || row.bottom() > panel().canvas().height()) {
                hand.wheel(hand.at(-1, seconds), hiddenAbove > 0 ? 1 : -1, Qt::ControlModifier);
            }
        }
        return hand.at(track, seconds);
    }
    void add(int track, double seconds, const QString& entry) {
        hand.doubleClick(at(track, seconds));
        rows.chooseInMenu(entry);
    }
    void type(const QString& label, const QString& text) { rows.typeIn(rows.inspector(), label, text); }

    /// Where the first such handle is in the view. Throws if there is none.
    Vec2 grip(SceneGrip::Part part, std::optional<int> key = {}) {
        const auto& handles = m_driver.document().state<SceneHandles>();
        const std::vector<SceneGrip> grips = handles.grips(m_driver.views().camera());
        const auto found = std::ranges::find_if(
            grips, [&](const SceneGrip& each) { return each.part == part && each.key == key.value_or(each.key); });
        const std::vector<Vec2> pixels = handles.handles(m_driver.views().camera()).at(found - grips.begin()).pixels;
        return pixels[pixels.size() / 4];
    }

    RulesDriver rows;
    TimelineHand hand;

private:
    Driver& m_driver;
};

} // namespace psy::test
