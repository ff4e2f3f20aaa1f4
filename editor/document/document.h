#pragma once

#include "editor/document/history.h"
#include "editor/document/tasks.h"

#include <QSet>

namespace psy {

/// What an edit works on: a copy of the level, and the selection, which it may change too.
struct Edit {
    Level level;
    NodeIds selection;
    Notes notes;
    Progress progress;
    /// A preview is shown and thrown away, so it may leave out slow work such as rebuilding a tree.
    bool isPreview = false;
};

/// Runs on another thread, so it captures values and never touches widgets. It throws an Error to refuse.
using EditFunction = std::function<void(Edit&)>;

/// The open level with its history and selection.
class Document : public QObject {
    Q_OBJECT

public:
    /// A repeatable edit owns all that it captures, and finds its nodes in the edit's selection.
    enum class Repeatable { No, Yes };

    explicit Document(Tasks& tasks) : m_tasks(tasks) {}

    /// With the preview, if there is one.
    const Level& level() const { return m_preview ? m_preview->level : committed(); }
    const Level& committed() const { return m_history.current().level; }

    /// Applies and settles an edit as one undo step, through Tasks::run, and ends any preview. An edit that changes
    /// nothing is no step. Returns false if it was refused or cancelled.
    bool edit(const QString& label, const EditFunction& apply, Repeatable repeatable = Repeatable::No);
    /// Shows what an edit of the committed level would do, as during a drag. It runs on this thread and is not
    /// settled. If it is refused, the last preview stays and the reason is returned.
    std::optional<QString> preview(const EditFunction& apply);
    void cancelPreview();
    bool isPreviewing() const { return m_preview.has_value(); }
    /// Swaps the committed level for one that differs only in what is not saved, such as baked light or found
    /// textures. It is no undo step, and leaves the level saved if it was.
    void replaceDerived(Level level);
    /// The same, without signals, for a step that is not the current one.
    void replaceDerivedAt(std::size_t position, Level level) { m_history.at(position).level = std::move(level); }

    /// The label of the edit that `repeat` would apply to the selection, if there is one.
    const QString& repeatLabel() const { return m_repeatLabel; }
    void repeat();

    const History& history() const { return m_history; }
    void goToStep(std::size_t position);
    void undo();
    void redo();

    /// In the order of selecting. The last is the active one. All are in both `level()` and `committed()`.
    const NodeIds& selection() const { return m_selection; }
    /// What the preview would select, such as the copies that a drag is making. Otherwise the selection.
    const NodeIds& shownSelection() const { return m_preview ? m_preview->selection : m_selection; }
    bool isSelected(NodeId id) const { return m_selected.contains(id); }
    /// Null if nothing is selected.
    const Node* activeNode() const { return m_selection.empty() ? nullptr : &level()[m_selection.back()]; }
    void select(const NodeIds& ids);

    /// Starts over with another level. `path` is the PLB that Save writes, or empty; `source` is what was opened.
    void reset(Level level, const QString& path = {}, const QString& source = {});
    const QString& path() const { return m_path; }
    /// The path, else the pack, model or sample that the level came from. Empty for a new level.
    const QString& source() const { return m_source; }
    /// The file's base name, or "Untitled".
    QString name() const;
    bool isModified() const { return m_savedSerial != m_history.current().serial; }
    void markSaved(const QString& path);
    void markUnsaved();

Q_SIGNALS:
    /// `level()` is another, also for each preview. Comes before the signals below.
    void levelChanged();
    /// `committed()` is another, after an edit, undo, redo, reset or `replaceDerived`.
    void committedChanged();
    /// Another level was opened, so that the old ids mean nothing.
    void replaced();
    void selectionChanged();
    /// The path or the saved state changed.
    void fileChanged();
    void noted(const Notes& notes);

private:
    bool adoptSelection(const NodeIds& ids);
    void announce(const NodeIds& selection, bool isCommitted);
    Edit startEdit() const;

    struct Preview {
        Level level;
        NodeIds selectionBefore, selection;
    };

    Tasks& m_tasks;
    History m_history;
    std::optional<Preview> m_preview;
    NodeIds m_selection;
    QSet<NodeId> m_selected;
    QString m_path, m_source;
    quint64 m_savedSerial = m_history.current().serial;
    QString m_repeatLabel;
    EditFunction m_repeat;
};

} // namespace psy
