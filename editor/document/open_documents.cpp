#include "editor/document/open_documents.h"

#include "editor/document/autosave.h"

#include <QFileInfo>

namespace psy {
namespace {

/// Also through links, and for names inside a pack, which are no files.
bool namesSameFile(const QString& a, const QString& b) {
    return !a.isEmpty() && (a == b || (QFileInfo::exists(a) && QFileInfo::exists(b) && QFileInfo(a) == QFileInfo(b)));
}

} // namespace

OpenDocuments::OpenDocuments() : m_current(m_documents.emplace_back(std::make_unique<Document>()).get()) {
    m_current->setCurrent(true);
    forEach(this, [](Document& document) { document.state<Autosave>(); });
}

int OpenDocuments::indexOf(const Document& document) const {
    return static_cast<int>(std::ranges::find(m_documents, &document, &std::unique_ptr<Document>::get) -
                            m_documents.begin());
}

Document* OpenDocuments::find(const QString& path) const {
    for (const auto member : {&DocumentFile::path, &DocumentFile::source}) {
        for (const auto& document : m_documents) {
            if (namesSameFile(path, document->file().*member)) {
                return document.get();
            }
        }
    }
    return nullptr;
}

Document& OpenDocuments::add(Level level, DocumentFile file, Document* replaced) {
    Document& document = **m_documents.insert(replaced ? m_documents.begin() + indexOf(*replaced) : m_documents.end(),
                                              std::make_unique<Document>(std::move(level), std::move(file)));
    Q_EMIT added(document);
    Q_EMIT listChanged();
    show(document);
    if (replaced) {
        close(*replaced);
    }
    return document;
}

void OpenDocuments::close(Document& document) {
    if (count() == 1) {
        add({}, {}, &document);
        return;
    }
    const int index = indexOf(document);
    if (document.isCurrent()) {
        show(at(index + 1 < count() ? index + 1 : index - 1));
    }
    document.state<Autosave>().discard();
    const std::unique_ptr<Document> closed = std::move(m_documents[index]);
    m_documents.erase(m_documents.begin() + index);
    Q_EMIT listChanged();
}

void OpenDocuments::show(Document& document) {
    if (&document == m_current) {
        return;
    }
    Q_EMIT switching(*m_current, document);
    m_current->setCurrent(false);
    m_current = &document;
    document.setCurrent(true);
    Q_EMIT currentChanged();
}

void OpenDocuments::move(int from, int to) {
    std::unique_ptr<Document> moved = std::move(m_documents[from]);
    m_documents.erase(m_documents.begin() + from);
    m_documents.insert(m_documents.begin() + to, std::move(moved));
    Q_EMIT listChanged();
}

void OpenDocuments::forEach(QObject* context, const std::function<void(Document&)>& setUp) {
    for (const auto& document : m_documents) {
        setUp(*document);
    }
    connect(this, &OpenDocuments::added, context, setUp);
}

} // namespace psy
