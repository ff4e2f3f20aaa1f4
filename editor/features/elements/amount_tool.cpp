#include "editor/features/elements/amount_tool.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "editor/features/elements/element_operations.h"
#include "editor/tools/arithmetic.h"
#include "editor/tools/constraints.h"
#include "editor/tools/element_picker.h"
#include "render/overlay.h"

namespace psy {
namespace {

OperationMaker extrusion(float distance, const AmountTool::Choices& choices) {
    return [=](const OperationTarget& target) {
        const Vec3 direction = choices.axis ? Vec3(Vec3::Unit(*choices.axis)) : target.worldNormal();
        if (!choices.axis && (choices.alongEachNormal || choices.eachFace || direction.isZero(0))) {
            return mesh_op::Extrude{.alongNormals = target.ownLength(distance), .eachFace = choices.eachFace};
        }
        return mesh_op::Extrude{.offset = target.world.linear().inverse() * direction * distance,
                                .eachFace = choices.eachFace};
    };
}

class AmountGesture : public Gesture {
public:
    AmountGesture(const ToolContext& context, AmountOperation operation, const AmountTool::Choices& choices,
                  const Vec3& centre, const Pointer& start)
        : m_context(context), m_operation(operation), m_choices(choices), m_centre(centre), m_start(start),
          m_normal(elementsNormal(context.document.committed(), context.document.elements()).value_or(Vec3::UnitY())) {}

    QString label() const override {
        const std::array labels{Tr::tr("Extrude"), Tr::tr("Inset"), Tr::tr("Bevel"), Tr::tr("Weld by Distance")};
        return labels[static_cast<int>(m_operation)];
    }

    QString hint() const override {
        const std::array hints{
            Tr::tr("Move the mouse, then click · X, Y, Z: along an axis · N: along each normal · I: each face alone"),
            Tr::tr("Move the mouse, then click · I: each face alone"),
            Tr::tr("Move the mouse, then click · Wheel: segments"), Tr::tr("Move the mouse, then click")};
        return hints[static_cast<int>(m_operation)];
    }

    std::optional<Step> follow(const Pointer& pointer, std::optional<float> typed) override {
        m_pointer = pointer;
        if (typed && *typed < 0 && m_operation != AmountOperation::Extrude) {
            throw Error(Tr::tr("The amount cannot be less than 0."));
        }
        const float fineStep = pointer.camera.unitsPerPixel(m_centre) < 0.5F ? 0.1F : 1;
        m_amount =
            typed.value_or(roundedTo(dragged(pointer), m_context.options.snaps(pointer) ? snapStep() : fineStep));
        const int segments = m_context.document.state<ElementSettings>().options().bevelSegments;
        QStringList readout{label() + ' ' + formatNumber(m_amount, 2)};
        if (m_operation == AmountOperation::Bevel) {
            readout.append(Tr::tr("Segments: %1").arg(segments));
        } else if (m_choices.eachFace) {
            readout.append(Tr::tr("each face alone"));
        }
        const MeshElements& faces = m_context.document.state<ElementMode>().kindOf(ElementType::Face);
        return Step{m_amount == 0 ? nullptr : operationOnSelection(faces, maker(segments)), readout.join(u" · ")};
    }

    void sketch(Sketch& sketch) const override {
        if (m_operation == AmountOperation::Extrude) {
            const Vec3 reach = direction() * 5000 * sketch.camera().unitsPerPixel(m_centre);
            const QColor colour = m_choices.axis ? toColour(axisColours[*m_choices.axis]) : QColor(255, 226, 90);
            sketch.line(m_centre - reach, m_centre + reach, withAlpha(colour, 170), 1.2F);
            sketch.dot(Vec3(m_centre + direction() * m_amount), Qt::white);
        } else if (sketch.isActiveView()) {
            sketch.polyline(std::array{anchor(m_pointer).pixel, m_pointer.pixel}, Qt::white, 1.5F, Qt::DashLine);
            sketch.dot(anchor(m_pointer).pixel, Qt::white, 3);
        }
    }

private:
    Vec3 direction() const { return m_choices.axis ? Vec3(Vec3::Unit(*m_choices.axis)) : m_normal; }
    /// A rim or a bevel is seldom as wide as a step of the grid.
    float snapStep() const { return m_context.options.gridStep / (m_operation == AmountOperation::Extrude ? 1 : 5); }

    /// Where the amount is 0: where it started, or the selection's centre once that is in another view.
    Pointer anchor(const Pointer& pointer) const {
        Camera camera = pointer.camera;
        camera.sceneBounds = m_start.camera.sceneBounds;
        return camera == m_start.camera ? m_start : Pointer{camera, camera.project(m_centre).value_or(camera.size / 2)};
    }

    float dragged(const Pointer& pointer) const {
        const Pointer from = anchor(pointer);
        const float unitsPerPixel = pointer.camera.unitsPerPixel(m_centre);
        if (m_operation != AmountOperation::Extrude) {
            return (pointer.pixel - from.pixel).norm() * unitsPerPixel / 2;
        }
        if (std::abs(pointer.camera.directionTo(m_centre).dot(direction())) > 0.97F) {
            return (from.pixel.y() - pointer.pixel.y()) * unitsPerPixel;
        }
        const auto start = positionOnLine(from, m_centre, direction());
        const auto end = positionOnLine(pointer, m_centre, direction());
        return start && end ? *end - *start : m_amount;
    }

    OperationMaker maker(int segments) const {
        if (m_operation == AmountOperation::Extrude) {
            return extrusion(m_amount, m_choices);
        }
        return [operation = m_operation, amount = m_amount, eachFace = m_choices.eachFace,
                segments](const OperationTarget& target) -> MeshOperation {
            const float length = target.ownLength(amount);
            if (operation == AmountOperation::Inset) {
                return mesh_op::Inset{.thickness = length, .eachFace = eachFace};
            }
            if (operation == AmountOperation::Bevel) {
                return mesh_op::Bevel{length, segments};
            }
            return mesh_op::WeldByDistance{length};
        };
    }

    ToolContext m_context;
    AmountOperation m_operation;
    const AmountTool::Choices& m_choices;
    Vec3 m_centre;
    Pointer m_start, m_pointer = m_start;
    Vec3 m_normal;
    float m_amount = 0;
};

} // namespace

void AmountTool::start(AmountOperation operation) {
    dropDrag();
    const Views& views = document().state<Views>();
    const Box3 bounds = selectionBounds(document().committed(), {document().selection(), document().elements()});
    if (bounds.isEmpty()) {
        end();
        return;
    }
    m_operation = operation;
    m_choices = {};
    // From a menu or a button, the pointer comes in at the edge of the view, which would be a poor place for 0.
    const Camera& camera = views.camera();
    m_pointer = views.pointer().value_or(Pointer{camera, camera.project(bounds.center()).value_or(camera.size / 2)});
    startDrag(std::make_unique<AmountGesture>(context(), operation, m_choices, bounds.center(), m_pointer), m_pointer);
}

bool AmountTool::hover(const Pointer& pointer) {
    m_pointer = pointer;
    if (isDragging()) {
        drag(pointer);
    } else {
        // Another tool has given way to this one, which has nothing to do.
        Views& views = document().state<Views>();
        views.setTool(views.selectTool());
    }
    return true;
}

bool AmountTool::count(int steps) {
    if (m_operation != AmountOperation::Bevel || !isDragging()) {
        return false;
    }
    settings().set(&ElementOptions::bevelSegments, settings().options().bevelSegments + steps);
    drag(m_pointer);
    return true;
}

bool AmountTool::keyPressed(const KeyInput& key) {
    const bool extrudes = m_operation == AmountOperation::Extrude;
    const Qt::KeyboardModifiers others = key.modifiers & ~Qt::KeyboardModifiers(Qt::ShiftModifier);
    if (!isDragging() || others) {
        return OperationTool::keyPressed(key);
    }
    if (const int axis = key.key - Qt::Key_X; extrudes && axis >= 0 && axis < 3) {
        m_choices.axis = m_choices.axis == axis ? std::nullopt : std::optional(axis);
    } else if (extrudes && key.key == Qt::Key_N) {
        m_choices = {{}, !m_choices.alongEachNormal, m_choices.eachFace};
    } else if (key.key == Qt::Key_I && (extrudes || m_operation == AmountOperation::Inset)) {
        m_choices.eachFace = !m_choices.eachFace;
    } else {
        return OperationTool::keyPressed(key);
    }
    drag(m_pointer);
    return false;
}

void AmountTool::made() {
    if (m_operation == AmountOperation::Inset) {
        pickSingleFaces(document());
    }
}

} // namespace psy
