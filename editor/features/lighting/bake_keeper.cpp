#include "editor/features/lighting/bake_keeper.h"

#include "core/base/tr.h"
#include "editor/tools/views.h"

namespace psy {
namespace {

constexpr int pauseAfterEditMs = 250;
/// Lets the window draw a tab before the bake takes the cores.
constexpr int pauseForFrameMs = 30;
/// Vertex light that takes longer is not baked again after every change, unless the user says so once more.
constexpr qint64 quickBakeMs = 5000;
constexpr qint64 unnoticedBakeMs = 1000;

bool isLightingOn(const Level& level) {
    return level.components.get<Lighting>().enabled;
}

bool usesLightmaps(const Level& level) {
    return level.components.get<Lighting>().kind == Lighting::Kind::Lightmap;
}

} // namespace

BakeKeeper::BakeKeeper(Document& document) : m_document(document), m_derived(document.state<DerivedData>()) {
    // A new level is blocked out in plain light until the first Bake.
    m_requested = !document.source().isEmpty() && isLightingOn(document.committed());
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &BakeKeeper::update);
    connect(&document, &Document::committedChanged, this, &BakeKeeper::followLevel);
    connect(&document, &Document::currentChanged, this, &BakeKeeper::followTab);
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        cancel();
        Q_EMIT failed(message);
    });
    update();
}

void BakeKeeper::setFollowsEdits(bool follows) {
    m_followsEdits = follows;
    update();
}

void BakeKeeper::bake() {
    const auto turnOn = [](Edit& edit) {
        if (auto lighting = edit.level.components.get<Lighting>(); !std::exchange(lighting.enabled, true)) {
            edit.level.components.set(lighting);
        }
    };
    m_document.edit(Tr::tr("Turn On Baked Light"), turnOn, Document::Repeatable::No, [this] {
        m_requested = m_wasAskedByUser = true;
        update();
    });
}

void BakeKeeper::cancel() {
    m_job.cancel();
    m_pause.stop();
    m_requested = m_wasAskedByUser = false;
    if (m_state == State::Baking) {
        setState(m_bake ? State::OutOfDate : State::NotShown);
    }
}

void BakeKeeper::followLevel() {
    if (m_state == State::Baking && !m_pause.isActive()) {
        m_lastBakeMs = std::max(m_lastBakeMs, m_clock.elapsed());
    }
    m_job.cancel();
    m_pause.start(pauseAfterEditMs);
}

void BakeKeeper::followTab() {
    if (!m_wasAskedByUser && (m_state != State::UpToDate || m_pause.isActive())) {
        m_job.cancel();
        m_pause.start(pauseForFrameMs);
    }
}

void BakeKeeper::update() {
    m_pause.stop();
    m_job.cancel();
    const Level level = m_document.committed();
    if (!isLightingOn(level)) {
        m_requested = m_wasAskedByUser = false;
        show(nullptr);
        setState(State::Off);
    } else if (!m_document.isCurrent() && !m_wasAskedByUser) {
        setState(m_bake ? State::OutOfDate : State::NotShown);
    } else if (m_requested || (m_shown && m_followsEdits)) {
        beginBake(level);
        setState(State::Baking);
    } else if (!m_shown) {
        setState(State::NotShown);
    } else {
        m_job.start([level, derived = m_derived](const Progress&) { return derived.knownBake(level); },
                    [this](const std::shared_ptr<const LightBake>& known) {
                        show(known ? known : m_bake);
                        setState(known ? State::UpToDate : State::OutOfDate);
                    });
    }
}

void BakeKeeper::beginBake(const Level& level) {
    // The old light is better than a draft, unless the new is long in coming. New settings make all of it wrong.
    const qint64 patience = level.components.get<Lighting>() == m_bakedSettings ? quickBakeMs : unnoticedBakeMs;
    const bool wantsDraft = usesLightmaps(level) && (!m_bake || m_bake->isDraft() || m_lastBakeMs > patience);
    m_clock.start();
    const auto firstPicture = [level, wantsDraft, derived = m_derived](const Progress& progress) {
        const std::shared_ptr<const LightBake> finished = derived.finishedBake(level);
        return finished || !wantsDraft ? finished
                                       : std::make_shared<const LightBake>(draftLight(level, progress.silent()));
    };
    m_job.start(firstPicture, [this, level](const std::shared_ptr<const LightBake>& first) {
        if (first && !first->isDraft()) {
            deliver(first);
            return;
        }
        m_job.start([level, derived = m_derived](const Progress& progress) { return derived.bake(level, progress); },
                    [this, level](const std::shared_ptr<const LightBake>& bake) {
                        m_lastBakeMs = m_clock.elapsed();
                        m_followsEdits =
                            m_followsEdits && (m_shown || usesLightmaps(level) || m_lastBakeMs < quickBakeMs);
                        deliver(bake);
                    });
        if (first) {
            show(first);
            Q_EMIT changed();
        }
    });
}

void BakeKeeper::deliver(const std::shared_ptr<const LightBake>& bake) {
    m_requested = m_wasAskedByUser = false;
    m_shown = true;
    m_bakedSettings = m_document.committed().components.get<Lighting>();
    show(bake);
    setState(State::UpToDate);
}

void BakeKeeper::show(const std::shared_ptr<const LightBake>& bake) {
    if (bake != m_bake) {
        m_bake = bake;
        m_document.state<Views>().setBake(bake);
    }
}

void BakeKeeper::setState(State state) {
    m_state = state;
    Q_EMIT changed();
}

} // namespace psy
