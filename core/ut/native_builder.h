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
    struct Recipe
    {
        UnitTestType type;
        /// The project's, the first being the test or the kernel.
        QStringList sources;
        /// Where the project's headers are not looked for.
        QStringList sdkFolders;
        /// A source's own include folders go between these.
        QStringList flags;
        QStringList lastFlags;
        /// The SDK's, beyond those for the graph API.
        QStringList sdkSources;
        QStringList linkFlags;
    };
    using Link = decltype(&BuildCache::link);

    const SourceIndex &index();
    Recipe graphRecipe(const QStringList &starts, UnitTestType type);
    Recipe aiCpuRecipe(const QStringList &starts);
    /// Adds those of the project's other sources that the linker asks for.
    std::optional<QString> build(Recipe recipe, Link link, Task &task);
    /// The parts of the SDK's runtime that are behind these headers.
    std::optional<QStringList> compileGraphRuntime(const QStringList &headers, Task &task);
    /// Appends to `objects`.
    bool compileSdk(const QStringList &sources, const QStringList &flags, QStringList &objects, Task &task);
    std::optional<BuildCache::Object> compileUsers(const QString &source, const QStringList &flags, Task &task);
    std::optional<BuildCache::Object> compileOne(const QString &source, const QStringList &flags, bool countsLines,
                                                 Task &task);

    QString m_root;
    std::optional<FpMode> m_fpMode;
    BuildCache m_cache;
    std::unique_ptr<QTemporaryDir> m_coverageFolder;
    std::once_flag m_indexing;
    std::optional<SourceIndex> m_index;
    PreparedOnce<BuildCache::Object> m_objects;
    mutable std::mutex m_mutex;
    BuildProducts m_products;
};

} // namespace oplab
