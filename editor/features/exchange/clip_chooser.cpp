#include "editor/features/exchange/clip_chooser.h"

#include "core/base/tr.h"
#include "editor/shell/search_words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace psy {

ClipChooser::ClipChooser(const QString& modelName, const std::vector<ListedClip>& clips, QWidget* parent)
    : QDialog(parent), m_list(new QListWidget) {
    setWindowTitle(Tr::tr("Export with Clips"));
    auto* heading = new QLabel((clips.empty() ? Tr::tr("No clip fits '%1', so it is exported alone.")
                                              : Tr::tr("Tick the clips that are to go with '%1'."))
                                   .arg(modelName));
    heading->setTextFormat(Qt::PlainText);
    auto* search = new QLineEdit;
    search->setPlaceholderText(Tr::tr("Search"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, this, &ClipChooser::showOnly);
    m_list->setUniformItemSizes(true);
    for (const ListedClip& clip : clips) {
        auto* item =
            new QListWidgetItem(Tr::tr("%1 (%2 s)").arg(clip.path, QLocale().toString(clip.seconds, 'f', 2)), m_list);
        item->setData(Qt::UserRole, clip.path);
        item->setCheckState(clip.isOwn ? Qt::Checked : Qt::Unchecked);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    for (const auto& [text, state] :
         {std::pair(Tr::tr("Tick All"), Qt::Checked), {Tr::tr("Tick None"), Qt::Unchecked}}) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setAutoDefault(false);
        button->setToolTip(Tr::tr("Of those that the search shows"));
        connect(button, &QPushButton::clicked, this, [this, wanted = state] { tickShown(wanted); });
    }
    buttons->addButton(Tr::tr("Export…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading, search, m_list, buttons}) {
        layout->addWidget(widget);
    }
    resize(520, 440);
}

QStringList ClipChooser::chosen() const {
    QStringList paths;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked) {
            paths.append(m_list->item(row)->data(Qt::UserRole).toString());
        }
    }
    return paths;
}

void ClipChooser::showOnly(const QString& words) {
    for (int row = 0; row < m_list->count(); ++row) {
        m_list->setRowHidden(row, !holdsWords(m_list->item(row)->data(Qt::UserRole).toString(), words));
    }
}

void ClipChooser::tickShown(Qt::CheckState state) {
    for (int row = 0; row < m_list->count(); ++row) {
        if (!m_list->isRowHidden(row)) {
            m_list->item(row)->setCheckState(state);
        }
    }
}

} // namespace psy
