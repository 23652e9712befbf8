#include "ascendc/runtime/range_map.h"

#include <gtest/gtest.h>

#include <random>

namespace oplab::sim {
namespace {

TEST(RangeMap, AgreesWithAPlainArray)
{
    constexpr std::uint64_t length = 100;
    std::mt19937 random(1);
    RangeMap<int, 4> map;
    std::vector<int> plain(length);
    for (int edit = 0; edit < 20'000; ++edit) {
        const std::uint64_t first = random() % length;
        const std::uint64_t end = std::min(length, first + random() % 40);
        const auto value = static_cast<int>(random() % 4);
        value == 0 ? map.erase(first, end) : map.assign(first, end, value);
        std::fill_n(&plain[first], end - first, value);

        const std::uint64_t from = random() % length;
        std::vector<int> seen(length - from);
        map.forEach(from, length, [&](std::uint64_t begin, std::uint64_t stop, int each) {
            for (std::uint64_t point = begin; point < stop; ++point)
                seen.at(point - from) += each;
        });
        ASSERT_TRUE(std::equal(seen.begin(), seen.end(), &plain[from])) << "after edit " << edit;
    }
}

} // namespace
} // namespace oplab::sim
