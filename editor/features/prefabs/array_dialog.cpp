#include "core/author/prefabs/array_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/prefabs/prefab_features.h"
#include "editor/shell/bound_number.h"
#include "editor/shell/number_field.h"
#include "editor/shell/theme.h"
#include "editor/shell/viewport.h"
#include "editor/shell/workspace.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace psy {
namespace {

/// Shows the array in the view while its numbers are set.
class ArrayDialog : public QDialog {
public:
    explicit ArrayDialog(Workspace& workspace) : QDialog(&workspace), m_document(workspace.document()) {
        setObjectName("arrayDialog");
        setWindowTitle(Tr::tr("Make Array"));
        const Box3 bounds = worldBounds(m_document.level(), m_document.selection());
        if (!bounds.isEmpty()) {
            m_options.offset.x() = std::round(bounds.sizes().x()) + unitsPerMetre;
            m_options.pivot = bounds.center();
        }
        addRow(Tr::tr("Count"), {&m_count}, 0.1);
        addRow(Tr::tr("Step"), {&m_options.offset.x(), &m_options.offset.y(), &m_options.offset.z()}, 2);
        addRow(Tr::tr("Turn, in degrees"), {&m_options.turnDegrees}, 0.5);
        addRow(Tr::tr("Turn about X and Z"), {&m_options.pivot.x(), &m_options.pivot.z()}, 2);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_form->addRow(m_refusal);
        m_form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this,
                [this] { m_document.edit(windowTitle(), makeCopies(), Document::Repeatable::Yes); });
        connect(this, &QDialog::rejected, &m_document, &Document::cancelPreview);
        showPreview();
    }

private:
    EditFunction makeCopies() const {
        ArrayOptions options = m_options;
        options.count = static_cast<int>(std::clamp(std::round(m_count), 1.0F, ObjectArray::maxCount + 1.0F));
        return [options](Edit& edit) {
            edit.selection = {makeArray(edit.level, edit.selection, options)};
            edit.elements = {};
        };
    }

    void showPreview() { m_refusal->setText(m_document.preview(makeCopies()).value_or(QString())); }

    void addRow(const QString& label, const std::vector<float*>& values, double dragStep) {
        auto* row = new QHBoxLayout;
        for (float* value : values) {
            auto* field = new NumberField(dragStep);
            field->setObjectName(label + QString::number(row->count()));
            if (values.size() == 3) {
                field->setProperty("axis", row->count());
            }
            row->addWidget(field);
            bindNumber(
                *field, [=] { return *value; },
                [=, this](double number) {
                    *value = static_cast<float>(value == &m_count ? std::round(number) : number);
                    showPreview();
                });
            connect(field, &NumberField::refused, m_refusal, &QLabel::setText);
        }
        m_form->addRow(label, row);
    }

    Document& m_document;
    QFormLayout* m_form = new QFormLayout(this);
    QLabel* m_refusal = plainLabel();
    ArrayOptions m_options;
    float m_count = static_cast<float>(m_options.count);
};

} // namespace

void installArrayDialog(Workspace& workspace) {
    workspace.actions().add({"object.array",
                             Tr::tr("Make Array…"),
                             Menu::Object,
                             6,
                             {},
                             {},
                             Toolbar::None,
                             {},
                             somethingIsSelected(workspace)},
                            [&workspace] {
                                auto* dialog = new ArrayDialog(workspace);
                                dialog->setAttribute(Qt::WA_DeleteOnClose);
                                // In a corner, where it does not hide the preview.
                                dialog->move(workspace.viewport().mapToGlobal(QPoint(16, 16)));
                                dialog->open();
                            });
}

} // namespace psy
