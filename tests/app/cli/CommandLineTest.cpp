#include "app/cli/CommandLine.h"
#include "libphysics/text/NumberReader.h"
#include "libphysics/text/Spelling.h"
#include "tests/support/Experiments.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <gmock/gmock.h>
#include <sndfile.hh>

#include "tests/support/Commands.h"
#include <cmath>
#include <numbers>
#include <utility>

namespace chaophone::test {
namespace {

using testing::HasSubstr;

} // namespace

TEST(CommandLine, SimulateHasARowAtTheStartAtEachIntervalAndAtTheEnd) {
    EXPECT_THAT(runCli("simulate fput --duration 0.35 --interval 100ms --columns t").lines(),
                testing::ElementsAre("t", "0", "0.1", "0.2", "0.3", "0.35"));
    EXPECT_EQ(runCli("simulate fput --duration 0.3 --interval 0.1").lines().size(), 5U);
    EXPECT_THAT(runCli("simulate fput --set n=2 --set energy=2 --duration 0").lines(),
                testing::ElementsAre(
                    "t,q1,q2,v1,v2,energy,kinetic,potential,dissipated,injected,energy_error,mode_energy1,mode_energy2",
                    testing::StartsWith("0,0,0,2,0,2,2,0,0,0,0,")));
}

TEST(CommandLine, SimulateWritesEveryBitWhateverItsIntervalAndColumns) {
    const std::vector<double> expected = valuesAt(experimentOf("fput"), 60, {"q*"});
    for (const std::string options :
         {"--interval 60 --columns q*", "--interval 0.007 --columns q*,separation,log_growth"}) {
        const std::vector<double> last =
            readList(runCli("simulate fput --duration 1min " + options).lines().back(), "");
        EXPECT_EQ(std::vector(last.begin() + 1, last.begin() + 5), expected) << options;
    }
    EXPECT_THAT(runCli("simulate fput --duration 0 --columns separation,t --set ghost_offset=1e-3").lines(),
                testing::ElementsAre("separation,t", "0.001,0"));
}

TEST(CommandLine, ThePresetAppliesBeforeTheSettingsWhereverItStands) {
    const Outcome outcome = runCli("modes --set n=3 fput --preset Recurrence");
    ASSERT_EQ(outcome.json()["frequencies_hz"].toArray().size(), 3);
    EXPECT_DOUBLE_EQ(outcome.json()["frequencies_hz"].toArray()[1].toDouble(), std::sqrt(2) / (2 * std::numbers::pi));
    EXPECT_EQ(outcome.json()["shapes"].toArray()[1].toArray()[1].toDouble(1), 0);
}

TEST(CommandLine, LinksOpenAsTheyArriveFromMailAndBrowsers) {
    const std::string expected = runCli("simulate fput --set n=8 --set energy=0.075 --set k3=1000 --duration 0.1").out;
    for (const std::string link :
         {"chaophone:fput?n=8&energy=75%20mJ&k3=1e+3", "Chaophone://FPUT/?n=8&amp;energy=75+mJ&k3=1e%2B3&",
          "chaophone:fput?n=8&energy=0,075&k3=1000\n"}) {
        EXPECT_EQ(runCli("simulate " + link + " --duration 0.1").out, expected) << link;
    }
}

TEST(CommandLine, MeasureAndLyapunovAgreeAndNoteDamping) {
    const QJsonObject measured = runCli("measure fput --from 20 --duration 100").json();
    const Outcome exponent = runCli("lyapunov fput --from 20 --duration 100");
    EXPECT_NEAR(measured["lyapunov"].toDouble(), exponent.json()["largest"].toDouble(-1), 1e-12);
    EXPECT_NEAR(measured["lyapunov_stderr"].toDouble(), exponent.json()["standard_error"].toDouble(-1), 1e-12);
    EXPECT_EQ(exponent.json()["history"].toArray().last()["t"].toDouble(), 100);
    EXPECT_THAT(exponent.err, HasSubstr("average over a decay"));
    EXPECT_EQ(runCli("lyapunov fput --set tau=0 --duration 1").err, "");
}

TEST(CommandLine, MeasureGivesTheKnownParticipationAndNullAtRest) {
    // A blow on an end mass shares out as sin²(π i / (n + 1)), which makes 2 (n + 1) / 3.
    EXPECT_NEAR(runCli("measure fput --set n=8 --set k3=0 --set tau=0 --duration 5").json()["participation"].toDouble(),
                6, 1e-5);
    EXPECT_TRUE(runCli("measure fput --set v=0 --duration 5").json()["participation"].isNull());
}

TEST(CommandLine, SystemsDescribesThemForPeopleAndScripts) {
    EXPECT_THAT(runCli("systems").out, HasSubstr("fput"));
    EXPECT_THAT(runCli("systems fput").out, HasSubstr("Default 4000; takes 0 to 1e10 N/m³."));
    const QJsonObject first = runCli("systems fput --json").json()["parameters"].toArray().first().toObject();
    EXPECT_EQ(first["key"].toString().toStdString(), "n");
    EXPECT_EQ(first["max"].toInt(), 65536);
}

TEST(CommandLine, EveryCommandHasHelpWithAnExample) {
    for (const std::string command : {"systems", "simulate", "modes", "lyapunov", "render", "measure"}) {
        const Outcome outcome = runCli(command + " --help");
        EXPECT_EQ(outcome.status, cli::Success);
        EXPECT_THAT(outcome.out, HasSubstr("Example:\n  chaophone-cli " + command));
    }
}

TEST(CommandLine, BadInputExitsWithTwoNamesTheCauseAndPrintsNoResult) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"simulte fput", "“simulate”"},
        {"simulate fupt --duration 1", "“fput”"},
        {"simulate fput", "--duration"},
        {"simulate fput --duration -1", "--duration: “-1” is out of range"},
        {"simulate fput --duration 1 --interval 0", "--interval"},
        {"simulate fput --duration 1e12 --interval 1e-9", "rows"},
        {"simulate fput --duration 1 --columns q9", "q9"},
        {"simulate fput --duration 1 --set energy", "KEY=VALUE"},
        {"simulate fput --duration 1 --preset cord", "“chord”"},
        {"simulate fput --duration 1 --wat", "--wat"},
        {"simulate absent.chaophone --duration 1", "absent.chaophone"},
        {"measure fput --from 5 --duration 5", "--from"},
        {"render fput -o x.wav --format mp3", "pcm24"},
        {"render fput -o /no/such/folder/x.wav", "folder does not exist"}};
    for (const auto& [words, cause] : cases) {
        const Outcome outcome = runCli(words);
        EXPECT_EQ(outcome.status, cli::BadInput) << words;
        EXPECT_THAT(outcome.err, HasSubstr(cause)) << words;
        EXPECT_EQ(outcome.out, "") << words;
    }
}

TEST_F(CommandFiles, RenderWritesTheNoteUnderAnyName) {
    const Outcome outcome =
        runCli("render fput --set tau=50 --set sample_rate=44.1kHz --lyapunov -o " + path("音ü.wav"));
    ASSERT_EQ(outcome.status, cli::Success) << outcome.err;
    const SndfileHandle file(path("音ü.wav"));
    EXPECT_EQ(file.format(), SF_FORMAT_WAV | SF_FORMAT_PCM_24);
    EXPECT_DOUBLE_EQ(static_cast<double>(file.frames()) / 44100, outcome.json()["seconds"].toDouble());
    EXPECT_GT(outcome.json()["largest"].toDouble(), 0);
}

TEST_F(CommandFiles, ABlowUpLeavesTheOldFileWhole) {
    runCli("modes fput -o " + path("old"));
    const QByteArray before = contents("old");
    for (const std::string command : {"render fput", "simulate fput --duration 100"}) {
        EXPECT_EQ(runCli(command + " --set k2=200 --set k3=0 -o " + path("old")).status, cli::RunFailed);
        EXPECT_EQ(contents("old"), before);
        EXPECT_EQ(files().size(), 1);
    }
}

TEST_F(CommandFiles, AFullDiskIsReportedAndLeavesNothing) {
    SKIP_ON_WINDOWS("It makes the disk full by ulimit.");
    QProcess shell;
    shell.start("sh",
                {"-c", R"(ulimit -f 8; exec "$0" render fput -o "$1")", CHAOPHONE_CLI, folder.filePath("note.wav")});
    ASSERT_TRUE(shell.waitForFinished());
    EXPECT_EQ(shell.exitCode(), cli::RunFailed);
    EXPECT_THAT(shell.readAllStandardError().toStdString(), HasSubstr("note.wav"));
    EXPECT_TRUE(files().empty());
}

TEST_F(CommandFiles, AnInterruptLeavesNothing) {
    SKIP_ON_WINDOWS("Wine lets no program send Ctrl-C.");
    QProcess process;
    process.start(CHAOPHONE_CLI,
                  {"simulate", "fput", "--duration", "1e9", "--interval", "10", "-o", folder.filePath("long.csv")});
    // It tells how long it will take once its file is open and the run is under way.
    process.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(process.waitForReadyRead(120'000));
    sendInterrupt(process);
    ASSERT_TRUE(process.waitForFinished(120'000));
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(process.exitCode(), 130);
    EXPECT_TRUE(files().empty());
}

} // namespace chaophone::test
