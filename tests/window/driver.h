#pragma once

#include "gui/main_window.h"
#include "test_support.h"
#include <QTest>

namespace oplab {

/// Runs the event loop until `isMet`, or until far longer than the slowest machine needs.
[[nodiscard]] bool eventually(const std::function<bool()> &isMet);

/// Prefers one that is visible, since every tab has its own. Throws if there is none.
template <typename Kind = QWidget>
Kind *named(const QObject *parent, const QString &name)
{
    const QList<Kind *> all = parent->findChildren<Kind *>(name);
    if (all.isEmpty())
        throw std::runtime_error("nothing is named " + name.toStdString());
    const auto visible =
        std::ranges::find_if(all, [](QObject *found) { return found->property("visible").toBool(); });
    return visible != all.end() ? *visible : all.first();
}

// What a user does, as real events.
void focusOn(QWidget *widget);
void click(QWidget *widget);
void click(QAbstractItemView *view, const QModelIndex &index);
void doubleClick(QAbstractItemView *view, const QModelIndex &index);
/// Clicks the button that shows the action with this name.
void clickTool(QWidget *parent, const QString &actionName);
/// Clicks the visible button with this text.
void clickButton(QWidget *parent, const QString &text);
/// Such as "Ctrl+S". It goes to the widget that has the focus.
void press(const QString &keys);
void type(const QString &text);
void retype(QLineEdit *field, const QString &text);
/// Also presses Enter.
void enter(QLineEdit *field, const QString &text);
void choose(QComboBox *list, const QString &text);
/// Picks from an open menu, through one submenu for each further text.
void pick(QWidget *menu, const QStringList &texts);

/// At any depth, in the first column. Invalid if there is none.
QModelIndex rowNamed(const QAbstractItemView *view, const QString &text);
QStringList columnOf(const QAbstractItemModel *model, int column = 0, const QModelIndex &parent = {});
/// The text of every visible label in it.
QString labelsIn(const QWidget *widget);

/// The real window, with a home folder and settings of its own.
class Driver
{
public:
    Driver();
    ~Driver();

    /// Quits, and starts again with the same settings.
    void restart();
    /// Deals with the next dialog or menu. One that nobody expects fails the test.
    void onNextPopup(std::function<void(QWidget *)> handle);
    /// The next message box must mention `part`, and gets this answer.
    void answerNext(const QString &part, const QString &button);
    void answerNextWithText(const QString &text);

    /// Copies an example and opens it, without a run.
    void openExample(const QString &name);
    /// From the project's root.
    QString path(const QString &relative) const { return window->workspace().root() + u'/' + relative; }
    /// Makes the Add example's reference run `statement` first, on line 3.
    void useReference(const QByteArray &statement) const;
    TextView &open(const QString &filePath) const;
    CaseFileView &openCases(const QString &filePath) const;
    TextView &current() const;
    CaseFileView &currentCases() const;
    /// Waits until the current case file has been read and checked.
    void settle() const;
    /// Selects the first `before` in the current document, and types over it.
    void typeOver(const QString &before, const QString &after) const;
    void openMenu(QAbstractItemView *view, const QModelIndex &index, const QStringList &texts,
                  std::function<void(QWidget *)> then = {});
    /// Waits for the run to end, and returns what the Results panel says of it.
    QString awaitRun() const;
    QString run() const;
    QStringList logLines() const;

    template <typename Kind = QWidget>
    Kind *find(const QString &name) const
    {
        return named<Kind>(window.get(), name);
    }

    ScratchFolder home;
    std::unique_ptr<MainWindow> window;

private:
    void start();
    void lookForPopup();

    std::deque<std::function<void(QWidget *)>> m_handlers;
    QTimer m_lookout;
};

/// Every model that a view shows is under QAbstractItemModelTester, and a warning from Qt fails the test.
class WindowTest : public testing::Test, public Driver
{
public:
    WindowTest();
    ~WindowTest() override;
};

} // namespace oplab
