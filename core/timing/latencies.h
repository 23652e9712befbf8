#pragma once

#include "support/json.h"

#include <array>
#include <cstdint>
#include <map>

namespace oplab {

using Cycle = std::int64_t;

/// One chip's figures from resources/simulator/timing.json, which gives each one's source. Times are cycles, and
/// rates bytes per cycle.
struct Latencies
{
    /// The chip whose figures stand in, if none are published for this one.
    QString borrowedFrom;
    double clockMhz = 0;
    double dispatchMicroseconds = 0;
    Cycle blockLaunch = 0;
    Cycle startUp = 0;
    Cycle issue = 0;
    std::size_t queueDepth = 0;
    Cycle syncAll = 0;
    Cycle scalarBufferAccess = 0;
    Cycle scalarCacheHit = 0;
    Cycle scalarCacheMiss = 0;
    Cycle vectorStart = 0;
    /// For 16-bit and for 32-bit lanes, by operation; the empty name stands for all others.
    std::map<QString, std::array<double, 2>> vectorRepeat;
    Cycle cubeStart = 0;
    Cycle cubeBlock = 0;
    Cycle transferInterval = 0;
    double loadRate = 0;
    double cachedLoadRate = 0;
    double cubeLoadRate = 0;
    /// In bytes. A shorter row takes as long.
    double cubeLoadShortestRow = 0;
    Cycle loadLatency = 0;
    Cycle cachedLoadLatency = 0;
    double storeRate = 0;
    Cycle storeLatency = 0;
    double mte1Rate = 0;
    double fixpRate = 0;
    /// Shared by all cores.
    double memoryRate = 0;
    double l2Rate = 0;
    std::uint64_t l2Bytes = 0;

    static Latencies of(const QString &soc);

    double microseconds(Cycle cycles) const { return static_cast<double>(cycles) / clockMhz; }
};

} // namespace oplab
