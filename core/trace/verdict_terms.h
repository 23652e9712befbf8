#pragma once

#include "row.h"
#include "support/tr.h"

#include <algorithm>
#include <cmath>
#include <map>

// What the verdicts on timelines and on tables have in common.
namespace oplab::verdict {

/// A pipe that is busy for this share of a run leaves little to gain anywhere else.
constexpr double saturated = 0.7;
/// A lesser effect is not worth a sentence.
constexpr double noticeable = 0.1;

inline double ratio(Tick part, Tick whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<Tick>(whole, 1));
}

inline QString percent(double share)
{
    return toText(std::lround(100 * share)) + u'%';
}

template <typename Key, typename Amount>
std::vector<std::pair<Key, Amount>> largestFirst(const std::map<Key, Amount> &amounts)
{
    std::vector<std::pair<Key, Amount>> sorted(amounts.begin(), amounts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<Key, Amount>::second);
    return sorted;
}

} // namespace oplab::verdict
