#include "exponent_chart.h"

namespace oplab {

ExponentChart::ExponentChart() : RangeChart("exponentChart", Qt::Horizontal)
{
    // A few values near the limit matter as much as a million in the middle.
    const auto decades = QSharedPointer<QCPAxisTickerLog>::create();
    decades->setTickCount(3);
    yAxis->setScaleType(QCPAxis::stLogarithmic);
    yAxis->setTicker(decades);
    xAxis->ticker()->setTickCount(6);
}

void ExponentChart::showStep(TrailStep step, std::optional<ExponentHistogram> histogram)
{
    m_step = std::move(step);
    m_histogram = std::move(histogram);
    draw();
}

void ExponentChart::addBand(double from, double to, Tone tone)
{
    auto *band = new QCPItemRect(this);
    band->setLayer("grid");
    band->setPen(Qt::NoPen);
    band->setBrush(washOf(tone));
    band->topLeft->setCoords(from, yAxis->range().upper);
    band->bottomRight->setCoords(to, yAxis->range().lower);
}

void ExponentChart::fill()
{
    const std::optional<FloatLimits> limits = FloatLimits::of(m_step.type);
    if (!limits)
        return showNote(Tr::tr("This step has no floating-point results."));
    const double top = std::log2(limits->largest);
    const double normal = std::log2(limits->smallestNormal);
    const double margin = (top - normal) / 14;
    xAxis->setRange(normal - margin, top + margin);

    auto *bars = new QCPBars(xAxis, yAxis);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colorOf(Tone::Accent));
    bars->setWidth(0.9);
    constexpr double floor = 0.5;
    bars->setBaseValue(floor);
    double most = 10;
    const ExponentHistogram histogram = m_histogram.value_or(ExponentHistogram());
    for (const auto &[exponent, count] : histogram.counts) {
        bars->addData(exponent + 0.5, static_cast<double>(count) - floor);
        most = std::max(most, static_cast<double>(count));
    }
    yAxis->setRange(floor, std::pow(most, 1.15));
    yAxis->setVisible(m_histogram.has_value());
    yAxis->setLabel(histogram.isSampled ? Tr::tr("values, estimated") : Tr::tr("values"));
    const QString type = infoOf(*m_step.type).name;
    xAxis->setLabel(m_histogram ? Tr::tr("%1 magnitudes; zeros: %2", type, histogram.zeros)
                                : Tr::tr("%1; a histogram needs .npy data", type));

    addBand(normal - margin, normal, Tone::Warning);
    addBand(top, top + margin, Tone::Failed);
    if (!m_step.exceedsLimit && m_step.largest.value_or(0) > 0)
        addBand(std::min(std::log2(*m_step.largest), top), top, Tone::Passed);
    const auto addHeading = [this](const QString &text, Tone tone, bool isRight) {
        QCPItemText *heading = addText(text, tone, (isRight ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignBottom);
        heading->position->setType(QCPItemPosition::ptAxisRectRatio);
        heading->position->setCoords(isRight ? 1 : 0, 0);
    };
    addHeading(Tr::tr("subnormal"), Tone::Warning, false);
    if (const QString headroom = headroomText(m_step); !headroom.isEmpty())
        addHeading(Tr::tr("headroom: %1", headroom), m_step.exceedsLimit ? Tone::Failed : Tone::Passed, true);
}

} // namespace oplab
