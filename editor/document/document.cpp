#include "editor/document/document.h"

#include "core/base/error.h"
#include "core/level/settle.h"

#include <QFileInfo>

namespace psy {
namespace {

/// Leaves the selection of an edit that began with `level` and `elements` true of the edited level.
void tidySelection(Edit& work, const Level& level, const Elements& elements) {
    std::erase_if(work.selection, [&](NodeId id) { return !work.level.find(id); });
    if (work.elements.isCopyOf(elements)) {
        work.elements = elements.followed(level, work.level);
    }
    if (!work.elements.empty()) {
        const QSet<NodeId> selected(work.selection.begin(), work.selection.end());
        work.elements = work.elements.onlyOf([&](NodeId id) { return selected.contains(id); });
    }
}

} // namespace

Document::Document(Level level, DocumentFile file)
    : m_history(file.source.isEmpty() ? Tr::tr("New level") : Tr::tr("Open"), level), m_committed(std::move(level)),
      m_file(std::move(file)) {}

Document::~Document() {
    blockSignals(true);
    m_tasks.stop();
    while (!m_states.empty()) {
        const std::shared_ptr<void> last = std::move(m_states.back().second);
        m_states.pop_back();
    }
}

void* Document::findState(std::type_index type) const {
    const auto found = std::ranges::find_if(m_states, [&](const auto& entry) { return entry.first == type; });
    return found == m_states.end() ? nullptr : found->second.get();
}

Level Document::levelToEdit() const {
    Level level = committed();
    level.reserveIds(m_history.idLimit());
    return level;
}

bool Document::adoptSelection(const Selection& wanted) {
    Selection kept;
    QSet<NodeId> selected;
    for (const NodeId id : wanted.nodes) {
        if (level().find(id) && committed().find(id) && !selected.contains(id)) {
            selected.insert(id);
            kept.nodes.push_back(id);
        }
    }
    kept.elements = wanted.elements.onlyOf([&](NodeId id) { return selected.contains(id); });
    m_selected = std::move(selected);
    return std::exchange(m_selection, kept) != kept;
}

void Document::announce(const Selection& selection, bool isCommitted) {
    if (isCommitted) {
        m_committed = m_foundTextures.completed(m_history.current().level);
    }
    const bool reselected = adoptSelection(selection);
    Q_EMIT levelChanged();
    if (isCommitted) {
        Q_EMIT committedChanged();
        Q_EMIT fileChanged();
    }
    if (reselected) {
        Q_EMIT selectionChanged();
    }
}

Task Document::editTask(const Request& request) {
    Edit start = startEdit(request.selection);
    tidySelection(start, request.level, request.selection.elements);
    const auto work = [apply = request.apply, start](const Progress& progress) {
        Edit edited = start;
        edited.progress = progress;
        apply(edited);
        edited.notes += settle(start.level, edited.level, progress);
        tidySelection(edited, start.level, start.elements);
        const std::size_t bytes = bytesOnlyIn(start.level, edited.level);
        return std::pair(std::move(edited), bytes);
    };
    Task task = makeTask(work, [this, request, start](const std::pair<Edit, std::size_t>& result) {
        commit(request, start, result.first, result.second);
    });
    task.abandoned = [this] { cancelPreview(); };
    return task;
}

void Document::commit(const Request& request, const Edit& start, const Edit& edited, std::size_t bytes) {
    const Selection before{start.selection, start.elements};
    Selection after{edited.selection, edited.elements};
    // What has been selected meanwhile stays so, unless the edit has chosen something itself.
    if (const Selection& now = selectionToEdit(); after.nodes == before.nodes && now != before) {
        after = {now.nodes, now.elements.followed(start.level, edited.level)};
    }
    const bool isStep = !edited.level.isSameAs(start.level);
    if (isStep) {
        m_history.push({request.label, edited.level, before, after, bytes});
    }
    if (isStep && request.repeatable == Repeatable::Yes) {
        m_repeatLabel = request.label;
        m_repeat = request.apply;
    }
    if (std::exchange(m_preview, std::nullopt) || isStep) {
        announce(after, isStep);
    } else {
        select(after.nodes, after.elements);
    }
    if (!edited.notes.isEmpty()) {
        Q_EMIT noted(edited.notes);
    }
    if (request.then) {
        request.then();
    }
}

void Document::edit(const QString& label, EditFunction apply, Repeatable repeatable, std::function<void()> then) {
    const Request request{label, std::move(apply), committed(), selectionToEdit(), repeatable, std::move(then)};
    m_tasks.enqueue(label, [this, request] { return editTask(request); });
}

void Document::editSoon(const QString& label, EditFunction apply) {
    const Request request{label, std::move(apply), committed(), selectionToEdit()};
    m_tasks.enqueueSoon(label, [this, request] { return editTask(request); });
}

std::optional<QString> Document::preview(const EditFunction& apply) {
    if (isBusy()) {
        return {};
    }
    const Selection before = selectionToEdit();
    Edit work = startEdit(before);
    work.isPreview = true;
    try {
        apply(work);
        settleForView(committed(), work.level);
    } catch (const Error& error) {
        return error.message();
    }
    tidySelection(work, committed(), before.elements);
    m_preview = {std::move(work.level), before, {std::move(work.selection), work.elements}};
    announce(before, false);
    return {};
}

void Document::cancelPreview() {
    if (m_preview) {
        announce(std::exchange(m_preview, std::nullopt)->selectionBefore, false);
    }
}

void Document::adoptTextures(const Level& found) {
    m_foundTextures.learnFrom(found);
    announce(Selection(m_selection), true);
}

void Document::repeat() {
    if (m_repeat) {
        edit(m_repeatLabel, m_repeat);
    }
}

void Document::goToStep(std::size_t position) {
    m_tasks.whenIdle([this, position] {
        if (position >= m_history.steps().size() || position == m_history.position()) {
            return;
        }
        const bool back = position < m_history.position();
        m_preview.reset();
        m_history.moveTo(position);
        announce(back ? m_history.steps()[position + 1].selectionBefore : m_history.current().selection, true);
    });
}

void Document::undo() {
    m_tasks.whenIdle([this] {
        if (m_history.canUndo()) {
            goToStep(m_history.position() - 1);
        }
    });
}

void Document::redo() {
    m_tasks.whenIdle([this] { goToStep(m_history.position() + 1); });
}

void Document::select(const NodeIds& ids, const Elements& elements) {
    Selection wanted{ids, elements};
    for (const auto& [node, parts] : elements.byNode()) {
        wanted.nodes.push_back(node);
    }
    if (adoptSelection(wanted)) {
        if (m_preview) {
            m_preview->selectionBefore = m_selection;
        }
        Q_EMIT selectionChanged();
    }
}

QString Document::name() const {
    return source().isEmpty() ? Tr::tr("Untitled") : QFileInfo(source()).completeBaseName();
}

Level Document::levelToSave() {
    Level copy = levelToEdit();
    Q_EMIT aboutToSave(copy);
    return copy;
}

void Document::setFile(DocumentFile file) {
    m_file = std::move(file);
    Q_EMIT fileChanged();
}

void Document::setModified(bool modified) {
    m_savedSerial = modified ? 0 : m_history.current().serial;
    Q_EMIT fileChanged();
}

void Document::setCurrent(bool current) {
    m_isCurrent = current;
    Q_EMIT currentChanged();
}

} // namespace psy
