#include "tests/support/Typed.h"
#include <cmath>
#include <gmock/gmock.h>

namespace chaophone::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Experiment fromOde(const std::string& ode) {
    return typed(translateOde(ode, "theirs.ode").text);
}

TEST(Xppaut, FormulasKeepTheirMeaningThere) {
    const std::vector<std::pair<std::string, double>> cases{{"2*3>5", 0},
                                                            {"2^3^2", 64},
                                                            {"heav(0)", 1},
                                                            {"flr(-0.5)", -1},
                                                            {"0/x", 0},
                                                            {"not(x)", 1},
                                                            {"1+1&0", 1},
                                                            {"2*0|1", 1},
                                                            {"-2^2", -4},
                                                            {"A*a", 9},
                                                            {"if(a>2)then(5)else(6)", 5},
                                                            {"period+energy", 30},
                                                            {"g(2)", 4},
                                                            {"d", 6}};
    for (const auto& [formula, value] : cases) {
        const std::string ode = "p a = 3, period=10 energy=20\n!d=2*a\ng(t)=t^2\nx'=0\naux c=" + formula;
        EXPECT_EQ(valueAt(fromOde(ode), 0, "c"), value) << formula;
    }
}

TEST(Xppaut, ListsArraysAndContinuedLinesAreRead) {
    const Experiment cascade =
        fromOde("\" Caf\xe9\r\nnumber k=1\r\ninit u0=1\r\ndu0/dt=-k*u0\r\nu[1..3]'=k*(u[j-1]\\\r\n-u[j])\r\n"
                "aux u3=2*u3\r\n@ total=40, meth=cvode\r\ndone\r\nnot read (");
    const double poisson = std::exp(-2) * 8 / 6;
    EXPECT_LT(largestGap(valuesAt(cascade, 2, {"u3", "u3_aux"}), std::vector{poisson, 2 * poisson}), 1e-8);
    EXPECT_NEAR(cascade.descriptor().charts.front().span * cascade.timeScale(), 40, 1e-9);
}

TEST(Xppaut, BothWaysOfWritingAMapAreOne) {
    for (const std::string ode : {"x(t+1)=x+y\ny(t+1)=x\nx(0)=1", "x'=x+y\ny'=x\ni x=1\n@ meth=discrete"}) {
        EXPECT_EQ(valueAt(fromOde(ode), 10, "x"), 89) << ode;
    }
}

TEST(Xppaut, WhatItReadsOddlyIsQuoted) {
    const Translation translation = translateOde("par a=1/2\njust words\nu=w\nw=x+a\nx'=u", "theirs.ode");
    std::vector<std::string> notices;
    std::ranges::transform(translation.notices, std::back_inserter(notices), &Message::english);
    EXPECT_THAT(notices, testing::ElementsAre(AllOf(HasSubstr("theirs.ode, line 1"), HasSubstr("“1/2”")),
                                              HasSubstr("“just words”"), HasSubstr("stale")));
    EXPECT_EQ(typed(translation.text).parameters().number("a"), 1);
}

TEST(Xppaut, WhatWeLackIsRefusedByNameAndLine) {
    for (const auto& [line, name] : {std::pair{"global 1 x-1 {x=0}", "global"},
                                     {"table f f.tab", "table"},
                                     {"wiener w", "wiener"},
                                     {"y'=delay(x,1)", "delay"},
                                     {"markov z 2", "markov"},
                                     {"special k=conv(even,9,1,w,x)", "special"},
                                     {"y'=sum(0,3)of(x)", "sum"},
                                     {"y'=shift(x,1)", "shift"},
                                     {"y'=ran(1)", "ran"},
                                     {"y'=normal(0,1)", "normal"},
                                     {"y(t)=int{exp(-t)#x}", "integral equation"},
                                     {"u[1..9999999]'=0", "1 MiB"}}) {
        EXPECT_THAT(complaintOf([line = line] { fromOde(std::string("x'=1\n") + line); }),
                    AllOf(HasSubstr("theirs.ode, line 2"), HasSubstr(name)));
    }
}

} // namespace
} // namespace chaophone::test
