#include "window/driver.h"

#include <fstream>

namespace oplab {

// Measures the longest that the window leaves its user waiting. docs/performance.md has the method and the figures.

#include <cstdio>

namespace {

constexpr double stallLimitMilliseconds = 100;
constexpr int editedCases = 1000;
constexpr int runSubCases = 2000;
constexpr int linesPerSubCase = 500;

void report(const char *name, double figure, const char *unit, double limit)
{
    std::printf("%-52s %6.0f %s (target %.0f) %s\n", name, figure, unit, limit, figure < limit ? "ok" : "MISSED");
    std::fflush(stdout);
    EXPECT_LT(figure, limit) << name;
}

/// Reports the longest gap between the beats of a 1 ms timer, during `work` and the repainting after it.
void measure(const char *name, const std::function<void()> &work)
{
    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    heart.start(1);
    sinceBeat.start();
    work();
    EXPECT_TRUE(eventually([end = QDeadlineTimer(400)] { return end.hasExpired(); }));
    report(name, static_cast<double>(longest), "ms", stallLimitMilliseconds);
}

void breathe()
{
    EXPECT_TRUE(eventually([] { return true; }));
}

double residentMebibytes()
{
    std::ifstream pages("/proc/self/statm");
    double total = 0;
    double resident = 0;
    pages >> total >> resident;
    return resident / 256;
}

class Stalls : public testing::Test, public Driver
{
public:
    Stalls() { openExample("add"); }

    void writeCases(int count, const Json &shape) const
    {
        Json model = Json::parse(readBytes(file).toStdString())[0];
        for (const char *key : {"input_desc", "output_desc"}) {
            for (Json &tensor : model[key])
                tensor["shape"] = shape;
        }
        Json cases = Json::array();
        for (int number = 0; number < count; ++number) {
            model["case_name"] = "Case_" + std::to_string(number);
            cases.push_back(model);
        }
        writeAtomically(file, QByteArray::fromStdString(cases.dump(4)));
    }

    QString file = home.path("add/tests/st/cases.json");
};

// First, before other measurements have freed memory that would hide any growth.
TEST_F(Stalls, LogMemoryIsBounded)
{
    useReference("while True: print('x' * 80)");
    const auto residentAt = [this](std::size_t lines) {
        EXPECT_TRUE(eventually([&] { return window->session().log()->end() >= lines; }));
        return residentMebibytes();
    };
    const double before = residentMebibytes();
    press("Ctrl+R");
    const double atOneMillion = residentAt(1'000'000);
    report("Memory: for the first 1M lines", atOneMillion - before, "MB", 100);
    report("Memory: for 4M more", residentAt(5'000'000) - atOneMillion, "MB", 16);
}

TEST_F(Stalls, AThousandCasesInTheEditor)
{
    writeCases(editedCases, {8, 2048});
    const auto step = [this](const char *name, const std::function<void()> &work) {
        measure(name, [&] {
            work();
            settle();
        });
    };
    step("1,000 cases: open", [this] { open(file); });
    step("1,000 cases: go to the last", [] { press("End"); });
    step("1,000 cases: change a shape", [this] { enter(find<QLineEdit>("all_shape"), "[3]"); });
    step("1,000 cases: duplicate", [this] { clickTool(&current(), "duplicateCase"); });
    step("1,000 cases: move up", [this] { clickTool(&current(), "moveCaseUp"); });
    step("1,000 cases: remove", [this] { clickTool(&current(), "removeCase"); });
    step("1,000 cases: undo", [] { press("Ctrl+Z"); });
    step("1,000 cases: switch to Text", [] { press("F4"); });
    step("1,000 cases: type an open quote at the top", [] {
        press("Ctrl+Home");
        type("/*\"");
    });
    step("1,000 cases: undo that", [] { press("Ctrl+Z"); });
    step("1,000 cases: find", [] {
        press("Ctrl+F");
        for (const QChar letter : QString("shape")) {
            type(letter);
            breathe();
        }
    });
    step("1,000 cases: replace 3,000 matches", [this] {
        press("Ctrl+H");
        retype(named<QLineEdit>(&current(), "find"), "2048");
        retype(find<QLineEdit>("replacement"), "1024");
        breathe();
        click(find("replaceAll"));
    });
    step("1,000 cases: save", [] { press("Ctrl+S"); });
    step("1,000 cases: changed on disk", [this] {
        writeAtomically(file, readBytes(file).replace("Case_", "Test_"));
        EXPECT_TRUE(eventually(
            [this] { return textIn(currentCases().draft().current(), "case_name").startsWith("Test_"); }));
    });
    measure("1,000 cases: close", [] { press("Ctrl+W"); });
}

TEST_F(Stalls, TwoThousandResultsAndAMillionLines)
{
    writeCases(runSubCases / 2, {64});
    useReference("print('\\n'.join(f'line {n} of what a talkative reference script has to say' for n in range("
                 + QByteArray::number(linesPerSubCase) + ")))");
    RunSession &session = window->session();
    measure("2,000 results and 1M lines: arriving", [&] { EXPECT_EQ(run(), "2000 passed"); });
    EXPECT_GE(session.log()->end(), runSubCases * linesPerSubCase);
    measure("2,000 results and 1M lines: search", [this] { retype(find<QLineEdit>("logSearch"), "499"); });
    measure("2,000 results and 1M lines: only failures", [this] { clickTool(window.get(), "failuresOnly"); });
    measure("2,000 results and 1M lines: all again", [this] { clickTool(window.get(), "failuresOnly"); });
    measure("2,000 results and 1M lines: reopen", [&] {
        window->openPath(session.run().runFolder);
        EXPECT_EQ(awaitRun(), "2000 passed");
    });
}

TEST_F(Stalls, TwoThousandFailures)
{
    writeCases(runSubCases / 2, {65});
    useReference("return [x['value'] * 3]");
    open(path("op_kernel/add_custom.cpp"));
    measure("2,000 failures: arriving", [this] { EXPECT_EQ(run(), "2000 failed"); });
    measure("2,000 failures: go to the last", [] { press("Shift+F8"); });
}

TEST_F(Stalls, Stop)
{
    const auto timeStop = [this](const char *name, const std::function<bool()> &isUnderWay) {
        press("Ctrl+R");
        ASSERT_TRUE(eventually(isUnderWay));
        ASSERT_TRUE(window->session().isBusy());
        QElapsedTimer clock;
        clock.start();
        press("Shift+F5");
        awaitRun();
        report(name, static_cast<double>(clock.elapsed()), "ms", 1000);
    };
    const auto after = [](int milliseconds) {
        return [end = QDeadlineTimer(milliseconds)] { return end.hasExpired(); };
    };
    const QString kernel = path("op_kernel/add_custom.cpp");
    const QByteArray sound = readBytes(kernel);
    writeAtomically(kernel, "#include <regex>\nstd::regex slowToCompile(\"a\");\n" + sound);
    timeStop("Stop: while compiling", after(1000));
    writeAtomically(kernel, QByteArray(sound).replace("Add(z, x, y, length);", "for (;;) Add(z, x, y, length);"));
    timeStop("Stop: in an endless kernel", after(4000));
    writeAtomically(kernel, sound);
    useReference("while True: print('x' * 80)");
    timeStop("Stop: in a script that floods the log", [this] { return window->session().log()->end() > 200'000; });
    writeCases(1, {128 << 20});
    timeStop("Stop: while generating 128M elements", after(700));
}

} // namespace

} // namespace oplab
