#include <QCoreApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char **argv)
{
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    const QTemporaryDir cache;
    qputenv("XDG_CACHE_HOME", cache.path().toUtf8());
    // Property tests try the same inputs on every run.
    qputenv("RC_PARAMS", "seed=1 max_success=200");
    return RUN_ALL_TESTS();
}
