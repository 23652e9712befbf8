#include "window/driver.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAbstractProxyModel>
#include <QApplication>
#include <QContextMenuEvent>
#include <QCoreApplication>
#include <QEventLoop>
#include <QKeyCombination>
#include <QKeySequence>
#include <QMessageLogContext>
#include <QPointer>
#include <QSettings>
#include <QToolButton>
#include <QWidgetList>

namespace oplab {
namespace {

constexpr int patienceMilliseconds = 90'000;

void require(bool condition, const QString &what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

class ModelWatcher : public QObject
{
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        const auto *view = event->type() == QEvent::Show ? qobject_cast<QAbstractItemView *>(watched) : nullptr;
        // A tester would walk a file dialog's model through the whole file system.
        if (view && view->window()->inherits("QFileDialog"))
            return false;
        for (QAbstractItemModel *model = view ? view->model() : nullptr;
             model && !model->findChild<QAbstractItemModelTester *>();) {
            // These are Qt's own, and a tester would outlive their view.
            if (model->inherits("QCompletionModel") || model->inherits("QListModel")
                || model->inherits("QTableModel"))
                break;
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Warning, model);
            const auto *proxy = qobject_cast<QAbstractProxyModel *>(model);
            model = proxy ? proxy->sourceModel() : nullptr;
        }
        return false;
    }
};

} // namespace

bool eventually(const std::function<bool()> &isMet)
{
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&, deadline = QDeadlineTimer(patienceMilliseconds)] {
        if (const bool met = isMet(); met || deadline.hasExpired())
            loop.exit(met ? 0 : 1);
    });
    poll.start(5);
    return loop.exec() == 0;
}

void focusOn(QWidget *widget)
{
    // With no window manager, nothing else hands the focus back after a dialog.
    QWidget *window = widget->window();
    require(QTest::qWaitForWindowExposed(window), "the window is not shown");
    if (!window->isActiveWindow()) {
        window->activateWindow();
        require(QTest::qWaitForWindowActive(window), "the window is not active");
    }
    if (widget != window)
        widget->setFocus();
}

void click(QWidget *widget)
{
    require(widget->isVisible() && widget->isEnabled(), widget->objectName() + " cannot be clicked");
    focusOn(widget->window());
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      qobject_cast<QCheckBox *>(widget) ? QPoint(8, widget->height() / 2) : QPoint());
}

void click(QAbstractItemView *view, const QModelIndex &index)
{
    require(view->isVisible() && index.isValid(), view->objectName() + " shows no such row");
    focusOn(view);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void doubleClick(QAbstractItemView *view, const QModelIndex &index)
{
    click(view, index);
    QTest::mouseDClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void clickTool(QWidget *parent, const QString &actionName)
{
    QCoreApplication::processEvents();
    for (QToolButton *button : parent->findChildren<QToolButton *>()) {
        if (button->isVisible() && button->defaultAction() && button->defaultAction()->objectName() == actionName)
            return click(button);
    }
    require(false, "no button shows " + actionName);
}

void clickButton(QWidget *parent, const QString &text)
{
    QCoreApplication::processEvents();
    for (QAbstractButton *button : parent->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == text)
            return click(button);
    }
    require(false, "no button says " + text);
}

void press(const QString &keys)
{
    QWidget *target = QApplication::activePopupWidget();
    if (!target) {
        const QWidgetList windows = QApplication::topLevelWidgets();
        QWidget *window = QApplication::activeModalWidget();
        if (!window)
            window = *std::ranges::find_if(windows, [](QWidget *top) { return qobject_cast<QMainWindow *>(top); });
        focusOn(window);
        target = QApplication::focusWidget() ? QApplication::focusWidget() : window;
    }
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(target->window()->windowHandle(), key.key(), key.keyboardModifiers());
}

void type(const QString &text)
{
    require(QApplication::focusWidget() != nullptr, "nothing has the focus");
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void retype(QLineEdit *field, const QString &text)
{
    require(field->isVisible() && field->isEnabled(), field->objectName() + " takes no text");
    focusOn(field);
    press("Ctrl+A");
    text.isEmpty() ? press("Del") : type(text);
}

void enter(QLineEdit *field, const QString &text)
{
    retype(field, text);
    press("Return");
}

void choose(QComboBox *list, const QString &text)
{
    const int wanted = list->findText(text);
    require(wanted >= 0, list->objectName() + " does not offer " + text);
    focusOn(list);
    for (int steps = 0; list->currentIndex() != wanted && steps < list->count(); ++steps)
        press(list->currentIndex() < wanted ? "Down" : "Up");
}

void pick(QWidget *menu, const QStringList &texts)
{
    auto *shown = qobject_cast<QMenu *>(menu);
    for (const QString &text : texts) {
        require(shown != nullptr, "no menu is open");
        const QList<QAction *> actions = shown->actions();
        const auto found = std::ranges::find(actions, text, &QAction::iconText);
        require(found != actions.end(), "the menu has no " + text);
        shown->setActiveAction(*found);
        QMenu *submenu = (*found)->menu();
        QTest::keyClick(shown, Qt::Key_Return);
        shown = submenu;
    }
}

QModelIndex rowNamed(const QAbstractItemView *view, const QString &text)
{
    return view->model()
        ->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
        .value(0);
}

QStringList columnOf(const QAbstractItemModel *model, int column, const QModelIndex &parent)
{
    QStringList texts;
    for (int row = 0; row < model->rowCount(parent); ++row)
        texts << model->index(row, column, parent).data().toString();
    return texts;
}

QString labelsIn(const QWidget *widget)
{
    QStringList texts;
    for (const QLabel *label : widget->findChildren<QLabel *>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts.join(u'\n');
}

Driver::Driver()
{
    qputenv("HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path(".config").toUtf8());
    qputenv("XDG_DATA_HOME", home.path(".local/share").toUtf8());
    makeFolder(home.path(".local/share"));
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path(".config"));
    QObject::connect(&m_lookout, &QTimer::timeout, [this] { lookForPopup(); });
    m_lookout.start(10);
    applyTheme(Theme::Light);
    start();
}

Driver::~Driver()
{
    EXPECT_TRUE(m_handlers.empty()) << "a dialog that was expected never came";
    window.reset();
    waitForBackgroundWork();
}

void Driver::start()
{
    window = std::make_unique<MainWindow>();
    window->show();
    focusOn(window.get());
}

void Driver::restart()
{
    require(window->close(), "the window stayed open");
    window.reset();
    start();
}

void Driver::lookForPopup()
{
    QWidget *popup = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (!popup)
        popup = QApplication::activeModalWidget();
    // Whether a progress dialog comes up depends on the machine's speed, and it goes by itself.
    if (!popup || popup->property("isHandled").toBool() || popup->inherits("QProgressDialog"))
        return;
    popup->setProperty("isHandled", true);
    // Outside this timer's slot, so that it goes on looking while the handler waits.
    QTimer::singleShot(0, &m_lookout, [this, popup = QPointer(popup)] {
        try {
            require(!m_handlers.empty(), "an unexpected dialog: " + labelsIn(popup));
            const std::function<void(QWidget *)> handle = std::move(m_handlers.front());
            m_handlers.pop_front();
            handle(popup);
        } catch (const std::exception &error) {
            ADD_FAILURE() << error.what();
            if (popup)
                popup->close();
        }
    });
}

void Driver::onNextPopup(std::function<void(QWidget *)> handle)
{
    m_handlers.push_back(std::move(handle));
}

void Driver::answerNext(const QString &part, const QString &button)
{
    onNextPopup([=](QWidget *box) {
        EXPECT_THAT(labelsIn(box), Mentions(part));
        clickButton(box, button);
    });
}

void Driver::answerNextWithText(const QString &text)
{
    onNextPopup([=](QWidget *dialog) { enter(dialog->findChild<QLineEdit *>(), text); });
}

void Driver::openExample(const QString &name)
{
    const std::vector<Example> all = examples();
    window->openPath(enclosingProject(std::ranges::find(all, name, &Example::folderName)->copyInto(home.path())));
    require(eventually([this] { return !window->workspace().isScanning(); }), "the project was not read");
}

void Driver::useReference(const QByteArray &statement) const
{
    writeAtomically(path("tests/st/reference.py"), "import time\ndef calc_expect_func(x, y):\n    " + statement
                                                       + "\n    return [x['value'] + y['value']]\n");
}

TextView &Driver::open(const QString &filePath) const
{
    window->openPath(filePath);
    return current();
}

CaseFileView &Driver::openCases(const QString &filePath) const
{
    open(filePath);
    settle();
    return currentCases();
}

TextView &Driver::current() const
{
    auto *view = qobject_cast<TextView *>(window->workbench().documents().current());
    require(view != nullptr, "no document is open");
    return *view;
}

CaseFileView &Driver::currentCases() const
{
    return dynamic_cast<CaseFileView &>(current());
}

void Driver::settle() const
{
    CaseFileView &view = currentCases();
    require(eventually([&] {
                return !view.textDocument()->isLoading() && !view.draft().isAnalysing()
                       && view.findChild<QWidget *>("case_name");
            }),
            "the case file was not read");
}

void Driver::typeOver(const QString &before, const QString &after) const
{
    CodeEditor &editor = current().editor();
    editor.moveCursor(QTextCursor::Start);
    require(editor.isVisible() && editor.find(before, QTextDocument::FindCaseSensitively),
            "the text shows no " + before);
    focusOn(&editor);
    after.isEmpty() ? press("Del") : type(after);
}

void Driver::openMenu(QAbstractItemView *view, const QModelIndex &index, const QStringList &texts,
                      std::function<void(QWidget *)> then)
{
    click(view, index);
    onNextPopup([texts](QWidget *menu) { pick(menu, texts); });
    if (then)
        onNextPopup(std::move(then));
    const QPoint point = view->visualRect(index).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, view->viewport()->mapToGlobal(point));
    QApplication::sendEvent(view->viewport(), &event);
}

QString Driver::awaitRun() const
{
    require(eventually([this] { return !window->session().isBusy(); }), "the run did not end");
    return find<QLabel>("resultsCaption")->text();
}

QString Driver::run() const
{
    press("Ctrl+R");
    require(window->session().isBusy(), "no run started");
    return awaitRun();
}

QStringList Driver::logLines() const
{
    QStringList lines;
    const LogRows &rows = find<LogView>("logView")->rows();
    for (int row = 0; row < rows.count(); ++row)
        lines << rows.at(row).line.text;
    return lines;
}

WindowTest::WindowTest()
{
    qInstallMessageHandler([](QtMsgType kind, const QMessageLogContext &, const QString &message) {
        EXPECT_TRUE(kind == QtDebugMsg || kind == QtInfoMsg) << message.toStdString();
    });
    static ModelWatcher watcher;
    QCoreApplication::instance()->installEventFilter(&watcher);
}

WindowTest::~WindowTest()
{
    window.reset();
    qInstallMessageHandler(nullptr);
}

} // namespace oplab
