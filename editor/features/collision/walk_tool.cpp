#include "editor/features/collision/walk_tool.h"

#include "core/base/tr.h"
#include "editor/features/collision/collision_state.h"
#include "editor/features/collision/legend.h"
#include "editor/features/collision/palette.h"
#include "editor/features/game/entity_models.h"

namespace psy {
namespace {

const QString figureOverlayName = "collision.6.figure";

} // namespace

WalkTool::WalkTool(Document& document) : RazTool(document), m_trees(document.state<ShownTrees>()) {
    const auto follow = [this] {
        if (m_world && m_trees.isReady()) {
            *m_world = currentWorld();
        }
    };
    connect(&m_trees, &ShownTrees::changed, this, follow);
    connect(&document.state<LoadedProps>(), &LoadedProps::changed, this, follow);
}

CollisionWorld WalkTool::currentWorld() const {
    return worldWithProps(m_trees.level(), m_views.document().state<LoadedProps>().models);
}

void WalkTool::begin(From from) {
    m_trees.whenReady([this, start = findStart(from)] {
        m_trees.use(this, true);
        m_start = start;
        m_world = std::make_unique<CollisionWorld>(currentWorld());
        m_falls = 0;
        putAtStart();
        takeOver();
    });
}

void WalkTool::putAtStart() {
    m_walker =
        std::make_unique<Walker>(*m_world, m_start.translation(), m_views.document().state<CollisionState>().walk);
    m_walker->turnTo(m_start.linear().col(2));
    m_hasStood = false;
    showFigure();
}

void WalkTool::command(const KeyInput& key) {
    if (isRestartKey(key)) {
        putAtStart();
        catchUp();
    }
}

void WalkTool::end() {
    m_walker.reset();
    m_world.reset();
    m_trees.use(this, false);
    m_views.setOverlay(figureOverlayName, {});
}

bool WalkTool::step(const Walker::Input& input, float seconds) {
    if (m_walker->isLost()) {
        return false;
    }
    m_walker->advance(input, seconds);
    m_hasStood = m_hasStood || m_walker->ground();
    m_trail.extend(*m_walker);
    if (!m_walker->isLost()) {
        return true;
    }
    m_trail.markFall();
    ++m_falls;
    // A start over a hole would fall for ever.
    if (m_hasStood) {
        putAtStart();
        catchUp();
    }
    return false;
}

void WalkTool::showFrame() {
    if ((m_walker->feet() - m_shownFeet).norm() > 0.01F) {
        showFigure();
    }
    if (const QString state = stateEntry().second; std::exchange(m_shownState, state) != state) {
        m_views.resketch();
    }
}

void WalkTool::showFigure() {
    m_shownFeet = m_walker->feet();
    m_views.setOverlay(figureOverlayName, figure());
}

std::pair<Rgba, QString> WalkTool::stateEntry() const {
    if (const auto& ground = m_walker->ground()) {
        return {trailOnGround,
                Tr::tr("On a slope of %1°").arg(qRound(toDegrees(std::acos(std::min(ground->normal.y(), 1.0F)))))};
    }
    if (m_walker->isLost()) {
        return {palette::fault, Tr::tr("There is no floor below the start")};
    }
    return {trailInAir, m_walker->isSliding() ? Tr::tr("Sliding: too steep") : Tr::tr("In the air")};
}

void WalkTool::sketch(Sketch& sketch) const {
    if (!m_walker) {
        return;
    }
    LegendGroup readout{Tr::tr("Walking · Escape to stop")};
    const auto [colour, state] = stateEntry();
    readout.entries.push_back({colour, state});
    const Vec3& feet = m_walker->feet();
    readout.entries.push_back(
        {Rgba{}, QString("X %1   Y %2   Z %3").arg(qRound(feet.x())).arg(qRound(feet.y())).arg(qRound(feet.z()))});
    if (m_falls > 0) {
        readout.entries.push_back({palette::fault, Tr::tr("Falls out of the level: %1").arg(m_falls)});
    }
    sketchLegend(sketch, {readout}, Qt::AlignHCenter);
}

QString WalkTool::hint() const {
    return Tr::tr("Keys at W A S D, or arrows: run · Space: jump · Shift: slowly · Drag, or Q and E: look · R: restart "
                  "· Escape: stop");
}

} // namespace psy
