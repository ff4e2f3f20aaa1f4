#include "core/base/crash_hooks.h"

#ifndef Q_OS_WIN

#include <execinfo.h>
#include <fcntl.h>
#include <unistd.h>

#include <QFile>
#include <array>
#include <csignal>
#include <vector>

namespace psy::crash_hooks {
namespace {

constexpr std::array<std::pair<int, const char*>, 5> fatalSignals{{{SIGSEGV, "bad memory access"},
                                                                   {SIGBUS, "bad access to a mapped file"},
                                                                   {SIGILL, "illegal instruction"},
                                                                   {SIGFPE, "arithmetic fault"},
                                                                   {SIGABRT, "abort"}}};
Handler signalHandler = nullptr;

void onFatalSignal(int number) {
    for (const auto& [fatal, cause] : fatalSignals) {
        if (fatal == number) {
            signalHandler(cause, "");
        }
    }
    std::signal(number, SIG_DFL);
    std::raise(number);
}

class SignalStack {
public:
    SignalStack() {
        stack_t stack{};
        stack.ss_sp = m_bytes.data();
        stack.ss_size = m_bytes.size();
        sigaltstack(&stack, &m_before);
    }
    ~SignalStack() { sigaltstack(&m_before, nullptr); }

private:
    std::vector<char> m_bytes = std::vector<char>(64 << 10);
    stack_t m_before{};
};

void writeTo(int descriptor, QByteArrayView bytes) {
    [[maybe_unused]] const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
}

} // namespace

Path pathOf(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

void install(Handler handler) {
    signalHandler = handler;
    void* frame = nullptr;
    backtrace(&frame, 1); // The first call loads a library.
    struct sigaction action {};
    action.sa_handler = onFatalSignal;
    action.sa_flags = SA_ONSTACK;
    for (const auto& [number, cause] : fatalSignals) {
        sigaction(number, &action, nullptr);
    }
}

void reserveStack() {
    thread_local const SignalStack stack;
}

File::File(const Path& path) : m_handle(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0644)) {}

File::~File() {
    close(static_cast<int>(m_handle));
}

void File::write(QByteArrayView bytes) const {
    writeTo(static_cast<int>(m_handle), bytes);
}

void File::writeStack() const {
    std::array<void*, 62> frames{};
    backtrace_symbols_fd(frames.data(), backtrace(frames.data(), frames.size()), static_cast<int>(m_handle));
}

void printError(QByteArrayView bytes) {
    writeTo(STDERR_FILENO, bytes);
}

} // namespace psy::crash_hooks

#endif
