// Dumps that are a folder of tensor files, whose names say what they are.
#include "dump_readers.h"
#include "support/csv.h"
#include "support/files.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace oplab {
bool measureTensor(DumpPart &part, DumpValue &value, const Cancellation &cancellation)
{
    const std::optional<TensorFile> file = openTensor(part, value);
    if (!file)
        return false;
    part.setType(value, infoOf(file->type()).name);
    value.shape = part.pooled(shapeText(file->shape()).remove(QRegularExpression(R"([\[\] ])")));
    const TensorStatistics statistics = TensorStatistics::of(*file, cancellation);
    value.max = statistics.max;
    value.min = statistics.min;
    value.mean = statistics.mean;
    value.largestFinite = statistics.largestFinite;
    return true;
}

std::optional<TensorFileName> TensorFileName::parse(const QString &name)
{
    static const QRegularExpression ofKernel(
        R"(^([^.]+)\.(.+)\.(\d+\.\d+)\.(\d+)\.(input|output)\.(\d+)\.([^.]+?)(?:\.(?!npy$)([^.]+))?(?:\.npy)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ofNode(R"(^(.+?)\.(input|output|kwargs|parameters)\.([\w.]+)\.npy$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = ofKernel.match(name); match.hasMatch())
        return TensorFileName{match.captured(2),
                              match.captured(1),
                              match.captured(3),
                              match.captured(4).toULongLong(),
                              match.captured(5).toLower() == "output",
                              match.captured(5).toLower() + u'.' + match.captured(6),
                              match.captured(7),
                              match.captured(8)};
    if (const QRegularExpressionMatch match = ofNode.match(name); match.hasMatch())
        return TensorFileName{.node = match.captured(1),
                              .isOutput = match.captured(2).toLower() == "output",
                              .slot = match.captured(2).toLower() + u'.' + match.captured(3)};
    return std::nullopt;
}

std::map<QString, TensorFileName> tensorFilesIn(const QString &folder)
{
    std::map<QString, QString> longNames;
    if (const QString mapping = folder + "/mapping.csv"; QFileInfo(mapping).isFile()) {
        for (const CsvRow &row : splitCsv(readText(mapping)))
            longNames[row.cells.value(0)] = row.cells.value(1);
    }
    std::map<QString, TensorFileName> files;
    for (const QString &name : QDir(folder).entryList(QDir::Files, QDir::NoSort)) {
        if (const auto parsed = TensorFileName::parse(longNames.contains(name) ? longNames.at(name) : name))
            files.emplace(name, *parsed);
    }
    return files;
}

std::optional<TensorFile> openTensor(const DumpPart &part, const DumpValue &value)
{
    const QString path = part.dataFolder + u'/' + QFileInfo(textOf(value.text)).fileName();
    if (!value.isTensor() || value.text.empty() || value.text.ends_with(".pt") || !QFileInfo(path).isFile())
        return std::nullopt;
    if (std::optional<TensorFile> file = TensorFile::openNpy(path)) {
        // NumPy has no bfloat16, so the bits are saved under another type's name.
        if (value.type == DataType::BFloat16 && byteSize(file->type()) == byteSize(DataType::BFloat16))
            file->reinterpret(DataType::BFloat16);
        return file;
    }
    if (!value.type || path.endsWith(".npy", Qt::CaseInsensitive))
        return std::nullopt;
    return TensorFile::openRaw(path, *value.type);
}

void readTensorFiles(const QStringList &names, DumpPart &part, const Cancellation &cancellation)
{
    const std::map<QString, TensorFileName> known = tensorFilesIn(part.dataFolder);
    std::vector<std::pair<QString, TensorFileName>> files;
    for (const QString &name : names) {
        TensorFileName parsed =
            known.contains(name)
                ? known.at(name)
                : TensorFileName{.node = QFileInfo(name).completeBaseName(), .isOutput = true, .slot = "output.0"};
        if (parsed.time == 0)
            parsed.time = QFileInfo(part.dataFolder + u'/' + name).lastModified().toMSecsSinceEpoch();
        files.emplace_back(name, parsed);
    }
    std::ranges::sort(files, {}, [](const auto &file) {
        const TensorFileName &name = file.second;
        return std::tuple(name.time, name.node, name.isOutput, name.slot.size(), name.slot);
    });
    if (files.size() > 1 && files.front().second.task.isEmpty())
        part.problems << Tr::tr("%1 has no dump.json, so the order of its nodes is that of the files' times.",
                                part.folder);

    std::map<QString, std::size_t> positions;
    for (const auto &[name, parsed] : files) {
        DumpValue value{.slot = part.pooled(parsed.slot),
                        .shape = "",
                        .text = part.pooled(name),
                        .format = part.pooled(parsed.format),
                        .isOutput = parsed.isOutput};
        part.setType(value, parsed.typeName.toStdString());
        try {
            // Packed integers are saved raw, and have neither a type here nor a way to overflow.
            if (!value.typeName.starts_with("INT4") && !value.typeName.starts_with("int4")
                && !measureTensor(part, value, cancellation))
                throw Error(Tr::tr("%1 is not a .npy file.", part.dataFolder + u'/' + name));
        } catch (const Error &error) {
            part.problems << error.message();
            part.isDamaged = true;
        }
        addToNode(part, positions, parsed, value);
    }
}

void addToNode(DumpPart &part, std::map<QString, std::size_t> &positions, const TensorFileName &name,
               const DumpValue &value)
{
    const auto [entry, isNew] = positions.try_emplace(name.node + u'\n' + name.task, part.nodes.size());
    if (isNew || std::ranges::count(part.nodes[entry->second].values, value.slot, &DumpValue::slot) > 0) {
        entry->second = part.nodes.size();
        part.nodes.push_back({part.pooled(name.node), part.pooled(name.opType)});
    }
    part.nodes[entry->second].values.push_back(value);
}

} // namespace oplab
