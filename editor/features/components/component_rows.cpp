#include "editor/features/components/component_rows.h"

#include "core/base/tr.h"
#include "editor/features/components/reference_row.h"

namespace psy {
namespace {

/// Takes the member's default, which says what kind of row it needs.
struct RowMaker {
    void operator()(bool /*value*/) const { form.addCheck(label, getter<bool>(), setter<bool>()); }
    void operator()(const QString& /*value*/) const { form.addText(label, getter<QString>(), setter<QString>()); }
    void operator()(float /*value*/) const { addNumber<float>(); }
    void operator()(const NodeRef& /*value*/) const { addReferenceRow(workspace, form, label, field, applies); }
    void operator()(const std::vector<NodeRef>& /*value*/) const { (*this)(NodeRef()); }

    void operator()(int /*value*/) const {
        QStringList choices;
        for (const char* choice : hint.choices) {
            if (choice) {
                choices.append(Tr::tr(choice));
            }
        }
        choices.isEmpty() ? addNumber<int>() : form.addChoice(label, choices, getter<int>(), setter<int>());
    }

    void operator()(const Vec3& /*value*/) const {
        hint.isColour ? form.addColour(label, getter<Vec3>(), setter<Vec3>())
                      : form.addVector(label, getter<Vec3>(), setter<Vec3>(), hint.dragStep);
    }

    template <class Stored, class Shown = Stored>
    PropertyForm::Getter<Shown> getter() const {
        return [field = field, applies = applies](const Level& level, const Node& node) {
            return applies(node) ? std::optional<Shown>(std::get<Stored>(field.get(level, node))) : std::nullopt;
        };
    }

    template <class T>
    PropertyForm::Setter<T> setter() const {
        return [field = field](Level& level, NodeId id, const T& value) { field.set(level, id, value); };
    }

    template <class Stored>
    void addNumber() const {
        const auto set = [field = field, hint = hint](Level& level, NodeId id, float value) {
            const float within = std::clamp(value, hint.low, hint.high);
            field.set(level, id, static_cast<Stored>(std::is_integral_v<Stored> ? std::round(within) : within));
        };
        form.addNumber(label, getter<Stored, float>(), set, hint.dragStep);
    }

    Workspace& workspace;
    PropertyForm& form;
    ComponentField field;
    std::function<bool(const Node&)> applies;
    FieldHint hint;
    QString label = Tr::tr(hint.label);
};

} // namespace

void addComponentRows(Workspace& workspace, PropertyForm& form, const ComponentType& type,
                      const std::function<bool(const Node&)>& applies) {
    const auto accepts = [applies](const Node& node) { return !applies || applies(node); };
    const std::vector<ShownField> fields = type.shownFields(type.defaults());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        std::visit(RowMaker{workspace, form, {&type, index, !applies}, accepts, fields[index].hint},
                   fields[index].value);
    }
}

} // namespace psy
