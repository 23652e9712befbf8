#include "host_signature.h"

#include "cases/formats.h"
#include "create_error.h"
#include "declared_values.h"
#include "device/described_operator.h"
#include "device/operator_builder.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDir>

namespace oplab {
namespace {

/// A definition is often written before there is a kernel, or kept outside any project.
std::optional<QString> buildHostOf(const OperatorSource &source, const QString &compiler, Task &task)
{
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const QDir root(source.projectRoot);
    const bool isInHostFolder = source.path.startsWith(root.filePath("op_host/"));
    if (isInHostFolder && root.exists("op_kernel"))
        return OperatorBuilder(Project::open(source.projectRoot), compiler, environment)
            .buildHost(source.name, task);

    QStringList sources = {source.path};
    if (isInHostFolder) {
        for (const QFileInfo &file :
             QDir(folderOf(source.path)).entryInfoList({"*.cpp", "*.cc", "*.cxx"}, QDir::Files)) {
            if (!file.fileName().startsWith("aclnn") && operatorsIn(file.filePath()).empty())
                sources << file.filePath();
        }
    }
    return buildLooseHost(BuildCache(compiler, environment), sources, task);
}

std::vector<Signature::Tensor> tensorsOf(const std::vector<OperatorDefinition::Parameter> &parameters,
                                         const SourceLocation &location)
{
    std::vector<Signature::Tensor> tensors;
    for (const OperatorDefinition::Parameter &parameter : parameters) {
        Signature::Tensor tensor{
            parameter.name, parameter.isOptional, parameter.isList, {}, {}, parameter.anyOfTypes, location,
            location};
        for (const int code : parameter.types) {
            const std::optional<DataType> type = dataTypeWithCode(code);
            tensor.types << (type ? caseTypeName(infoOf(*type).codeName) : "ge::DataType(" + toText(code) + u')');
        }
        for (const int code : parameter.formats)
            tensor.formats << (code >= 0 && code < formatCode("UNDEFINED") ? formatNames()[code]
                                                                           : "ge::Format(" + toText(code) + u')');
        tensors.push_back(tensor);
    }
    return tensors;
}

Signature::Attribute attributeOf(const OperatorDefinition::Attribute &declared)
{
    // An OpDef holds its type's zero where no default is given, and that is no value for a required attribute.
    const Json &value = declared.defaultValue;
    const bool isZero = value == Json(value.type()) || value.empty();
    return {declared.name, declared.type, declared.isRequired,
            declared.isRequired && isZero ? Json() : attributeValue(value, declared.type)};
}

} // namespace

HostSignature readHostSignature(const OperatorSource &source, const std::optional<Soc> &soc,
                                const QString &compiler, Task &task)
{
    task.enter(Stage::Building);
    SimHost host(QProcessEnvironment::systemEnvironment());
    const std::optional<DescribedOperator> described =
        describeOperator(host, buildHostOf(source, compiler, task), source.name, soc, task);
    if (!described)
        throw CreateError::takeFrom(task.findings);

    const SourceLocation location{source.path};
    if (!described->suitsSoc())
        task.warn({},
                  Tr::tr("The cases are for %1, and the AddConfig calls of %2 name only %3.", described->soc.name,
                         source.name, described->declaredSocs.join(", ")),
                  location);
    const OperatorDefinition &definition = described->definition;
    Signature signature{
        source.name, location, tensorsOf(definition.inputs, location), tensorsOf(definition.outputs, location), {}};
    for (const OperatorDefinition::Attribute &attribute : definition.attributes) {
        if (attribute.type.isEmpty())
            throw CreateError(Tr::tr("The attribute %1 needs a type, such as .Int().", attribute.name), location);
        signature.attributes.push_back(attributeOf(attribute));
    }
    return {signature, described->soc, defaultSoc(described->declaredSocs)};
}

} // namespace oplab
