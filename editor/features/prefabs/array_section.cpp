#include "core/author/prefabs/array_edits.h"
#include "core/base/tr.h"
#include "editor/features/prefabs/prefab_features.h"
#include "editor/shell/inspector.h"

#include <QPushButton>

namespace psy {
namespace {

enum class ArrayKind { Any, Stepped, OnPath };

/// Makes rows that show for one kind of array, each from a way to read a value and a way to change it.
class ArrayRows {
public:
    template <class T>
    using Read = std::function<T(const ObjectArray&)>;
    template <class T>
    using Change = std::function<void(ObjectArray&, const T&)>;

    explicit ArrayRows(ArrayKind kind) : m_kind(kind) {}

    template <class T>
    PropertyForm::Getter<T> getter(const Read<T>& read) const {
        return [read, kind = m_kind](const Level&, const Node& node) {
            const ObjectArray* array = arrayOf(&node);
            const bool applies = array && (kind == ArrayKind::Any || array->hasPath() == (kind == ArrayKind::OnPath));
            return applies ? std::optional<T>(read(*array)) : std::nullopt;
        };
    }

    template <class T>
    static PropertyForm::Setter<T> setter(const Change<T>& change) {
        return [change](Level& level, NodeId id, const T& value) {
            ObjectArray array = *arrayOf(&level[id]);
            change(array, value);
            setArray(level, id, array);
        };
    }

    template <class T>
    PropertyForm::Getter<T> getter(T ObjectArray::*member) const {
        return getter<T>(Read<T>([member](const ObjectArray& array) { return array.*member; }));
    }
    template <class T>
    static PropertyForm::Setter<T> setter(T ObjectArray::*member) {
        return setter<T>(Change<T>([member](ObjectArray& array, const T& value) { array.*member = value; }));
    }

private:
    ArrayKind m_kind;
};

void addStepRows(PropertyForm& form) {
    const ArrayRows rows(ArrayKind::Stepped);
    form.addVector(Tr::tr("Step"), rows.getter(&ObjectArray::step), ArrayRows::setter(&ObjectArray::step), 2);
    form.addNumber(Tr::tr("Turn, in degrees"), rows.getter(&ObjectArray::turnDegrees),
                   ArrayRows::setter(&ObjectArray::turnDegrees), 0.5);
    const auto pivot = [&](int axis) {
        return PropertyForm::eachNode(
            rows.getter<float>([axis](const ObjectArray& array) { return array.pivot[axis]; }),
            ArrayRows::setter<float>([axis](ObjectArray& array, const float& value) { array.pivot[axis] = value; }));
    };
    form.addNumbers(Tr::tr("Turn about X and Z"), {pivot(0), pivot(2)}, 2);
}

void addPathRows(PropertyForm& form) {
    const ArrayRows rows(ArrayKind::OnPath);
    form.addNumber(Tr::tr("Spacing"), rows.getter(&ObjectArray::spacing),
                   ArrayRows::setter<float>([](ObjectArray& array, const float& spacing) {
                       array.spacing = spacing;
                       array.isSpaced = true;
                   }));
    form.addChoice(Tr::tr("Keeps its"), {Tr::tr("Count"), Tr::tr("Spacing")},
                   rows.getter<int>([](const ObjectArray& array) { return array.isSpaced ? 1 : 0; }),
                   ArrayRows::setter<int>([](ObjectArray& array, const int& choice) { array.isSpaced = choice == 1; }));
    form.addChoice(
        Tr::tr("Items turn"), {Tr::tr("Not at all"), Tr::tr("With the path"), Tr::tr("With its slope too")},
        rows.getter<int>([](const ObjectArray& array) { return static_cast<int>(withinLimits(array).heading); }),
        ArrayRows::setter<int>(
            [](ObjectArray& array, const int& choice) { array.heading = static_cast<ObjectArray::Heading>(choice); }));
    form.addCheck(Tr::tr("Smooth"), rows.getter(&ObjectArray::isSmooth), ArrayRows::setter(&ObjectArray::isSmooth));
    form.addCheck(Tr::tr("Loop"), rows.getter(&ObjectArray::isLoop), ArrayRows::setter(&ObjectArray::isLoop));
}

/// A button that changes the active array, and shows while `applies` to it.
void addArrayButton(Workspace& workspace, PropertyForm& form, const QString& text,
                    const std::function<bool(const Level&, NodeId)>& applies,
                    const std::function<void(Level&, NodeId)>& change) {
    auto* button = new QPushButton(text);
    QObject::connect(button, &QPushButton::clicked, button, [&workspace, text, change] {
        workspace.document().edit(text, [change](Edit& edit) {
            if (!edit.selection.empty() && arrayOf(&edit.level[edit.selection.back()])) {
                change(edit.level, edit.selection.back());
            }
        });
    });
    form.addRow({}, button, [&workspace, applies] {
        const Node* active = workspace.document().activeNode();
        return arrayOf(active) && applies(workspace.document().level(), active->id);
    });
}

void removeArrayPath(Level& level, NodeId id) {
    ObjectArray array = measured(*arrayOf(&level[id]));
    array.path.clear();
    if (array.step.isZero() && array.turnDegrees == 0) {
        array.step.x() = array.spacing;
    }
    setArray(level, id, array);
}

} // namespace

void installArraySection(Workspace& workspace) {
    PropertyForm& form = workspace.inspector().addSection(Tr::tr("Array"), 6);
    form.addNumber(Tr::tr("Count"), ArrayRows(ArrayKind::Any).getter<float>([](const ObjectArray& array) {
        return static_cast<float>(array.count);
    }),
                   ArrayRows::setter<float>([](ObjectArray& array, const float& count) {
                       array.count =
                           static_cast<int>(std::clamp(std::round(count), 1.0F, ObjectArray::maxCount + 1.0F));
                       array.isSpaced = array.isSpaced && !array.hasPath();
                   }),
                   0.1);
    addStepRows(form);
    addPathRows(form);
    addArrayButton(
        workspace, form, Tr::tr("Fill the Gaps"),
        [](const Level& level, NodeId id) { return std::ranges::count(itemsOf(level, id), noNode) > 0; },
        [](Level& level, NodeId id) { setArray(level, id, *arrayOf(&level[id]), true); });
    addArrayButton(
        workspace, form, Tr::tr("Remove the Path"),
        [](const Level& level, NodeId id) { return arrayOf(&level[id])->hasPath(); }, removeArrayPath);
    form.addRow(
        {},
        commandButtons(workspace, {{Tr::tr("Draw a Path"), "array.path"}, {Tr::tr("Make Plain"), "array.makePlain"}}),
        [&workspace] { return arrayOf(workspace.document().activeNode()) != nullptr; });
}

} // namespace psy
