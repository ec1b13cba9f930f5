#include "app/lab/shards/Journal.h"
#include "tests/support/Commands.h"

#include <QThread>

#include <random>

namespace chaophone::test {
namespace {

using testing::HasSubstr;

class Journals : public CommandFiles {
protected:
    [[nodiscard]] QString journals() const { return folder.filePath("chaophone/journals"); }
    [[nodiscard]] QFileInfoList kept() const { return QDir(journals()).entryInfoList(QDir::Files); }

    /// The chain, as a later version might compute it.
    struct OtherNumerics final : System {
        OtherNumerics() { ++own.numericsVersion; }
        [[nodiscard]] const Descriptor& descriptor() const override { return own; }
        [[nodiscard]] std::unique_ptr<Simulation> create(const Parameters& /*parameters*/) const override { return {}; }
        [[nodiscard]] std::vector<DerivedValue> derive(const Parameters& /*parameters*/) const override { return {}; }

        Descriptor own = builtInSystems().front()->descriptor();
    };

    std::unique_ptr<Journal> open(const System& system = *builtInSystems().front()) {
        auto journal = std::make_unique<Journal>(journals().toStdString(),
                                                 [this](const Message& notice) { told += notice.english(); });
        journal->open(Experiment(system), {"recipe", 4, 2});
        return journal;
    }

    /// Signals the command at a random moment after it has kept something more. Whether it was still at work.
    bool interrupt(const std::string& command, bool kills) {
        const auto state = [this] {
            QFile file(kept().value(0).filePath());
            return !kept().isEmpty() && file.size() > 64 && file.open(QIODevice::ReadOnly) ? file.readAll()
                                                                                           : QByteArray();
        };
        const QByteArray before = state();
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(isWindows ? "LOCALAPPDATA" : "XDG_CACHE_HOME", folder.path());
        process.setProcessEnvironment(environment);
        process.start(CHAOPHONE_CLI, QString::fromStdString(command).split(' '));
        process.waitForStarted();
        while (state() == before && !process.waitForFinished(1)) {
        }
        QThread::usleep(random_() % 20'000);
        if (process.state() == QProcess::Running) {
            kills ? process.kill() : sendInterrupt(process);
        }
        process.waitForFinished();
        return !kept().isEmpty();
    }

    std::string told;

private:
    std::mt19937 random_{7};
};

using Records = std::vector<std::vector<double>>;

} // namespace

TEST_F(Journals, AKilledCommandGoesOnToTheBytesOfAnUnbrokenOne) {
    for (const std::string command :
         {"sweep fput --set start=thermal --x energy=1:9:20 --measure lyapunov --ensemble 20 --duration 600",
          "sweep fput --x energy=1:9:40 --y n=9:28:20 --measure lyapunov --duration 600 --shard 2/4",
          "measure double-pendulum --set start=shell --measure chaotic --ensemble 900 --duration 100",
          "simulate fput --set start=thermal --times 1:600:9 --ensemble 500"}) {
        const Outcome unbroken = runCli(command);
        int interruptions = 0;
        for (const bool kills : {false, true}) {
            interruptions += interrupt(command + " --threads 1 -o " + path("out"), kills) ? 1 : 0;
        }
        ASSERT_GT(interruptions, 0) << command;
        if (kept().isEmpty()) {
            EXPECT_EQ(contents("out").toStdString(), unbroken.out) << command;
            continue;
        }
        const Outcome resumed = runCli(command, journals());
        EXPECT_THAT(resumed.err, HasSubstr("Resuming")) << command;
        EXPECT_EQ(resumed.out, unbroken.out) << command;
        EXPECT_TRUE(kept().isEmpty()) << command;
    }
}

TEST_F(Journals, OnlyWhatIsSoundIsRecalled) {
    open()->keep(1, Records{{1, 2}, {3, 4}, {5, 6}});
    EXPECT_EQ(open()->recall({0, 4}), (Records{{}, {1, 2}, {3, 4}, {5, 6}}));
    EXPECT_EQ(told, "");

    const QString name = "chaophone/journals/" + kept().front().fileName();
    QByteArray bytes = contents(name).chopped(3);
    bytes[bytes.size() - 25] = 'x';
    put(name, bytes);
    EXPECT_EQ(open()->recall({0, 4}), (Records{{}, {1, 2}, {}, {}}));
    EXPECT_THAT(told, HasSubstr("damaged in part"));

    EXPECT_EQ(open(OtherNumerics())->recall({0, 4}), Records(4));
    EXPECT_THAT(told, HasSubstr("other numerics"));
}

TEST_F(Journals, OneProcessLeavesAnothersWorkAlone) {
    {
        const auto slow = open();
        const auto quick = open();
        slow->keep(0, Records{{1, 2}});
        quick->keep(0, Records{{1, 2}, {3, 4}});
        quick->discard();
        slow->keep(2, Records{{5, 6}});
    }
    const auto again = open();
    EXPECT_EQ(again->found(), 3U);
    again->discard();
    EXPECT_TRUE(kept().isEmpty());
}

TEST_F(Journals, AFolderThatCannotBeWrittenStopsNothing) {
    put("chaophone", "a file");
    const std::string command = "sweep fput --x k=1:2:3 --measure sali --duration 1";
    const Outcome outcome = runCli(command, journals());
    EXPECT_EQ(outcome.out, runCli(command).out);
    EXPECT_THAT(outcome.err, HasSubstr("Cannot write the journal"));
}

} // namespace chaophone::test
