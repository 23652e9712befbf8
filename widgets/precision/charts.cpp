#include "precision/charts.h"

#include "common/theme.h"
#include "precision/chart.h"
#include "precision/mark_style.h"
#include "support/tr.h"
#include "tensor/number_text.h"
#include "tensor/spacing.h"

#include <QLocale>
#include <QSharedPointer>
#include <QSignalBlocker>

#include <set>

namespace oplab {
namespace {

/// Beyond this, QCustomPlot refuses a range.
constexpr double largestCoordinate = 1e100;

QCPRange padded(QCPRange range)
{
    const double margin = range.size() > 0 ? range.size() * 0.06 : std::max(std::abs(range.upper) * 0.1, 1.0);
    return {range.lower - margin, range.upper + margin};
}

class ValuesChart : public Chart
{
public:
    explicit ValuesChart(Inspection &inspection) : Chart(inspection, "valuesChart")
    {
        yAxis->setLabel(Tr::tr("Actual"));
    }

private:
    void fill() override
    {
        constexpr std::uint64_t spreadCount = 2500;
        constexpr std::size_t worstCount = 500;
        const MarkedTensor &tensor = *m_inspection.tensor();
        const std::vector<std::uint64_t> &worst = m_inspection.statistics()->worst;
        std::set<std::uint64_t> indexes(
            worst.begin(), worst.begin() + static_cast<std::ptrdiff_t>(std::min(worst.size(), worstCount)));
        // An odd step, or a sample of a tensor with regular rows could see one column only.
        for (std::uint64_t index = 0; index < tensor.size(); index += tensor.size() / spreadCount | 1)
            indexes.insert(index);
        xAxis->setLabel(indexes.size() < tensor.size() ? Tr::tr(
                            "Expected (%1 of %2 elements, the worst among them; the band is the tolerance)",
                            indexes.size(), tensor.size())
                                                       : Tr::tr("Expected (the band is the tolerance)"));

        std::vector<Point> points;
        std::optional<QCPRange> expected;
        std::optional<QCPRange> actual;
        const auto expand = [](std::optional<QCPRange> &range, double value) {
            if (std::abs(value) < largestCoordinate)
                range = range.value_or(QCPRange(value, value)).expanded({value, value});
        };
        for (const std::uint64_t index : indexes) {
            const ElementRow row = tensor.rowAt(index);
            const Point &point = points.emplace_back(
                Point{{static_cast<double>(row.expected.real()), static_cast<double>(row.actual.real())},
                      index,
                      tensor.marks()[index]});
            expand(expected, point.position.x());
            expand(actual, point.position.x());
            expand(actual, point.mark == Mark::Unwritten ? point.position.x() : point.position.y());
        }
        if (!expected)
            return showNote(Tr::tr("No expected value is finite."));
        m_top = padded(*actual).upper;
        std::erase_if(points,
                      [](const Point &point) { return !(std::abs(point.position.x()) < largestCoordinate); });
        for (Point &point : points)
            point.position.setY(heightOf(point.position.y(), point.mark));
        addBand(tensor.rule(), padded(*expected));
        addPoints(points);
        if (m_needsRanges) {
            xAxis->setRange(padded(*expected));
            yAxis->setRange(padded({actual->lower, m_top}));
        }
    }

    /// What has no value to plot stands along the top.
    double heightOf(double actual, Mark mark) const
    {
        return mark != Mark::Unwritten && std::abs(actual) < largestCoordinate ? actual : m_top;
    }

    void addBand(const Rule &rule, QCPRange range)
    {
        constexpr int steps = 400;
        QCPGraph *upper = addGraph();
        QCPGraph *lower = addGraph();
        for (int step = 0; step <= steps; ++step) {
            const double value = range.lower + range.size() * step / steps;
            upper->addData(value, value + rule.allowedDifference(value));
            lower->addData(value, value - rule.allowedDifference(value));
        }
        QColor wash = colorOf(Tone::Accent);
        wash.setAlpha(50);
        upper->setBrush(wash);
        upper->setChannelFillGraph(lower);
        wash.setAlpha(130);
        upper->setPen(wash);
        lower->setPen(wash);
    }

    std::optional<QPointF> placeOf(const ElementRow &row) const override
    {
        return QPointF(static_cast<double>(row.expected.real()),
                       heightOf(static_cast<double>(row.actual.real()), m_inspection.tensor()->marks()[row.index]));
    }

    double m_top = 0;
};

/// Its coordinate is an exponent of two.
class PowerTicker : public QCPAxisTicker
{
    double getTickStep(const QCPRange &range) override { return std::max(std::ceil(range.size() / 8), 1.0); }
    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        return figureText(std::exp2(tick), 3);
    }
};

class HistogramChart : public Chart
{
public:
    HistogramChart(Inspection &inspection, bool isInUlps)
        : Chart(inspection, isInUlps ? "ulpChart" : "errorChart"), m_isInUlps(isInUlps)
    {
        xAxis->setTicker(QSharedPointer<PowerTicker>::create());
        yAxis->setScaleType(QCPAxis::stLogarithmic);
        yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        yAxis->setLabel(Tr::tr("Elements"));
        axisRect()->setRangeDrag(Qt::Horizontal);
        axisRect()->setRangeZoom(Qt::Horizontal);
    }

private:
    const Histogram &histogram() const
    {
        return m_isInUlps ? m_inspection.statistics()->ulps : m_inspection.statistics()->errors;
    }

    void fill() override
    {
        const Metrics &metrics = m_inspection.statistics()->metrics;
        const QString unit = m_isInUlps ? Tr::tr("Error in ULP") : Tr::tr("Absolute error");
        xAxis->setLabel(Tr::tr("%1 (not shown: %2 equal, %3 NaN, Inf or never written)", unit,
                               metrics.finiteCount - metrics.differingCount, metrics.leftOutErrors));
        if (histogram().buckets.empty())
            return showNote(Tr::tr("No finite element differs."));
        std::uint64_t most = 1;
        for (const bool isOfErrors : {false, true}) {
            auto *bars = new QCPBars(xAxis, yAxis);
            bars->setBaseValue(baseline);
            bars->setWidth(0.88);
            bars->setPen(Qt::NoPen);
            bars->setBrush(isOfErrors ? colorOf(Mark::Under10Percent)
                                      : colorOf(Mark::Tolerated).darker(isDarkTheme() ? 70 : 115));
            for (const auto &[exponent, bucket] : histogram().buckets) {
                most = std::max(most, bucket.errors + bucket.tolerated);
                // A bar's height counts from its base.
                if (const std::uint64_t count = bucket.errors + (isOfErrors ? 0 : bucket.tolerated); count > 0)
                    bars->addData(exponent - 0.5, static_cast<double>(count) - baseline);
            }
        }
        yAxis->setRange(baseline, static_cast<double>(most) * 3);
        if (m_needsRanges)
            xAxis->setRange(histogram().buckets.begin()->first - 3, histogram().buckets.rbegin()->first + 2);
    }

    std::optional<QPointF> placeOf(const ElementRow &row) const override
    {
        const double error =
            row.difference
            / (m_isInUlps ? Spacing::of(m_inspection.tensor()->rule().type).at(magnitude(row.expected)) : 1);
        const auto bucket = error > 0 && m_inspection.tensor()->marks()[row.index] < Mark::Infinite
                                ? histogram().buckets.find(Histogram::bucketOf(error))
                                : histogram().buckets.end();
        if (bucket == histogram().buckets.end())
            return std::nullopt;
        return QPointF(bucket->first - 0.5, static_cast<double>(bucket->second.errors + bucket->second.tolerated));
    }

    std::optional<std::uint64_t> elementAt(QPointF pixel) const override
    {
        const auto bucket = histogram().buckets.find(
            static_cast<int>(std::clamp(std::ceil(xAxis->pixelToCoord(pixel.x())), -2000.0, 2000.0)));
        return bucket != histogram().buckets.end() ? std::optional(bucket->second.example) : std::nullopt;
    }

    /// Below 1, so that a single element has a bar.
    static constexpr double baseline = 0.5;
    bool m_isInUlps;
};

class IndexChart : public Chart
{
public:
    explicit IndexChart(Inspection &inspection) : Chart(inspection, "indexChart")
    {
        xAxis->setLabel(Tr::tr("Index (NaN, Inf and never written stand along the top)"));
        xAxis->setNumberPrecision(12);
        yAxis->setLabel(Tr::tr("Largest error"));
        axisRect()->setRangeDrag(Qt::Horizontal);
        axisRect()->setRangeZoom(Qt::Horizontal);
        connect(xAxis, qOverload<const QCPRange &>(&QCPAxis::rangeChanged), this, &IndexChart::findPeaks);
        connect(&inspection, &Inspection::opened, this, [this] { m_finding.cancel(); });
    }

private:
    static constexpr std::size_t stretches = 1024;

    void fill() override
    {
        if (m_needsRanges) {
            const QSignalBlocker quiet(xAxis);
            xAxis->setRange(padded({0, static_cast<double>(m_inspection.tensor()->size() - 1)}));
        }
        if (m_needsRanges || m_peaksOf.lock() != m_inspection.tensor()) {
            showNote(Tr::tr("Measuring…"));
            return findPeaks();
        }
        m_top = 0;
        for (const IndexPeak &peak : m_peaks)
            m_top = std::max(m_top, std::min(peak.difference, largestCoordinate) * 1.1);
        m_top = m_top > 1e-100 ? m_top : 1;
        std::vector<Point> points;
        for (const IndexPeak &peak : m_peaks)
            points.push_back(
                {{static_cast<double>(peak.index), heightOf(peak.difference, peak.mark)}, peak.index, peak.mark});
        addPoints(points);
        yAxis->setRange(padded({0, m_top}));
    }

    void findPeaks()
    {
        const std::shared_ptr<const MarkedTensor> tensor = m_inspection.tensor();
        if (!tensor)
            return;
        const auto within = [&](double index) {
            return static_cast<std::uint64_t>(std::clamp(index, 0.0, static_cast<double>(tensor->size())));
        };
        m_finding.start(
            [tensor, first = within(xAxis->range().lower),
             end = within(xAxis->range().upper + 1)](const Cancellation &cancellation) {
                return peaksByIndex(*tensor, first, end, stretches, cancellation);
            },
            [this, owner = std::weak_ptr(tensor)](std::vector<IndexPeak> peaks) {
                m_peaks = std::move(peaks);
                m_peaksOf = owner;
                refresh();
            },
            [this](const QString &message) {
                showNote(message);
                replot();
            });
    }

    double heightOf(double difference, Mark mark) const
    {
        return mark >= Mark::Infinite ? m_top : std::min(difference, m_top);
    }

    std::optional<QPointF> placeOf(const ElementRow &row) const override
    {
        const Mark mark = m_inspection.tensor()->marks()[row.index];
        return QPointF(static_cast<double>(row.index), heightOf(mark == Mark::Same ? 0 : row.difference, mark));
    }

    std::vector<IndexPeak> m_peaks;
    std::weak_ptr<const MarkedTensor> m_peaksOf;
    double m_top = 1;
    LatestJob m_finding;
};

} // namespace

QWidget *makeValuesChart(Inspection &inspection)
{
    return new ValuesChart(inspection);
}

QWidget *makeHistogramChart(Inspection &inspection, bool isInUlps)
{
    return new HistogramChart(inspection, isInUlps);
}

QWidget *makeIndexChart(Inspection &inspection)
{
    return new IndexChart(inspection);
}

} // namespace oplab
