#pragma once

#include "overflow/trail.h"
#include "range_chart.h"

namespace oplab {

/// How the results of one step spread over the range of their type, and how much of it is left.
class ExponentChart : public RangeChart
{
public:
    ExponentChart();

    /// With no histogram, it shows where the largest value lies.
    void showStep(TrailStep step, std::optional<ExponentHistogram> histogram);

private:
    void fill() override;
    void addBand(double from, double to, Tone tone);

    TrailStep m_step;
    std::optional<ExponentHistogram> m_histogram;
};

} // namespace oplab
