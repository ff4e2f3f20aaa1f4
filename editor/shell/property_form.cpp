#include "editor/shell/property_form.h"

#include "core/base/tr.h"
#include "editor/document/selection_edits.h"
#include "editor/shell/colour_button.h"
#include "editor/shell/number_field.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>

namespace psy {
namespace {

constexpr std::size_t mostComparedNodes = 5000;

template <class T>
NodeIds nodesHaving(const Level& level, NodeIds ids, const PropertyForm::Getter<T>& get) {
    std::erase_if(ids, [&](NodeId id) { return !level.find(id) || !get(level, level[id]); });
    return ids == NodeIds{rootNode} ? ids : movableNodes(level, ids);
}

QString stepLabel(const QString& property) {
    return Tr::tr("Set %1").arg(property);
}

class EscapeKeeper : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
            event->accept();
        }
        return false;
    }
};

class WheelPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Wheel) {
            event->ignore();
        }
        return event->type() == QEvent::Wheel;
    }
};

} // namespace

void fitIntoPanel(QComboBox& box) {
    box.setFocusPolicy(Qt::StrongFocus);
    box.installEventFilter(new WheelPasser(&box));
    box.view()->installEventFilter(new EscapeKeeper(&box));
}

// Not a QFormLayout: in Qt 6.4 that writes past its arrays when it has both hidden rows and wrapping text.
PropertyForm::PropertyForm(Workspace& workspace) : m_workspace(workspace), m_layout(new QGridLayout(this)) {
    m_layout->setContentsMargins(6, 4, 4, 6);
    m_layout->setVerticalSpacing(3);
    m_layout->setColumnStretch(1, 1);
    m_layout->setAlignment(Qt::AlignTop);
}

void PropertyForm::nest() {
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(4);
    m_isNested = true;
}

template <class T>
PropertyForm::Common<T> PropertyForm::common(const Getter<T>& get) const {
    const Level& level = m_workspace.document().level();
    Common<T> found;
    for (const NodeId id : m_shownNodes) {
        if (const std::optional<T> value = level.find(id) ? get(level, level[id]) : std::nullopt) {
            // Comparing a number over a huge selection would stall the window, and it is hardly ever the same.
            const bool tooMany = std::is_same_v<T, float> && m_shownNodes.size() > mostComparedNodes;
            if (tooMany || (found.applies && found.value != value)) {
                return {true, {}};
            }
            found = {true, value};
        }
    }
    return found;
}

template <class T>
void PropertyForm::apply(const QString& label, const Getter<T>& get, const Setter<T>& set, const T& value) {
    m_workspace.document().edit(stepLabel(label), [get, set, value, nodes = m_shownNodes](Edit& edit) {
        for (const NodeId id : nodesHaving(edit.level, nodes, get)) {
            if (edit.level.find(id) && get(edit.level, edit.level[id]) != value) {
                set(edit.level, id, value);
            }
        }
    });
    refresh();
}

void PropertyForm::addRow(const QString& label, QWidget* widget, std::function<bool()> refresh) {
    const auto row = static_cast<int>(m_rows.size());
    QLabel* caption = nullptr;
    if (label.isEmpty()) {
        m_layout->addWidget(widget, row, 0, 1, 2);
    } else {
        caption = new QLabel(label);
        caption->setMinimumWidth(64);
        if (m_isNested) {
            caption->setWordWrap(true);
            caption->setFixedWidth(caption->fontMetrics().averageCharWidth() * 11);
        }
        m_layout->addWidget(caption, row, 0);
        m_layout->addWidget(widget, row, 1);
        widget->setAccessibleName(label);
    }
    if (auto* box = qobject_cast<QComboBox*>(widget)) {
        fitIntoPanel(*box);
    }
    m_rows.push_back({caption, widget, std::move(refresh)});
}

bool PropertyForm::refresh() {
    const NodeIds selection = m_showsRoot ? NodeIds{rootNode} : m_workspace.document().selection();
    if (QWidget* typing = focusWidget(); typing && typing->hasFocus() && selection != m_shownNodes) {
        typing->clearFocus(); // Commits to the nodes that it was typed for.
    }
    m_shownNodes = selection;
    bool any = false;
    for (const Row& row : m_rows) {
        const bool shown = row.refresh();
        if (shown == row.widget->isHidden() || !row.widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
            row.widget->setVisible(shown);
            if (row.caption) {
                row.caption->setVisible(shown);
            }
        }
        any = any || shown;
        if (any && m_folded) {
            break;
        }
    }
    return any;
}

void PropertyForm::setFolded(bool folded) {
    m_folded = folded;
    setVisible(!folded);
    refresh();
}

PropertyForm::Number PropertyForm::eachNode(Getter<float> get, Setter<float> set) {
    return {std::move(get),
            [set = std::move(set)](Edit& edit, const NodeIds& ids, const std::function<float(NodeId)>& valueFor) {
                for (const NodeId id : ids) {
                    if (edit.level.find(id)) {
                        set(edit.level, id, valueFor(id));
                    }
                }
            }};
}

void PropertyForm::addNumbers(const QString& label, const std::vector<Number>& numbers, double dragStep) {
    std::vector<Live<Number>> fixed;
    fixed.reserve(numbers.size());
    for (const Number& number : numbers) {
        fixed.emplace_back([number] { return number; });
    }
    addLiveNumbers(label, fixed, dragStep);
}

void PropertyForm::addLiveNumbers(const QString& label, const std::vector<Live<Number>>& numbers, double dragStep) {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(3);
    std::vector<NumberField*> fields;
    for (const Live<Number>& live : numbers) {
        auto* field = fields.emplace_back(new NumberField(dragStep));
        field->setObjectName(label + QString::number(fields.size() - 1));
        if (numbers.size() == 3) {
            field->setProperty("axis", static_cast<int>(fields.size() - 1));
        }
        row->addWidget(field, 1);
        // The new value is `keep` times the old one, plus `add`.
        const auto change = [this, live](float keep, double add) -> EditFunction {
            return [keep, add, number = live(), nodes = m_shownNodes](Edit& edit) {
                const Level before = edit.level;
                const auto valueFor = [&](NodeId id) {
                    return static_cast<float>((keep == 0 ? 0 : *number.get(before, before[id])) + add);
                };
                NodeIds ids = nodesHaving(before, nodes, number.get);
                std::erase_if(ids, [&](NodeId id) { return number.get(before, before[id]) == valueFor(id); });
                number.set(edit, ids, valueFor);
            };
        };
        connect(field, &NumberField::typed, this,
                [=, this](double value) { m_workspace.document().edit(stepLabel(label), change(0, value)); });
        connect(field, &NumberField::dragged, this,
                [=, this](double amount) { m_workspace.document().preview(change(1, amount)); });
        connect(field, &NumberField::dragFinished, this,
                [=, this](double amount) { m_workspace.document().edit(stepLabel(label), change(1, amount)); });
        connect(field, &NumberField::dragCancelled, this, [this] { m_workspace.document().cancelPreview(); });
        connect(&m_workspace.documents(), &OpenDocuments::switching, field, &NumberField::cancelDrag);
        connect(field, &NumberField::refused, &m_workspace, &Workspace::reportFailure);
    }
    addRow(label, holder, [this, numbers, fields] {
        bool applies = false;
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const Common<float> found = common(numbers[index]().get);
            fields[index]->showValue(found.value);
            applies = applies || found.applies;
        }
        return applies;
    });
}

void PropertyForm::addNumber(const QString& label, const Getter<float>& get, const Setter<float>& set,
                             double dragStep) {
    addNumbers(label, {eachNode(get, set)}, dragStep);
}

void PropertyForm::addVector(const QString& label, const Getter<Vec3>& get, const Setter<Vec3>& set, double dragStep) {
    std::vector<Number> numbers;
    numbers.reserve(3);
    for (int axis = 0; axis < 3; ++axis) {
        numbers.push_back(eachNode(
            [=](const Level& level, const Node& node) {
                const auto vector = get(level, node);
                return vector ? std::optional((*vector)[axis]) : std::nullopt;
            },
            [=](Level& level, NodeId id, float value) {
                Vec3 vector = *get(level, level[id]);
                vector[axis] = value;
                set(level, id, vector);
            }));
    }
    addNumbers(label, numbers, dragStep);
}

void PropertyForm::addText(const QString& label, const Getter<QString>& get, const Setter<QString>& set) {
    addText(label, [=] { return Property<QString>{get, set}; });
}

void PropertyForm::addText(const QString& label, const Live<Property<QString>>& property) {
    auto* field = new QLineEdit;
    field->setObjectName(label);
    field->setMaxLength(1 << 24);
    connect(field, &QLineEdit::editingFinished, this, [=, this] {
        if (field->isModified()) {
            field->setModified(false);
            apply(label, property().get, property().set, field->text());
        }
    });
    connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus, Qt::QueuedConnection);
    addRow(label, field, [=, this] {
        const Common<QString> found = common(property().get);
        field->setPlaceholderText(found.value ? QString() : QStringLiteral("—"));
        if (!field->isModified() && field->text() != found.value.value_or(QString())) {
            field->setText(found.value.value_or(QString()));
            field->setCursorPosition(0);
        }
        return found.applies;
    });
}

void PropertyForm::addCheck(const QString& label, const Getter<bool>& get, const Setter<bool>& set) {
    addCheck(label, [=] { return Property<bool>{get, set}; });
}

void PropertyForm::addCheck(const QString& label, const Live<Property<bool>>& property) {
    auto* box = new QCheckBox(label);
    box->setObjectName(label);
    connect(box, &QCheckBox::clicked, this,
            [=, this] { apply(label, property().get, property().set, !common(property().get).value.value_or(false)); });
    addRow({}, box, [=, this] {
        const Common<bool> found = common(property().get);
        box->setCheckState(!found.value ? Qt::PartiallyChecked : (*found.value ? Qt::Checked : Qt::Unchecked));
        return found.applies;
    });
}

void PropertyForm::addChoice(const QString& label, const QStringList& choices, const Getter<int>& get,
                             const Setter<int>& set) {
    addChoice(label, choices, [=] { return Property<int>{get, set}; });
}

void PropertyForm::addChoice(const QString& label, const QStringList& choices, const Live<Property<int>>& property) {
    auto* box = new QComboBox;
    box->setObjectName(label);
    box->addItems(choices);
    box->setPlaceholderText(QStringLiteral("—"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this,
            [=, this](int index) { apply(label, property().get, property().set, index); });
    addRow(label, box, [=, this] {
        const Common<int> found = common(property().get);
        box->setCurrentIndex(found.value.value_or(-1));
        return found.applies;
    });
}

void PropertyForm::addColour(const QString& label, const Getter<Vec3>& get, const Setter<Vec3>& set) {
    addColour(label, [=] { return Property<Vec3>{get, set}; });
}

void PropertyForm::addColour(const QString& label, const Live<Property<Vec3>>& property) {
    auto* button = new ColourButton(
        m_workspace, label, [=, this] { return common(property().get).value.value_or(Vec3::Constant(0.5F)); },
        [=, this](const Vec3& chosen) { apply(label, property().get, property().set, chosen); });
    button->setObjectName(label);
    addRow(label, button, [=, this] {
        button->refresh();
        return common(property().get).applies;
    });
}

} // namespace psy
