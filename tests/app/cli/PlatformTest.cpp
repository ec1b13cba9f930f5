// What each operating system has to be asked for in its own way.

#include "app/lab/io/ShellWords.h"
#include "tests/support/Commands.h"

#include <QUrl>

#include <fstream>

#ifdef _WIN32
#include <share.h>
#endif

namespace chaophone::test {

using testing::HasSubstr;

TEST_F(CommandFiles, ArgumentsAndNamesMayBeInAnyScript) {
    QDir(folder.path()).mkdir("мои опыты");
    const QString file = QDir::toNativeSeparators(folder.filePath("мои опыты/péndulo λ 振り子🎵.chaophone"));
    ASSERT_EQ(
        runProgram(CHAOPHONE_CLI, {"save", "fput", "--set", "n=7", "--title", "λ “\"a b\" \\", "-o", file}).status, 0);
    const QByteArray saved = contents("мои опыты/péndulo λ 振り子🎵.chaophone");
    EXPECT_EQ(QJsonDocument::fromJson(saved)["title"].toString(), "λ “\"a b\" \\");
    for (const QString& source : {file, QUrl::fromLocalFile(file).toString(QUrl::FullyEncoded)}) {
        EXPECT_THAT(runProgram(CHAOPHONE_CLI, {"link", source}).out.toStdString(), HasSubstr("n=7"))
            << source.toStdString();
    }
    EXPECT_THAT(runProgram(CHAOPHONE_CLI, {"link", file + "λ"}).err, HasSubstr("chaophoneλ”"));
}

TEST_F(CommandFiles, TheStandardStreamsCarryBytesAsTheyAre) {
    runCli("render fput --set tau=9 -o " + path("plain.wav"));
    EXPECT_TRUE(runProgram(CHAOPHONE_CLI, {"render", "fput", "--set", "tau=9", "-o", "/dev/stdout"}).out ==
                contents("plain.wav"));

    QProcess reader;
    reader.start(CHAOPHONE_CLI, {"link", "/dev/stdin"});
    reader.write(QByteArray::fromStdString(runCli("save fput --set n=7").out));
    reader.closeWriteChannel();
    ASSERT_TRUE(reader.waitForFinished());
    EXPECT_THAT(reader.readAllStandardOutput().toStdString(), HasSubstr("n=7"));
}

TEST_F(CommandFiles, AFileThatAnotherProgramHoldsOpenIsReplaced) {
    for (const QByteArray& older : {QByteArray("short"), QByteArray(100'000, 'x')}) {
        put("a.chaophone", older);
        const std::ifstream held(path("a.chaophone"));
        ASSERT_TRUE(held.is_open());
        EXPECT_EQ(runCli("save fput -o " + path("a.chaophone")).err, "");
        EXPECT_EQ(contents("a.chaophone").toStdString(), runCli("save fput").out);
        EXPECT_EQ(files(), QStringList{"a.chaophone"});
    }
}

TEST_F(CommandFiles, ACommandThatIsKilledLeavesTheOlderFileAndNoOther) {
    put("a.csv", "the old table");
    QProcess writing;
    writing.start(CHAOPHONE_CLI,
                  {"simulate", "fput", "--duration", "1e9", "--interval", "10", "-o", folder.filePath("a.csv")});
    // It tells how long it will take once its file is open.
    writing.setReadChannel(QProcess::StandardError);
    ASSERT_TRUE(writing.waitForReadyRead(120'000));
    writing.kill();
    ASSERT_TRUE(writing.waitForFinished());
    EXPECT_EQ(contents("a.csv"), "the old table");
    EXPECT_EQ(files(), QStringList{"a.csv"});
}

#ifdef _WIN32

TEST_F(CommandFiles, ALockedFileIsNamedBeforeTheWorkAndStaysWhole) {
    put("a.csv", "open in a spreadsheet");
    std::FILE* held = _fsopen(path("a.csv").c_str(), "r", _SH_DENYWR);
    const Outcome outcome = runCli("simulate fput --duration 1e9 -o " + path("a.csv"));
    std::fclose(held);
    EXPECT_EQ(outcome.status, cli::BadInput);
    EXPECT_THAT(outcome.err, hasPattern("a.csv.*(Sharing|another process)"));
    EXPECT_EQ(contents("a.csv"), "open in a spreadsheet");
    EXPECT_EQ(files(), QStringList{"a.csv"});
}

TEST_F(CommandFiles, ANameThatWindowsForbidsIsRefused) {
    for (const char* name : {"12:30.csv", "why?.csv", "a|b.csv", "nul.csv", "AUX.csv", "com1.csv", "con.old.csv"}) {
        const Outcome outcome = runCli("simulate fput --duration 1 -o " + path({}) + "/" + name);
        EXPECT_EQ(outcome.status, cli::BadInput) << name;
        EXPECT_THAT(outcome.err, HasSubstr("Windows allows")) << name;
    }
    EXPECT_THAT(runCli("pack fput -o " + path({}) + "/ab:c").err, HasSubstr("Windows allows"));
    EXPECT_TRUE(files().empty());
    for (const std::string& name : {path("console.csv"), path("com10.csv"), std::string("NUL")}) {
        EXPECT_EQ(runCli("simulate fput --duration 1 -o " + name).err, "") << name;
    }
}

TEST_F(CommandFiles, AStarStandsForFilesThoughNoShellExpandsIt) {
    const std::string sweep = "sweep fput --x k=1:2:4 --measure sali --duration 1";
    runCli(sweep + " --shard 1/2 -o " + path("λ1.csv"));
    runCli(sweep + " --shard 2/2 -o " + path("λ2.csv"));
    EXPECT_EQ(runProgram(CHAOPHONE_CLI, {"merge", folder.filePath("λ*.csv")}).out.toStdString(), runCli(sweep).out);
}

TEST(LineToType, ReachesTheProgramThroughTheCommandPrompt) {
    const std::vector<std::string> words{"link", "chaophone:fput?n=7&tau=3", "--set", "q=1,-2,0,0,0,0,0"};
    QProcess prompt;
    prompt.setNativeArguments("/c " +
                              QDir::toNativeSeparators(CHAOPHONE_CLI).prepend(*CHAOPHONE_CLI == '/' ? "Z:" : "") + " " +
                              QString::fromStdString(lineToType(words)));
    prompt.start("cmd", {});
    ASSERT_TRUE(prompt.waitForFinished());
    EXPECT_EQ(prompt.readAllStandardOutput().toStdString(), runCli(joined(words, " ")).out);
}

#endif

} // namespace chaophone::test
