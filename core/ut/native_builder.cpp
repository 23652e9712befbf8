#include "native_builder.h"

#include "device/compiler_errors.h"
#include "device/coverage_reader.h"
#include "device/operator_builder.h"
#include "device/soc.h"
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

const QStringList testLibraries = {"-lgtest", "-pthread", "-ldl"};

QStringList aiCpuFolders()
{
    return {dataPath("sdk/aicpu/include"), dataPath("sdk/common/include"), "/usr/include/eigen3"};
}

QStringList graphFolders()
{
    return {dataPath("sdk/graph/include"), dataPath("sdk/common/include"), dataPath("sdk/host")};
}

/// The last folders are for headers that projects name without their first folder, or may have of their own.
QStringList graphFlags()
{
    QStringList flags = usualFlags + includeFlags(graphFolders());
    for (const char *folder : {"sdk/graph/fallback", "sdk/graph/include/graph", "sdk/graph/include/exe_graph",
                               "sdk/host/exe_graph", "sdk/ascendc"})
        flags << "-idirafter" << dataPath(folder);
    return flags;
}

/// The rows of tiling_test.cpp's table.
QString socTable()
{
    QStringList names = Soc::names();
    for (const QString &name : Soc::names())
        names << Soc::named(name).value().family;
    names.removeDuplicates();
    QStringList rows;
    for (const QString &name : names) {
        const Json soc = Soc::named(name).value().toJson();
        QStringList cells{u'"' + name + u'"'};
        for (const char *key : {"version_code", "cube_cores", "vector_cores", "system_workspace_bytes", "l0a_bytes",
                                "l0b_bytes", "l0c_bytes", "l1_bytes", "ub_bytes"})
            cells << QString::number(soc.at(key).get<qint64>());
        rows << u'{' + cells.join(u',') + u'}';
    }
    return rows.join(u',');
}

/// Files of the runtime, in the SDK's folder, that a program needs if it includes `header`.
struct RuntimePart
{
    QString header;
    QStringList sources;
    QStringList flags = {};
};

std::vector<RuntimePart> runtimeParts()
{
    const QStringList hostFlags = {"-std=gnu++20", "-DFMT_HEADER_ONLY", "-I" + dataPath("sdk/graph/runtime")};
    return {{"/oplab/graph/types.h", {"graph/runtime/names.cpp"}},
            {"/oplab/graph/tensor.h", {"graph/runtime/tensor.cpp"}},
            {"/oplab/graph/attributes.h",
             {"graph/runtime/attributes.cpp", "graph/runtime/operator.cpp", "graph/runtime/inference.cpp",
              "graph/runtime/storage_shape.cpp"}},
            {"/oplab/graph/graph.h", {"graph/runtime/graph.cpp"}},
            {"/oplab/graph/log.h", {"graph/runtime/error_manager.cpp"}},
            {"/oplab/graph/classic_tiling.h", {"graph/runtime/classic_tiling.cpp"}},
            {"/oplab/host/registry.h", {"graph/runtime/tiling_test.cpp"}, {"-DOPLAB_SOCS=" + socTable()}},
            {"/oplab/host/tiling_def.h", {"host-runtime/tiling_def.cpp"}, hostFlags},
            {"/oplab/host/matmul_tiling.h", {"host-runtime/matmul_tiling.cpp"}, hostFlags},
            {"/oplab/host/template_keys.h", {"host-runtime/template_keys.cpp"}, hostFlags}};
}

QStringList undefinedSymbols(const QStringList &linkerOutput)
{
    static const QRegularExpression reference("undefined reference to [`'](.+)'");
    QStringList symbols;
    for (const QRegularExpressionMatch &match : reference.globalMatch(linkerOutput.join(u'\n')))
        symbols << match.captured(1);
    symbols.removeDuplicates();
    return symbols;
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
    const QStringList starts = QStringList{testPath} + index().registering(type, operatorsNamedIn(testPath));
    if (type != UnitTestType::AiCpu)
        return buildGraphTest(starts, type, task);
    const std::optional<Objects> objects = compileAiCpu(starts, dataPath("sdk/gtest/main.cpp"), task);
    return objects ? m_cache.linkProgram(objects->paths, objects->linkFlags + testLibraries, task) : std::nullopt;
}

std::optional<QString> NativeBuilder::buildAiCpuKernel(const QString &op, Task &task)
{
    const QStringList sources = index().registering(UnitTestType::AiCpu, {op});
    if (sources.isEmpty()) {
        task.fail(kinds::buildError,
                  Tr::tr("No file in %1/cpukernel has a REGISTER_CPU_KERNEL for %2.", m_root, op));
        return std::nullopt;
    }
    const std::optional<Objects> objects = compileAiCpu(sources, dataPath("sdk/aicpu/entry/run_kernel.cpp"), task);
    std::optional<QString> library =
        objects ? m_cache.link(objects->paths, objects->linkFlags + QStringList{"-Wl,-z,defs"}, task)
                : std::nullopt;
    if (const std::scoped_lock lock(m_mutex); library)
        m_products.binaries << *library;
    return library;
}

QStringList NativeBuilder::linkFlags() const
{
    // The project's own definitions come first, and win over the SDK's.
    const QStringList flags = {"-Wl,--gc-sections,--allow-multiple-definition"};
    return m_coverageFolder ? flags + QStringList{"--coverage"} : flags;
}

std::optional<NativeBuilder::Objects> NativeBuilder::compileAiCpu(const QStringList &starts, const QString &entry,
                                                                  Task &task)
{
    const QStringList sdk = aiCpuFolders();
    const LibrarySettings libraries = readLibrarySettings(m_root + "/cpukernel");
    const NativeSources found = index().closureOf(starts, sdk + libraries.includeFoldersOutside(m_root));
    const QStringList sdkFlags = usualFlags + includeFlags(sdk);
    QStringList flags =
        sdkFlags + includeFlags(found.includeFolders + libraries.includeFolders) + libraries.definitions;
    // Only an optimising compiler contracts or reorders arithmetic.
    if (const QStringList arithmetic = arithmeticFlags(m_fpMode); !arithmetic.isEmpty())
        flags << "-O1" << arithmetic;

    QStringList sources = found.sources;
    for (const QFileInfo &file : QDir(dataPath("sdk/aicpu/runtime")).entryInfoList({"*.cpp"}, QDir::Files))
        sources << file.filePath();
    Objects objects{{}, linkFlags() + libraries.linkFlags};
    for (const QString &source : sources + QStringList{entry}) {
        const std::optional<BuildCache::Object> object = found.sources.contains(source)
                                                             ? compileUsers(source, flags, task)
                                                             : compileOne(source, sdkFlags, false, task);
        if (!object)
            return std::nullopt;
        objects.paths << object->path;
    }
    return objects;
}

std::optional<QString> NativeBuilder::buildGraphTest(const QStringList &starts, UnitTestType type, Task &task)
{
    const QString &test = starts.first();
    QStringList sources = starts;
    if (type == UnitTestType::Prototype)
        sources << index().registeringBeside(index().headersOf(test, graphFolders()).paths, operatorsNamedIn(test));
    QStringList objects;
    QStringList projectHeaders;
    QStringList inputs;
    QSet<QString> sought;
    while (true) {
        sources.removeDuplicates();
        for (const QString &source : sources.mid(objects.size())) {
            const IncludedHeaders headers = index().headersOf(source, graphFolders());
            const std::optional<BuildCache::Object> object =
                compileUsers(source, graphFlags() + includeFlags(headers.folders), task);
            if (!object)
                return std::nullopt;
            objects << object->path;
            projectHeaders << headers.paths;
            inputs << object->inputs;
        }
        const std::optional<QStringList> runtime = compileGraphRuntime(inputs, task);
        if (!runtime)
            return std::nullopt;

        QStringList output;
        Task attempt{task.cancellation, [&](const QString &line) { output << line; }, task.timeoutSeconds};
        if (auto program = m_cache.linkProgram(objects + *runtime, linkFlags() + testLibraries, attempt))
            return program;
        for (const QString &symbol : undefinedSymbols(output)) {
            if (!sought.contains(symbol))
                sources << index().defining(symbol, projectHeaders, test);
            sought << symbol;
        }
        sources.removeDuplicates();
        if (sources.size() == objects.size()) {
            std::ranges::for_each(output, task.log);
            std::ranges::move(attempt.findings, std::back_inserter(task.findings));
            return std::nullopt;
        }
    }
}

std::optional<QStringList> NativeBuilder::compileGraphRuntime(const QStringList &headers, Task &task)
{
    std::vector<RuntimePart> parts = runtimeParts();
    std::erase_if(parts, [&](const RuntimePart &part) {
        return std::ranges::none_of(headers, [&](const QString &path) { return path.endsWith(part.header); });
    });
    parts.push_back({{}, {"gtest/main.cpp"}});
    QStringList objects;
    for (const RuntimePart &part : parts) {
        for (const QString &source : part.sources) {
            const std::optional<BuildCache::Object> object =
                compileOne(dataPath("sdk/" + source), graphFlags() + part.flags, false, task);
            if (!object)
                return std::nullopt;
            objects << object->path;
        }
    }
    return objects;
}

std::optional<BuildCache::Object> NativeBuilder::compileUsers(const QString &source, const QStringList &flags,
                                                              Task &task)
{
    static const QRegularExpression tests("/(tests|testcases)/");
    const bool isTest = source.mid(m_root.size()).contains(tests) || unitTestTypeOf(source);
    return compileOne(source, flags, m_coverageFolder && !isTest, task);
}

std::optional<BuildCache::Object> NativeBuilder::compileOne(const QString &source, const QStringList &flags,
                                                            bool countsLines, Task &task)
{
    const QStringList allFlags =
        countsLines ? flags + QStringList{"--coverage", "-O0", "-DOPLAB_COVERAGE", "-frandom-seed=oplab"} : flags;
    return m_objects.get(source + u'\n' + allFlags.join(u'\n'), task, [&](Task &own) {
        std::optional<BuildCache::Object> object = m_cache.compile(source, allFlags, {}, own);
        if (object && countsLines)
            copyFile(object->path + ".gcno", coverageFolder() + u'/' + object->stem + ".gcno");
        const std::scoped_lock lock(m_mutex);
        for (const QString &input : object ? object->inputs : QStringList{source}) {
            if (const QString path = QDir::cleanPath(input);
                isUsersFile(path) && !m_products.sources.contains(path))
                m_products.sources << path;
        }
        return object;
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
