#include "tests/support/Experiments.h"

#include <gmock/gmock.h>

#include <cmath>

namespace chaophone::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Experiment, ARefusalNamesTheKeyTheValueAndWhatIsAllowed) {
    const auto complaint = [](const char* link) { return complaintOf([&] { experimentOf(link); }); };
    EXPECT_THAT(complaint("fput?n=0"), AllOf(HasSubstr("n:"), HasSubstr("“0”"), HasSubstr("2 to 65536")));
    EXPECT_THAT(complaint("fput?n=2.5"), HasSubstr("not a whole number"));
    EXPECT_THAT(complaint("fput?tau=-1"), AllOf(HasSubstr("tau:"), HasSubstr("0, or 0.001 to 1e9 s")));
    EXPECT_THAT(complaint("fput?index=5"), AllOf(HasSubstr("index:"), HasSubstr("1 to 4")));
    EXPECT_THAT(complaint("fput?q=1,2"), AllOf(HasSubstr("q:"), HasSubstr("2 values"), HasSubstr("4 values")));
    EXPECT_THAT(complaint("fput?start=plcuk"), AllOf(HasSubstr("start:"), HasSubstr("“pluck”")));
    EXPECT_THAT(complaint("fput?enrgy=1"), HasSubstr("“energy”"));
}

TEST(Experiment, SettingsAreCheckedTogetherInAnyOrderAndCase) {
    const Parameters parameters = experimentOf("FPUT?Index=8&N=8&START=Mode&pitch=A2&step=AUTO").parameters();
    EXPECT_EQ(parameters.count("index"), 8U);
    EXPECT_EQ(parameters.word("start"), "mode");
    EXPECT_EQ(parameters.number("pitch"), 110);
    EXPECT_FALSE(parameters.givenNumber("step"));
}

TEST(Experiment, AGivenStateImpliesItsStartUnlessOneIsNamed) {
    EXPECT_EQ(experimentOf("fput?v=1").parameters().word("start"), "state");
    EXPECT_EQ(experimentOf("fput?Start=mode&v=1").parameters().word("start"), "mode");
    EXPECT_THAT(experimentOf("fput?v=1").parameters().list("v", 4), ElementsAre(1, 1, 1, 1));
}

TEST(Experiment, AFormCutsIndicesAndListsToTheNewSize) {
    const Experiment before = experimentOf("fput?index=4&signal_index=3&q=1,2,3,4");
    const Parameters after = before.adjusted(*before.descriptor().findParameter("n"), 2.0).parameters();
    EXPECT_EQ(after.count("index"), 2U);
    EXPECT_EQ(after.count("signal_index"), 2U);
    EXPECT_EQ(exactText(after.value("q")), "1,2");
    EXPECT_THROW((void)before.adjusted(*before.descriptor().findParameter("index"), 5.0), InputError);
}

TEST(Experiment, ItsLinkOpensAsItself) {
    EXPECT_EQ(linkOf(experimentOf("fput?n=8&k=10&energy=500mJ")), "chaophone:fput?n=8&energy=0.5");
    for (const char* link : {"fput", "fput?start=mass&q=0.1,0,0,1e-7", "fput?k3=1e10&pitch=C3&step=1ms"}) {
        EXPECT_EQ(openSource(builtInSystems(), linkOf(experimentOf(link))).experiment, experimentOf(link)) << link;
    }
}

TEST(Channels, MatchNamesAndPatterns) {
    const Experiment experiment = experimentOf("fput?n=12");
    EXPECT_EQ(matchChannels(experiment, "q*").size(), 12U);
    EXPECT_EQ(matchChannels(experiment, "q?").size(), 9U);
    EXPECT_EQ(matchChannels(experiment, "STRETCH*").size(), 13U);
    EXPECT_EQ(matchChannels(experiment, "*energy").size(), 1U);
    EXPECT_EQ(channelName(experiment.descriptor(), matchChannels(experiment, "m*y11").at(0)), "mode_energy11");
    EXPECT_THAT(complaintOf([&] { matchChannels(experiment, "kinetik"); }), HasSubstr("“kinetic”"));
}

} // namespace chaophone::test
