#include "libphysics/run/TimeGrid.h"
#include "tests/support/Experiments.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <random>

namespace chaophone::test {

TEST(Runner, TheMotionDoesNotDependOnWhoWatches) {
    // After 100 s of chaos, a difference in the last bit would have grown to the size of the motion.
    for (const char* link : {"fput", "fput?n=7&tau=0", "fput?n=21&energy=50", "fput?integrator=verlet&tau=60"}) {
        const Experiment experiment = experimentOf(link);
        const std::vector<double> unwatched = valuesAt(experiment, 100, {"q*", "v*", "dissipated"});
        for (const double interval : {0.01, 0.0371, 7.0}) {
            const std::vector<Channel> everything = channelsNamed(experiment, {"*"});
            Runner runner = runFrom(experiment, everything);
            for (int i = 0; i * interval < 100; ++i) {
                runner.sample(i * interval, everything);
                if (i % 5 == 2) {
                    runner.apply(i % 2 == 0 ? Action(StopGhost{}) : Action(StartGhost{0.1}));
                    runner.draw({experiment.parameters(), true});
                }
            }
            EXPECT_EQ(valuesAt(runner, 100, {"q*", "v*", "dissipated"}), unwatched) << link << " every " << interval;
        }
    }
}

TEST(Runner, FindsTheSameBitsWhereverItComesFrom) {
    for (const char* link : {"fput?n=5", "fput?integrator=verlet&tau=60"}) {
        const Experiment experiment = experimentOf(link);
        const std::vector<Channel> channels =
            channelsNamed(experiment, {"q*", "separation", "log_growth", "energy_error"});
        Runner runner(experiment, {}, Runner::Memory::Checkpoints);
        for (const Action& action : {Action(Strike{}), Action(StartTangent{}), Action(StartGhost{1e-9})}) {
            runner.apply(action);
        }
        runner.goTo(30.5);
        runner.apply(StartGhost{1e-6});
        runner.goTo(60.5);
        runner.apply(Strike{});

        std::vector<double> times(100);
        std::iota(times.begin(), times.end(), 0.25);
        std::vector<double> rows;
        runner.record(times, channels, rows);
        std::mt19937 random(3);
        for (int jump = 0; jump < 60; ++jump) {
            const std::size_t row = random() % times.size();
            ASSERT_THAT(runner.sample(times[row], channels),
                        testing::ElementsAreArray(&rows[row * channels.size()], channels.size()));
        }
    }
}

TEST(Runner, AnActionInThePastDropsTheOldFuture) {
    const Experiment experiment = experimentOf("fput");
    Runner runner(experiment, {}, Runner::Memory::Checkpoints);
    runner.apply(Strike{});
    runner.goTo(50);
    runner.apply(Strike{});
    runner.goTo(200);
    EXPECT_NE(valuesAt(runner, 200, {"q*"}), valuesAt(experiment, 200, {"q*"}));

    runner.goTo(20);
    runner.apply(StartGhost{1e-10});
    ASSERT_EQ(runner.log().size(), 2U);
    EXPECT_EQ(runner.log().back().step, runner.simulation().steps());
    EXPECT_EQ(valuesAt(runner, 200, {"q*"}), valuesAt(experiment, 200, {"q*"}));
}

TEST(Runner, ALaterStrikeIsBookedAsInjected) {
    Runner runner = runFrom(experimentOf("fput?tau=10"), {});
    const double left = valuesAt(runner, 8, {"energy"}).front();
    runner.apply(Strike{});
    const std::vector<double> books = valuesAt(runner, 9, {"injected", "energy_error"});
    EXPECT_NEAR(books[0], 2.51 - left, 0.01);
    EXPECT_LT(std::abs(books[1]), 1e-6);
}

TEST(Runner, CheckpointsStayBoundedAndDenseNearTheCursor) {
    Runner runner(experimentOf("fput?tau=0"), {}, Runner::Memory::Checkpoints);
    runner.apply(Strike{});
    runner.goTo(20'000);
    const Checkpoints& kept = runner.checkpoints();
    EXPECT_LE(kept.all().size(), Checkpoints::mostKept);
    EXPECT_GT(kept.before(19'900).time, 19'900 - 12);
    EXPECT_GT(kept.before(5000).time, 4000);
}

TEST(Runner, RestHasNoMotionAndNoError) {
    Runner runner(experimentOf("fput"));
    EXPECT_THAT(valuesAt(runner, 5, {"q*", "energy", "energy_error"}), testing::Each(0.0));
    EXPECT_TRUE(std::isnan(valuesAt(runner, 5, {"separation"}).front()));
}

TEST(Runner, AGhostThatBlowsUpLeavesTheSystemAlone) {
    const Experiment experiment = experimentOf("fput?energy=1e-12&k3=0&k2=500&ghost_offset=0.1");
    const std::vector<double> values = valuesAt(experiment, 20, {"q1", "separation"});
    EXPECT_EQ(values[0], valuesAt(experiment, 20, {"q1"}).front());
    EXPECT_TRUE(std::isnan(values[1]));
}

TEST(Runner, CanGoBackAfterABlowUp) {
    const Experiment experiment = experimentOf("fput?n=3&k2=200&k3=0");
    Runner runner = runFrom(experiment, {});
    EXPECT_THROW(runner.goTo(100), RunError);
    EXPECT_EQ(valuesAt(runner, 0.05, {"q*"}), valuesAt(experiment, 0.05, {"q*"}));
}

TEST(Runner, StopsWhenAsked) {
    const std::stop_source stop;
    Runner runner = runFrom(experimentOf("fput"), {}, stop.get_token());
    stop.request_stop();
    EXPECT_THROW(runner.goTo(1e12), Cancelled);
}

TEST(TimeGrid, GivesTheDecimalsThatPeopleExpect) {
    EXPECT_EQ(TimeGrid(0.1).at(3), 0.3);
    EXPECT_EQ(TimeGrid(0.03).at(70), TimeGrid(0.007).at(300));
    EXPECT_EQ(TimeGrid(0.1).lastIndexBy(0.3), 3);
    EXPECT_EQ(TimeGrid(0.1).lastIndexBy(0.2999), 2);
}

} // namespace chaophone::test
