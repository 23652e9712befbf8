#include "core/trace/trace_text.h"
#include "trace/range_totals.h"

#include <numeric>
#include <random>

namespace oplab {
namespace {

TEST(Row, ShowsEverySliceAndNothingElseAtAnyZoom)
{
    constexpr int width = 300;
    std::mt19937 random(1);
    std::vector<Slice> slices;
    for (Tick time = 0; slices.size() < 20'000; time = slices.back().end) {
        const Tick start = time + (random() % 900 == 0 ? 400'000 : static_cast<Tick>(random() % 4));
        slices.push_back({start, start + (random() % 4000 == 0 ? 900'000 : static_cast<Tick>(random() % 9))});
    }
    const Tick span = slices.back().end;
    const Row row(SliceKind::Work, slices, span);
    for (Tick length = span; length > width; length = length * 2 / 3) {
        const Tick start = std::uniform_int_distribution<Tick>(0, span - length)(random);
        std::vector<Cell> cells(width);
        std::vector<std::uint32_t> wide;
        row.sample({start, start + length}, cells, 20, wide);
        const auto hasSliceIn = [&](Tick from, Tick to) {
            return row.countEndingBefore(start + from * length / width)
                   < row.countStartingBefore(start + to * length / width);
        };
        // A summary may put a slice one pixel off.
        for (int x = 1; x + 1 < width; ++x) {
            EXPECT_TRUE(cells[x].cover == 0 || hasSliceIn(x - 1, x + 2)) << length << " at " << x;
            EXPECT_TRUE(!hasSliceIn(x, x + 1) || cells[x - 1].cover + cells[x].cover + cells[x + 1].cover > 0)
                << length << " at " << x;
        }
        for (const std::uint32_t index : wide)
            EXPECT_GE(slices[index].duration() * width / length, 15);
    }
}

TEST(RangeTotals, AgreeWithCountingEachMicrosecond)
{
    constexpr int span = 400;
    std::mt19937 random(2);
    std::array<std::array<int, span>, 3> depth{};
    QByteArrayList events;
    for (int index = 0; index < 60; ++index) {
        const int start = index == 0 ? 0 : static_cast<int>(random() % (span - 20));
        const int duration = 1 + static_cast<int>(random() % 19);
        events << sliceEvent("work", QByteArray::number(start), QByteArray::number(duration),
                             QByteArray::number(index % 3));
        for (int time = start; time < start + duration; ++time)
            ++depth[index % 3][time];
    }
    const Trace trace = traceOf(listOf(events));
    const Tick unit = trace.ticksPerUnit;
    for (int from = 0, to = span - 20; from < to; from += 13, to -= 7) {
        const TickRange range{from * unit, to * unit};
        std::vector<Tick> concurrency(4);
        std::vector<Tick> busy(3);
        Tick total = 0;
        for (int time = from; time < to; ++time) {
            concurrency[std::ranges::count_if(depth, [time](const auto &lane) { return lane[time] > 0; })] += unit;
            for (std::size_t lane = 0; lane < busy.size(); ++lane) {
                busy[lane] += depth[lane][time] > 0 ? unit : 0;
                total += depth[lane][time] * unit;
            }
        }
        const RangeTotals totals = RangeTotals::of(trace, range, trace.allTracks(), Cancellation());
        EXPECT_EQ(concurrencyOf(trace, trace.allTracks(), range), concurrency);
        EXPECT_EQ(std::vector({totals.tracks[0].busy, totals.tracks[1].busy, totals.tracks[2].busy}), busy);
        for (const RangeTotals::OfInstruction &instruction : totals.instructions)
            total -= instruction.total;
        EXPECT_EQ(total, 0);
    }
}

} // namespace
} // namespace oplab
