#include "case_file.h"

#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>

#include <set>

namespace oplab {
namespace {

bool isConverterFlag(const Json &object)
{
    const Json flag = object.is_object() ? object.value("compile_flag", Json()) : Json();
    return !flag.empty() && flag != 0 && flag != false && flag != "";
}

bool checkExists(const FileReference &file, std::vector<Finding> &problems)
{
    const bool exists = QFileInfo(file.path).isFile();
    if (!exists)
        problems.push_back({{}, Severity::Error, Tr::tr("The file %1 does not exist.", file.path), file.location});
    return exists;
}

void checkSize(const TensorChoices &tensor, std::vector<Finding> &problems)
{
    std::uint32_t widest = 1;
    for (const QString &name : tensor.types) {
        if (const std::optional<DataType> type = dataTypeNamed(name))
            widest = std::max(widest, byteSize(*type));
    }
    for (const TensorChoices::ShapeChoice &shape : tensor.shapes) {
        if (elementCount(shape.concrete) > tensorLimitBytes / widest)
            problems.push_back({{},
                                Severity::Error,
                                Tr::tr("The shape %1 is past the limit of %2 GiB for one tensor.",
                                       shapeText(shape.concrete), tensorLimitBytes >> 30),
                                tensor.common.location});
    }
}

/// New case files start like this, and a pass on one element says little.
void checkNotScalarsOnly(const Case &checked, std::vector<Finding> &problems)
{
    if (checked.fuzz || checked.outputs.empty())
        return;
    const SubCase last = checked.subCase(checked.subCaseCount() - 1);
    const auto isScalar = [](const TensorDescription &tensor) { return tensor.declaredShape.empty(); };
    for (const SubCase &subCase : {checked.subCase(0), last}) {
        if (!std::ranges::all_of(subCase.inputs, isScalar) || !std::ranges::all_of(subCase.outputs, isScalar))
            return;
    }
    problems.push_back({{},
                        Severity::Warning,
                        Tr::tr("Every tensor has the shape [], so this case tests a single element."),
                        last.outputs.front().location});
}

} // namespace

CaseFile CaseFile::load(const QString &path)
{
    return {absolutePath(path), readText(path)};
}

CaseFile::CaseFile(const QString &path, const QString &text)
    : m_document(path, text), m_problems(m_document.syntaxProblems())
{
    try {
        if (!hasErrors(m_problems))
            readCases();
    } catch (const InvalidField &) {
        m_cases.clear();
    }
    sortByLine(m_problems);
}

void CaseFile::readCases()
{
    const Field root(m_document.root(), "", m_document, m_problems);
    if (!root.json().is_array())
        root.fail(Tr::tr("A case file is a list of cases, in square brackets."));
    if (root.json().size() > caseLimit)
        root.fail(Tr::tr("A case file may hold up to %1 cases.", caseLimit));

    std::set<QString> caseNames;
    std::set<QString> subCaseNames;
    std::size_t index = 0;
    for (const Field &field : root.items()) {
        try {
            if (!isConverterFlag(field.json())) {
                Case read = readCase(field, index);
                if (!caseNames.insert(read.settings->name).second)
                    field["case_name"].fail(Tr::tr("The case name \"%1\" is used twice.", read.settings->name));
                if (subCaseNames.size() + read.subCaseCount() > subCaseLimit)
                    field["case_name"].fail(
                        Tr::tr("This case takes the file past the limit of %1 sub-cases.", subCaseLimit));
                for (std::size_t position = 0; position < read.subCaseCount(); ++position) {
                    if (!subCaseNames.insert(read.subCaseName(position)).second)
                        field["case_name"].fail(Tr::tr("Two cases both give a sub-case named %1. Rename one.",
                                                       read.subCaseName(position)));
                }
                m_cases.push_back(std::move(read));
            }
        } catch (const InvalidField &) { // The problem is recorded.
        }
        ++index;
    }
    if (m_cases.empty() && !hasErrors(m_problems))
        root.fail(Tr::tr("The file holds no case."));
}

std::vector<Finding> checkRunnable(const Case &checked)
{
    std::vector<Finding> problems;
    if (const auto &reference = checked.settings->reference)
        checkExists(reference->script, problems);
    if (checked.fuzz)
        checkExists(checked.fuzz->function.script, problems);
    for (const auto *tensors : {&checked.inputs, &checked.outputs}) {
        for (const TensorChoices &tensor : *tensors)
            checkSize(tensor, problems);
    }
    for (const TensorChoices &input : checked.inputs) {
        const TensorDescription tensor = input.row(0, checked.settings->mode);
        // A fuzz case's shapes are not known yet; each one drawn is checked in its turn.
        if (!tensor.valueFile || !tensor.type || !checkExists(*tensor.valueFile, problems) || checked.fuzz)
            continue;
        if (const qint64 size = QFileInfo(tensor.valueFile->path).size();
            std::cmp_not_equal(size, tensor.bytes())) {
            problems.push_back({{},
                                Severity::Error,
                                Tr::tr("%1 has %2 bytes, and %3 of shape %4 needs %5.", tensor.valueFile->path,
                                       size, tensor.typeName, shapeText(tensor.shape), tensor.bytes()),
                                tensor.valueFile->location});
        }
    }
    checkNotScalarsOnly(checked, problems);
    return problems;
}

} // namespace oplab
