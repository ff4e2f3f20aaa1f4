#pragma once

#include "editor/shell/workspace.h"

class QComboBox;
class QGridLayout;

namespace psy {

/// Rows that show and edit a property of all the selected nodes at once. A getter gives nothing for a node that has
/// no such property, and a row shows while some selected node has it. A setter runs inside an edit, once for each
/// selected node that has the property and is not locked. Both run on the pool too, so they own what they capture.
class PropertyForm : public QWidget {
public:
    template <class T>
    using Getter = std::function<std::optional<T>(const Level&, const Node&)>;
    template <class T>
    using Setter = std::function<void(Level&, NodeId, const T&)>;
    /// For a change that has to see all the nodes at once. `valueFor` gives each one's new number.
    using BulkSetter = std::function<void(Edit&, const NodeIds&, const std::function<float(NodeId)>& valueFor)>;

    struct Number {
        Getter<float> get;
        BulkSetter set;
    };

    template <class T>
    struct Property {
        Getter<T> get;
        Setter<T> set;
    };
    /// For a property that depends on more than its node, such as the selected faces. It is asked anew, on this thread,
    /// each time that the row is shown or changed.
    template <class T>
    using Live = std::function<T()>;

    explicit PropertyForm(Workspace& workspace);

    /// `dragStep` is the change for each pixel that the field is dragged.
    void addNumber(const QString& label, const Getter<float>& get, const Setter<float>& set, double dragStep = 1);
    void addVector(const QString& label, const Getter<Vec3>& get, const Setter<Vec3>& set, double dragStep = 1);
    /// Fields side by side. Three get the colours of the axes.
    void addNumbers(const QString& label, const std::vector<Number>& numbers, double dragStep = 1);
    void addLiveNumbers(const QString& label, const std::vector<Live<Number>>& numbers, double dragStep = 1);
    static Number eachNode(Getter<float> get, Setter<float> set);

    void addText(const QString& label, const Getter<QString>& get, const Setter<QString>& set);
    void addText(const QString& label, const Live<Property<QString>>& property);
    void addCheck(const QString& label, const Getter<bool>& get, const Setter<bool>& set);
    void addCheck(const QString& label, const Live<Property<bool>>& property);
    void addChoice(const QString& label, const QStringList& choices, const Getter<int>& get, const Setter<int>& set);
    void addChoice(const QString& label, const QStringList& choices, const Live<Property<int>>& property);
    /// A swatch that opens a colour dialog. Components run from 0 to 1.
    void addColour(const QString& label, const Getter<Vec3>& get, const Setter<Vec3>& set);
    void addColour(const QString& label, const Live<Property<Vec3>>& property);
    /// Any widget, across the whole form if the label is empty. `refresh` updates it and says whether to show it.
    void addRow(const QString& label, QWidget* widget, std::function<bool()> refresh);

    /// For a form inside another's row: no margins, and the labels that are added from now on wrap at one width.
    void nest();
    /// From now on the rows are those of the root alone, as for settings of the whole level.
    void showRoot() { m_showsRoot = true; }
    /// Brings the rows up to date, and returns whether any shows.
    bool refresh();
    /// A folded form is hidden, and works out only whether it has anything to show.
    void setFolded(bool folded);

private:
    template <class T>
    struct Common {
        bool applies = false;
        /// Nothing if the nodes differ.
        std::optional<T> value;
    };
    struct Row {
        /// Null for a row across the whole form.
        QWidget* caption;
        QWidget* widget;
        std::function<bool()> refresh;
    };

    template <class T>
    Common<T> common(const Getter<T>& get) const;
    template <class T>
    void apply(const QString& label, const Getter<T>& get, const Setter<T>& set, const T& value);

    Workspace& m_workspace;
    QGridLayout* m_layout;
    std::vector<Row> m_rows;
    /// What was selected when the rows were last filled. Text that is committed late still goes to these.
    NodeIds m_shownNodes;
    bool m_showsRoot = false;
    bool m_folded = false;
    bool m_isNested = false;
};

/// Lets the wheel scroll the panel that a drop-down is in, and not change its value. Esc closes its list, and does not
/// also clear the selection.
void fitIntoPanel(QComboBox& box);

} // namespace psy
