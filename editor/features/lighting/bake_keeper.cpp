#include "editor/features/lighting/bake_keeper.h"

#include "core/base/tr.h"
#include "core/lighting/bake.h"
#include "core/lighting/bake_settings.h"

#include <QScopedValueRollback>

namespace psy {
namespace {

constexpr int pauseAfterEditMs = 250;
/// A level that takes longer is not baked again after every change, unless the user says so once more.
constexpr qint64 quickBakeMs = 5000;

bool isLightingOn(const Level& level) {
    return level.components.get<Lighting>().enabled;
}

} // namespace

BakeKeeper::BakeKeeper(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &BakeKeeper::update);
    connect(&document, &Document::committedChanged, this, &BakeKeeper::followLevel);
    connect(&document, &Document::replaced, this, [this] {
        // A new level is blocked out in plain light until the first Bake.
        m_shown = false;
        m_requested = !m_document.source().isEmpty() && isLightingOn(m_document.committed());
        update();
    });
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        cancel();
        Q_EMIT failed(message);
    });
}

void BakeKeeper::setFollowsEdits(bool follows) {
    m_followsEdits = follows;
    update();
}

void BakeKeeper::bake() {
    m_document.edit(Tr::tr("Turn On Baked Light"), [](Edit& edit) {
        if (auto lighting = edit.level.components.get<Lighting>(); !std::exchange(lighting.enabled, true)) {
            edit.level.components.set(lighting);
        }
    });
    m_requested = true;
    update();
}

void BakeKeeper::cancel() {
    m_job.cancel();
    m_pause.stop();
    m_requested = false;
    if (m_state == State::Baking) {
        setState(m_document.committed().bakeStamp == 0 ? State::NotShown : State::OutOfDate);
    }
}

void BakeKeeper::followLevel() {
    if (!m_adopting) {
        m_job.cancel();
        m_pause.start(pauseAfterEditMs);
    }
}

void BakeKeeper::update() {
    m_pause.stop();
    m_job.cancel();
    Level level = m_document.committed();
    if (!isLightingOn(level)) {
        m_requested = false;
        if (level.bakeStamp != 0) {
            clearBake(level);
            adopt(level);
        }
        setState(State::Off);
    } else if (m_requested || (m_shown && m_followsEdits)) {
        m_clock.start();
        m_job.start(
            [level](const Progress& progress) {
                Level baked = level;
                bakeLight(baked, progress);
                return baked;
            },
            [this](Level baked) {
                m_followsEdits = m_followsEdits && (m_shown || m_clock.elapsed() < quickBakeMs);
                m_requested = false;
                m_shown = true;
                adopt(std::move(baked));
                setState(State::UpToDate);
            });
        setState(State::Baking);
    } else if (level.bakeStamp == 0) {
        setState(State::NotShown);
    } else {
        m_job.start([level](const Progress&) { return isBakeUpToDate(level); },
                    [this](bool upToDate) { setState(upToDate ? State::UpToDate : State::OutOfDate); });
    }
}

void BakeKeeper::adopt(Level baked) {
    const std::size_t previous = m_document.committed().bakeStamp;
    if (baked.isSameAs(m_document.committed()) && baked.bakeStamp == previous) {
        return;
    }
    // Were each undo step to keep a bake of its own, the history would grow by a level with every edit.
    const auto& steps = m_document.history().steps();
    for (std::size_t position = 0; position < steps.size() && m_followsEdits; ++position) {
        if (const std::size_t stamp = steps[position].level.bakeStamp; stamp != 0 && stamp != previous) {
            Level old = steps[position].level;
            clearBake(old);
            m_document.replaceDerivedAt(position, std::move(old));
        }
    }
    const QScopedValueRollback adopting(m_adopting, true);
    m_document.replaceDerived(std::move(baked));
}

void BakeKeeper::setState(State state) {
    m_state = state;
    Q_EMIT changed();
}

} // namespace psy
