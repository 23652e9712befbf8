#include "window/driver.h"

#include <QApplication>
#include <QFile>
#include <QTableView>

namespace oplab {
namespace {

const QByteArray handWritten =
    "\xEF\xBB\xBF[ // ours\r\n"
    "  {\"op\": \"Neg\", \"case_name\": \"first\", \"owner\": 1.50,\r\n"
    "   \"input_desc\": [{\"name\": \"x\", \"type\": \"float\", \"format\": \"ND\", \"shape\": [2]}],\r\n"
    "   /* last */ \"output_desc\": [{\"name\": \"y\", \"type\": \"float\", \"format\": \"ND\", \"shape\": "
    "[2]}]}\r\n"
    "]";

class Design : public WindowTest
{
public:
    Design() { openCases(file); }

    const Json &shownCase() const { return currentCases().draft().current(); }
    QStringList caseNames() const { return columnOf(find<QTreeView>("caseList")->model()); }
    QModelIndex cell(const QString &table, int row, const QString &title) const
    {
        const QAbstractItemModel *model = find<QTableView>(table)->model();
        for (int column = 0; column < model->columnCount(); ++column) {
            if (model->headerData(column, Qt::Horizontal) == title)
                return model->index(row, column);
        }
        return {};
    }
    void editCell(const QString &table, int row, const QString &title, const QString &text) const
    {
        click(find<QTableView>(table), cell(table, row, title));
        enter(&dynamic_cast<QLineEdit &>(*QApplication::focusWidget()), text);
        settle();
    }

    QString file = home.write("cases.json", handWritten);
};

TEST_F(Design, AnEditChangesOnlyItsOwnPartOfTheFile)
{
    enter(find<QLineEdit>("all_shape"), "3, 5");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), QByteArray(handWritten).replace("[2]", "[3, 5]"));
}

TEST_F(Design, SharesOneUndoStackWithText)
{
    enter(find<QLineEdit>("all_shape"), "[7]");
    press("F4");
    typeOver("first", "");
    press("F4");
    press("Ctrl+Z");
    settle();
    EXPECT_EQ(find<QLineEdit>("case_name")->text(), "first");
    EXPECT_EQ(find<QLineEdit>("all_shape")->text(), "[7]");
    press("F4");
    press("Ctrl+Z");
    EXPECT_FALSE(current().textDocument()->isModified());
    EXPECT_FALSE(find<QAction>("undo")->isEnabled());
    clickTool(window.get(), "redo");
    EXPECT_EQ(current().textDocument()->text().count("[7]"), 2);
}

TEST_F(Design, SavingTakesAHalfTypedField)
{
    retype(find<QLineEdit>("case_name"), "second");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), QByteArray(handWritten).replace("first", "second"));
}

TEST_F(Design, InvalidTextBlocksItAndNamesTheLine)
{
    press("F4");
    typeOver("\"name\": \"x\",", "?");
    const QString broken = current().textDocument()->text();
    settle();
    EXPECT_EQ(current().editor().problemsOnLine(3).size(), 1);
    press("F4");
    settle();
    EXPECT_THAT(labelsIn(&current()), Mentions("Line 3 keeps this file"));
    EXPECT_FALSE(find("case_name")->isVisible());
    EXPECT_FALSE(find("caseList")->isEnabled());
    clickButton(&current(), "Go to Line 3");
    EXPECT_FALSE(currentCases().isDesignShown());
    EXPECT_EQ(current().textDocument()->text(), broken);
}

TEST_F(Design, AStringThatIsBeingTypedIsCalledUnclosed)
{
    press("F4");
    typeOver("// ours", "\"7");
    settle();
    EXPECT_THAT(current().editor().problemsOnLine(1).at(0).message, Mentions("no closing quote"));
}

TEST_F(Design, RefusesAValueThatItCannotRead)
{
    enter(find<QLineEdit>("all_shape"), "[2, two]");
    EXPECT_THAT(labelsIn(&current()), Mentions("Not changed"));
    EXPECT_FALSE(current().textDocument()->isModified());
    answerNext("cannot be used", "OK");
    press("Ctrl+R");
    EXPECT_FALSE(window->session().isBusy());
    answerNext("cases.json", "Cancel");
    press("Ctrl+W");
    clickTool(window.get(), "undo");
    EXPECT_EQ(find<QLineEdit>("all_shape")->text(), "[2]");
}

TEST_F(Design, UndoInARefusedCellTakesBackOnlyThatText)
{
    clickTool(&current(), "input_desc_add");
    editCell("input_desc", 1, "Shape", "zz");
    clickTool(window.get(), "undo");
    settle();
    EXPECT_EQ(shownCase()["input_desc"].size(), 2);
    EXPECT_TRUE(current().commitEdits());
}

TEST_F(Design, AHalfTypedFieldCountsAsUnsavedWhenTheFileChanges)
{
    retype(find<QLineEdit>("all_shape"), "[555]");
    writeAtomically(file, QByteArray(handWritten).replace("first", "other"));
    EXPECT_TRUE(eventually([this] { return labelsIn(&current()).contains("changed on disk"); }));
    EXPECT_EQ(shownCase()["case_name"], "first");
}

TEST_F(Design, TheSelectionStaysWithItsCaseWhenTheFileChanges)
{
    writeAtomically(file, QByteArray(handWritten).replace("// ours", "{\"case_name\": \"new\"},"));
    EXPECT_TRUE(eventually([this] { return caseNames().size() == 2; }));
    EXPECT_EQ(find<QLineEdit>("case_name")->text(), "first");
}

TEST_F(Design, AddsDuplicatesReordersAndRemovesCases)
{
    clickTool(&current(), "duplicateCase");
    enter(find<QLineEdit>("case_name"), "copy");
    EXPECT_EQ(shownCase()["owner"], 1.5);
    clickTool(&current(), "moveCaseUp");
    EXPECT_EQ(caseNames(), QStringList({"copy", "first"}));
    clickTool(&current(), "addCase");
    settle();
    EXPECT_THAT(labelsIn(&current()), Mentions("Cases: 3"));
    press("Up");
    press("Del");
    EXPECT_EQ(caseNames().size(), 2);
    EXPECT_FALSE(caseNames().contains("first"));
}

TEST_F(Design, EditsTensorsAndAttributes)
{
    editCell("input_desc", 0, "Range", "-1, 1");
    editCell("input_desc", 0, "Distribution", "normal");
    EXPECT_EQ(shownCase()["input_desc"][0]["value_range"].flatten().size(), 2);
    EXPECT_THAT(shownCase()["input_desc"][0]["data_distribute"].dump(), testing::HasSubstr("normal"));

    clickTool(&current(), "attr_add");
    editCell("attr", 0, "Type", "list_int");
    editCell("attr", 0, "Value", "1, 2");
    EXPECT_EQ(shownCase()["attr"], Json::parse(R"([{"name": "attr", "type": "list_int", "value": [1, 2]}])"));

    clickTool(&current(), "input_desc_add");
    clickTool(&current(), "input_desc_up");
    EXPECT_EQ(shownCase()["input_desc"][1]["name"], "x");
    clickTool(&current(), "input_desc_remove");
    EXPECT_EQ(columnOf(find<QTableView>("input_desc")->model()), QStringList{"x"});
}

TEST_F(Design, EditsTheVerdict)
{
    enter(find<QLineEdit>("pct_thd"), "0");
    choose(find<QComboBox>("expect"), "Failure");
    EXPECT_EQ(shownCase()["error_threshold"], Json::parse("[0.01, 0]"));
    EXPECT_EQ(shownCase()["expect"], "failed");
}

TEST_F(Design, PreviewsSubCasesAndTheirMemory)
{
    enter(find<QLineEdit>("all_shape"), "[1024], [1024, 1024]");
    settle();
    EXPECT_EQ(find<QTableView>("subCases")->model()->rowCount(), 2);
    EXPECT_THAT(find<QLabel>("subCaseSummary")->text(), Mentions("8.0 MiB"));
}

TEST_F(Design, ShowsTheFuzzPanelOnceAFieldIsFuzzed)
{
    EXPECT_FALSE(find("fuzzSection")->isVisible());
    editCell("input_desc", 0, "Shape", "fuzz");
    click(find("fuzz_impl_button"));
    EXPECT_THAT(current().textDocument()->text(), Mentions("def fuzz_branch("));
    press("Ctrl+W");
    enter(find<QLineEdit>("fuzz_case_num"), "7");
    EXPECT_EQ(shownCase()["fuzz_case_num"], 7);
}

TEST_F(Design, CreatesAScriptWithTheOperatorsSignature)
{
    click(find("calc_expect_func_file_button"));
    EXPECT_EQ(current().path(), home.path("neg_reference.py"));
    EXPECT_THAT(current().textDocument()->text(), Mentions("def calc_expect_func(x"));
}

TEST_F(Design, ListsAScriptsFunctionsWithoutRunningIt)
{
    home.write("ref.py", "open(__file__ + '.ran', 'w')\ndef one(x): pass\ndef two(x): pass\n");
    enter(find<QLineEdit>("calc_expect_func_file"), "ref.py");
    ASSERT_TRUE(eventually([this] { return labelsIn(&current()).contains("does not define"); }));
    focusOn(find("calc_expect_func_file_function"));
    onNextPopup([](QWidget *menu) { pick(menu, {"two"}); });
    press("Alt+Down");
    EXPECT_TRUE(eventually([this] { return shownCase()["calc_expect_func_file"] == "ref.py:two"; }));
    EXPECT_FALSE(QFile::exists(home.path("ref.py.ran")));
}

TEST_F(Design, TextCompletesFromTheSchema)
{
    press("F4");
    typeOver("\"owner\": 1.50", "\"error_t");
    ASSERT_TRUE(eventually([this] { return find("completions")->isVisible(); }));
    press("Return");
    EXPECT_THAT(current().textDocument()->text(), Mentions("\"error_threshold\""));
}

} // namespace

} // namespace oplab
