#pragma once

#include "editor/document/document.h"

namespace psy {

/// The documents of a window, in the order of their tabs. There is always at least one, and one is current.
class OpenDocuments : public QObject {
    Q_OBJECT

public:
    /// Starts with an empty level.
    OpenDocuments();

    Document& current() const { return *m_current; }
    int count() const { return static_cast<int>(m_documents.size()); }
    Document& at(int index) const { return *m_documents[index]; }
    int indexOf(const Document& document) const;
    /// The one that is saved to this file, else one that came from it, else null.
    Document* find(const QString& path) const;

    /// Opens a level as the current document, last or in the place of `replaced`, which is closed.
    Document& add(Level level, DocumentFile file = {}, Document* replaced = nullptr);
    /// Destroys a document, unsaved work and all. An empty level takes the place of the last one.
    void close(Document& document);
    void show(Document& document);
    void move(int from, int to);

    /// Calls `setUp` for each document that is open, and for each that opens while `context` lives.
    void forEach(QObject* context, const std::function<void(Document&)>& setUp);
    /// Calls `slot` when the current document, or its state of type Sender, emits `signal`, and when another document
    /// becomes current.
    template <class Sender, class... Args>
    void follow(void (Sender::*signal)(Args...), QObject* context, const std::function<void()>& slot) {
        forEach(context, [signal, context, slot](Document& document) {
            QObject::connect(&document.state<Sender>(), signal, context, [slot, &document] {
                if (document.isCurrent()) {
                    slot();
                }
            });
        });
        connect(this, &OpenDocuments::currentChanged, context, slot);
    }

Q_SIGNALS:
    /// Before it becomes current.
    void added(Document& document);
    /// `from` is still current. Settings that are the window's can be carried over here.
    void switching(Document& from, Document& to);
    void currentChanged();
    /// A document was added, closed or moved.
    void listChanged();

private:
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current;
};

} // namespace psy
