#include "ascendc/runtime/scheduler.h"

#include <gtest/gtest.h>

namespace oplab::sim {
namespace {

TEST(Scheduler, ACoreCanWaitForALaterOne)
{
    Scheduler scheduler;
    std::vector<int> finished;
    EXPECT_TRUE(scheduler.run(4, [&](int core) {
        scheduler.waitUntil([&] { return std::ssize(finished) == 3 - core; });
        finished.push_back(core);
    }));
    EXPECT_EQ(finished, (std::vector{3, 2, 1, 0}));
}

TEST(Scheduler, SaysWhenACoreWouldWaitForEver)
{
    Scheduler scheduler;
    EXPECT_FALSE(scheduler.run(2, [&](int core) { scheduler.waitUntil([&] { return core == 1; }); }));
}

} // namespace
} // namespace oplab::sim
