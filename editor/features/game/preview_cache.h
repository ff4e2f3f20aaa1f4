#pragma once

#include "editor/document/tasks.h"

#include <QAbstractItemModel>
#include <QCache>
#include <QImage>

namespace psy {

struct AssetPreview {
    QImage image;
    /// Its size, or its problem.
    QString facts;
    bool isUnreadable = false;
};

/// The thumbnails of a model's rows, which are made in the background as they are asked for.
class PreviewCache : public QObject {
public:
    PreviewCache(QAbstractItemModel& model, int capacity);

    /// Null until it is made, which this asks for. The model then says that the row has changed. `make` runs on the
    /// pool.
    const AssetPreview* find(const QString& key, const QModelIndex& row, const std::function<AssetPreview()>& make);
    /// For when the rows become others.
    void forgetWaiting();

private:
    void makeWaiting();

    QAbstractItemModel& m_model;
    QCache<QString, AssetPreview> m_previews;
    QHash<QString, QPersistentModelIndex> m_asked;
    /// The latest is last, and is made first, since what was scrolled past can wait.
    std::deque<std::pair<QString, std::function<AssetPreview()>>> m_waiting;
    std::vector<BackgroundJob> m_makers;
};

} // namespace psy
