#include "editor/shell/list_rows.h"

#include <QListWidget>

namespace psy {

void showListRows(QListWidget& list, const QStringList& texts, int currentRow) {
    constexpr int mostRowsInView = 6;
    const QSignalBlocker quiet(list);
    while (list.count() > texts.size()) {
        delete list.item(list.count() - 1);
    }
    for (int row = 0; row < texts.size(); ++row) {
        (row >= list.count() ? new QListWidgetItem(&list) : list.item(row))->setText(texts[row]);
    }
    list.setCurrentRow(currentRow);
    list.setFixedHeight(std::clamp(list.count(), 2, mostRowsInView) * list.sizeHintForRow(0) + 2 * list.frameWidth());
}

} // namespace psy
