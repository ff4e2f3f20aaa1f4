#pragma once

#include "editor/document/found_textures.h"
#include "editor/document/history.h"
#include "editor/document/tasks.h"

#include <QSet>
#include <typeindex>

namespace psy {

/// What an edit works on: a copy of the level, and the selection, which it may change too.
struct Edit {
    Level level;
    NodeIds selection;
    /// Of selected nodes. Unless the edit sets them, they follow it as their kind says.
    Elements elements;
    Notes notes;
    Progress progress;
    /// A preview is shown and thrown away, so it may leave out slow work such as rebuilding a tree.
    bool isPreview = false;
};

/// Runs on the pool, and perhaps after its caller has returned, so it captures values and never touches a widget.
/// An edit that it has waited for may have removed a node that it names. It throws an Error to refuse.
using EditFunction = std::function<void(Edit&)>;

/// Where a level came from, and where it goes.
struct DocumentFile {
    /// The PLB that Save writes, or empty.
    QString path;
    /// The path, else the pack, model or sample that the level came from. Empty for a new level.
    QString source;
    /// Of the files at `path`, when they were last read or written here.
    QString stamp;
};

/// One open level, with its history, selection and long work, and all the state that features keep for it.
class Document : public QObject {
    Q_OBJECT

public:
    /// A repeatable edit finds its nodes in the edit's selection.
    enum class Repeatable { No, Yes };

    explicit Document(Level level = {}, DocumentFile file = {});
    ~Document() override;

    /// This document's one T. The first call makes it, from the document and `args` or else from `args` alone. States
    /// are destroyed with the document, the newest first.
    template <class T, class... Args>
    T& state(Args&&... args) {
        if constexpr (std::is_same_v<T, Document>) {
            return *this;
        } else {
            if (void* found = findState(typeid(T))) {
                return *static_cast<T*>(found);
            }
            std::shared_ptr<T> made;
            if constexpr (std::is_constructible_v<T, Document&, Args...>) {
                made = std::make_shared<T>(*this, std::forward<Args>(args)...);
            } else {
                made = std::make_shared<T>(std::forward<Args>(args)...);
            }
            m_states.emplace_back(typeid(T), made);
            return *made;
        }
    }

    /// With the preview, if there is one.
    const Level& level() const { return m_preview ? m_preview->level : committed(); }
    const Level& committed() const { return m_committed; }

    /// The committed level as an edit gets it: it gives out no id that an undone step has used.
    Level levelToEdit() const;

    /// Applies and settles an edit as one undo step, in its turn among `tasks()`, and ends any preview. It gets the
    /// selection as it is now. An edit that changes nothing is no step. `then` follows unless it is refused or
    /// cancelled.
    void edit(const QString& label, EditFunction apply, Repeatable repeatable = Repeatable::No,
              std::function<void()> then = {});
    /// For a caller that must return before the level changes, such as an item view that is closing its editor.
    void editSoon(const QString& label, EditFunction apply);
    /// Long work that only reads: `work(level, progress)` gets the level as it is when its turn comes. See Tasks::run.
    template <class Work, class Done>
    void read(const QString& label, Work work, Done done) {
        m_tasks.enqueue(label, [this, work = std::move(work), done = std::move(done)] {
            return makeTask([work, level = committed()](const Progress& progress) { return work(level, progress); },
                            done);
        });
    }
    Tasks& tasks() { return m_tasks; }
    bool isBusy() const { return m_tasks.isBusy(); }

    /// Shows what an edit of the committed level would do, as during a drag. It runs on this thread and is not
    /// settled. If it is refused, the last preview stays and the reason is returned.
    std::optional<QString> preview(const EditFunction& apply);
    void cancelPreview();
    bool isPreviewing() const { return m_preview.has_value(); }

    /// Shows the images that a copy of the level has been given, in every step. The level stays saved if it was.
    void adoptTextures(const Level& found);

    /// The label of the edit that `repeat` would apply to the selection, if there is one.
    const QString& repeatLabel() const { return m_repeatLabel; }
    void repeat();

    const History& history() const { return m_history; }
    /// These three wait until no work is left.
    void goToStep(std::size_t position);
    void undo();
    void redo();

    /// In the order of selecting. The last is the active one. All are in both `level()` and `committed()`.
    const NodeIds& selection() const { return m_selection.nodes; }
    /// Of selected nodes, as they are in `committed()`.
    const Elements& elements() const { return m_selection.elements; }
    /// As it is in `level()`: what a preview would select, such as the copies that a drag is making.
    const Selection& shownSelection() const { return m_preview ? m_preview->selection : m_selection; }
    bool isSelected(NodeId id) const { return m_selected.contains(id); }
    /// Null if nothing is selected.
    const Node* activeNode() const { return selection().empty() ? nullptr : &level()[selection().back()]; }
    /// The elements' nodes are selected too.
    void select(const NodeIds& ids, const Elements& elements = {});

    const DocumentFile& file() const { return m_file; }
    const QString& path() const { return m_file.path; }
    const QString& source() const { return m_file.source; }
    /// The file's base name, or "Untitled".
    QString name() const;
    bool isModified() const { return m_savedSerial != m_history.current().serial; }
    /// The committed level, with what `aboutToSave` adds.
    Level levelToSave();
    void setFile(DocumentFile file);
    void setModified(bool modified);

    /// Whether its tab is in front. Work that only feeds the window waits for that.
    bool isCurrent() const { return m_isCurrent; }
    void setCurrent(bool current);

Q_SIGNALS:
    /// `level()` is another, also for each preview. Comes before the next two.
    void levelChanged();
    /// `committed()` is another, after an edit, undo, redo or `adoptTextures`.
    void committedChanged();
    /// Its nodes or its elements.
    void selectionChanged();
    /// The file or the saved state changed.
    void fileChanged();
    void currentChanged();
    void noted(const Notes& notes);
    /// Lets state that is no edit, such as the camera, go into the copy that is written.
    void aboutToSave(Level& copy);

private:
    struct Preview {
        Level level;
        Selection selectionBefore, selection;
    };
    struct Request {
        QString label;
        EditFunction apply;
        /// As they were when the edit was asked for.
        Level level;
        Selection selection;
        Repeatable repeatable = Repeatable::No;
        std::function<void()> then;
    };

    void* findState(std::type_index type) const;
    const Selection& selectionToEdit() const { return m_preview ? m_preview->selectionBefore : m_selection; }
    Edit startEdit(const Selection& selection) const { return {levelToEdit(), selection.nodes, selection.elements}; }
    Task editTask(const Request& request);
    void commit(const Request& request, const Edit& start, const Edit& edited, std::size_t bytes);
    bool adoptSelection(const Selection& wanted);
    void announce(const Selection& selection, bool isCommitted);

    Tasks m_tasks;
    History m_history;
    FoundTextures m_foundTextures;
    Level m_committed;
    std::optional<Preview> m_preview;
    Selection m_selection;
    QSet<NodeId> m_selected;
    DocumentFile m_file;
    quint64 m_savedSerial = m_history.current().serial;
    QString m_repeatLabel;
    EditFunction m_repeat;
    bool m_isCurrent = false;
    std::vector<std::pair<std::type_index, std::shared_ptr<void>>> m_states;
};

} // namespace psy
