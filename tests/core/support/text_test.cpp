#include "support/spelling.h"
#include "support/tr.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(Tr, ValuesAreNeverTakenAsPlaceholders)
{
    EXPECT_EQ(Tr::tr("%1 and %2, 100%", "%2", 7), "%2 and 7, 100%");
}

TEST(Spelling, SuggestsOnlyWhatIsClose)
{
    const QStringList keys = {"value", "value_range", "ori_shape", "shape", "op"};
    EXPECT_EQ(closestSpelling("oir_shape", keys), "ori_shape");
    EXPECT_EQ(closestSpelling("range_value", keys), "value_range");
    EXPECT_EQ(closestSpelling("Shape", keys), "shape");
    EXPECT_EQ(closestSpelling("comment", keys), "");
}

} // namespace
} // namespace oplab
