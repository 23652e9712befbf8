#include "run/msopst_config.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(MsopstConfig, ReadsAnyLetterCaseQuotesAndComments)
{
    const auto config = MsopstConfig::parse(
        "m.ini", "# note\r\n\r\n[run]\r\n Only_Gen_Without_Run=TRUE # why\r\nonly_run_without_gen = True\r\n"
                 "ASCEND_GLOBAL_LOG_LEVEL = '1'\r\nHOST_ARCH = \"\"\r\nperformance_mode = False");
    EXPECT_TRUE(config.problems.empty());
    EXPECT_EQ(config.phases, Phases::GenerateOnly);
    EXPECT_EQ(config.variables.at("ASCEND_GLOBAL_LOG_LEVEL"), "1");
}

TEST(MsopstConfig, SaysWhatItCannotUse)
{
    QStringList texts;
    for (const Finding &problem :
         MsopstConfig::parse("m.ini",
                             "perfomance_mode = True\nTOOL_CHAIN = /bin/g++\nonly_gen_without_run = maybe\nwords")
             .problems)
        texts << problem.toText();
    EXPECT_THAT(texts,
                testing::ElementsAre(Mentions("Did you mean \"performance_mode\""), Mentions("m.ini:2: warning"),
                                     Mentions("m.ini:3: error"), Mentions("m.ini:4: error")));
}

} // namespace
} // namespace oplab
