#include "editor/shell/log.h"

#include "core/base/platform.h"
#include "core/base/tr.h"

#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/spdlog.h>

#include <QDir>

namespace psy {
namespace {

/// Null until logging has started.
std::shared_ptr<spdlog::sinks::dist_sink_mt> logOutlets() {
    return std::dynamic_pointer_cast<spdlog::sinks::dist_sink_mt>(spdlog::default_logger()->sinks().front());
}

} // namespace

QString logFilePath() {
    return QDir(userFolder()).filePath("psyedit.log");
}

void reportMissingDisplay() {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        QTextStream(stderr) << (type == QtFatalMsg
                                    ? Tr::tr("PsyEdit cannot open a window here. psyedit-cli needs no display.")
                                    : message)
                            << Qt::endl;
        if (type == QtFatalMsg) {
            std::_Exit(2);
        }
    });
}

void startLogging() {
    constexpr std::size_t fileBytes = 1 << 20;
    constexpr std::size_t oldFiles = 3;
    const auto outlets = std::make_shared<spdlog::sinks::dist_sink_mt>();
    try {
        QDir().mkpath(userFolder());
        outlets->add_sink(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(logFilePath()).toStdString(), fileBytes, oldFiles));
    } catch (const spdlog::spdlog_ex& failure) {
        spdlog::warn("{}", failure.what());
    }
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("psyedit", outlets));
    spdlog::flush_on(spdlog::level::info);
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        spdlog::warn("Qt: {}", message.toStdString());
    });
}

class LogFeed::Sink : public spdlog::sinks::base_sink<std::mutex> {
public:
    explicit Sink(LogFeed& feed) : m_feed(feed) { set_pattern("%H:%M:%S %L  %v"); }

protected:
    void sink_it_(const spdlog::details::log_msg& message) override {
        spdlog::memory_buf_t line;
        formatter_->format(message, line);
        Q_EMIT m_feed.logged(QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size())).trimmed());
    }
    void flush_() override {}

private:
    LogFeed& m_feed;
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
