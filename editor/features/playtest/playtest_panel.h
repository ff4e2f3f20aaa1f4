#pragma once

#include <QTableView>

namespace psy {

class Document;
class Workspace;

/// Shows a document's PlaytestLog, and is a state of that document. It never takes the keyboard, which steers Raz.
class PlaytestPanel : public QTableView {
public:
    PlaytestPanel(Document& document, Workspace& workspace);

private:
    bool m_followsEnd = true;
};

} // namespace psy
