#include "app/lab/io/StagedFolder.h"
#include "tests/support/Commands.h"
#include "tests/support/Listening.h"
#include <filesystem>

#include <QRegularExpression>

namespace chaophone::test {

namespace {

class PackFolder : public CommandFiles {
protected:
    [[nodiscard]] Outcome pack(const std::string& source = "fput --set decay=0.1") const {
        return runCli("pack " + source + " --keys C4:D#4 --layers 2 --takes 1 -o " + path("kit"));
    }

    /// As version 0.2 wrote it.
    void dropChecksums() const {
        const QByteArray sfz = contents("kit/kit.sfz");
        ASSERT_TRUE(sfz.contains("\n// SHA-256"));
        put("kit/kit.sfz", sfz.first(sfz.indexOf("\n// SHA-256")));
    }

    void expectEveryChangeToBeKept() const {
        const QByteArray sfz = contents("kit/kit.sfz");
        const QByteArray sample = contents("kit/C4-layer2-take1.wav");
        const std::vector<std::pair<QString, QByteArray>> changes{
            {"kit.sfz", QByteArray(sfz).replace("hivel=127", "hivel=126")},
            {"kit.sfz", sfz + "// Mine\n"},
            {"C4-layer2-take1.wav", sample.chopped(9) + "different"}};
        for (const auto& [name, changed] : changes) {
            const QByteArray before = contents("kit/" + name);
            put("kit/" + name, changed);
            EXPECT_THAT(pack().err,
                        testing::AllOf(testing::HasSubstr("holds"), testing::HasSubstr(name.toStdString())));
            EXPECT_EQ(contents("kit/" + name), changed);
            put("kit/" + name, before);
        }
        put("kit/kick.wav", "the only copy");
        put("kit/kit.sfz", sfz + "<region> key=36 sample=kick.wav\n");
        EXPECT_THAT(pack().err, testing::HasSubstr("kick.wav"));
        EXPECT_TRUE(QFile::remove(folder.filePath("kit/kick.wav")));
        put("kit/kit.sfz", sfz);

        EXPECT_EQ(pack("double-pendulum --set decay=0.1").status, cli::Success);
        EXPECT_NE(contents("kit/C4-layer2-take1.wav"), sample);
    }
};

} // namespace

TEST_F(PackFolder, IsReplacedOnlyWhileEveryFileIsUnchanged) {
    ASSERT_EQ(pack().status, cli::Success);
    expectEveryChangeToBeKept();
}

TEST_F(PackFolder, TheOneThatTheShellStandsInStaysTheSameFolder) {
    SKIP_ON_WINDOWS("It needs a Unix shell.");
    std::filesystem::create_directory(path("kit"));
    const Finished shell = runProgram(
        "sh", {"-c", R"(cd "$1" && for i in 1 2; do "$2" pack fput --keys 60:60 --layers 1 -o . || exit; done; ls)",
               "sh", QString::fromStdString(path("kit")), CHAOPHONE_CLI});
    EXPECT_EQ(shell.status, 0) << shell.err;
    EXPECT_TRUE(shell.out.contains("kit.sfz"));
}

TEST_F(PackFolder, APrivateOneStaysPrivate) {
    SKIP_ON_WINDOWS("These are Unix permissions.");
    ASSERT_EQ(pack().status, cli::Success);
    std::filesystem::permissions(path("kit"), std::filesystem::perms::owner_all);
    ASSERT_EQ(pack().status, cli::Success);
    EXPECT_EQ(std::filesystem::status(path("kit")).permissions(), std::filesystem::perms::owner_all);
}

TEST_F(PackFolder, WithoutChecksumsIsLeftAlone) {
    ASSERT_EQ(pack().status, cli::Success);
    dropChecksums();
    const QByteArray sample = contents("kit/C4-layer2-take1.wav");
    EXPECT_THAT(pack("double-pendulum --set decay=0.1").err, testing::HasSubstr("holds"));
    EXPECT_EQ(contents("kit/C4-layer2-take1.wav"), sample);
}

TEST_F(PackFolder, WhatAKilledProgramStagedIsClearedAwayAndNothingElse) {
    const StagedFolder inUse(path("film"));
    inUse.write("frame", "x");
    for (const char* name : {".chaophone-killed/new", ".chaophone-others/new", ".chaophone-others/notes"}) {
        ASSERT_TRUE(QDir(folder.path()).mkpath(name));
    }
    put(".chaophone-killed/new/C4-layer1-take1.wav", "x");
    ASSERT_EQ(pack().status, cli::Success);
    EXPECT_THAT(files(), testing::Not(testing::Contains(".chaophone-killed")));
    EXPECT_THAT(files(), testing::Contains(".chaophone-others"));
    inUse.commit();
    EXPECT_EQ(contents("film/frame"), "x");
}

TEST_F(PackFolder, NoVolumePassesTheFormatsLimitAndAllSamplesStayAsLoud) {
    ASSERT_EQ(pack("fput --set decay=0.02").status, cli::Success);
    std::vector<double> volumes;
    std::vector<double> levels;
    for (const QRegularExpressionMatch& region :
         QRegularExpression(R"((?:volume=(\S+) )?sample=(\S+))").globalMatch(QString(contents("kit/kit.sfz")))) {
        volumes.push_back(region.captured(1).toDouble());
        levels.push_back(volumes.back() + powerLevel(samplesIn(path("kit/" + region.captured(2)))));
    }
    ASSERT_EQ(volumes.size(), 4U);
    EXPECT_EQ(std::ranges::max(volumes), 6);
    EXPECT_LT(std::ranges::max(levels) - std::ranges::min(levels), 1.5);
}

} // namespace chaophone::test
