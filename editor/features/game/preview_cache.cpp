#include "editor/features/game/preview_cache.h"

#include "core/base/error.h"

#include <QThread>

namespace psy {
namespace {

AssetPreview previewOrProblem(const std::function<AssetPreview()>& make) {
    try {
        return make();
    } catch (const Error& error) {
        return {{}, Tr::tr("It cannot be read: %1").arg(error.message()), true};
    }
}

} // namespace

PreviewCache::PreviewCache(QAbstractItemModel& model, int capacity)
    : m_model(model), m_previews(capacity), m_makers(std::max(QThread::idealThreadCount() / 2, 1)) {
    for (const BackgroundJob& maker : m_makers) {
        connect(&maker, &BackgroundJob::failed, this, &PreviewCache::makeWaiting);
    }
}

const AssetPreview* PreviewCache::find(const QString& key, const QModelIndex& row,
                                       const std::function<AssetPreview()>& make) {
    if (m_previews.contains(key) || m_asked.contains(key)) {
        return m_previews.object(key);
    }
    m_asked.insert(key, row);
    m_waiting.emplace_back(key, make);
    // What is this far back has long been out of view.
    if (std::ssize(m_waiting) > m_previews.maxCost()) {
        m_asked.remove(m_waiting.front().first);
        m_waiting.pop_front();
    }
    makeWaiting();
    return nullptr;
}

void PreviewCache::forgetWaiting() {
    m_waiting.clear();
    m_asked.clear();
}

void PreviewCache::makeWaiting() {
    for (BackgroundJob& maker : m_makers) {
        if (maker.isRunning() || m_waiting.empty()) {
            continue;
        }
        maker.start([make = m_waiting.back().second](const Progress&) { return previewOrProblem(make); },
                    [this, key = m_waiting.back().first](const AssetPreview& made) {
                        m_previews.insert(key, new AssetPreview(made));
                        if (const QModelIndex row = m_asked.take(key); row.isValid()) {
                            Q_EMIT m_model.dataChanged(row, row);
                        }
                        makeWaiting();
                    });
        m_waiting.pop_back();
    }
}

} // namespace psy
