#include "classic_device.h"
#include "gtest_program.h"
#include "native_builder.h"

#include <QFileInfo>

namespace oplab {
namespace {

using Listing = UnitTestDevice::Listing;

CaseSettings settingsOf(const QString &path, const QString &op, const QString &name, const SourceLocation &location)
{
    return {.name = QFileInfo(path).fileName(), .op = op, .location = location, .unit = UnitCase{path, name}};
}

std::vector<TensorDescription> tensorsOf(const Json &listed)
{
    std::vector<TensorDescription> tensors;
    for (const Json &json : listed) {
        TensorDescription tensor{json.at("name"), json.at("format"), json.at("dtype"),
                                 dataTypeNamed(json.at("dtype"))};
        if (!tensor.type)
            throw Error(Tr::tr("Oplab has no type %1.", tensor.typeName));
        tensor.shape = tensor.declaredShape = json.at("shape").get<Shape>();
        tensors.push_back(tensor);
    }
    return tensors;
}

class PythonTests : public UnitTestDevice
{
public:
    PythonTests(const QString &root, const ClassicSettings &settings)
        : m_kernels(root, settings), m_settings(settings.simulator)
    {}

    std::unique_ptr<TestSession> openTestSession() override { return std::make_unique<PythonSession>(*this); }
    BuildProducts buildProducts() const override { return m_kernels.products(); }
    std::optional<Coverage> coverage() const override { return m_kernels.coverage(); }

private:
    class PythonSession : public TestSession
    {
    public:
        explicit PythonSession(PythonTests &tests) : m_session(tests.m_kernels), m_settings(tests.m_settings) {}

        Execution run(const SubCase &subCase, const TensorPaths &paths, Task &task) override
        {
            return m_session.run(subCase, paths, task);
        }

        std::optional<Listing> list(const QString &path, Task &task) override
        {
            const std::optional<Json> listed = m_session.listTests(path, task);
            if (!listed)
                return std::nullopt;
            if (const std::vector<QString> socs = listed->at("declared_socs"); listed->at("skipped") > 0)
                task.warn(
                    {},
                    Tr::tr("Cases that are not for %1, and do not run: %2. They name %3; choose one with -soc.",
                           m_settings.soc->name, listed->at("skipped").get<int>(),
                           QStringList(socs.begin(), socs.end()).join(", ")),
                    {path});
            Listing listing;
            for (const Json &each : listed->at("cases")) {
                listing.cases.push_back(subCaseOf(path, listed->at("op"), each));
                listing.shortNames << textIn(each, "short_name");
            }
            return listing;
        }

    private:
        SubCase subCaseOf(const QString &path, const QString &op, const Json &listed) const
        {
            CaseSettings settings = settingsOf(path, op, listed.at("name"), {path, listed.at("line")});
            if (listed.at("kind") == "precision" && listed.value("has_expectation", true))
                settings.reference = {{path, settings.location}, "calc_expect_func"};
            Tolerance tolerance{.mode = m_settings.fpMode, .standard = Standard::Ut};
            for (const auto &parameter : memberOf(listed, "standard").items())
                tolerance.parameters[toText(parameter.key())] = parameter.value();
            settings.arithmetic.tolerances = {tolerance};
            return {listed.at("name"), std::make_shared<const CaseSettings>(settings),
                    tensorsOf(listed.at("inputs")), tensorsOf(listed.at("outputs"))};
        }

        TbeKernels::Session m_session;
        const SimulatorSettings &m_settings;
    };

    TbeKernels m_kernels;
    SimulatorSettings m_settings;
};

class NativeTests : public UnitTestDevice
{
public:
    NativeTests(const QString &root, UnitTestType type, const SimulatorSettings &settings)
        : m_type(type), m_environment(settings.environment), m_builder(root, settings)
    {}

    std::unique_ptr<TestSession> openTestSession() override { return std::make_unique<NativeSession>(*this); }
    BuildProducts buildProducts() const override { return m_builder.products(); }
    std::optional<Coverage> coverage() const override { return m_builder.coverage(); }

private:
    class NativeSession : public TestSession
    {
    public:
        explicit NativeSession(NativeTests &tests) : m_tests(tests) {}

        Execution run(const SubCase &subCase, const TensorPaths &, Task &task) override
        {
            return m_program.value().run({subCase.settings->unit.value().name, subCase.settings->location}, task);
        }

        std::optional<Listing> list(const QString &path, Task &task) override
        {
            const std::optional<QString> built = m_tests.m_builder.buildTest(path, m_tests.m_type, task);
            const auto tests =
                built ? m_program.emplace(*built, path, m_tests.m_environment, m_tests.m_builder.coverageFolder())
                            .list(task)
                      : std::nullopt;
            if (!tests)
                return std::nullopt;
            Listing listing;
            for (const GtestProgram::Test &test : *tests) {
                listing.cases.push_back({test.name, std::make_shared<const CaseSettings>(settingsOf(
                                                        path, operatorOfTest(path), test.name, test.location))});
                listing.shortNames << test.name.section(u'.', 1);
            }
            return listing;
        }

    private:
        NativeTests &m_tests;
        std::optional<GtestProgram> m_program;
    };

    UnitTestType m_type;
    QProcessEnvironment m_environment;
    NativeBuilder m_builder;
};

} // namespace

std::unique_ptr<UnitTestDevice> UnitTestDevice::make(const QString &root, UnitTestType type,
                                                     const ClassicSettings &settings)
{
    if (type == UnitTestType::Implementation)
        return std::make_unique<PythonTests>(root, settings);
    return std::make_unique<NativeTests>(root, type, settings.simulator);
}

} // namespace oplab
