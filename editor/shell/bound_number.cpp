#include "editor/shell/bound_number.h"

#include "editor/shell/number_field.h"

#include <memory>

namespace psy {

void bindNumber(NumberField& field, const std::function<double()>& get, const std::function<void(double)>& set) {
    const auto change = [&field, get, set](double value) {
        set(value);
        field.showValue(get());
    };
    const auto atPress = std::make_shared<std::optional<double>>();
    const auto drag = [=](double amount) { change(atPress->emplace(atPress->value_or(get())) + amount); };
    const auto endDrag = [=](double amount) {
        drag(amount);
        atPress->reset();
    };
    field.showValue(get());
    QObject::connect(&field, &NumberField::typed, &field, change);
    QObject::connect(&field, &NumberField::dragged, &field, drag);
    QObject::connect(&field, &NumberField::dragFinished, &field, endDrag);
    QObject::connect(&field, &NumberField::dragCancelled, &field, [=] { endDrag(0); });
}

} // namespace psy
