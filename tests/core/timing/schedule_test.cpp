#include "test_support.h"
#include "timing/schedule.h"
#include "timing/trace_writer.h"
#include "trace/bottleneck.h"

#include <random>

namespace oplab {
namespace {

using sim::Pipe;
using sim::WorkRecord;
using Kind = WorkRecord::Kind;

class Scheduling : public testing::Test
{
public:
    void transfer(Pipe pipe, std::uint64_t bytes)
    {
        add({.kind = Kind::Transfer,
             .pipe = pipe,
             .isGlobal = pipe != Pipe::Mte1,
             .writes = pipe == Pipe::Mte3 || pipe == Pipe::Fix,
             .count = 1,
             .bytes = bytes,
             .address = address += bytes});
    }

    void compute(Pipe pipe, std::uint32_t count)
    {
        add({.kind = pipe == Pipe::Cube ? Kind::Matrix : Kind::Vector, .pipe = pipe, .count = count});
    }

    void set(Pipe from, Pipe to) { add({.kind = Kind::Set, .pipe = from, .otherPipe = to}); }
    void wait(Pipe from, Pipe to) { add({.kind = Kind::Wait, .pipe = to, .otherPipe = from}); }

    void handOver(Pipe from, Pipe to)
    {
        set(from, to);
        wait(from, to);
    }

    void add(WorkRecord record)
    {
        record.block = block;
        records.push_back(record);
    }

    Workload workload(std::uint32_t cores = 48) const { return {records, {{"Work", 16}}, block + 1, cores}; }

    Schedule schedule(bool isWarm = false, std::uint32_t cores = 48) const
    {
        return makeSchedule(workload(cores), latencies, isWarm, Cancellation());
    }

    Profile profile(std::size_t instructionLimit = tracedInstructionLimit) const
    {
        writeTrace({workload(), latencies, schedule(), "Op", Json::object()}, folder.path("trace.json"),
                   Cancellation(), instructionLimit);
        LoadProgress progress;
        return Profile::load(folder.path("trace.json"), Cancellation(), progress);
    }

    /// Loads and computes 40 tiles, in this many buffers.
    void pipeline(int buffers)
    {
        records.clear();
        for (int tile = 0; tile < 40; ++tile) {
            if (tile >= buffers)
                wait(Pipe::Vector, Pipe::Mte2);
            transfer(Pipe::Mte2, 16384);
            handOver(Pipe::Mte2, Pipe::Vector);
            compute(Pipe::Vector, 900);
            set(Pipe::Vector, Pipe::Mte2);
        }
    }

    const Latencies latencies = Latencies::of("Ascend910B3");
    ScratchFolder folder;
    std::vector<WorkRecord> records;
    std::uint32_t block = 0;
    std::uint64_t address = 0;
};

TEST_F(Scheduling, ASecondBufferOverlapsThePipes)
{
    pipeline(1);
    const Cycle single = schedule().cycles;
    EXPECT_EQ(ProfileAnalysis::of(profile(), Cancellation()).bottleneck.kind, "serial");
    pipeline(2);
    EXPECT_LT(schedule().cycles, single * 6 / 10);
    EXPECT_EQ(ProfileAnalysis::of(profile(), Cancellation()).bottleneck.pipe, "VECTOR");
}

TEST_F(Scheduling, FlagsOrderTheCubePipes)
{
    transfer(Pipe::Mte2, 65536);
    handOver(Pipe::Mte2, Pipe::Mte1);
    transfer(Pipe::Mte1, 65536);
    handOver(Pipe::Mte1, Pipe::Cube);
    compute(Pipe::Cube, 512);
    handOver(Pipe::Cube, Pipe::Fix);
    transfer(Pipe::Fix, 65536);
    const Schedule made = schedule();
    for (const std::size_t index : {3, 6, 9})
        EXPECT_EQ(made.placements[index].start, made.placements[index - 3].end + 1);
    EXPECT_EQ(made.placements[6].end - made.placements[6].start, 575);
    EXPECT_THAT(ProfileAnalysis::of(profile(), Cancellation()).totals.pipes, testing::SizeIs(5));
}

TEST_F(Scheduling, ABarrierHoldsItsOwnPipeOrAll)
{
    for (const Pipe held : {Pipe::Mte2, Pipe::All}) {
        records.clear();
        transfer(Pipe::Mte2, 4096);
        add({.kind = Kind::Barrier, .pipe = held});
        transfer(Pipe::Mte2, 4096);
        compute(Pipe::Vector, 1);
        const Schedule made = schedule();
        EXPECT_GE(made.placements[2].start, made.placements[0].end);
        EXPECT_EQ(made.placements[3].start >= made.placements[0].end, held == Pipe::All);
    }
}

TEST_F(Scheduling, CoresShareTheMemoryAndAWarmCacheIsQuicker)
{
    constexpr std::uint64_t bytes = 1 << 20;
    transfer(Pipe::Mte2, bytes);
    EXPECT_NEAR(schedule().cycles, bytes / latencies.loadRate, 1000);
    while (block < 47) {
        ++block;
        transfer(Pipe::Mte2, bytes);
    }
    EXPECT_NEAR(schedule().cycles, 48 * bytes / latencies.memoryRate, 2500);
    EXPECT_LT(schedule(true).cycles, schedule().cycles * 2 / 3);
    EXPECT_NEAR(schedule(false, 1).cycles, 48 * bytes / latencies.loadRate, 48'000);
}

TEST_F(Scheduling, SyncAllWaitsForTheSlowestCore)
{
    for (const std::uint32_t repeats : {10, 5000}) {
        block = repeats == 10 ? 0 : 1;
        compute(Pipe::Vector, repeats);
        add({.kind = Kind::Barrier, .pipe = Pipe::All});
        add({.kind = Kind::Signal, .count = 2});
        add({.kind = Kind::Await, .count = 2});
        compute(Pipe::Vector, 1);
    }
    EXPECT_GT(schedule().placements[4].start, schedule().placements[5].end);
    const Profile read = profile();
    EXPECT_THAT(ProfileAnalysis::of(read, Cancellation()).bottleneck.verdict,
                testing::AllOf(Mentions("Bound by VECTOR"), Mentions("uneven"), Mentions("core1.veccore0")));
    EXPECT_THAT(explainSync(read.trace, {0, 1, 1}, TimeScale(read.trace)),
                Mentions("core1.veccore0: Work on VECTOR"));
}

TEST_F(Scheduling, AWaitThatNothingAnswersIsNamed)
{
    wait(Pipe::Mte2, Pipe::Vector);
    set(Pipe::Vector, Pipe::Mte2);
    EXPECT_EQ(schedule().stuckRecord, 0);
}

TEST_F(Scheduling, TheCriticalPathOfAnyProgramHasNoGap)
{
    constexpr std::array pipes = {Pipe::Mte2, Pipe::Vector, Pipe::Mte3, Pipe::Scalar};
    std::mt19937 random(3);
    for (int round = 0; round < 60; ++round) {
        records.clear();
        while (records.size() < 300) {
            const std::size_t choice = random() % 3;
            const std::size_t action = random() % 40;
            if (action == 0)
                add({.kind = Kind::Barrier, .pipe = round % 2 == 0 ? Pipe::All : pipes[choice]});
            else if (action < 10)
                handOver(pipes[choice],
                         pipes[(choice + 1 + random() % (round % 3 == 0 ? 3 : 1)) % (round % 3 == 0 ? 4 : 3)]);
            else if (pipes[choice] == Pipe::Vector)
                compute(Pipe::Vector, 1 + random() % 255);
            else
                transfer(pipes[choice], 32 * (1 + random() % 500));
        }
        set(records.back().pipe == Pipe::All ? Pipe::Vector : records.back().pipe, Pipe::Fix);
        const Profile read = profile();
        ASSERT_THAT(read.problems, testing::IsEmpty());
        for (const RangeTotals::OfPipe &pipe : ProfileAnalysis::of(read, Cancellation()).totals.pipes)
            EXPECT_LE(pipe.busy + pipe.waiting, 1.000001);
        Tick reached = 0;
        for (const PathStep &step : findCriticalPath(read.trace, Cancellation()))
            ASSERT_EQ(std::exchange(reached, step.part.end), step.part.start) << round;
        EXPECT_EQ(reached, read.trace.span);
    }
}

TEST_F(Scheduling, ATraceThatIsCutSaysSo)
{
    pipeline(2);
    const Profile read = profile(50);
    EXPECT_THAT(ProfileAnalysis::of(read, Cancellation()).bottleneck.evidence.front(), Mentions("only the first"));
    EXPECT_THAT(read.problems, testing::IsEmpty());
}

TEST(Latencies, EveryFigureNamesItsSource)
{
    const Json data = Json::parse(readBytes(dataPath("simulator/timing.json")));
    for (const Json &table : data.at("tables")) {
        for (const Json &figure : table.at("figures"))
            EXPECT_TRUE(data.at("sources").contains(figure.at(1).get<std::string>())) << figure;
    }
    EXPECT_EQ(Latencies::of("Ascend910B4").borrowedFrom, "");
    EXPECT_EQ(Latencies::of("Ascend310P3").borrowedFrom, "Ascend910B3");
}

} // namespace
} // namespace oplab
