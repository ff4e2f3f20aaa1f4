#pragma once

#include <QAbstractScrollArea>

namespace psy {

/// Bytes in rows of hex and text, of which it paints only those in view. Offsets are decimal, as in error messages.
class HexView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit HexView(QWidget* parent = nullptr);

    /// The bytes from `readable` on are shown as not understood.
    void setBytes(const QByteArray& bytes, qsizetype readable);
    /// Marks a range and scrolls to it.
    void mark(qsizetype offset, qsizetype size);
    qsizetype markedOffset() const { return m_markOffset; }

    QSize sizeHint() const override;

Q_SIGNALS:
    void byteClicked(qsizetype offset);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// In characters from the left.
    static int hexColumn(int byte) { return 11 + 3 * byte; }
    int textColumn(int byte) const { return hexColumn(m_rowBytes) + 1 + byte; }
    qreal characterWidth() const;
    int rowsInView() const;
    void fitScrollBar();

    QByteArray m_bytes;
    qsizetype m_readable = 0;
    qsizetype m_markOffset = 0, m_markSize = 0;
    int m_rowBytes = 16;
};

} // namespace psy
