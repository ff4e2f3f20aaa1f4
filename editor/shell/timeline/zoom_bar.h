#pragma once

#include <QWidget>
#include <optional>

namespace psy {

/// A scroll bar for time whose thumb also has ends to drag, which zoom.
class ZoomBar : public QWidget {
    Q_OBJECT

public:
    ZoomBar();

    /// The bar stands for 0 to `whole`, which holds still during a drag.
    void showRange(double first, double last, double whole);
    QRectF thumb() const;

Q_SIGNALS:
    void rangeAsked(double first, double last);
    void wholeAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Grip { First, Middle, Last };
    struct Drag {
        Grip grip;
        double x, first, last;
    };

    double pixelsPerSecond() const;
    Grip gripAt(double x) const;

    double m_first = 0, m_last = 1, m_whole = 1;
    std::optional<Drag> m_drag;
};

} // namespace psy
