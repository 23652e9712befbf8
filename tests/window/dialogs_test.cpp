#include "window/driver.h"

#include <QApplication>
#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTableView>

namespace oplab {
namespace {

class Dialogs : public WindowTest
{
public:
    Dialogs() { openExample("add"); }

    void configure(std::function<void(QWidget *)> edit)
    {
        onNextPopup(std::move(edit));
        press("Ctrl+Alt+R");
    }
};

TEST_F(Dialogs, AConfigurationRunsHereAndFromTheCommandLine)
{
    useReference("import os; print(os.environ['SAID'])");
    configure([](QWidget *dialog) {
        retype(named<QLineEdit>(dialog, "name"), "Nightly run");
        retype(named<QLineEdit>(dialog, "environment"), "WORD=hello;SAID=${WORD} there");
        retype(named<QLineEdit>(dialog, "seed"), "7");
        const QString commands = named<QPlainTextEdit>(dialog, "commandLine")->toPlainText();
        EXPECT_THAT(commands, testing::AllOf(Mentions("--config 'Nightly run'"), Mentions("--seed 7")));
        click(named(dialog, "ok"));
    });
    EXPECT_EQ(find<QComboBox>("runChoices")->currentText(), "Nightly run");
    EXPECT_EQ(run(), "2 passed");
    EXPECT_TRUE(logLines().contains("hello there"));

    openCases(path("tests/st/cases.json"));
    clickTool(&current(), "runCase");
    EXPECT_EQ(awaitRun(), "Selected cases: 2 passed");
    EXPECT_EQ(window->session().options()->seed, 7);

    QProcess program;
    program.setWorkingDirectory(path({}));
    program.start(commandLineProgram(), {"run", "--config", "Nightly run"});
    ASSERT_TRUE(program.waitForFinished(-1));
    EXPECT_EQ(program.exitCode(), 0);
}

TEST_F(Dialogs, ConfigurationsAreValidatedCopiedAndRemoved)
{
    configure([](QWidget *dialog) {
        retype(named<QLineEdit>(dialog, "error_threshold"), "[2");
        EXPECT_TRUE(named(dialog, "error_threshold_problem")->isVisible());
        EXPECT_FALSE(named(dialog, "ok")->isEnabled());
        retype(named<QLineEdit>(dialog, "error_threshold"), "[0.5, 0]");
        clickTool(dialog, "copyConfiguration");
        retype(named<QLineEdit>(dialog, "name"), "AddCustom");
        EXPECT_TRUE(named(dialog, "name_problem")->isVisible());
        retype(named<QLineEdit>(dialog, "name"), "Copy");
        clickTool(dialog, "addConfiguration");
        clickTool(dialog, "removeConfiguration");
        click(named(dialog, "ok"));
    });
    const std::vector<RunConfiguration> stored =
        RunConfigurationFile::load(window->workspace().root()).configurations;
    ASSERT_EQ(stored.size(), 2);
    EXPECT_EQ(stored[1].name, "Copy");
    EXPECT_EQ(stored[1].settings, stored[0].settings);
}

TEST_F(Dialogs, VariablesCanBeEditedAsATableAndCancelStoresNothing)
{
    configure([this](QWidget *dialog) {
        retype(named<QLineEdit>(dialog, "environment"), "A=1");
        onNextPopup([](QWidget *pairs) {
            clickTool(pairs, "addPair");
            type("B");
            press("Tab");
            QCoreApplication::processEvents();
            type("2");
            click(named(pairs, "ok"));
        });
        click(named(dialog, "editVariables"));
        EXPECT_EQ(named<QLineEdit>(dialog, "environment")->text(), "A=1;B=2");
        click(named(dialog, "cancel"));
    });
    EXPECT_FALSE(QFile::exists(RunConfigurationFile::pathIn(window->workspace().root())));
}

TEST_F(Dialogs, ABrokenConfigurationFileIsShownAndNotOverwritten)
{
    const QString stored = RunConfigurationFile::pathIn(window->workspace().root());
    makeFolder(folderOf(stored));
    writeAtomically(stored, "{\n<<<<<<< HEAD\n");
    answerNext(":2", "OK");
    press("Ctrl+Alt+R");
    EXPECT_EQ(current().path(), stored);
    EXPECT_EQ(current().editor().currentLine(), 2);
}

TEST_F(Dialogs, CasesTakeTheirShapesFromAModel)
{
    const char *makeModel = R"(
import sys, onnx
from onnx import helper as h
x, y, z = (h.make_tensor_value_info(name, onnx.TensorProto.FLOAT, ["N", 24]) for name in "xyz")
onnx.save(h.make_model(h.make_graph([h.make_node("AddCustom", ["x", "y"], ["z"])], "g", [x, y], [z])), sys.argv[1]))";
    ASSERT_EQ(QProcess::execute(OPLAB_TEST_PYTHON, {"-c", makeModel, home.path("net.onnx")}), 0);
    qputenv("OPLAB_PYTHON", OPLAB_TEST_PYTHON);
    onNextPopup([this](QWidget *dialog) {
        click(named(dialog, "usesModel"));
        retype(named<QLineEdit>(dialog, "modelPath"), home.path("net.onnx"));
        press("Tab");
        auto *inputs = named<QTableView>(dialog, "modelInputs");
        EXPECT_TRUE(eventually([&] { return inputs->model()->rowCount() == 2; }));
        for (const int row : {0, 1}) {
            doubleClick(inputs, inputs->model()->index(row, 2));
            retype(&dynamic_cast<QLineEdit &>(*QApplication::focusWidget()), "5, 24");
        }
        click(named(dialog, "ok"));
    });
    press("Ctrl+Shift+N");
    qunsetenv("OPLAB_PYTHON");
    settle();
    EXPECT_EQ(columnOf(find<QTableView>("input_desc")->model(), 3), QStringList(2, "[5, 24]"));
}

} // namespace

} // namespace oplab
