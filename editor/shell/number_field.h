#pragma once

#include <QLineEdit>
#include <optional>

namespace psy {

/// A number that can be dragged sideways or typed, with arithmetic and either decimal mark. It reports only what the
/// user changes, so passing through it changes nothing.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    /// `dragStep` is the change for each pixel dragged.
    explicit NumberField(double dragStep = 1, QWidget* parent = nullptr);

    /// Nothing stands for several different values. Text that is being typed is left alone.
    void showValue(std::optional<double> value);
    void cancelDrag();
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void typed(double value);
    /// The change since the press. Each drag ends in `dragFinished` or `dragCancelled`.
    void dragged(double change);
    void dragFinished(double change);
    void dragCancelled();
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        double lastX;
        double change = 0;
        bool started = false;
    };

    void commit();

    double m_dragStep;
    QString m_shown;
    std::optional<Drag> m_drag;
};

} // namespace psy
