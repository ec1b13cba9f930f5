#include "app/cli/ProgressMeter.h"
#include "app/lab/shards/Shards.h"
#include "libanalysis/measures/Measures.h"
#include "libphysics/text/NumberFormat.h"
#include "tests/support/Commands.h"
#include "tests/support/Typed.h"

#include <QJsonArray>

#include <numbers>
#include <numeric>

namespace chaophone::test {
namespace {

using testing::HasSubstr;
using Ensembles = CommandFiles;

std::vector<double> numbersIn(const std::string& line) {
    std::vector<double> numbers;
    std::ranges::transform(split(line, ','), std::back_inserter(numbers),
                           [](const std::string& cell) { return cell.empty() ? NAN : std::stod(cell); });
    return numbers;
}

std::pair<double, double> meanAndError(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    return {mean, std::sqrt(squares / (count - 1) / count)};
}

} // namespace

TEST_F(Ensembles, AreTheMeansOfTheirSingleRuns) {
    const std::string chain = " fput --set start=thermal --set tau=0 --duration 40";
    std::vector<double> exponents;
    std::vector<double> places;
    for (int seed = 4; seed < 11; ++seed) {
        const std::string run = chain + " --set seed=" + std::to_string(seed);
        exponents.push_back(runCli("measure" + run + " --measure lyapunov").json()["lyapunov"].toDouble());
        places.push_back(numbersIn(runCli("simulate" + run + " --interval 20 --columns q2").lines().back())[1]);
    }
    const std::string all = chain + " --set seed=4 --ensemble 7";
    const auto [exponent, exponentError] = meanAndError(exponents);
    const QJsonObject measured = runCli("measure" + all + " --measure lyapunov").json();
    EXPECT_EQ(measured.keys(), QStringList({"lyapunov", "lyapunov_stderr"}));
    EXPECT_NEAR(measured["lyapunov"].toDouble(), exponent, 1e-14);
    EXPECT_NEAR(measured["lyapunov_stderr"].toDouble(), exponentError, 1e-14);

    const Outcome swept = runCli("sweep" + all + " --x energy=1,2.51 --measure max:q1 --measure lyapunov");
    EXPECT_EQ(swept.lines().front(), "energy,max:q1,max:q1_stderr,lyapunov,lyapunov_stderr");
    EXPECT_NEAR(numbersIn(swept.lines().back())[3], exponent, 1e-14);

    const Outcome table = runCli("simulate" + all + " --interval 20 --columns q2,t");
    EXPECT_EQ(table.lines().front(), "q2,q2_stderr,t");
    EXPECT_THAT(numbersIn(table.lines().back()),
                testing::Pointwise(testing::DoubleNear(1e-14),
                                   std::vector{meanAndError(places).first, meanAndError(places).second, 40.0}));
}

TEST_F(Ensembles, CountTheRunsThatHaveNoValue) {
    const std::string shell = " double-pendulum --set start=shell --set energy=25 --duration 5 --ensemble 30";
    const Outcome measured = runCli("measure" + shell + " --measure flip_time");
    EXPECT_THAT(measured.err, HasSubstr("of 30 runs have no value of flip_time"));
    EXPECT_GT(measured.json()["flip_time"].toDouble(), 0);
    EXPECT_EQ(measured.json()["warnings"].toArray().size(), 1);
    const std::string bursting = " fput --set start=thermal --set k3=0 --set k2=600 --duration 50 --ensemble 3";
    for (const std::string command : {"measure", "simulate"}) {
        const Outcome failed = runCli(command + bursting);
        EXPECT_EQ(failed.status, cli::RunFailed) << failed.err;
        EXPECT_EQ(failed.out, "");
    }
}

TEST_F(Ensembles, BadInputIsRefusedByItsCause) {
    for (const auto& [command, cause] : std::vector<std::pair<std::string, std::string>>{
             {"measure fput --duration 1 --ensemble 5", "start=mass"},
             {"simulate lorenz --duration 1 --ensemble 5", "seed"},
             {"measure lorenz --duration 1 --ensemble 5", "seed"},
             {"sweep fput --set start=thermal --x start=thermal,mode --measure sali --duration 1 --ensemble 2", "mode"},
             {"simulate fput --set start=thermal --duration 1 --ensemble 0", "--ensemble"},
             {"simulate fput --set start=thermal --duration 1e6 --ensemble 2", "fewer rows"},
             {"sweep fput --set start=thermal --x k=1:2:1000 --measure sali --duration 1 --ensemble 1e7", "runs"},
             {"simulate fput", "--duration"},
             {"simulate fput --duration 1 --from 2", "--from"},
             {"simulate fput --times 1:2", "FROM:TO:COUNT"},
             {"simulate fput --times 2:1:5", "before"},
             {"simulate fput --times 0:1:5:log", "above 0"},
             {"simulate fput --times 0:1:5 --duration 1", "excludes"},
             {"lyapunov fput --duration 1 --count 2", "--spectrum"},
             {"measure fput --duration 1 --measure reach:q1", "reach"},
             {"simulate fput --duration 1 --set v=@/no/such/file", "/no/such/file"},
             {"link chaophone:fput?v=@/etc/hostname", "not a number"},
             {"link fput --set n=65537", "65536"}}) {
        const Outcome outcome = runCli(command);
        EXPECT_EQ(outcome.status, cli::BadInput) << command;
        EXPECT_THAT(outcome.err, HasSubstr(cause)) << command;
        EXPECT_EQ(outcome.out, "") << command;
    }
}

TEST_F(Ensembles, TheBytesDependNeitherOnThreadsNorOnShards) {
    for (const std::string sweep :
         {"sweep fput --set start=thermal --x energy=1:9:4 --y n=3,8,20 --measure lyapunov --measure chaotic "
          "--ensemble 5 --duration 30 --health",
          "sweep double-pendulum --set start=shell --x integrator=rk4,gauss4 --measure flip_time --ensemble 9 "
          "--duration 3",
          "sweep fput --x energy=1e-4:1:6 --y k=5:10:5 --measure reach:q1=0.02 --duration 1",
          "sweep fput --x energy=1:3:6 --y k=5:10:5 --measure lyapunov --measure sali --duration 9"}) {
        const Outcome whole = runCli(sweep + " --threads 1");
        ASSERT_EQ(whole.status, cli::Success) << whole.err;
        EXPECT_EQ(runCli(sweep + " --threads 5").out, whole.out);
        for (const int count : {1, 2, 6, 7, 40}) {
            std::string merge = "merge";
            for (int shard = count; shard >= 1; --shard) {
                const std::string file = path(QString("%1.csv").arg(shard));
                runCli(joined(std::vector<std::string>{sweep, "--header --shard",
                                                       std::to_string(shard) + "/" + std::to_string(count), "-o", file},
                              " "));
                merge.append(" ").append(file);
            }
            const Outcome merged = runCli(merge);
            EXPECT_EQ(merged.out, whole.out) << sweep << count << merged.err;
        }
    }
    const std::string table = "simulate fput --set start=thermal --duration 3 --interval 1 --ensemble 300 --threads ";
    EXPECT_EQ(runCli(table + "1").out, runCli(table + "7").out);
}

TEST_F(Ensembles, AShardWhoseTableIsDamagedIsRefused) {
    const QByteArray shard = QByteArray::fromStdString(
        runCli("sweep fput --set start=thermal --x k=1,2 --measure sali --ensemble 2 --duration 1 --shard 1/1").out);
    const qsizetype table = shard.indexOf(" table=");
    for (const QByteArray& damaged :
         {QByteArray(shard).remove(table + 30, 9), QByteArray(shard).remove(table, shard.indexOf('\n') - table)}) {
        put("a.csv", damaged);
        EXPECT_THAT(runCli("merge " + path("a.csv")).err, HasSubstr("is damaged"));
    }
}

TEST(PublishedResults, ComeOutOfSmallEnsembles) {
    const auto resultsOf = [](const std::string& sweep) {
        const std::vector<std::string> lines = runCli("sweep chaophone:" + sweep).lines();
        std::vector<double> results;
        std::transform(lines.begin() + 1, lines.end(), std::back_inserter(results),
                       [](const std::string& line) { return numbersIn(line).at(1); });
        return results;
    };
    using testing::DoubleNear;
    using testing::ElementsAre;
    const std::string chain = "fput?k=1&k3=1&tau=0&";
    EXPECT_THAT(resultsOf(chain + "n=256&start=thermal --x energy=256,25600 --measure lyapunov --from 300 --duration "
                                  "2000 --ensemble 2"),
                ElementsAre(DoubleNear(0.116, 0.015), DoubleNear(0.68, 0.05)));
    const std::vector<double> times = resultsOf(chain + "n=32&start=packet&last_index=3 --x energy=0.9,2.7 --measure "
                                                        "reach:effective_modes=16 --duration 1e5 --ensemble 16");
    EXPECT_NEAR(std::log(times.at(1) / times.at(0)) / std::log(3), -3, 0.75);
    constexpr double unit = 64 * 64 * 64;
    EXPECT_THAT(resultsOf(chain + "n=63&start=pluck --x energy=0.15625,0.3125 --measure time_of_max:mode_energy1 "
                                  "--from 25000 --duration 60000"),
                ElementsAre(DoubleNear(0.204 * unit, 0.001 * unit), DoubleNear(0.135 * unit, 0.001 * unit)));
    EXPECT_THAT(resultsOf("double-pendulum?start=shell&tau=0 --x energy=4,16,40 --measure chaotic --duration 600 "
                          "--ensemble 40"),
                ElementsAre(0, DoubleNear(0.5, 0.25), testing::Ge(0.9)));
}

TEST(ShardPlan, EveryShardGetsItsShareOfEveryPartOfTheGrid) {
    for (const std::size_t width : {8U, 12U, 64U, 100U}) {
        for (const std::size_t shards : {2U, 4U, 7U, 8U, 10U, 16U}) {
            constexpr std::size_t height = 160;
            const ShardPlan plan(shards, width * height, width);
            std::vector<double> costs(shards);
            std::size_t runs = 0;
            for (std::size_t shard = 1; shard <= shards; ++shard) {
                for (std::size_t i = 0; i < plan.runsIn(shard); ++i, ++runs) {
                    const std::size_t run = plan.run(shard, i);
                    ASSERT_EQ(plan.shardNumberOf(run), shard);
                    costs[shard - 1] += run % width == 0 ? 100 : 1;
                }
            }
            EXPECT_EQ(runs, width * height);
            EXPECT_LT(std::ranges::max(costs) / std::ranges::min(costs), 1.06) << width << ' ' << shards;
        }
    }
}

TEST(GeneralMeasures, LocateWhatAClosedFormGives) {
    // q1 = A sin(ωt), and the samples are far coarser than these bounds.
    const double omega = 2 * std::sqrt(10.0) * std::sin(std::numbers::pi / 10);
    const double size = std::sqrt(2 / 2.5) * std::sin(std::numbers::pi / 5) / omega;
    const QJsonObject result = runCli("measure fput --set k3=0 --set tau=0 --set start=mode --set energy=1 --set "
                                      "tolerance=1e-12 --from 1 --duration 5 --measure reach:q1=0.1 --measure "
                                      "time_of_max:q1 --measure min:q1 --measure mean:q1 --measure reach:q1=1")
                                   .json();
    EXPECT_NEAR(result["reach:q1=0.1"].toDouble(), (std::numbers::pi - std::asin(0.1 / size)) / omega, 1e-9);
    EXPECT_NEAR(result["time_of_max:q1"].toDouble(), 2.5 * std::numbers::pi / omega, 1e-6);
    EXPECT_NEAR(result["min:q1"].toDouble(), -size, 1e-10);
    EXPECT_NEAR(result["mean:q1"].toDouble(), size * (std::cos(omega) - std::cos(5 * omega)) / (4 * omega), 1e-8);
    EXPECT_TRUE(result["reach:q1=1"].isNull());
}

TEST(GeneralMeasures, AColumnWithAGapHasNoExtreme) {
    const Experiment swing = typed("x'' = -x; x(0) = 1; y = sqrt(x)");
    const auto least = [&](double end) {
        const MeasureSpec spec = measureNamed(swing, "min:y");
        return measureRun(swing, {&spec}, {0, end}).results.front().value;
    };
    EXPECT_NEAR(least(1.5), std::sqrt(std::cos(1.5)), 1e-8);
    EXPECT_TRUE(std::isnan(least(2)));
    EXPECT_TRUE(std::isnan(least(7)));
}

TEST(ChosenRows, AreThoseOfTheWholeTable) {
    const std::vector<std::string> whole = runCli("simulate double-pendulum --duration 100 --interval 1").lines();
    EXPECT_EQ(runCli("simulate double-pendulum --from 99 --duration 100 --interval 1").lines(),
              (std::vector{whole[0], whole[100], whole[101]}));
    EXPECT_EQ(runCli("simulate double-pendulum --times 1:100:3:log").lines(),
              (std::vector{whole[0], whole[2], whole[11], whole[101]}));
}

TEST(PartialSpectrum, IsTheTopOfTheWholeOne) {
    const std::string command = "lyapunov fput --set tau=0 --duration 2000 --spectrum";
    const QJsonObject whole = runCli(command).json();
    const QJsonObject top = runCli(command + " --count 2").json();
    ASSERT_EQ(top["spectrum"].toArray().size(), 2);
    EXPECT_NEAR(top["spectrum"][1].toDouble(), whole["spectrum"][1].toDouble(), 0.01);
    EXPECT_FALSE(top.contains("entropy_rate"));
    double positive = 0;
    for (const QJsonValue exponent : whole["spectrum"].toArray()) {
        positive += std::max(exponent.toDouble(), 0.0);
    }
    EXPECT_NEAR(whole["entropy_rate"].toDouble(), positive, 1e-12);
}

TEST_F(CommandFiles, AListComesFromAFileHoweverItIsSaved) {
    const std::string wanted = runCli("link fput --set n=3 --set v=0.5,-1.25,2").out;
    for (const char* text :
         {"0.5\n-1.25\n2\n", "My start\n\nv\nm/s\n0.5\n-1.25\n2", "\xEF\xBB\xBFv (m/s)\r\n0,5\r\n-1,25\r\n2\r\n\r\n",
          "0.5, -1.25, 2", "# start\n[0.5,\n -1.25,\n 2]\n", "\"0.5\"\r\"-1.25\"\r\"2\"",
          "50 cm/s  # first\n-1.25\n2"}) {
        put("v.txt", text);
        EXPECT_EQ(runCli("link fput --set n=3 --set v=@" + path("v.txt")).out, wanted) << text;
    }
    EXPECT_THAT(runCli("link fput --set n=3 --set v=@" + path("v.txt") + " -o " + path("v.txt")).err,
                HasSubstr("its own input"));
}

TEST_F(CommandFiles, TheHeaderHasACommandThatRepeatsTheTable) {
    SKIP_ON_WINDOWS("It needs a Unix shell.");
    const std::string command = "simulate chaophone:fput?n=3&k=5 --columns q* --duration 1";
    const Outcome headed = runCli(command + " --header");
    const std::vector<std::string> lines = headed.lines();
    EXPECT_EQ(lines[1], "# link: chaophone:fput?n=3&k=5");
    EXPECT_THAT(lines[2], testing::StartsWith("# version: Chaophone "));
    EXPECT_EQ(headed.out.substr(headed.out.find("\nt,") + 1), runCli(command).out);
    const QString again = QString::fromStdString(lines[0]).replace("# command: chaophone-cli", CHAOPHONE_CLI);
    EXPECT_EQ(runProgram("sh", {"-c", again}).out.toStdString(), headed.out);
}

TEST(ProgressMeter, TellsTheTimeLeftFromThePaceSinceItBegan) {
    using namespace std::chrono_literals;
    const cli::ProgressMeter::Clock::time_point start;
    cli::ProgressMeter meter(start);
    EXPECT_EQ(meter.textAt(0.5, start + 100ms), "");
    EXPECT_EQ(meter.textAt(0.5, start + 1s), "50 %");
    EXPECT_EQ(meter.textAt(0.500205, start + 2s), "50.02 %, 41 min left");
}

} // namespace chaophone::test
