#include "tests/support/Commands.h"

#include <filesystem>

namespace chaophone::test {

using testing::HasSubstr;

TEST_F(CommandFiles, NoCommandWritesOverItsOwnInput) {
    runCli("save fput -o " + path("me"));
    const QByteArray session = contents("me");
    // MinGW makes no symbolic links.
    isWindows ? std::filesystem::create_hard_link(path("me"), path("soft"))
              : std::filesystem::create_symlink(path("me"), path("soft"));
    std::filesystem::create_hard_link(path("me"), path("hard"));
    for (const char* command :
         {"simulate --duration 1", "section --duration 1", "measure --duration 1", "modes", "link",
          "lyapunov --duration 1", "render", "sweep --x k=1:2:2 --measure sali --duration 1"}) {
        for (const char* name : {"me", "./me", "soft", "hard"}) {
            const Outcome outcome = runCli(command + (" " + path("me")) + " -o " + path(name));
            EXPECT_EQ(outcome.status, cli::BadInput) << command << ' ' << name;
            EXPECT_THAT(outcome.err, HasSubstr("its own input"));
        }
    }
    EXPECT_EQ(contents("me"), session);
    EXPECT_EQ(runCli("save " + path("me") + " --duration 1 -o " + path("me")).status, cli::Success);
    EXPECT_NE(contents("me"), session);

    runCli("sweep fput --x k=1:2:2 --measure sali --duration 1 --shard 1/1 -o " + path("1.csv"));
    const QByteArray shard = contents("1.csv");
    EXPECT_EQ(runCli("merge " + path("1.csv") + " -o " + path("1.csv")).status, cli::BadInput);
    EXPECT_EQ(contents("1.csv"), shard);
}

TEST_F(CommandFiles, SavingOntoASourceThatChangedMeanwhileKeepsBoth) {
    // The notice about "stray" comes after the file has been read, and is the moment to change it.
    struct Meddler : std::stringbuf {
        std::function<void()> meddle;
        std::streamsize xsputn(const char* text, std::streamsize size) override {
            meddle();
            return std::stringbuf::xsputn(text, size);
        }
    } messages;
    messages.meddle = [this] { put("me.chaophone", "someone else's"); };
    put("me.chaophone", R"({"format": 1, "system": "fput", "stray": 1})");
    std::ostringstream out;
    std::ostream err(&messages);
    EXPECT_EQ(
        cli::runCommandLine(builtInSystems(), {"save", path("me.chaophone"), "-o", path("me.chaophone")}, {out, err}),
        cli::RunFailed);
    EXPECT_EQ(contents("me.chaophone"), "someone else's");
    EXPECT_TRUE(contents("me (copy).chaophone").contains("parameters"));
    EXPECT_THAT(messages.str(), HasSubstr("me (copy).chaophone"));
}

TEST_F(CommandFiles, WhatIsPrintedToAClosedStreamReachesNoFile) {
    SKIP_ON_WINDOWS("It needs a Unix shell.");
    const std::string command = "render fput --set tau=5 --set decay=1 -o ";
    ASSERT_NE(runCli(command + path("plain.wav")).err, "");
    for (const auto& [closing, status] : {std::pair{"2>&-", cli::Success}, {">&-", cli::RunFailed}}) {
        const QString line = "\"$0\" " + QString::fromStdString(command) + "\"$1\" " + closing;
        EXPECT_EQ(runProgram("sh", {"-c", line, CHAOPHONE_CLI, folder.filePath("a.wav")}).status, status);
        EXPECT_EQ(contents("a.wav"), contents("plain.wav")) << closing;
    }
}

TEST(StandardOutput, AFullOneIsNamedEvenForTheVersion) {
    SKIP_ON_WINDOWS("It needs /dev/full.");
    for (const char* words : {"--version", "simulate fput --duration 1"}) {
        const Finished full = runProgram("sh", {"-c", R"(LC_ALL=C "$0" $1 >/dev/full)", CHAOPHONE_CLI, words});
        EXPECT_EQ(full.status, cli::RunFailed);
        EXPECT_THAT(full.err, HasSubstr("No space left"));
    }
}

TEST_F(CommandFiles, LettersThatASessionCannotKeepAreNamed) {
    put("a.eqs", "# Gr\xF6\xDF\nx' = -x");
    EXPECT_THAT(runCli("save " + path("a.eqs")).err, HasSubstr("not in UTF-8"));
    EXPECT_THAT(runCli("save fput --title caf\xE9").err, HasSubstr("not in UTF-8"));
    EXPECT_EQ(runCli("save fput --title café").err, "");
}

TEST_F(CommandFiles, AnOptionIsNeverTakenForTheValueOfAnother) {
    EXPECT_EQ(runCli("save fput --title= --duration=2").out, runCli("save fput --duration=2").out);
    EXPECT_THAT(runCli("simulate fput --duration 1 -o --header").err, HasSubstr("-o lacks its value"));
    EXPECT_THAT(runCli("simulate fput --duration 1 --output= --header").err, HasSubstr("--output has an empty value"));
    EXPECT_THAT(runCli("link fput --preset ").err, HasSubstr("--preset has an empty value"));
    EXPECT_THAT(runCli("save fput --title=--ghost").out, HasSubstr("--ghost"));
}

TEST_F(CommandFiles, AWavOnStandardOutputIsWholeAndAlone) {
    SKIP_ON_WINDOWS("It needs a Unix shell.");
    runCli("render fput --set tau=9 -o " + path("plain.wav"));
    for (const char* way : {R"(/dev/stdout > "$1")", R"(/dev/stdout | cat > "$1")", R"(/dev/fd/1 | cat > "$1")"}) {
        const Finished finished = runProgram("sh", {"-c", R"("$0" render fput --set tau=9 -o )" + QString(way),
                                                    CHAOPHONE_CLI, folder.filePath("a.wav")});
        EXPECT_EQ(contents("a.wav"), contents("plain.wav")) << way;
        EXPECT_THAT(finished.err, HasSubstr("speedup"));
    }
}

} // namespace chaophone::test
