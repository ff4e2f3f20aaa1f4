#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace psy {

/// A message at the foot of another widget, which does not stop the user's work.
class Notice : public QFrame {
    Q_OBJECT

public:
    explicit Notice(QWidget* over);

    /// A failure stays until it is closed or replaced. Anything else goes once there has been time to read it.
    void present(const QStringList& lines, bool isFailure);
    /// Empty while it is not shown.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_label;
    QTimer m_timer;
};

} // namespace psy
