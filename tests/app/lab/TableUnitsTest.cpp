#include "app/lab/recording/LabRecording.h"
#include "libphysics/text/Spelling.h"
#include "tests/support/Experiments.h"
#include "tests/support/Portability.h"

#include <gmock/gmock.h>

#include <numbers>

namespace chaophone::test {
namespace {

class TableText : public testing::Test {
protected:
    static LabRecording read(const std::string& text, TableReading reading = {}) {
        return LabRecording(std::make_shared<const LabTable>(findTable(text)), std::move(reading));
    }

    static Trace lastColumnOf(const std::string& text, TableReading reading = {}) {
        const LabRecording recording = read(text, std::move(reading));
        return recording.traceOf(*recording.dataColumns().back());
    }

    static std::string refusalOf(const std::string& text) {
        return complaintOf([&] { lastColumnOf(text); });
    }

    static std::string remarksOn(const std::string& text) {
        const LabRecording recording = read(text);
        std::string all;
        for (const Message& notice : recording.notices()) {
            all += notice.english();
        }
        return all;
    }

    /// With a rising temperature, and an x of 5, 3 and 4.
    static std::string stamped(const std::string& heading, const std::array<std::string, 3>& stamps) {
        return heading + ";Temperature;x\n" + stamps[0] + ";20,1;5\n" + stamps[1] + ";20,3;3\n" + stamps[2] +
               ";20,4;4\n";
    }
};

} // namespace

TEST_F(TableText, AUnitNeedsNoBrackets) {
    for (const std::string time : {"t/ms", "Time / ms", "Zeit in ms", "time_ms", "timeMs", "TIME (MS)", "t, ms", "T/ms",
                                   "Time ms", "t (in ms)", "Tiempo en milisegundos", "uptime_ms"}) {
        EXPECT_THAT(lastColumnOf(time + ";x\n0;5\n250;3\n").times, testing::ElementsAre(0, 0.25)) << time;
    }
    constexpr double degree = std::numbers::pi / 180;
    for (const auto& [heading, factor] : std::vector<std::pair<std::string, double>>{{"angle_deg", degree},
                                                                                     {"x / cm", 0.01},
                                                                                     {"s/cm", 0.01},
                                                                                     {"Winkel in Grad", degree},
                                                                                     {"θ/°", degree},
                                                                                     {"x(t)/mm", 0.001},
                                                                                     {"v / (cm/s)", 0.01},
                                                                                     {"v/cm/s", 0.01},
                                                                                     {"omega_deg_s", degree},
                                                                                     {"gyro_dps", degree},
                                                                                     {"w_deg_per_s", degree},
                                                                                     {"Angle°", degree},
                                                                                     {"pos_mm", 0.001},
                                                                                     {"U/mV", 1},
                                                                                     {"x_min", 1},
                                                                                     {"T_h", 1},
                                                                                     {"counts/min", 1},
                                                                                     {"p_grad", 1},
                                                                                     {"dx/dt", 1},
                                                                                     {"hits_per_ms", 1},
                                                                                     {"G (mS)", 1}}) {
        const std::string text = "t;" + heading + "\n0;5\n1;3\n";
        EXPECT_DOUBLE_EQ(lastColumnOf(text).values.back(), 3 * factor) << heading;
        EXPECT_EQ(read(text).columnNamed(heading).place, 1U) << heading;
    }
    EXPECT_EQ(read("t,angle_deg\n0,5\n1,3\n").columnNamed("angle").place, 1U);
    EXPECT_EQ(lastColumnOf("t,x (cm)\ns,-\n0,5\n1,3\n").values.back(), 0.03);
    EXPECT_THAT(remarksOn("t,x_cm\n0,5\n1,3\n"), testing::HasSubstr("x is taken to be in cm"));
}

TEST_F(TableText, ClockTimesCountFromMidnightAndDatesFromTheFirstRow) {
    using Stamps = std::array<std::string, 3>;
    for (const auto& [stamps, times] : std::vector<std::pair<Stamps, std::vector<double>>>{
             {{"00:00:00", "00:00:02", "00:01:02"}, {0, 2, 62}},
             {{"10:00:00,1", "10:00:00,3", "10:00:01"}, {36000.1, 36000.3, 36001}},
             {{"23:59:59", "00:00:00", "00:00:01"}, {86399, 86400, 86401}},
             {{"11:59:59 AM", "12:00:00 PM", "1:00 pm"}, {43199, 43200, 46800}},
             {{"00:59.5", "01:00", "01:00.5"}, {59.5, 60, 60.5}},
             {{"2024-02-28T23:59:59.9Z", "2024-02-29T00:00:00.2Z", "2024-03-01T00:00:00.2Z"}, {0, 0.3, 86400.3}},
             {{"2024-10-27T02:59:00+02:00", "2024-10-27T02:00:00+01:00", "2024-10-27 02:01+0100"}, {0, 60, 120}},
             {{"31.01.2024 23:59", "01.02.2024 00:00", "02.02.2024 00:00"}, {0, 60, 86460}},
             {{"04/12/2026 11:59:59 pm", "04/13/2026 12:00:00 am", "04/13/2026 12:00:01 am"}, {0, 1, 2}},
             {{"1/2/24 10:00:00", "1/2/24 10:00:01", "1/2/24 10:00:03"}, {0, 1, 3}},
             {{"28 Feb 2023 10:00", "1-Mar-23 10:00", "March 1, 2023 10:01"}, {0, 86400, 86460}},
             {{"2023-12-31", "2024-01-01", "2024-01-03"}, {0, 86400, 259200}}}) {
        EXPECT_EQ(lastColumnOf(stamped("Time", stamps)), (Trace{times, {5, 3, 4}})) << stamps[0];
    }
    for (const char* text : {"Date,Time,x\n2024-03-01,23:59:59,5\n2024-03-02,00:00:00,3\n2024-03-02,00:00:02,4\n",
                             "2024-03-01 23:59:59 5\n2024-03-02 00:00:00 3\n2024-03-02 00:00:02 4\n",
                             "Time,T,x\n0:00:00,20.1,5\n0:00:01,20.2,3\n0:00:03,20.3,4\n",
                             "clock,t,x\n9:00:00,0,5\n9:00:01,1,3\n9:00:03,3,4\n",
                             "Time,x\n,-\n1 May 2024 9:00:00,5\n1 May 2024 9:00:01,3\n1 May 2024 9:00:03,4\n",
                             "t,T,x\n0,20.1,5\n1,20.2,3\n3,20.3,4\n"}) {
        EXPECT_EQ(lastColumnOf(text), (Trace{{0, 1, 3}, {5, 3, 4}})) << text;
    }
    const Stamps pairs{"1:10", "1:20", "1:30"};
    EXPECT_EQ(lastColumnOf(stamped("Time (mm:ss)", pairs)).times.front(), 70);
    EXPECT_EQ(lastColumnOf(stamped("Time (h:min)", pairs)).times.front(), 4200);
    EXPECT_EQ(lastColumnOf(stamped("Time", pairs), {.rate = 2}).times.back(), 1);
}

TEST_F(TableText, TheSerialMonitorsStampsAreTimes) {
    for (const std::string gap : {",", " ", "\t", ", "}) {
        for (const std::string& header :
             {std::string(), "00:01:00.000 -> a" + gap + "x\n", replacedAll("time@a@x\n", "@", gap)}) {
            const std::string text = replacedAll(
                header + "00:01:00.250 -> 1.5|5\n00:01:00.500 -> 2.5|3\n00:01:00.750 -> \n00:01:01.000 -> 3.5|4\n", "|",
                gap);
            EXPECT_EQ(lastColumnOf(text), (Trace{{60.25, 60.5, 61}, {5, 3, 4}})) << text;
            EXPECT_EQ(read(text).dataColumns().size(), 2U) << text;
        }
    }
    EXPECT_EQ(lastColumnOf("0:00:01.000 -> 512\n0:00:02.000 -> 520\n"), (Trace{{1, 2}, {512, 520}}));
}

TEST_F(TableText, WhatIsNoTimeOrAnUnclearOneIsRefused) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"Temperature,x\n20.1,5\n20.3,3\n20.4,4\n", "If “Temperature” is one"},
             {"t,x\n0 s,5\n1 s,3\n", "“t” holds neither plain numbers nor clock times"},
             {stamped("Time", {"1:10", "1:20", "1:30"}), "hours and minutes, or minutes and seconds"},
             {stamped("Date", {"01/02/2024", "01/03/2024", "01/04/2024"}), "day or the month first"},
             {stamped("Date", {"2023-02-28", "2023-02-29", "2023-03-01"}), "no calendar"},
             {stamped("Time", {"0:00:01", "0:0O:02", "0:00:03"}), "line 3 has “0:0O:02”"},
             {stamped("Time", {"0:00:01", "0:00:03", "0:00:02"}), "goes back from 3 to 2 in line 4"},
             {"Time,x\n0:00:00,err\n0:00:01,5\n0:00:02,3\n", "line 2 has “err”"}}) {
        EXPECT_THAT(refusalOf(text), testing::HasSubstr(cause)) << text;
    }
    const std::string warming = "Temperature,x\n20,5\n21,3\n22,4\n";
    EXPECT_THAT(lastColumnOf(warming, {.rate = 1}).times, testing::ElementsAre(0, 1, 2));
    EXPECT_THAT(lastColumnOf(warming, {.time = "Temperature"}).times, testing::ElementsAre(20, 21, 22));
}

TEST_F(TableText, ASpoiltFirstRowIsNamedWhereThereIsNoHeader) {
    const std::string rows = "0.1,1.5\n0.2,1.7\n0.3,1.2\n0.4,1.1\n";
    for (const std::string first : {"n/a,1.4", "ovf,1.4", "~?x", "O.0,l.4", "0.0;1.4"}) {
        std::string said;
        try {
            said = remarksOn((first + "\n").append(rows));
        } catch (const InputError& error) {
            said = error.what();
        }
        EXPECT_THAT(said, hasPattern("[Ll]ine 1[, ]")) << first;
    }
    EXPECT_EQ(remarksOn(rows), "");
    EXPECT_EQ(remarksOn("t,x1\n" + rows), "");
}

} // namespace chaophone::test
