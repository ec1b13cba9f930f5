#pragma once

#include "libphysics/platform/Platform.h"

#include <QProcess>
#include <QRegularExpression>
#include <gmock/gmock.h>

#include <csignal>

// NOLINTNEXTLINE(cppcoreguidelines-macro-usage): only a macro can leave the test
#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (chaophone::isWindows)                                                                                          \
    GTEST_SKIP() << (reason)

namespace chaophone::test {

/// On Windows, GoogleTest's own regular expressions have no classes, groups or alternatives.
MATCHER_P(hasPattern, pattern, "") {
    return QString::fromStdString(arg).contains(QRegularExpression(pattern));
}

/// Sends Ctrl-C. Wine lets no program do that to another, so there it is killed.
inline void sendInterrupt(QProcess& process) {
#ifdef _WIN32
    process.kill();
#else
    kill(static_cast<pid_t>(process.processId()), SIGINT);
#endif
}

} // namespace chaophone::test
