#pragma once

#include "device/build_cache.h"
#include "device/prepared_once.h"
#include "device/simulator.h"
#include "project/native_sources.h"

namespace oplab {

/// Builds GoogleTest programs and AI CPU kernels for this machine. Safe to use from several threads. A build that
/// fails gives nothing, and errors among the task's findings.
class NativeBuilder
{
public:
    NativeBuilder(QString root, const SimulatorSettings &settings);

    std::optional<QString> buildTest(const QString &testPath, UnitTestType type, Task &task);
    /// A library for the host program.
    std::optional<QString> buildAiCpuKernel(const QString &op, Task &task);

    /// Where the programs are to leave their line counts; empty for none.
    QString coverageFolder() const { return m_coverageFolder ? m_coverageFolder->path() : QString(); }
    Coverage coverage() const;
    BuildProducts products() const;

private:
    struct Objects
    {
        QStringList paths;
        QStringList linkFlags;
    };

    const SourceIndex &index();
    /// With the SDK's runtime, and `entry`, which is one of the SDK's sources.
    std::optional<Objects> compile(const QStringList &starts, UnitTestType type, const QString &entry, Task &task);
    std::optional<QString> compileOne(const QString &source, const QStringList &flags, bool countsLines,
                                      Task &task);

    QString m_root;
    std::optional<FpMode> m_fpMode;
    BuildCache m_cache;
    std::unique_ptr<QTemporaryDir> m_coverageFolder;
    std::once_flag m_indexing;
    std::optional<SourceIndex> m_index;
    PreparedOnce<QString> m_objects;
    mutable std::mutex m_mutex;
    BuildProducts m_products;
};

} // namespace oplab
