#include "editor/document/document.h"

#include "core/base/error.h"
#include "core/level/settle.h"

#include <QFileInfo>

namespace psy {

Edit Document::startEdit() const {
    return {committed(), m_preview ? m_preview->selectionBefore : m_selection};
}

bool Document::adoptSelection(const NodeIds& ids) {
    NodeIds kept;
    QSet<NodeId> selected;
    for (const NodeId id : ids) {
        if (level().find(id) && committed().find(id) && !selected.contains(id)) {
            selected.insert(id);
            kept.push_back(id);
        }
    }
    m_selected = std::move(selected);
    return std::exchange(m_selection, kept) != kept;
}

void Document::announce(const NodeIds& selection, bool isCommitted) {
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

bool Document::edit(const QString& label, const EditFunction& apply, Repeatable repeatable) {
    if (m_tasks.isBusy()) {
        return false;
    }
    Edit work = startEdit();
    const Edit start = work;
    const bool applied = m_tasks.run(label, [&](const Progress& progress) {
        work.progress = progress;
        apply(work);
        work.notes += settle(start.level, work.level, progress);
    });
    if (applied && !work.level.isSameAs(start.level)) {
        m_preview.reset();
        m_history.push({label, std::move(work.level), start.selection, work.selection});
        if (repeatable == Repeatable::Yes) {
            m_repeatLabel = label;
            m_repeat = apply;
        }
        announce(work.selection, true);
    } else {
        cancelPreview();
        if (applied) {
            select(work.selection);
        }
    }
    if (applied && !work.notes.isEmpty()) {
        Q_EMIT noted(work.notes);
    }
    return applied;
}

std::optional<QString> Document::preview(const EditFunction& apply) {
    if (m_tasks.isBusy()) {
        return {};
    }
    Edit work = startEdit();
    work.isPreview = true;
    const NodeIds selectionBefore = work.selection;
    try {
        apply(work);
    } catch (const Error& error) {
        return error.message();
    }
    settleForView(committed(), work.level);
    std::erase_if(work.selection, [&](NodeId id) { return !work.level.find(id); });
    m_preview = {std::move(work.level), selectionBefore, std::move(work.selection)};
    announce(selectionBefore, false);
    return {};
}

void Document::cancelPreview() {
    if (m_preview) {
        announce(std::exchange(m_preview, std::nullopt)->selectionBefore, false);
    }
}

void Document::replaceDerived(Level level) {
    replaceDerivedAt(m_history.position(), std::move(level));
    announce(m_selection, true);
}

void Document::repeat() {
    if (m_repeat) {
        edit(m_repeatLabel, m_repeat);
    }
}

void Document::goToStep(std::size_t position) {
    if (m_tasks.isBusy() || position >= m_history.steps().size() || position == m_history.position()) {
        return;
    }
    const bool back = position < m_history.position();
    m_preview.reset();
    m_history.moveTo(position);
    announce(back ? m_history.steps()[position + 1].selectionBefore : m_history.current().selection, true);
}

void Document::undo() {
    if (m_history.canUndo()) {
        goToStep(m_history.position() - 1);
    }
}

void Document::redo() {
    goToStep(m_history.position() + 1);
}

void Document::select(const NodeIds& ids) {
    if (adoptSelection(ids)) {
        Q_EMIT selectionChanged();
    }
}

void Document::reset(Level level, const QString& path, const QString& source) {
    select({});
    m_preview.reset();
    m_history.restart(source.isEmpty() && path.isEmpty() ? Tr::tr("New level") : Tr::tr("Open"), std::move(level));
    m_savedSerial = m_history.current().serial;
    m_path = path;
    m_source = source.isEmpty() ? path : source;
    m_repeat = {};
    m_repeatLabel.clear();
    announce({}, true);
    Q_EMIT replaced();
}

QString Document::name() const {
    return m_source.isEmpty() ? Tr::tr("Untitled") : QFileInfo(m_source).completeBaseName();
}

void Document::markSaved(const QString& path) {
    m_path = m_source = path;
    m_savedSerial = m_history.current().serial;
    Q_EMIT fileChanged();
}

void Document::markUnsaved() {
    m_savedSerial = 0;
    Q_EMIT fileChanged();
}

} // namespace psy
