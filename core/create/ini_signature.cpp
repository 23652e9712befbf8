#include "ini_signature.h"

#include "create_error.h"
#include "declared_values.h"
#include "project/operator_info_file.h"
#include "proto_signature.h"
#include "support/spelling.h"
#include "support/tr.h"

#include <QRegularExpression>

namespace oplab {
namespace {

using Entry = OperatorInfoFile::Entry;

class SectionReader
{
public:
    SectionReader(const QString &path, const OperatorInfoFile::Section &section, Task &task)
        : m_path(path), m_section(section), m_task(task)
    {}

    Signature read() const
    {
        if (!m_section.strayLines.empty())
            throw CreateError(Tr::tr("This line is not of the form group.key=value, as in input0.name=x."),
                              {m_path, m_section.strayLines.front()});
        warnAboutKeys();
        Signature signature{
            m_section.name, {m_path, m_section.line}, tensors("input"), tensors("output"), attributes()};
        checkListLengths(signature);
        return signature;
    }

private:
    SourceLocation locate(const Entry *entry) const
    {
        return {m_path, entry != nullptr ? entry->line : m_section.line};
    }

    static QString valueOf(const Entry *entry)
    {
        static const QRegularExpression quoted(R"(^(["'])([^"']*)\1$)");
        return entry != nullptr ? QString(entry->value).replace(quoted, "\\2") : QString();
    }

    /// There are many keys that cases do not need, so only a near miss of one that they do is worth a word.
    void warnAboutKeys() const
    {
        static const QRegularExpression readGroup(R"(^((in|out)put\d+$|attr_))",
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QStringList keys = {"name",      "dtype",        "type",  "format",
                                         "paramtype", "defaultvalue", "value", "shape"};
        for (const Entry &entry : m_section.entries) {
            if (!entry.group.contains(readGroup))
                continue;
            if (const Entry *last = m_section.find(entry.group, entry.key); last->value != entry.value)
                m_task.warn({},
                            Tr::tr("Line %1 sets %2.%3 again, so this value is not used.", last->line, entry.group,
                                   entry.key),
                            locate(&entry));
            if (!keys.contains(entry.key) && !closestSpelling(entry.key, keys).isEmpty())
                m_task.warn({},
                            Tr::tr("The key \"%1\" is unknown and has no effect.", entry.key)
                                + didYouMean(entry.key, keys),
                            locate(&entry));
        }
    }

    /// Empty if the group does not say.
    QString parameterKind(const QString &group) const
    {
        static const QStringList kinds = {"required", "optional", "dynamic"};
        const Entry *entry = m_section.find(group, "paramType");
        QString kind = valueOf(entry).toLower();
        if (!kind.isEmpty() && !kinds.contains(kind))
            throw CreateError(
                Tr::tr("%1 takes one of %2, not \"%3\".", "paramType", kinds.join(", "), entry->value),
                locate(entry));
        return kind;
    }

    QStringList listIn(const Entry *entry) const
    {
        QStringList items = splitList(valueOf(entry));
        if (items.contains(QString()))
            throw CreateError(Tr::tr("This list has an empty entry."), locate(entry));
        return items;
    }

    Signature::Tensor tensor(const QString &group) const
    {
        const QString kind = parameterKind(group);
        const Entry *types = m_section.find(group, "dtype");
        types = types != nullptr ? types : m_section.find(group, "type");
        const Entry *formats = m_section.find(group, "format");
        Signature::Tensor read{.name = valueOf(m_section.find(group, "name")),
                               .isOptional = kind == "optional",
                               .isList = kind == "dynamic",
                               .typesLocation = locate(types),
                               .formatsLocation = locate(formats)};
        for (const QString &type : listIn(types))
            read.types << caseTypeName(type);
        for (const QString &format : listIn(formats))
            read.formats << format.toUpper().remove("FORMAT_");
        return read;
    }

    /// In the order of their numbers.
    std::vector<Signature::Tensor> tensors(const QString &role) const
    {
        const QRegularExpression numbered(u'^' + role + R"((\d+)$)", QRegularExpression::CaseInsensitiveOption);
        std::map<int, const Entry *> firstEntries;
        for (const Entry &entry : m_section.entries) {
            if (const QRegularExpressionMatch match = numbered.match(entry.group); match.hasMatch())
                firstEntries.emplace(match.captured(1).toInt(), &entry);
        }
        std::vector<Signature::Tensor> read;
        for (const auto &[number, entry] : firstEntries) {
            if (number > 0 && !firstEntries.contains(number - 1))
                m_task.warn({}, Tr::tr("There is %1, but no %2.", entry->group, role + toText(number - 1)),
                            locate(entry));
            const Signature::Tensor next = tensor(entry->group);
            if (!next.name.isEmpty() && std::ranges::count(read, next.name, &Signature::Tensor::name) > 0)
                throw CreateError(Tr::tr("The name \"%1\" is used twice in \"%2\".", next.name, role),
                                  locate(m_section.find(entry->group, "name")));
            read.push_back(next);
        }
        return read;
    }

    std::optional<Signature::Attribute> attribute(const QString &name, const Entry *mention) const
    {
        const QString group = "attr_" + name;
        const Entry *type = m_section.find(group, "type");
        if (type == nullptr)
            throw CreateError(Tr::tr("The attribute %1 needs a line %2.type.", name, group), locate(mention));
        Signature::Attribute read{name, caseAttributeType(valueOf(type)), parameterKind(group) != "optional", {}};
        if (read.type.isEmpty()) {
            m_task.warn({},
                        Tr::tr("Case files have no attribute type \"%1\", so %2 is left out.", type->value, name),
                        locate(type));
            return std::nullopt;
        }
        const Entry *given = m_section.find(group, "defaultValue");
        if (given != nullptr && (!given->value.isEmpty() || read.type == "string")) {
            read.defaultValue =
                parseAttributeValue(read.type == "list_string" ? given->value : valueOf(given), read.type);
            if (read.defaultValue.is_null())
                m_task.warn({},
                            Tr::tr("The default of %1 is not used, because %2 is not of the type %3.", name,
                                   given->value, read.type),
                            locate(given));
        }
        return read;
    }

    /// Those of attr.list in its order, then any others.
    std::vector<Signature::Attribute> attributes() const
    {
        const Entry *list = m_section.find("attr", "list");
        QStringList names = listIn(list);
        names.removeDuplicates();
        std::vector<const Entry *> mentions(names.size(), list);
        for (const Entry &entry : m_section.entries) {
            const QString name = entry.group.section(u'_', 1);
            if (entry.group.startsWith("attr_", Qt::CaseInsensitive)
                && !names.contains(name, Qt::CaseInsensitive)) {
                names << name;
                mentions.push_back(&entry);
            }
        }
        std::vector<Signature::Attribute> read;
        for (qsizetype index = 0; index < names.size(); ++index) {
            if (const std::optional<Signature::Attribute> next = attribute(names[index], mentions[index]))
                read.push_back(*next);
        }
        return read;
    }

    /// An AI CPU operator lists each tensor's types by themselves, so there the lengths may differ.
    void checkListLengths(Signature &signature) const
    {
        const bool isAiCpu = m_section.isAiCpu();
        qsizetype longest = 0;
        for (const Signature::Tensor &each : signature.tensors())
            longest = std::max({longest, each.types.size(), each.formats.size()});
        const auto check = [&](const QStringList &list, const SourceLocation &location) {
            if (list.size() > 1 && list.size() != longest)
                throw CreateError(Tr::tr("This list has %1 entries, and another has %2. Entry i of every dtype and "
                                         "format list makes one combination, so they need as many.",
                                         list.size(), longest),
                                  location);
        };
        for (auto *side : {&signature.inputs, &signature.outputs}) {
            for (Signature::Tensor &each : *side) {
                if (isAiCpu) {
                    each.anyOfTypes = each.types.size() != longest;
                } else {
                    check(each.types, each.typesLocation);
                    check(each.formats, each.formatsLocation);
                }
            }
        }
    }

    const QString &m_path;
    const OperatorInfoFile::Section &m_section;
    Task &m_task;
};

void addFromPrototype(const OperatorSource &source, Signature &signature, Task &task)
{
    const bool hasTypes = std::ranges::any_of(
        signature.tensors(), [](const Signature::Tensor &tensor) { return !tensor.types.isEmpty(); });
    if (hasTypes && !signature.attributes.empty())
        return;
    const std::optional<Signature> prototype = readProtoSignature(source, task);
    if (prototype && signature.attributes.empty())
        signature.attributes = prototype->attributes;
    if (prototype && !hasTypes) {
        signature.inputs = prototype->inputs;
        signature.outputs = prototype->outputs;
    }
}

} // namespace

Signature readIniSignature(const OperatorSource &source, Task &task)
{
    const OperatorInfoFile file = OperatorInfoFile::load(source.path);
    const OperatorInfoFile::Section *found = nullptr;
    for (const OperatorInfoFile::Section &section : file.sections) {
        if (section.name != source.name)
            continue;
        if (found != nullptr)
            throw CreateError(Tr::tr("[%1] is also on line %2. Keep one of the two.", source.name, found->line),
                              {source.path, section.line});
        found = &section;
    }
    if (found == nullptr)
        throw CreateError(Tr::tr("There is no section [%1] here.", source.name), {source.path});
    Signature signature = SectionReader(source.path, *found, task).read();
    if (found->isAiCpu())
        addFromPrototype(source, signature, task);
    return signature;
}

} // namespace oplab
