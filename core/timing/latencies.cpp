#include "latencies.h"

#include "support/files.h"

namespace oplab {

Latencies Latencies::of(const QString &soc)
{
    static const Json tables = Json::parse(readBytes(dataPath("simulator/timing.json"))).at("tables");
    const auto names = [&](const Json &table) {
        return std::count(table.at("socs").begin(), table.at("socs").end(), Json(soc)) > 0;
    };
    Json figures = tables.front().at("figures");
    for (const Json &table : tables) {
        if (names(table))
            figures.update(table.at("figures"));
    }
    const auto figure = [&](const char *key) { return figures.at(key).at(0); };
    const double clockMhz = figure("clock_mhz");
    const auto perCycle = [&](const char *key) { return figure(key).get<double>() * 1000 / clockMhz; };

    Latencies latencies{.borrowedFrom = std::any_of(tables.begin(), tables.end(), names) ? "" : "Ascend910B3",
                        .clockMhz = clockMhz,
                        .dispatchMicroseconds = figure("dispatch_us"),
                        .blockLaunch = figure("block_launch"),
                        .startUp = figure("start_up"),
                        .issue = figure("issue"),
                        .queueDepth = figure("queue_depth"),
                        .syncAll = figure("sync_all"),
                        .scalarBufferAccess = figure("scalar_buffer_access"),
                        .scalarCacheHit = figure("scalar_cache_hit"),
                        .scalarCacheMiss = figure("scalar_cache_miss"),
                        .vectorStart = figure("vector_start"),
                        .cubeStart = figure("cube_start"),
                        .cubeBlock = figure("cube_block"),
                        .transferInterval = figure("transfer_interval"),
                        .loadRate = figure("load_bytes_per_cycle"),
                        .cachedLoadRate = figure("cached_load_bytes_per_cycle"),
                        .cubeLoadRate = figure("cube_load_bytes_per_cycle"),
                        .cubeLoadShortestRow = figure("cube_load_shortest_row"),
                        .loadLatency = figure("load_latency"),
                        .cachedLoadLatency = figure("cached_load_latency"),
                        .storeRate = figure("store_bytes_per_cycle"),
                        .storeLatency = figure("store_latency"),
                        .mte1Rate = figure("mte1_bytes_per_cycle"),
                        .fixpRate = figure("fixp_bytes_per_cycle"),
                        .memoryRate = perCycle("memory_gb_per_second"),
                        .l2Rate = perCycle("l2_gb_per_second"),
                        .l2Bytes = figure("l2_mib").get<std::uint64_t>() << 20};
    for (const auto &[key, entry] : figures.items()) {
        if (!key.starts_with("vector_repeat"))
            continue;
        for (const QString &operation : QString::fromStdString(key).section(u'.', 1).split(u' '))
            latencies.vectorRepeat[operation] = entry.at(0);
    }
    return latencies;
}

} // namespace oplab
