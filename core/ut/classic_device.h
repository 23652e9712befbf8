#pragma once

#include "project/test_files.h"
#include "tbe_kernels.h"

namespace oplab {

/// For the system tests of TBE and AI CPU operators. Throws Error if there is no compiler.
std::unique_ptr<Device> makeClassicDevice(const QString &root, const ClassicSettings &settings, bool isAiCpu);

/// Runs the unit tests of one type.
class UnitTestDevice : public Device
{
public:
    struct Listing
    {
        /// Each has settings with a UnitCase.
        std::vector<SubCase> cases;
        /// By case, a shorter name that selects it too.
        QStringList shortNames;
    };

    class TestSession : public Session
    {
    public:
        /// Imports or builds the file. Nothing, and an error among the task's findings, if that fails. run() takes
        /// the cases of the file that was listed last.
        virtual std::optional<Listing> list(const QString &path, Task &task) = 0;
    };

    /// Throws Error if there is no compiler.
    static std::unique_ptr<UnitTestDevice> make(const QString &root, UnitTestType type,
                                                const ClassicSettings &settings);

    QString name() const override { return "sim"; }
    virtual std::unique_ptr<TestSession> openTestSession() = 0;
    std::unique_ptr<Session> openSession() override { return openTestSession(); }
};

} // namespace oplab
