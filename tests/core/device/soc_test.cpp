#include "device/soc.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(Soc, TakesChipsAndFamiliesInAnyLetterCase)
{
    EXPECT_EQ(Soc::named("ascend910b")->name, "Ascend910B3");
    EXPECT_EQ(Soc::named("ASCEND910B1")->vectorCores, 48);
    EXPECT_EQ(Soc::named("310p")->toJson().at("ub_bytes"), 256 * 1024);
    EXPECT_FALSE(Soc::named("Ascend911"));
    for (const char *family : {"ascend310", "ascend310b", "ascend310p", "ascend910", "ascend910b", "ascend910_93"})
        EXPECT_EQ(Soc::named(family).value().family, family);
}

TEST(Soc, EveryChipHasEveryFact)
{
    for (const QString &name : Soc::names()) {
        EXPECT_GT(Soc::named(name).value().toJson().at("vector_cores"), 0);
        EXPECT_EQ(Soc::named(name).value().compilerDefinitions().size(), 2);
    }
}

} // namespace
} // namespace oplab
