#pragma once

#include <QElapsedTimer>
#include <QString>

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

namespace oplab {

inline double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> figures)
{
    std::ranges::sort(figures);
    return figures[figures.size() / 2];
}

inline void report(const QString &name, double ours, double baseline, double limit)
{
    std::printf("%-52s %7.2f ms / %6.2f ms = %4.2fx (target %.0fx) %s\n", qPrintable(name), ours, baseline,
                ours / baseline, limit, ours <= limit * baseline ? "ok" : "MISSED");
    std::fflush(stdout);
    EXPECT_LE(ours, limit * baseline) << qPrintable(name);
}

} // namespace oplab
