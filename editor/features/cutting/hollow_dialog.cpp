#include "core/author/cutting/solid_edits.h"
#include "core/base/tr.h"
#include "core/level/queries.h"
#include "editor/features/cutting/cut_commands.h"
#include "editor/features/cutting/cutter_wires.h"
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

/// Shows the inside of the walls in the view while their thickness is set.
class HollowDialog : public QDialog {
public:
    explicit HollowDialog(Workspace& workspace) : QDialog(&workspace), m_document(workspace.document()) {
        setObjectName("hollowDialog");
        setWindowTitle(Tr::tr("Make Hollow"));
        auto* form = new QFormLayout(this);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        m_field->setObjectName("hollowThickness");
        form->addRow(Tr::tr("Thickness"), m_field);
        form->addRow(m_refusal);
        form->addRow(buttons);
        connect(m_field, &NumberField::refused, m_refusal, &QLabel::setText);
        connect(m_field, &NumberField::returnPressed, this, [this] {
            if (m_refusal->text().isEmpty()) {
                accept();
            }
        });
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::finished, this, &HollowDialog::finish);

        const Box3 bounds = worldBounds(m_document.level(), m_document.selection());
        const float roomy = bounds.isEmpty() ? 0 : std::floor(bounds.sizes().minCoeff() / 4);
        preview(std::min(workspace.views().toolOptions().gridStep, roomy));
        bindNumber(
            *m_field, [this] { return m_thickness; }, [this](double thickness) { preview(thickness); });
        m_field->selectAll();
    }

private:
    static constexpr double thinnest = 1, thickest = 1e6;

    static EditFunction hollowing(double thickness) {
        return [thickness](Edit& edit) {
            for (const NodeId id : selectedSolids(edit.level, edit.selection)) {
                makeHollow({edit.level, edit.notes, edit.progress}, id, static_cast<float>(thickness));
            }
        };
    }

    void preview(double thickness) {
        m_thickness = std::clamp(thickness, thinnest, thickest);
        const auto refusal = m_document.preview(hollowing(m_thickness));
        m_refusal->setText(refusal.value_or(QString()));
        if (refusal) {
            m_document.cancelPreview();
        }
        const Level& level = m_document.level();
        OverlayMesh edges;
        for (const NodeId id : selectedSolids(level, m_document.selection())) {
            addWire(edges, wireOf(level[id]), worldTransform(level, id), hoverColour);
        }
        m_document.state<Views>().setOverlay("hollow",
                                             {{.mesh = std::move(edges), .depth = OverlayItem::Depth::OnTop}});
    }

    void finish(int result) {
        m_document.state<Views>().setOverlay("hollow", {});
        if (result == Accepted) {
            m_document.edit(windowTitle(), hollowing(m_thickness), Document::Repeatable::Yes);
        } else {
            m_document.cancelPreview();
        }
    }

    Document& m_document;
    NumberField* m_field = new NumberField(0.5);
    QLabel* m_refusal = plainLabel();
    double m_thickness = thinnest;
};

} // namespace

void showHollowDialog(Workspace& workspace) {
    auto* dialog = new HollowDialog(workspace);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->move(workspace.viewport().mapToGlobal(QPoint(16, 16)));
    dialog->open();
}

} // namespace psy
