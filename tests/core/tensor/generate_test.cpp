#include "tensor/generate.h"
#include "tensor/random.h"
#include "tensor/tensor_file.h"
#include "test_support.h"

#include <numeric>

namespace oplab {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ge;
using testing::Le;

std::vector<double> draw(DataType type, Distribution distribution, ValueRange range, std::uint64_t count = 100'000,
                         std::uint64_t key = 1)
{
    const ScratchFolder scratch;
    generateTensor({type, count, distribution, range, key}, scratch.path("data"), Cancellation());
    const QByteArray bytes = readBytes(scratch.path("data"));
    EXPECT_EQ(bytes.size(), count * byteSize(type));
    std::vector<double> values;
    for (qsizetype offset = 0; offset < bytes.size(); offset += byteSize(type))
        values.push_back(static_cast<double>(
            decodeElement(type, reinterpret_cast<const std::byte *>(bytes.data() + offset)).real()));
    return values;
}

double sum(const std::vector<double> &values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

void expectMoments(const std::vector<double> &values, double mean, double deviation)
{
    const auto count = static_cast<double>(values.size());
    const double meanSquare = std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / count;
    EXPECT_NEAR(sum(values) / count, mean, deviation / 50);
    EXPECT_NEAR(std::sqrt(meanSquare - std::pow(sum(values) / count, 2)), deviation, deviation / 50);
}

TEST(Generate, DistributionsHaveTheirMoments)
{
    expectMoments(draw(DataType::Float64, Distribution::Uniform, {2, 14}), 8, std::sqrt(12));
    expectMoments(draw(DataType::Float32, Distribution::Normal, {5, -2}), 5, 2);
    expectMoments(draw(DataType::Float32, Distribution::Laplace, {-1, 3}), -1, 3 * std::sqrt(2));
    expectMoments(draw(DataType::Float32, Distribution::Beta, {2, 6}), 0.25, std::sqrt(12.0 / 64 / 9));
    expectMoments(draw(DataType::Float32, Distribution::Beta, {0.1, 0.1}), 0.5, std::sqrt(0.25 / 1.2));
    expectMoments(draw(DataType::Float32, Distribution::Relu, {-1, 1}), 0.25, std::sqrt(1.0 / 6 - 1.0 / 16));
    expectMoments(draw(DataType::Bool, Distribution::Uniform, {5, 9}), 0.5, 0.5);
}

TEST(Generate, EveryTypeAndDistributionGivesFiniteData)
{
    for (const QString &name : dataTypeNames()) {
        for (int index = 0; index < distributionNames().size(); ++index) {
            const auto values = draw(dataTypeNamed(name).value(), static_cast<Distribution>(index), {-20, 20}, 300);
            EXPECT_THAT(values, Each(AllOf(Ge(-1000), Le(1000)))) << name.toStdString() << ' ' << index;
        }
    }
}

TEST(Generate, HasNoneOfMsopstsDefects)
{
    EXPECT_THAT(draw(DataType::Float16, Distribution::Tanh, {-20, 20}, 1000), Each(AllOf(Ge(-1), Le(1))));
    EXPECT_NEAR(sum(draw(DataType::Float16, Distribution::Softmax, {0.1, 1})), 1, 0.001);
    EXPECT_THAT(draw(DataType::Float32, Distribution::Triangular, {3, 3}, 10), Each(3));
    EXPECT_THAT(draw(DataType::Float32, Distribution::Triangular, {3, 5}, 1000), Each(AllOf(Ge(3), Le(5))));
    EXPECT_THAT(draw(DataType::Float32, Distribution::Sigmoid, {0, 0}, 10), Each(0.5));
}

TEST(Generate, IntegersTruncateAndSaturate)
{
    const std::vector<double> values = draw(DataType::Int8, Distribution::Uniform, {-1000, 3}, 20'000);
    EXPECT_EQ(std::ranges::min(values), -128);
    EXPECT_EQ(std::ranges::max(values), 2);
}

TEST(Generate, AnElementDependsOnlyOnKeyAndIndex)
{
    std::vector<double> longer = draw(DataType::Float32, Distribution::Normal, {0, 1}, 200'000);
    longer.resize(70'000);
    EXPECT_EQ(draw(DataType::Float32, Distribution::Normal, {0, 1}, 70'000), longer);
    EXPECT_NE(draw(DataType::Float32, Distribution::Normal, {0, 1}, 70'000, 2), longer);
}

TEST(Generate, SeedsGiveTheDataThatEarlierReleasesGave)
{
    EXPECT_THAT(draw(DataType::Int32, Distribution::Uniform, {0, 1e6}, 3, RandomStream::keyFor(0, "case", 0)),
                testing::ElementsAre(683451, 747670, 463320));
}

} // namespace
} // namespace oplab
