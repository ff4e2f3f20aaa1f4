#include "editor/shell/log.h"

#include "core/base/console.h"
#include "core/base/crash_log.h"
#include "core/base/files.h"
#include "core/base/platform.h"
#include "core/base/tr.h"

#include <spdlog/sinks/dist_sink.h>
#include <spdlog/spdlog.h>

#include <QDir>

namespace psy {
namespace {

/// Null until logging has started.
std::shared_ptr<spdlog::sinks::dist_sink_mt> logOutlets() {
    return std::dynamic_pointer_cast<spdlog::sinks::dist_sink_mt>(spdlog::default_logger()->sinks().front());
}

/// The file is open only meanwhile, since on Windows a second editor could otherwise neither add to it nor rename it.
/// Failures are dropped, having nowhere to go.
void appendToLog(const QString& path, QByteArrayView line) {
    constexpr qint64 fileBytes = 1 << 20;
    constexpr int oldFiles = 3;
    if (QFileInfo(path).size() + line.size() > fileBytes) {
        const auto older = [&](int age) { return age == 0 ? path : path.chopped(3) + QString::number(age) + ".log"; };
        QFile::remove(older(oldFiles));
        for (int age = oldFiles; age > 0; --age) {
            QFile::rename(older(age - 1), older(age));
        }
    }
    if (QFile file(path); file.open(QIODevice::Append)) {
        file.write(line.data(), line.size());
    }
}

} // namespace

class LineSink : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit LineSink(ByteSink take) : m_take(std::move(take)) {}

protected:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        m_take({line.data(), static_cast<qsizetype>(line.size())});
    }
    void flush_() override {}

private:
    ByteSink m_take;
};

QString logFilePath() {
    return QDir(userFolder()).filePath("psyedit.log");
}

void reportMissingDisplay() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        printLine(Stream::Errors, type == QtFatalMsg
                                      ? Tr::tr("PsyEdit cannot open a window here. psyedit-cli needs no display.")
                                      : message);
        if (type == QtFatalMsg) {
            std::_Exit(2);
        }
    });
}

void startLogging() {
    QDir().mkpath(userFolder());
    const auto outlets = std::make_shared<spdlog::sinks::dist_sink_mt>();
    outlets->add_sink(std::make_shared<LineSink>([path = logFilePath()](QByteArrayView line) {
        rememberForCrashLog(line);
        appendToLog(path, line);
    }));
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("psyedit", outlets));
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            writeCrashLog("Qt: ", qUtf8Printable(message));
        }
        spdlog::warn("Qt: {}", message.toStdString());
    });
}

class LogFeed::Sink : public LineSink {
public:
    explicit Sink(LogFeed& feed)
        : LineSink([&feed](QByteArrayView line) { Q_EMIT feed.logged(QString::fromUtf8(line).trimmed()); }) {
        set_pattern("%H:%M:%S %L  %v");
    }
};

LogFeed::LogFeed(QObject* parent) : QObject(parent), m_sink(std::make_shared<Sink>(*this)) {
    if (const auto outlets = logOutlets()) {
        outlets->add_sink(m_sink);
    }
}

LogFeed::~LogFeed() {
    if (const auto outlets = logOutlets()) {
        outlets->remove_sink(m_sink);
    }
}

} // namespace psy
