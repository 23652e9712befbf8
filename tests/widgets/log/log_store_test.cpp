#include "log/log_rows.h"
#include "log/log_store.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(LogStore, KeepsOnlyTheNewestLinesAndRowsFollow)
{
    const auto store = std::make_shared<LogStore>();
    LogRows rows(store, {.text = "KEPT"});
    store->append({{"kept, at first"}});
    rows.catchUp(QDeadlineTimer::Forever);
    for (std::size_t line = 0; line < LogStore::lineLimit; ++line)
        store->append({{line == 5 ? "kept" : "other"}});
    EXPECT_EQ(store->end() - store->begin(), LogStore::lineLimit);
    EXPECT_EQ(rows.forgetDropped(), 1);
    rows.catchUp(QDeadlineTimer::Forever);
    ASSERT_EQ(rows.count(), 1);
    EXPECT_EQ(rows.at(0).line.text, "kept");
}

TEST(LogStore, LongLinesAreBoundedToo)
{
    const QString line = LogStore::fitted(QString(100'000, u'x'));
    EXPECT_LT(line.size(), 2 * LogStore::longestLine);
    LogStore store;
    for (int count = 0; count < 10'000; ++count)
        store.append({{line}});
    EXPECT_LE((store.end() - store.begin()) * line.size(), LogStore::characterLimit);
    EXPECT_EQ(LogStore::fitted("\x1B[31mred\x1B[0m"), "red");
}

} // namespace

} // namespace oplab
