#pragma once

#include "common/form_dialog.h"
#include "common/latest_job.h"
#include "create/create_cases.h"
#include "project/operator_sources.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>

namespace oplab {

/// Writes a new case file for an operator when the user presses OK.
class CreateDialog : public FormDialog
{
public:
    /// It starts with the operator that `sourcePath` declares or that is named `op`, if there is one.
    CreateDialog(QWidget *parent, std::vector<OperatorSource> operators, const QString &sourcePath,
                 const QString &op);

    /// Once it has been accepted.
    const CreatedCases &created() const { return m_created; }
    /// What the user should know about the new file.
    const QStringList &remarks() const { return m_remarks; }

    void accept() override;
    void reject() override;

private:
    void listOperators(const QString &sourcePath, const QString &op);
    void listSocs();
    void readModel();
    void showInputs(const std::vector<ModelInput> &inputs);
    void setWorking(const QString &what);
    void fail(const QString &message);
    /// Throws Error.
    CreateOptions options() const;

    std::vector<OperatorSource> m_operators;
    QWidget *m_fields;
    QComboBox *m_operator;
    QComboBox *m_soc;
    QCheckBox *m_usesModel;
    QLineEdit *m_modelPath;
    QTableWidget *m_inputs;
    /// The model whose inputs are in the table, or are being read.
    QString m_readModel;
    QString m_preferredSource;
    LatestJob m_job;
    CreatedCases m_created;
    QStringList m_remarks;
};

} // namespace oplab
