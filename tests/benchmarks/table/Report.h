#pragma once

#include "libphysics/text/NumberFormat.h"
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace chaophone::test {

/// A row of the table, in Markdown.
inline void report(std::initializer_list<std::string> cells) {
    for (const std::string& cell : cells) {
        std::cout << "| " << cell << ' ';
    }
    std::cout << "|\n" << std::flush;
}

template <class Work>
double secondsOf(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The least time of each in at least three rounds and ten seconds. They take turns, so that a busy spell of the
/// machine hits both.
template <class One, class Other>
std::pair<double, double> race(const One& one, const Other& other) {
    std::pair best{HUGE_VAL, HUGE_VAL};
    double spent = 0;
    for (int round = 0; round < 3 || spent < 10; ++round) {
        const std::pair times{secondsOf(one), secondsOf(other)};
        best = {std::min(best.first, times.first), std::min(best.second, times.second)};
        spent += times.first + times.second;
    }
    return best;
}

/// The value that this share of them stay within.
inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size() - 1))));
}

inline std::string timeText(double seconds) {
    return formatQuantity(seconds, "s");
}

inline std::string ratioText(double ratio) {
    return formatNumber(ratio) + "×";
}

} // namespace chaophone::test
