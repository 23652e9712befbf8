#include "native_builder.h"

#include "device/compiler_errors.h"
#include "device/coverage_reader.h"
#include "device/operator_builder.h"
#include "project/cmake_definitions.h"
#include "support/files.h"

#include <QDir>
#include <QRegularExpression>

namespace oplab {
namespace {

/// What nothing calls is dropped, so that a shared file of the project's links without all that it could need.
const QStringList usualFlags = {"-std=gnu++17",
                                "-fPIC",
                                "-g1",
                                "-w",
                                "-fpermissive",
                                "-fmax-errors=20",
                                "-pipe",
                                "-fno-strict-aliasing",
                                "-fwrapv",
                                "-ffp-contract=off",
                                "-fvisibility=hidden",
                                "-ffunction-sections",
                                "-fdata-sections",
                                "-fno-diagnostics-color"};

QStringList sdkFolders(UnitTestType type)
{
    if (type == UnitTestType::AiCpu)
        return {dataPath("sdk/aicpu/include"), dataPath("sdk/common/include"), "/usr/include/eigen3"};
    return {dataPath("sdk/graph/include"), dataPath("sdk/common/include"), dataPath("sdk/host")};
}

QStringList runtimeSources(UnitTestType type)
{
    QStringList sources;
    for (const QFileInfo &file :
         QDir(dataPath(type == UnitTestType::AiCpu ? "sdk/aicpu/runtime" : "sdk/graph/runtime"))
             .entryInfoList({"*.cpp"}, QDir::Files))
        sources << file.filePath();
    return sources;
}

} // namespace

NativeBuilder::NativeBuilder(QString root, const SimulatorSettings &settings)
    : m_root(std::move(root)), m_fpMode(settings.fpMode), m_cache(settings.compiler, settings.environment),
      m_coverageFolder(settings.measuresCoverage ? new QTemporaryDir(BuildCache::makeScratchFolder()) : nullptr)
{}

const SourceIndex &NativeBuilder::index()
{
    std::call_once(m_indexing, [this] { m_index.emplace(m_root); });
    return m_index.value();
}

std::optional<QString> NativeBuilder::buildTest(const QString &testPath, UnitTestType type, Task &task)
{
    const std::optional<Objects> objects =
        compile(QStringList{testPath} + index().registering(type, operatorsNamedIn(testPath)), type,
                dataPath("sdk/gtest/main.cpp"), task);
    return objects ? m_cache.linkProgram(objects->paths,
                                         objects->linkFlags + QStringList{"-lgtest", "-pthread", "-ldl"}, task)
                   : std::nullopt;
}

std::optional<QString> NativeBuilder::buildAiCpuKernel(const QString &op, Task &task)
{
    const QStringList sources = index().registering(UnitTestType::AiCpu, {op});
    if (sources.isEmpty()) {
        task.fail(kinds::buildError,
                  Tr::tr("No file in %1/cpukernel has a REGISTER_CPU_KERNEL for %2.", m_root, op));
        return std::nullopt;
    }
    const std::optional<Objects> objects =
        compile(sources, UnitTestType::AiCpu, dataPath("sdk/aicpu/entry/run_kernel.cpp"), task);
    std::optional<QString> library =
        objects ? m_cache.link(objects->paths, objects->linkFlags + QStringList{"-Wl,-z,defs"}, task)
                : std::nullopt;
    if (const std::scoped_lock lock(m_mutex); library)
        m_products.binaries << *library;
    return library;
}

std::optional<NativeBuilder::Objects> NativeBuilder::compile(const QStringList &starts, UnitTestType type,
                                                             const QString &entry, Task &task)
{
    static const QRegularExpression tests("/(tests|testcases)/");
    const QStringList sdk = sdkFolders(type);
    const LibrarySettings libraries =
        type == UnitTestType::AiCpu ? readLibrarySettings(m_root + "/cpukernel") : LibrarySettings();
    const NativeSources found = index().closureOf(starts, sdk + libraries.includeFoldersOutside(m_root));
    const QStringList sdkFlags = usualFlags + includeFlags(sdk);
    QStringList flags =
        sdkFlags + includeFlags(found.includeFolders + libraries.includeFolders) + libraries.definitions;
    // Only an optimising compiler contracts or reorders arithmetic.
    if (const QStringList arithmetic = arithmeticFlags(m_fpMode);
        type == UnitTestType::AiCpu && !arithmetic.isEmpty())
        flags << "-O1" << arithmetic;

    // The project's own definitions come first, and win over the SDK's.
    Objects objects{{}, QStringList{"-Wl,--gc-sections,--allow-multiple-definition"} + libraries.linkFlags};
    if (m_coverageFolder)
        objects.linkFlags << "--coverage";
    for (const QString &source : found.sources + runtimeSources(type) + QStringList{entry}) {
        const bool isUsers = found.sources.contains(source);
        const bool isTest = source.mid(m_root.size()).contains(tests) || unitTestTypeOf(source);
        const std::optional<QString> object =
            compileOne(source, isUsers ? flags : sdkFlags, m_coverageFolder && isUsers && !isTest, task);
        if (!object)
            return std::nullopt;
        objects.paths << *object;
    }
    return objects;
}

std::optional<QString> NativeBuilder::compileOne(const QString &source, const QStringList &flags, bool countsLines,
                                                 Task &task)
{
    const QStringList allFlags =
        countsLines ? flags + QStringList{"--coverage", "-O0", "-DOPLAB_COVERAGE", "-frandom-seed=oplab"} : flags;
    return m_objects.get(source + u'\n' + allFlags.join(u'\n'), task, [&](Task &own) -> std::optional<QString> {
        const std::optional<BuildCache::Object> object = m_cache.compile(source, allFlags, {}, own);
        if (object && countsLines)
            copyFile(object->path + ".gcno", coverageFolder() + u'/' + object->stem + ".gcno");
        const std::scoped_lock lock(m_mutex);
        for (const QString &input : object ? object->inputs : QStringList{source}) {
            if (const QString path = QDir::cleanPath(input);
                isUsersFile(path) && !m_products.sources.contains(path))
                m_products.sources << path;
        }
        return object ? std::optional(object->path) : std::nullopt;
    });
}

Coverage NativeBuilder::coverage() const
{
    return readCoverage(coverageFolder(), m_cache.compiler(), Cancellation());
}

BuildProducts NativeBuilder::products() const
{
    const std::scoped_lock lock(m_mutex);
    return m_products;
}

} // namespace oplab
