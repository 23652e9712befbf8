// Measures the inspector's first map and its frames. docs/performance.md has the method and the figures.
#include "bench/measuring.h"
#include "compare/file_pair.h"
#include "window/tensor_files.h"

#include <QApplication>
#include <QEventLoop>

#include <unistd.h>

#include <random>

namespace oplab {
namespace {

constexpr int rounds = 7;
constexpr std::int64_t mebi = 1 << 20;

class InspectorSpeed : public testing::Test, public Driver
{
public:
    enum Fault : std::uint8_t { OneElement, OneAmongLastBits, Everywhere };

    InspectorSpeed() { openExample("add"); }

    QStringList writePair(const Shape &shape, Fault fault) const
    {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> draw(-100, 100);
        std::vector<float> expected(mebi);
        std::ranges::generate(expected, [&] { return draw(random); });
        std::vector<float> actual = expected;
        for (float &value : actual)
            value = fault == Everywhere         ? draw(random)
                    : fault == OneAmongLastBits ? fromHalfBits(toHalfBits(value) ^ (random() & 1))
                                                : value;
        QStringList paths = {writeHalves(home.path("e.npy"), shape, expected),
                             writeHalves(home.path("a.npy"), shape, actual, {{elementCount(shape) / 3, 1000}})};
        sync();
        return paths;
    }

    /// Returns once the map has been painted with the tensor in it.
    void openUntilPainted(const QStringList &paths) const
    {
        window->openPaths(paths);
        auto *view = qobject_cast<InspectorView *>(window->workbench().documents().current());
        QEventLoop loop;
        QObject::connect(&view->inspection(), &Inspection::pyramidChanged, &loop, &QEventLoop::quit,
                         Qt::QueuedConnection);
        loop.exec();
        mapOf(*view)->repaint();
    }

    void closeInspector() const
    {
        window->workbench().documents().closeViews({window->workbench().documents().current()});
        waitForBackgroundWork();
    }

    /// The mean time of a frame while zooming from the whole to the values, and of one while panning at each zoom.
    std::pair<double, double> frameTimes(const Shape &shape) const
    {
        window->openPaths(writePair(shape, Everywhere));
        ErrorMap *map = mapOf(awaitInspector(*window));
        const QPoint centre = map->cellArea().center();
        std::vector<double> zooms;
        std::vector<double> pans;
        for (int round = 0; round < rounds; ++round) {
            double zooming = 0;
            double panning = 0;
            int steps = 0;
            for (map->fit(); !map->viewport().showsValues(); ++steps) {
                QWheelEvent wheel(centre, map->mapToGlobal(centre), {}, {0, 120}, Qt::NoButton, {},
                                  Qt::NoScrollPhase, false);
                zooming += millisecondsOf([&] {
                    QApplication::sendEvent(map, &wheel);
                    map->repaint();
                });
                QTest::mousePress(map, Qt::LeftButton, {}, centre);
                panning += millisecondsOf([&] {
                    QTest::mouseMove(map, centre + QPoint(20, 20) * (steps % 2 == 0 ? 1 : -1));
                    map->repaint();
                });
                QTest::mouseRelease(map, Qt::LeftButton, {}, centre);
            }
            zooms.push_back(zooming / steps);
            pans.push_back(panning / steps);
        }
        closeInspector();
        return {median(zooms), median(pans)};
    }
};

TEST_F(InspectorSpeed, FirstMap)
{
    for (const auto &[fault, name] : {std::pair(OneElement, "one wrong"),
                                      {OneAmongLastBits, "one wrong, half a bit off"},
                                      {Everywhere, "nearly all wrong"}}) {
        const QStringList paths = writePair({128 * mebi}, fault);
        std::vector<double> comparing;
        std::vector<double> mapping;
        for (int round = 0; round < rounds; ++round) {
            comparing.push_back(millisecondsOf([&] {
                const FilePair pair = FilePair::open(paths[0], paths[1], {});
                EXPECT_FALSE(Comparer(Rule::make(Standard::St, {}, DataType::Float16), pair.expected, pair.actual)
                                 .run(Cancellation())
                                 .passed);
            }));
            mapping.push_back(millisecondsOf([&] { openUntilPainted(paths); }));
            closeInspector();
        }
        report(QString("first map of 128M, ") + name, median(mapping), median(comparing), 3);
    }
}

TEST_F(InspectorSpeed, Frames)
{
    window->workbench().togglePanels();
    for (const auto &[small, large] : {std::pair<Shape, Shape>({mebi}, {128 * mebi}),
                                       {{mebi / 128, 128}, {mebi, 128}},
                                       {{8, mebi / 8}, {8, 16 * mebi}}}) {
        const auto [smallZoom, smallPan] = frameTimes(small);
        const auto [largeZoom, largePan] = frameTimes(large);
        report("zoom frame, " + shapeText(large) + " against 1M", largeZoom, smallZoom, 2);
        report("pan frame, " + shapeText(large) + " against 1M", largePan, smallPan, 2);
    }
}

} // namespace
} // namespace oplab
