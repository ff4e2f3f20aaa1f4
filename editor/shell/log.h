#pragma once

#include <QObject>
#include <memory>

namespace psy {

QString logFilePath();
/// Call before the application object is made. With no display, Qt would abort; this says why and exits instead.
void reportMissingDisplay();
/// Sends spdlog's and Qt's messages to a rotating file, and to every LogFeed.
void startLogging();

/// Emits each line that is logged while it exists, on the thread that logs it.
class LogFeed : public QObject {
    Q_OBJECT

public:
    explicit LogFeed(QObject* parent);
    ~LogFeed() override;

Q_SIGNALS:
    void logged(const QString& line);

private:
    class Sink;
    std::shared_ptr<Sink> m_sink;
};

} // namespace psy
