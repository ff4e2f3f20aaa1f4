#include "editor/features/animation/clip_list.h"

#include "core/base/tr.h"
#include "editor/shell/search_words.h"
#include "editor/shell/theme.h"

#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace psy {

class ClipRows : public QAbstractTableModel {
public:
    enum Column { Name, Folder, Moves, Length, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const std::vector<ListedClip>& clips() const { return m_clips; }
    void setClips(std::vector<ListedClip> clips) {
        beginResetModel();
        m_clips = std::move(clips);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_clips.size());
    }
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
        const QStringList titles{Tr::tr("Name"), Tr::tr("Folder"), Tr::tr("Moves"), Tr::tr("Seconds")};
        return role == Qt::DisplayRole ? titles.value(column) : QVariant();
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const ListedClip& clip = m_clips[index.row()];
        if (role == Qt::ToolTipRole) {
            return plainToolTip(clip.path);
        }
        return role == Qt::DisplayRole ? textOf(clip, index.column()) : QVariant();
    }

private:
    static QString textOf(const ListedClip& clip, int column) {
        switch (column) {
        case Name:
            return clipName(clip.path);
        case Folder:
            return clip.path.section('/', -2, -2);
        case Moves:
            return clip.root.isEmpty() ? Tr::tr("Shapes") : clip.isPart ? clip.root.section('|', -1) : Tr::tr("All");
        default:
            return QLocale().toString(clip.seconds, 'f', 2);
        }
    }

    std::vector<ListedClip> m_clips;
};

ClipList::ClipList() : m_rows(new ClipRows(this)) {
    setObjectName("clipList");
    setAccessibleName(Tr::tr("Clips"));
    QTreeView::setModel(m_rows);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(8 * fontMetrics().horizontalAdvance('0'));
    header()->setSectionResizeMode(ClipRows::Name, QHeaderView::Stretch);
}

void ClipList::setClips(std::shared_ptr<const FittingClips> clips) {
    if (clips != m_clips) {
        m_clips = std::move(clips);
        fill();
    }
}

void ClipList::setSearch(const QString& words) {
    m_search = words;
    fill();
}

void ClipList::setChosen(const QStringList& paths) {
    m_chosen = paths;
    markChosen();
}

void ClipList::fill() {
    std::vector<ListedClip> kept;
    if (m_clips) {
        const QString words = QString(m_search).replace('\\', '/');
        std::ranges::copy_if(m_clips->clips, std::back_inserter(kept),
                             [&](const ListedClip& clip) { return words.isEmpty() || holdsWords(clip.path, words); });
    }
    m_rows->setClips(std::move(kept));
    markChosen();
}

void ClipList::markChosen() {
    QItemSelection wanted;
    for (int row = 0; !m_chosen.isEmpty() && row < std::ssize(m_rows->clips()); ++row) {
        if (m_chosen.contains(m_rows->clips()[row].path)) {
            wanted.select(m_rows->index(row, 0), m_rows->index(row, ClipRows::ColumnCount - 1));
        }
    }
    const QScopedValueRollback marking(m_isMarking, true);
    if (!wanted.isEmpty() && !wanted.contains(currentIndex())) {
        selectionModel()->setCurrentIndex(wanted.first().topLeft(), QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
}

QStringList ClipList::selectedPaths() const {
    QStringList paths;
    for (const QModelIndex& row : selectionModel()->selectedRows()) {
        paths.append(m_rows->clips()[row.row()].path);
    }
    return paths;
}

void ClipList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (m_isMarking) {
        return;
    }
    QStringList paths = selectedPaths();
    // Ctrl adds to what was chosen before, also to what the search now hides.
    if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier)) {
        for (const QString& path : std::as_const(m_chosen)) {
            if (std::ranges::count(m_rows->clips(), path, &ListedClip::path) == 0) {
                paths.prepend(path);
            }
        }
    }
    // Selecting all would otherwise read thousands.
    constexpr qsizetype mostTogether = 8;
    Q_EMIT chosen(paths.mid(0, mostTogether));
}

bool ClipList::event(QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey && !(static_cast<QKeyEvent*>(event)->modifiers() & ~(Qt::KeypadModifier | Qt::ShiftModifier))
                        ? static_cast<QKeyEvent*>(event)->key()
                        : 0;
    if (key == Qt::Key_Space && event->type() == QEvent::KeyPress) {
        Q_EMIT playAsked();
        return true;
    }
    // The window's shortcuts would take these.
    if (event->type() == QEvent::ShortcutOverride &&
        (key == Qt::Key_Space || (key >= Qt::Key_Home && key <= Qt::Key_PageDown))) {
        event->accept();
        return true;
    }
    return QTreeView::event(event);
}

} // namespace psy
