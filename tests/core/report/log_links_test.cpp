#include "report/log_links.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(LogLinks, FindTheLinesThatCompilersAndPythonName)
{
    const ScratchFolder folder;
    const QString plain = folder.write("kernel.cpp", "");
    const QString file = folder.write("my ops/加.cpp", "");
    const auto targetOf = [&](const QString &line) {
        const std::vector<LogLink> links = linksIn(line, folder.path());
        return links.size() == 1 ? links[0].target.file + u'@' + QString::number(links[0].target.line) : QString();
    };
    EXPECT_EQ(targetOf(file + ":12:5: error: no"), file + "@12");
    EXPECT_EQ(targetOf("In file included from " + file + ":3,"), file + "@3");
    EXPECT_EQ(targetOf("kernel.cpp:7: assert"), plain + "@7");
    EXPECT_EQ(targetOf("  File \"" + file + "\", line 9, in f"), file + "@9");
    EXPECT_EQ(targetOf("The report is saved in: " + file), file + "@0");
}

TEST(LogLinks, LeaveOutWhatIsNotAFile)
{
    const ScratchFolder folder;
    EXPECT_THAT(linksIn("at 12:30 in missing.cpp:4 and " + folder.path() + ":1", folder.path()),
                testing::IsEmpty());
}

} // namespace

} // namespace oplab
