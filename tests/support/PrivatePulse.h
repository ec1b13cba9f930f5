#pragma once

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QProcess>
#include <QString>
#include <QTemporaryDir>
#include <QTest>
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <gtest/gtest.h>
#include <vector>

namespace chaophone::test {

enum class SoundServer : std::uint8_t { PulseAudio, PipeWire };

/// A sound server of the test's own, with a null sink whose output is recorded, and a spare one.
class PrivatePulse {
public:
    /// With two `channels`, their samples take turns.
    explicit PrivatePulse(int channels = 1, int milliseconds = 10, SoundServer kind = SoundServer::PulseAudio) {
        const QString socket = QDir::home().filePath("pulse/native");
        QFile::remove(socket);
        if (kind == SoundServer::PulseAudio) {
            server_.start("pulseaudio",
                          {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                           "module-null-sink sink_name=lab rate=48000 channels=2 format=float32le norewinds=1", "-L",
                           "module-null-sink sink_name=spare sink_properties=device.description=Spare norewinds=1",
                           "-L", "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        } else {
            startPartOfPipeWire(server_, "pipewire", {"-c", "private.conf"});
        }
        EXPECT_TRUE(QTest::qWaitFor([&] { return QFile::exists(socket); }, 60'000));
        if (kind == SoundServer::PipeWire) {
            startPartOfPipeWire(sessionManager_, "wireplumber", {});
            EXPECT_TRUE(QTest::qWaitFor([] { return ask({"get-default-sink"}) == "lab"; }, 60'000));
        }
        record(channels, milliseconds);
    }

    /// Anew. A recorder that began on the default output moves when the default does.
    void record(int channels, int milliseconds = 10) {
        recorder_.kill();
        recorder_.waitForFinished();
        recorder_.setStandardOutputFile(recordingPath());
        recorder_.start("parec", {"-d", "lab.monitor", "--format=float32le", "--rate=48000",
                                  "--channels=" + QString::number(channels),
                                  "--latency-msec=" + QString::number(milliseconds), "--raw"});
        const auto isRecording = [&] {
            // PipeWire names its sinks a moment before it can link them, and turns a recorder away until then.
            if (recorder_.state() == QProcess::NotRunning) {
                recorder_.start();
            }
            return QFileInfo(recordingPath()).size() > 0;
        };
        EXPECT_TRUE(QTest::qWaitFor(isRecording, 60'000));
    }

    ~PrivatePulse() { kill(); }

    PrivatePulse(const PrivatePulse&) = delete;
    PrivatePulse& operator=(const PrivatePulse&) = delete;

    void kill() {
        for (QProcess* process : {&server_, &sessionManager_, &recorder_}) {
            process->kill();
            process->waitForFinished();
        }
    }

    /// STOP or CONT.
    void signal(const QString& name) const {
        QProcess::execute("sh", {"-c", QString("kill -%1 %2").arg(name).arg(server_.processId())});
    }

    /// What pactl answers.
    static QByteArray ask(const QStringList& arguments) {
        QProcess control;
        control.start("pactl", arguments);
        control.waitForFinished();
        return control.readAllStandardOutput().trimmed();
    }

    [[nodiscard]] static qint64 length() { return QFileInfo(recordingPath()).size() / qint64{sizeof(float)}; }

    /// From the first sample that is not silent to the last.
    [[nodiscard]] static std::vector<float> heard() {
        QFile file(recordingPath());
        const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        std::vector<float> samples(static_cast<std::size_t>(bytes.size()) / sizeof(float));
        std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
        const auto sounds = [](float sample) { return sample != 0; };
        samples.erase(std::ranges::find_if(samples.rbegin(), samples.rend(), sounds).base(), samples.end());
        samples.erase(samples.begin(), std::ranges::find_if(samples, sounds));
        return samples;
    }

private:
    static QString recordingPath() { return QDir::home().filePath("recording"); }

    static void startPartOfPipeWire(QProcess& process, const QString& program, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", CHAOPHONE_SOURCE "/tests/support/pipewire");
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
    }

    QProcess server_;
    QProcess sessionManager_;
    QProcess recorder_;
};

/// So that no settings or sound server of the user's are touched.
inline void moveHomeTo(const QTemporaryDir& home) {
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR", "LOCALAPPDATA"}) {
        qputenv(variable, home.path().toUtf8());
    }
    QDir(home.path()).mkdir("pulse");
    qputenv("PULSE_SERVER", "unix:" + home.filePath("pulse/native").toUtf8());
    qputenv("PULSE_COOKIE", home.filePath("pulse/cookie").toUtf8());
    qputenv("JACK_DEFAULT_SERVER", "chaophone-test-" + QByteArray::number(QCoreApplication::applicationPid()));
    qputenv("JACK_NO_START_SERVER", "1");
    qputenv("JACK_NO_AUDIO_RESERVATION", "1");
    qputenv("LANGUAGE", "en");
}

} // namespace chaophone::test
