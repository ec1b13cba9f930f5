#include "libanalysis/sweeps/Sweep.h"
#include "tests/support/Commands.h"
#include "tests/support/Experiments.h"
#include "tests/support/InstructionSets.h"
#include <QString>
#include <QStringList>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace chaophone::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::vector<Cell> cellsOf(const Sweep& sweep) {
    std::vector<Cell> cells;
    sweep.run(sweep.size(), std::identity{}, {},
              [&](std::size_t /*point*/, const Cell& cell) { cells.push_back(cell); }, {});
    return cells;
}

Measurement measuredAlone(const Experiment& experiment, const std::string& key, Period period) {
    const std::vector<Measurement> all = measureAll(experiment, period).results;
    return *std::ranges::find(all, key, &Measurement::key);
}

void expectCellsEqualSingleRuns(const std::string& link, const SweepSpec& spec) {
    const Sweep sweep(experimentOf(link), spec);
    const std::vector<Cell> cells = cellsOf(sweep);
    ASSERT_TRUE(std::ranges::any_of(cells, [](const Cell& cell) { return std::isfinite(cell.value); }));
    for (std::size_t point = 0; point < sweep.size(); ++point) {
        const Measurement alone = measuredAlone(sweep.experimentAt(point), spec.measure, {spec.from, spec.duration});
        ASSERT_EQ(exactText(std::vector{cells[point].value, cells[point].standardError}),
                  exactText(std::vector{alone.value, alone.standardError}))
            << link << ' ' << spec.measure << ' ' << point;
    }
}

class Shards : public CommandFiles {
protected:
    static constexpr auto map =
        "sweep double-pendulum --x q1=-3:3:17 --y m2=0.5:2:7:log --measure lyapunov --duration 15";

    std::string shard(const std::string& which, const std::string& more = "") {
        std::string file = path(QString::number(files().size()));
        EXPECT_EQ(runCli(map + more + " --shard " + which + " -o " + file).status, cli::Success);
        return file;
    }
};

} // namespace

TEST(Sweep, ACellInALaneIsTheSingleRunToTheBit) {
    onEveryInstructionSet([] {
        for (const char* measure : {"flip_time", "lyapunov", "sali"}) {
            expectCellsEqualSingleRuns("double-pendulum?tau=0",
                                       {{{"q1", {0, 3}, 6}, {"q2", {-3, 3}, 6}}, measure, 25, 0.5});
        }
        // Lanes with other constants, some damped and some not, and spikes.
        expectCellsEqualSingleRuns("double-pendulum",
                                   {{{"tau", {0, 8}, 5}, {"m1", {0.02, 3}, 6, true}}, "lyapunov", 12});
    });
}

TEST(Sweep, ACellIsTheSingleRunForEverySystemAndMethod) {
    expectCellsEqualSingleRuns("fput?start=mode", {{{"energy", {0.1, 5}, 3}, {"index", {1, 4}, 4}}, "lyapunov", 30});
    expectCellsEqualSingleRuns("fput", {{{"n", {2, 9}, 4}}, "participation", 10, 2});
    expectCellsEqualSingleRuns("double-pendulum?integrator=rk4", {{{"energy", {10, 90}, 9}}, "flip_time", 5});
    expectCellsEqualSingleRuns("double-pendulum?step=0.01", {{{"energy", {10, 90}, 9}}, "sali", 5});
    expectCellsEqualSingleRuns("pendulum-chain", {{{"lengths2", {0.2, 1}, 5}}, "flip_time", 10});
    expectCellsEqualSingleRuns("fountain", {{{"drop", {0.5, 1}, 2}}, "height_ratio", 1.5, 1});
}

TEST(Sweep, LanesDoTakeTheSteps) {
    std::vector<Runner> runners;
    for (int energy = 30; energy < 70; ++energy) {
        runners.push_back(runFrom(experimentOf("double-pendulum?energy=" + std::to_string(energy)), {}));
    }
    std::vector<Runner*> all(runners.size());
    std::ranges::transform(runners, all.begin(), [](Runner& runner) { return &runner; });
    Runner::advanceTogether(all, {.end = 10});
    // The last two are left to finish alone.
    EXPECT_GE(std::ranges::count_if(runners, [](const Runner& runner) { return Range{9.8, 10}.holds(runner.time()); }),
              38);
}

TEST(Sweep, NothingFlipsWithoutTheEnergyToAndMuchDoesWithIt) {
    const Sweep sweep(experimentOf("double-pendulum?tau=0"),
                      {{{"q1", {-3.1, 3.1}, 41}, {"q2", {-3.1, 3.1}, 41}}, "flip_time", 60});
    const std::vector<Cell> cells = cellsOf(sweep);
    double outside = 0;
    double flipped = 0;
    for (std::size_t point = 0; point < sweep.size(); ++point) {
        if (2 * std::cos(sweep.valueAt(0, point)) + std::cos(sweep.valueAt(1, point)) > 1) {
            EXPECT_TRUE(std::isnan(cells[point].value) && !cells[point].failed) << point;
        } else {
            outside += 1;
            flipped += std::isnan(cells[point].value) ? 0 : 1;
        }
    }
    EXPECT_GT(flipped / outside, 0.7);
}

TEST(Sweep, AxesHaveTheirEndsAndTheValuesThatOneWouldType) {
    const Outcome outcome =
        runCli("sweep fput --x ENERGY=2.5mJ:25:5:LOG --y n=2:3:2 --measure energy_error --duration 0.1");
    std::vector<std::string> places;
    for (const std::string& line : outcome.lines()) {
        places.push_back(line.substr(0, line.rfind(',')));
    }
    EXPECT_THAT(places, testing::ElementsAre("energy,n", "0.0025,2", "0.025,2", "0.25,2", "2.5,2", "25,2", "0.0025,3",
                                             "0.025,3", "0.25,3", "2.5,3", "25,3"));
}

TEST(Sweep, PointsThatFailAreEmptyAndCounted) {

    const Outcome outcome =
        runCli("sweep fput --set k3=0 --set k2=2 --x energy=-2:22:5 --measure lyapunov --duration 200");
    const std::vector<std::string> lines = outcome.lines();
    EXPECT_EQ(outcome.status, cli::Success);
    ASSERT_EQ(lines.size(), 6U);
    EXPECT_EQ(lines[1], "-2,,");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("1 of 5 points"), HasSubstr("energy=-2")));

    const Outcome blown =
        runCli("sweep fput --set k3=0 --set k2=50 --x energy=0.001:10:2 --measure sali --duration 20");
    EXPECT_THAT(blown.lines(), testing::ElementsAre("energy,sali", hasPattern("^0.001,[0-9].+"), "10,"));
    EXPECT_THAT(blown.err, AllOf(HasSubstr("1 of 2 points"), HasSubstr("blew up at")));
}

TEST(Sweep, WhatMakesNoSenseIsRefusedByName) {
    for (const auto& [arguments, cause] :
         std::vector<std::pair<std::string, std::string>>{{"--x q3=0:1:2", "1 to 2"},
                                                          {"--x energi=1:2:2", "energy"},
                                                          {"--x start=0:1:2", "cannot be swept"},
                                                          {"--x pitch=50:60:2", "cannot be swept"},
                                                          {"--x m1=1:2", "KEY=FROM:TO:COUNT"},
                                                          {"--x m1=1:2:0", "COUNT"},
                                                          {"--x m1=0:2:3:log", "above 0"},
                                                          {"--x m1=1:2:2 --y m1=1:2:2", "Both axes"},
                                                          {"--x q1=0:1:2 --y energy=1:2:2", "no effect"},
                                                          {"--x q1=0:1:5000 --y q2=0:1:5000", "25000000 points"},
                                                          {"--x m1=1:2:2 --shard 3/2", "--shard"},
                                                          {"--x m1=1:2:2 --threads 0", "--threads"},
                                                          {"--x m1=1:2:2 --measure flip", "flip_time"}}) {
        const Outcome outcome = runCli("sweep double-pendulum --duration 1 --measure sali " + arguments);
        EXPECT_EQ(outcome.status, cli::BadInput) << arguments;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

TEST_F(Shards, ThreadsAndShardsChangeNoByte) {
    const std::string whole = runCli(map + std::string(" --threads 1")).out;
    ASSERT_EQ(std::ranges::count(whole, '\n'), 1 + 17 * 7);
    for (const char* threads : {" --threads 2", " --threads 7", " --threads 200"}) {
        EXPECT_EQ(runCli(map + std::string(threads)).out, whole);
    }
    const std::string second = shard("2/3");
    const std::string third = shard("3/3");
    const std::string first = shard("1/3");
    // As it would come back from a Windows machine.
    put("0", contents("0").replace("\n", "\r\n").prepend("\xEF\xBB\xBF"));
    EXPECT_EQ(runCli("merge " + second + " " + third + " " + first).out, whole);
}

TEST_F(Shards, GnuParallelCanRunThem) {
    SKIP_ON_WINDOWS("It needs GNU parallel.");
    QStringList arguments{"--will-cite", CHAOPHONE_CLI};
    arguments << QString(map).split(' ') << "--threads"
              << "1"
              << "--shard"
              << "{}/4"
              << "-o" << folder.filePath("{}.csv") << ":::"
              << "1"
              << "2"
              << "3"
              << "4";
    ASSERT_EQ(runProgram("parallel", arguments).status, 0);
    EXPECT_EQ(runCli("merge " + path("1.csv") + " " + path("2.csv") + " " + path("3.csv") + " " + path("4.csv")).out,
              runCli(map).out);
}

TEST_F(Shards, MergeNamesEveryFault) {
    const std::string cut = shard("2/6");
    put("0", contents("0").left(contents("0").lastIndexOf('\n', -2) + 1));
    const std::string first = shard("1/6");
    const std::string foreign = shard("3/6", " --set l2=2");
    const std::string sixth = shard("6/6");
    const Outcome outcome = runCli("merge " + foreign + " " + cut + " " + first + " " + first + " " + sixth);
    EXPECT_EQ(outcome.status, cli::BadInput);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(cut + "” is cut short"), HasSubstr(foreign + "” is of another sweep"),
                                   HasSubstr("Shard 1 is repeated"), HasSubstr("missing: 3-5")));

    put("plain", "a,b\n1,2\n");
    EXPECT_THAT(runCli("merge " + path("plain")).err, HasSubstr("is not a shard"));
}

} // namespace chaophone::test
