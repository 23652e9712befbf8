#include "runconfig/configurations_dialog.h"

#include "common/controls.h"
#include "common/icons.h"
#include "run/run_options.h"
#include "support/error.h"
#include "support/tr.h"

#include <QFrame>
#include <QScrollArea>
#include <QSignalBlocker>
#include <QSize>

#include <algorithm>

namespace oplab {

ConfigurationsDialog::ConfigurationsDialog(QWidget *parent, Workspace &workspace)
    : FormDialog(parent, "configurationsDialog", Tr::tr("Run Configurations")), m_workspace(workspace),
      m_list(new QListWidget), m_form(new ConfigurationForm(workspace)), m_pages(new QStackedWidget),
      m_commands(new QPlainTextEdit)
{
    for (const RunConfiguration &configuration : workspace.configurations().configurations)
        m_drafts.emplace_back(configuration);
    QLabel *hint = makeNote(Tr::tr("A run configuration is a case file and its options under a name. It is stored "
                                   "in the project, so colleagues and CI can run it too.\n\nPress + to add one."));
    hint->setAlignment(Qt::AlignCenter);
    hint->setContentsMargins(40, 0, 40, 0);
    m_pages->addWidget(hint);
    m_pages->addWidget(makeDetails());
    setContent(makeRow({makeList(), m_pages}, 1));
    resize(QSize(920, 720).boundedTo(screen()->availableSize() * 0.9));

    connect(m_list, &QListWidget::currentRowChanged, this, &ConfigurationsDialog::showCurrent);
    connect(m_form, &ConfigurationForm::edited, this, &ConfigurationsDialog::validate);
    showList(0);
}

QWidget *ConfigurationsDialog::makeList()
{
    m_list->setObjectName("configurations");
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_copy = makeAction(this, "copyConfiguration", "copy", Tr::tr("Copy"), Qt::CTRL | Qt::Key_D, [this] {
        const ConfigurationDraft original = m_drafts.at(m_list->currentRow());
        add(original.values, original.variablesText);
    });
    m_remove = makeAction(this, "removeConfiguration", "remove", Tr::tr("Remove"), {}, [this] { remove(); });
    QToolBar *tools = makeToolBar();
    tools->addActions(
        {makeAction(this, "addConfiguration", "add", Tr::tr("Add"), QKeySequence::New, [this] { addFor({}, {}); }),
         m_copy, m_remove});
    QWidget *column = widgetWith(makeColumn({tools, m_list}, 1));
    column->setFixedWidth(190);
    return column;
}

QWidget *ConfigurationsDialog::makeDetails()
{
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(widgetWith(makeColumn({m_form}, 1)));
    m_commands->setObjectName("commandLine");
    m_commands->setReadOnly(true);
    m_commands->setFont(codeFont());
    m_commands->setFixedHeight(4 * m_commands->fontMetrics().lineSpacing() + 12);
    QBoxLayout *commands = makeBox(
        QBoxLayout::TopToBottom,
        {makeLabel(Tr::tr("Equivalent command lines, for a terminal in the project folder"), "muted"), m_commands},
        -1, 4);
    commands->setContentsMargins(12, 8, 4, 0);
    return widgetWith(makeColumn({scroller, widgetWith(commands)}));
}

void ConfigurationsDialog::select(const QString &name)
{
    if (const auto found =
            std::ranges::find(m_drafts, name, [](const ConfigurationDraft &draft) { return draft.values.name; });
        found != m_drafts.end())
        m_list->setCurrentRow(static_cast<int>(found - m_drafts.begin()));
}

QString ConfigurationsDialog::selectedName() const
{
    return m_list->currentRow() < 0 ? QString() : m_drafts.at(m_list->currentRow()).values.name.trimmed();
}

void ConfigurationsDialog::addFor(const QString &casePath, const QStringList &caseNames)
{
    const std::shared_ptr<const ProjectTree> tree = m_workspace.tree();
    RunConfiguration configuration{{}, casePath.isEmpty() ? tree->caseFilesOf({}).value(0) : casePath, caseNames};
    if (const CaseFileOutline *file = tree->caseFileAt(configuration.casePath))
        configuration.op = file->operators.value(0);
    configuration.name = caseNames.value(0, configuration.op.isEmpty() ? Tr::tr("Unnamed") : configuration.op);
    add(configuration);
}

void ConfigurationsDialog::addForUnitTests(const QString &path, UnitTestType type)
{
    const QString testType = configurationNameOf(type);
    add({(unitTestTypeOf(path) ? operatorOfTest(path) : path.section(u'/', -1)) + u' ' + testType,
         path,
         {},
         testType});
}

void ConfigurationsDialog::add(RunConfiguration configuration, const QString &variablesText)
{
    const QString stem = configuration.name.trimmed();
    const auto isTaken = [&](const ConfigurationDraft &draft) {
        return draft.values.name.trimmed() == configuration.name.trimmed();
    };
    for (int number = 2; std::ranges::any_of(m_drafts, isTaken); ++number)
        configuration.name = stem + u' ' + toText(number);
    m_drafts.emplace_back(configuration).variablesText = variablesText;
    showList(static_cast<int>(m_drafts.size()) - 1);
    m_form->startNaming();
}

void ConfigurationsDialog::remove()
{
    m_form->leaveDraft();
    m_drafts.erase(m_drafts.begin() + m_list->currentRow());
    showList(m_list->currentRow());
}

void ConfigurationsDialog::showList(int row)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    m_list->addItems(QStringList(std::ssize(m_drafts)));
    m_list->setCurrentRow(std::min(row, m_list->count() - 1));
    showCurrent();
}

void ConfigurationsDialog::showCurrent()
{
    const bool hasCurrent = m_list->currentRow() >= 0;
    if (hasCurrent)
        m_form->showDraft(m_drafts.at(m_list->currentRow()));
    m_pages->setCurrentIndex(hasCurrent ? 1 : 0);
    m_copy->setEnabled(hasCurrent);
    m_remove->setEnabled(hasCurrent);
    validate();
}

void ConfigurationsDialog::validate()
{
    const ToolSettings tools = ToolSettings::load();
    QString elsewhere;
    bool canSave = true;
    for (int row = 0; const ConfigurationDraft &draft : m_drafts) {
        const std::vector<ConfigurationDraft::Problem> problems =
            draft.problems(m_drafts, *m_workspace.tree(), tools);
        const auto blocking = std::ranges::find(problems, true, &ConfigurationDraft::Problem::blocksSaving);
        const bool isBlocked = blocking != problems.end();
        canSave = canSave && !isBlocked;
        m_list->item(row)->setText(draft.values.name);
        m_list->item(row)->setIcon(problems.empty()
                                       ? iconNamed("run", Tone::Muted)
                                       : severityIcon(isBlocked ? Severity::Error : Severity::Warning));
        if (row++ == m_list->currentRow()) {
            m_form->showProblems(problems);
            showCommands(draft, tools);
        } else if (isBlocked) {
            elsewhere = Tr::tr("%1: %2", draft.values.name, blocking->message);
        }
    }
    okButton()->setEnabled(canSave);
    showStatus(elsewhere);
}

void ConfigurationsDialog::showCommands(const ConfigurationDraft &draft, const ToolSettings &tools)
{
    try {
        const RunConfiguration configuration = draft.toConfiguration();
        const RunOptions options = configuration.toOptions(m_workspace.root(), tools);
        m_commands->setPlainText(shellCommand({options.program, "run", "--config", configuration.name}) + u'\n'
                                 + options.command);
    } catch (const Error &error) {
        m_commands->clear();
        m_commands->setPlaceholderText(error.message());
    }
}

void ConfigurationsDialog::accept()
{
    try {
        std::vector<RunConfiguration> configurations;
        std::ranges::transform(m_drafts, std::back_inserter(configurations), &ConfigurationDraft::toConfiguration);
        m_workspace.saveConfigurations(configurations);
        FormDialog::accept();
    } catch (const Error &error) {
        showStatus(error.message());
    }
}

} // namespace oplab
