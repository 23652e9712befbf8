// Measures the timeline's frames. docs/performance.md has the method and the figures.
#include "bench/measuring.h"
#include "window/timeline_driver.h"

#include <fmt/os.h>

#include <random>

namespace oplab {
namespace {

/// Four cores of four pipes, so that every lane is in sight.
QString writeTrace(const QString &path, int slices)
{
    constexpr std::array pipes = {"SCALAR", "MTE2", "VECTOR", "MTE3"};
    std::mt19937 random(1);
    std::array<std::int64_t, 16> clocks{};
    auto file = fmt::output_file(path.toStdString());
    file.print(R"({{"profilingType":"op","traceEvents":[)");
    for (int index = 0; index < slices; ++index) {
        std::int64_t &clock = clocks[index % clocks.size()];
        const std::int64_t start = clock + static_cast<std::int64_t>(random() % 40);
        clock = start + 1 + static_cast<std::int64_t>(random() % 300);
        const std::string name = random() % 5 == 0 ? "WAIT_FLAG" : fmt::format("OP{}", random() % 50);
        file.print(R"({}{{"ph":"X","name":"{}","pid":"core{}","tid":"{}","ts":{}e-3,"dur":{}e-3}})",
                   index > 0 ? "," : "", name, index % 16 / 4, pipes[index % 4], start, clock - start);
    }
    file.print("]}}");
    return path;
}

class TimelineSpeed : public testing::Test, public Driver
{
public:
    /// The median time of a frame while panning, at each zoom from the whole trace to a few slices.
    std::vector<double> frameTimes(int slices) const
    {
        window->openPath(writeTrace(home.path(toText(slices) + ".json"), slices));
        Timeline &timeline = awaitTimeline(*window);
        timeline.changeLanes([](LaneLayout &lanes) { lanes.foldGroups(false); });
        QTest::qWait(300);
        std::vector<double> times;
        const Tick span = timeline.trace().span;
        for (Tick length = span; length > timeline.trace().ticksPerUnit / 2; length = length * 7 / 10) {
            std::vector<double> frames;
            for (int step = 0; step < 31; ++step) {
                const Tick start = (span - length) / 31 * step;
                frames.push_back(millisecondsOf([&] {
                    timeline.jumpTo({start, start + length});
                    find<TimelineCanvas>("timelineCanvas")->viewport()->repaint();
                    find("overview")->repaint();
                }));
            }
            times.push_back(median(frames));
        }
        return times;
    }
};

TEST_F(TimelineSpeed, Frames)
{
    window->resize(1360, 860);
    const std::vector<double> small = frameTimes(10'000);
    const std::vector<double> large = frameTimes(10'000'000);
    // The large trace has more zooms. Those with no counterpart are set against the small one's whole.
    const auto reportWorst = [&](const QString &name, const std::function<double(std::size_t)> &baselineOf) {
        std::size_t worst = 0;
        for (std::size_t zoom = 0; zoom < large.size(); ++zoom)
            worst = large[zoom] / baselineOf(zoom) > large[worst] / baselineOf(worst) ? zoom : worst;
        report(name, large[worst], baselineOf(worst), 2);
    };
    reportWorst("10M against 10K, worst equal length of time", [&](std::size_t zoom) {
        return small[zoom + small.size() > large.size() ? zoom + small.size() - large.size() : 0];
    });
    reportWorst("10M against 10K, worst equal share of the trace",
                [&](std::size_t zoom) { return small[std::min(zoom, small.size() - 1)]; });
}

} // namespace
} // namespace oplab
