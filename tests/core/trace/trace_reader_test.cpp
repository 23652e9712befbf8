#include "core/trace/trace_text.h"
#include "support/error.h"
#include "support/task.h"
#include "trace/json_stream.h"
#include "trace/time_scale.h"

#include <random>

namespace oplab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Names and arguments that look like the end of an event, which is what chunks are split at.
QByteArrayList awkwardEvents(int count)
{
    QByteArrayList events;
    for (int index = 0; index < count; ++index) {
        events << sliceEvent(index % 3 == 0 ? R"(a},{\"ph\":\"X\"})" : "b", QByteArray::number(index), "0.5",
                             QByteArray::number(index % 2));
        if (index % 5 == 0)
            events.back().insert(1, R"("args":{"list":[{"ph":"X","ts":1,"dur":1},{"ph":"X","ts":2,"dur":1},{}]},)");
    }
    return events;
}

TEST(TraceReader, KeepsNanosecondsOfEpochTimes)
{
    const Trace trace = traceOf(listOf({sliceEvent("a", R"("1784177172123456.789")", "0.001"),
                                        sliceEvent("b", "1784177172123456.791", R"("2e-3")")}));
    EXPECT_THAT(slicesIn(trace), ElementsAre("1 0 a 0 1", "1 0 b 2 4"));
    EXPECT_EQ(TimeScale(trace).number(trace.span), "0.004");
}

TEST(TraceReader, KeepsNanosecondsWhenOneEventIsFarFromTheRest)
{
    const Trace trace =
        traceOf(listOf({sliceEvent("a", "0", "1"), sliceEvent("b", "1784177172123456.789", "0.002")}));
    EXPECT_THAT(slicesIn(trace), ElementsAre("1 0 a 0 1000", "1 0 b 1784177172123456789 1784177172123456791"));
}

TEST(TraceReader, GivesTheSameForAnyChunkSize)
{
    const QByteArray text = R"({"traceEvents":)" + listOf(awkwardEvents(60)) + R"(,"after":[{"a":1},{"ph":"X"}]})";
    const QStringList whole = slicesIn(traceOf(text));
    ASSERT_EQ(whole.size(), 60);
    for (std::size_t chunkBytes = 1; chunkBytes < 700; chunkBytes += 1 + chunkBytes / 8) {
        const Trace trace = traceOf(text, chunkBytes);
        EXPECT_EQ(slicesIn(trace), whole) << chunkBytes;
        EXPECT_THAT(trace.problems, IsEmpty()) << chunkBytes;
    }
}

TEST(TraceReader, ShowsEveryWholeEventOfAFileCutAnywhere)
{
    const QByteArrayList events = awkwardEvents(6);
    const QByteArray text = listOf(events);
    for (qsizetype size = 1; size < text.size(); ++size) {
        const Trace trace = traceOf(text.left(size), 100);
        const auto whole = std::ranges::count_if(
            events, [&](const QByteArray &event) { return text.indexOf(event) + event.size() <= size; });
        EXPECT_EQ(trace.sliceCount, whole) << size;
        EXPECT_THAT(trace.problems, ElementsAre(Mentions("cut off"))) << size;
    }
}

TEST(TraceReader, ReadsAFileAsEditorsSaveIt)
{
    const QByteArray clean = listOf(awkwardEvents(9));
    const QByteArray spaced = QByteArray(clean).replace("\n", "\r\n\r\n\t").replace(R"("ts":)", R"( "ts" : )");
    for (const QByteArray &text : {QByteArray("\xEF\xBB\xBF" + clean), QByteArray("\r\n " + spaced + "\r\n"),
                                   QByteArray(clean.chopped(1) + ",]")}) {
        const Trace trace = traceOf(text);
        EXPECT_EQ(slicesIn(trace), slicesIn(traceOf(clean)));
        EXPECT_THAT(trace.problems, IsEmpty());
    }
}

TEST(TraceReader, CountsWhatItCannotReadAndKeepsTheRest)
{
    const Trace trace =
        traceOf(listOf({sliceEvent("a", "0", "1"), R"({"ph":"X","name":"lost quote,"ts":1})",
                        sliceEvent("b", "null", "1"), sliceEvent("c", "1", "1e99"), R"({"ph":"Q","ts":1})",
                        R"({"ph":"E","pid":7,"tid":1,"ts":1})", "17", sliceEvent("d", "2", "1")}));
    EXPECT_THAT(slicesIn(trace), ElementsAre("1 0 a 0 1000", "1 0 d 2000 3000"));
    EXPECT_EQ(trace.unreadCount, 6);
    EXPECT_THAT(trace.problems, ElementsAre(Mentions("objects, left out: 2 (trace.json, from line 2,"),
                                            Mentions("ts or dur, left out: 2 (trace.json, from line 3,"),
                                            Mentions("from line 5,"), Mentions("no B begins")));
}

TEST(TraceReader, SurvivesRandomDamage)
{
    std::mt19937 random(5);
    const QByteArray clean = listOf(awkwardEvents(40));
    const QByteArray harmful = "\"{}[],:\\\n-e9";
    for (int round = 0; round < 300; ++round) {
        QByteArray text = clean;
        text[static_cast<qsizetype>(1 + random() % (text.size() - 1))] =
            harmful[static_cast<qsizetype>(random() % harmful.size())];
        const Trace trace = traceOf(text, 256);
        EXPECT_TRUE(trace.sliceCount >= 40 || !trace.problems.isEmpty()) << text.toStdString();
    }
}

TEST(TraceReader, RefusesWhatIsNoTrace)
{
    for (const char *text : {"", "hello", R"({"cases":[]})", R"([{"case_name":"a"}])", "\xFF\xFE["})
        EXPECT_THROW(traceOf(text), Error) << text;
}

TEST(TraceReader, StacksOverlapsAndPairsBeginsWithEnds)
{
    const Trace trace = traceOf(listOf({sliceEvent("inner", "1", "1"), sliceEvent("outer", "0", "4"),
                                        R"({"ph":"B","pid":7,"tid":1,"name":"late","ts":3})",
                                        R"({"ph":"E","pid":7,"tid":1,"ts":6})", sliceEvent("next", "4", "1"),
                                        R"({"ph":"M","pid":7,"tid":1,"name":"thread_name","args":{"name":"T"}})"}));
    EXPECT_THAT(slicesIn(trace),
                ElementsAre("T 0 outer 0 4000", "T 0 next 4000 5000", "T 1 inner 1000 2000", "T 1 late 3000 6000"));
}

TEST(TraceReader, CountsWhatIsStackedPastTheLimit)
{
    const Trace trace = traceOf(listOf(QByteArrayList(1003, sliceEvent("a", "0", "1"))));
    EXPECT_EQ(trace.sliceCount, 1000);
    EXPECT_THAT(trace.problems, ElementsAre(Mentions("left out: 3")));
}

TEST(TraceReader, ReadsCountersAndFlows)
{
    const Trace trace = traceOf(
        listOf({sliceEvent("launch", "0", "2"), sliceEvent("kernel", "5", "2", "2"),
                R"({"ph":"s","pid":7,"tid":1,"id":1,"ts":1})", R"({"ph":"f","pid":7,"tid":2,"id":1,"ts":5})",
                R"({"ph":"C","pid":7,"name":"HBM","ts":1,"args":{"read":3}})",
                R"({"ph":"C","pid":7,"name":"HBM","ts":4,"args":{"read":"9"}})"}));
    ASSERT_EQ(trace.flowsByEnd.size(), 1);
    EXPECT_EQ(trace.label(trace.flowsByEnd[0].from).name, "launch");
    EXPECT_EQ(trace.label(trace.flowsByEnd[0].to).name, "kernel");
    ASSERT_EQ(trace.counters.size(), 1);
    EXPECT_EQ(trace.counters[0].peakIn({0, 0}), std::nullopt);
    EXPECT_EQ(trace.counters[0].peakIn({0, 2 * trace.ticksPerUnit}), 3);
    EXPECT_EQ(trace.counters[0].peakIn({0, trace.span}), 9);
}

TEST(TraceReader, StopsWhenCancelled)
{
    const ScratchFolder folder;
    Cancellation cancellation;
    LoadProgress progress;
    cancellation.request();
    EXPECT_THROW(
        readTrace({wholeFile(folder.write("t.json", listOf(awkwardEvents(99))))}, cancellation, progress, 64),
        Cancelled);
}

TEST(TimeScale, ReadsWhatUsersType)
{
    Trace trace;
    trace.ticksPerUnit = 1'000'000;
    trace.clockMhz = 2000;
    trace.hasPipes = true;
    const TimeScale scale(trace);
    for (const char *text : {"3000", " 3,000 cycles", "1.5us", "1.5 µs", "1500 NS", "1.5e-3 ms"})
        EXPECT_EQ(scale.parse(text), 1'500'000) << text;
    for (const char *text : {"1,5", "-1", "3 apples", "us"})
        EXPECT_EQ(scale.parse(text), std::nullopt) << text;
}

} // namespace
} // namespace oplab
