#include "create/create_dialog.h"

#include "common/controls.h"
#include "common/empty_state.h"
#include "common/path_edit.h"
#include "device/soc.h"
#include "edit/value_text.h"
#include "project/operator_sources.h"
#include "run/tool_settings.h"
#include "support/error.h"
#include "support/files.h"
#include "support/json.h"
#include "support/tr.h"
#include "tensor/shape.h"

#include <QTableWidgetItem>

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

enum InputColumn : std::uint8_t { NameColumn, TypeColumn, ShapeColumn };
/// Each entry of the two lists has an index among the operators in Qt::UserRole.
constexpr int socRole = Qt::UserRole + 1;

bool isSameOperator(const OperatorSource &first, const OperatorSource &second)
{
    return first.name == second.name && first.kind == second.kind && first.projectRoot == second.projectRoot;
}

QString kindText(OperatorKind kind)
{
    return kind == OperatorKind::AscendC ? "Ascend C" : kind == OperatorKind::AiCore ? "AI Core" : "AI CPU";
}

Shape parseInputShape(const QString &name, const QString &text)
{
    const Json value = parseValue(ValueKind::Shapes, text);
    const auto isSize = [](const Json &size) { return size.is_number_integer() && size >= 0; };
    if (!value.is_array() || !std::all_of(value.begin(), value.end(), isSize))
        throw Error(Tr::tr("Give the input %1 one shape, with a size in place of each -1.", name));
    return value.get<Shape>();
}

} // namespace

CreateDialog::CreateDialog(QWidget *parent, std::vector<OperatorSource> operators, const QString &sourcePath,
                           const QString &op)
    : FormDialog(parent, "createDialog", Tr::tr("Create ST Cases for an Operator")),
      m_operators(std::move(operators)), m_operator(makeComboBox("operator")), m_soc(makeComboBox("soc")),
      m_usesModel(new QCheckBox(Tr::tr("Import operator info from a model"))), m_modelPath(new QLineEdit),
      m_inputs(makeTable("modelInputs", {Tr::tr("Input"), Tr::tr("Type"), Tr::tr("Shape")})),
      m_preferredSource(sourcePath)
{
    m_usesModel->setObjectName("usesModel");
    m_modelPath->setObjectName("modelPath");
    m_modelPath->setPlaceholderText(Tr::tr("An ONNX model, or a TensorFlow .pb"));
    addBrowseButton(m_modelPath, Tr::tr("Choose a Model"), Tr::tr("Models (*.onnx *.pb);;All files (*)"));
    new EmptyState(m_inputs, Tr::tr("With a model, the cases get the shapes that the operator has in it. Without "
                                    "one, you fill in the shapes afterwards."));

    QFormLayout *form = makeForm();
    form->addRow(Tr::tr("Operator name"), m_operator);
    form->addRow(Tr::tr("SoC version"), m_soc);
    form->addRow(QString(), m_usesModel);
    form->addRow(Tr::tr("Model"), m_modelPath);
    form->addRow(Tr::tr("Input nodes shape"), m_inputs);
    m_fields = widgetWith(form);
    setContent(makeColumn({m_fields}));
    resize(620, 380);

    const auto followCheckBox = [this, form] {
        for (QWidget *field : {static_cast<QWidget *>(m_modelPath), static_cast<QWidget *>(m_inputs)}) {
            field->setEnabled(m_usesModel->isChecked());
            form->labelForField(field)->setEnabled(m_usesModel->isChecked());
        }
        readModel();
    };
    connect(m_usesModel, &QCheckBox::toggled, this, followCheckBox);
    connect(m_modelPath, &QLineEdit::editingFinished, this, &CreateDialog::readModel);
    connect(m_operator, &QComboBox::currentIndexChanged, this, &CreateDialog::listSocs);
    followCheckBox();
    listOperators(sourcePath, op);
}

void CreateDialog::listOperators(const QString &sourcePath, const QString &op)
{
    int chosen = 0;
    for (int position = 0; position < std::ssize(m_operators); ++position) {
        const OperatorSource &source = m_operators[position];
        const auto first =
            std::ranges::find_if(m_operators,
                                 [&](const OperatorSource &other) { return isSameOperator(source, other); })
            - m_operators.begin();
        if (first == position) {
            const bool isAmbiguous = std::ranges::any_of(m_operators, [&](const OperatorSource &other) {
                return other.name == source.name && !isSameOperator(source, other);
            });
            m_operator->addItem(isAmbiguous ? Tr::tr("%1 (%2, in %3)", source.name, kindText(source.kind),
                                                     source.projectRoot.section(u'/', -1))
                                            : source.name,
                                position);
        }
        const bool isInPlace = source.path == sourcePath || (source.projectRoot == sourcePath && chosen == 0);
        if (op.isEmpty() ? isInPlace : source.name == op && (isInPlace || chosen == 0))
            chosen = m_operator->findData(static_cast<int>(first));
    }
    m_operator->setCurrentIndex(chosen);
}

void CreateDialog::listSocs()
{
    m_soc->clear();
    const auto add = [this](const QString &text, int position, const QString &soc) {
        m_soc->addItem(text, position);
        m_soc->setItemData(m_soc->count() - 1, soc, socRole);
    };
    const OperatorSource &chosen = m_operators.at(m_operator->currentData().toInt());
    for (int position = 0; position < std::ssize(m_operators); ++position) {
        const OperatorSource &source = m_operators[position];
        if (!isSameOperator(source, chosen))
            continue;
        add(source.soc.isEmpty() ? Tr::tr("The operator's default") : source.soc, position, {});
        if (source.path == m_preferredSource)
            m_soc->setCurrentIndex(m_soc->count() - 1);
        const std::optional<Soc> own = Soc::named(source.soc);
        for (const QString &name : source.kind == OperatorKind::AiCpu ? QStringList() : Soc::names()) {
            if (source.soc.isEmpty()
                || (own && own->family == Soc::named(name)->family
                    && name.compare(source.soc, Qt::CaseInsensitive) != 0))
                add(name, position, name);
        }
    }
}

void CreateDialog::readModel()
{
    const QString path = m_usesModel->isChecked() ? m_modelPath->text().trimmed() : QString();
    if (std::exchange(m_readModel, path) == path)
        return;
    m_job.cancel();
    showInputs({});
    if (path.isEmpty())
        return;
    showStatus(Tr::tr("Reading the model…"), Tone::Muted);
    okButton()->setEnabled(false);
    m_job.start(
        [path, interpreter = ToolSettings::load().chosenInterpreter()](const Cancellation &cancellation) {
            Task task{cancellation};
            return readModelInputs(absolutePath(path), interpreter, task);
        },
        [this](const std::vector<ModelInput> &inputs) { showInputs(inputs); },
        [this](const QString &message) {
            // So that it is read again once the cause has been put right.
            m_readModel.clear();
            fail(message);
        });
}

void CreateDialog::showInputs(const std::vector<ModelInput> &inputs)
{
    setWorking({});
    m_inputs->setRowCount(static_cast<int>(inputs.size()));
    for (int row = 0; const ModelInput &input : inputs) {
        for (int column = 0;
             const QString &text : {input.name, input.type, valueText(ValueKind::Shapes, input.shape)}) {
            auto *item = new QTableWidgetItem(text);
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column == ShapeColumn));
            item->setData(Qt::UserRole, text);
            m_inputs->setItem(row, column++, item);
        }
        if (std::ranges::any_of(input.shape, [](std::int64_t size) { return size < 0; }))
            showStatus(Tr::tr("The model leaves some sizes open. Put a size in place of each -1."), Tone::Warning);
        ++row;
    }
}

void CreateDialog::setWorking(const QString &what)
{
    m_fields->setEnabled(what.isEmpty());
    okButton()->setEnabled(what.isEmpty());
    showStatus(what, Tone::Muted);
}

void CreateDialog::fail(const QString &message)
{
    setWorking({});
    showStatus(message);
}

CreateOptions CreateDialog::options() const
{
    const ToolSettings tools = ToolSettings::load();
    CreateOptions chosen{m_operators.at(m_soc->currentData().toInt()), m_soc->currentData(socRole).toString()};
    chosen.interpreter = tools.chosenInterpreter();
    chosen.compiler = tools.chosenCompiler();
    if (!m_usesModel->isChecked())
        return chosen;
    if (m_readModel.isEmpty())
        throw Error(Tr::tr("Choose a model, or untick the box to go on without one."));
    chosen.modelPath = absolutePath(m_readModel);
    for (int row = 0; row < m_inputs->rowCount(); ++row) {
        const QString name = m_inputs->item(row, NameColumn)->text();
        if (const QTableWidgetItem *shape = m_inputs->item(row, ShapeColumn);
            shape->text() != shape->data(Qt::UserRole).toString())
            chosen.inputShapes[name] = parseInputShape(name, shape->text());
    }
    return chosen;
}

void CreateDialog::accept()
{
    m_inputs->setCurrentItem(nullptr);
    readModel();
    if (m_job.isBusy())
        return;
    const auto create = [](const CreateOptions &chosen, const Cancellation &cancellation) {
        QStringList remarks;
        Task task{cancellation};
        const CreatedCases created = createCases(chosen, task);
        for (const Finding &finding : task.findings)
            remarks << finding.message;
        return std::pair(created, remarks);
    };
    try {
        m_job.start(
            std::bind_front(create, options()),
            [this](const std::pair<CreatedCases, QStringList> &outcome) {
                std::tie(m_created, m_remarks) = outcome;
                FormDialog::accept();
            },
            [this](const QString &message) { fail(message); });
        setWorking(Tr::tr("Reading the operator's definition…"));
    } catch (const Error &error) {
        fail(error.message());
    }
}

void CreateDialog::reject()
{
    m_job.cancel();
    FormDialog::reject();
}

} // namespace oplab
