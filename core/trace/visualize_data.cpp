#include "visualize_data.h"

#include "json_stream.h"
#include "support/files.h"
#include "trace_reader.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

enum BlockType : std::uint8_t { SourceBlock = 1, TimelineBlock = 2, LastKnownBlock = 15 };

QString titleOf(int type)
{
    const std::map<int, QString> titles = {
        {3, Tr::tr("Source lines")}, {4, Tr::tr("Instructions")},   {5, Tr::tr("Kernel")},
        {6, Tr::tr("Compute load")}, {7, Tr::tr("Compute counts")}, {8, Tr::tr("Memory map")},
        {9, Tr::tr("Memory")},       {12, Tr::tr("Load per core")}, {13, Tr::tr("Roofline")},
        {14, Tr::tr("Cache lines")}, {15, Tr::tr("Stall reasons")}};
    return titles.contains(type) ? titles.at(type) : Tr::tr("Block %1", type);
}

/// Turns a block's nested JSON into tables: one for each list of objects, with the values that identify its parents
/// in front.
class Flattener
{
public:
    using Cells = std::vector<std::pair<QString, QString>>;

    explicit Flattener(std::vector<MetricTable> &tables) : m_tables(tables) {}

    void addObject(const Json &object, const QString &title, const Cells &inherited)
    {
        Cells cells = inherited;
        Cells passedOn = inherited;
        for (const auto &[key, value] : object.items()) {
            static const QRegularExpression identifying("(_id|_no|Source)$");
            const QString name = QString::fromStdString(key);
            if (name == "advice" || holdsRows(value) || isVendorTable(value))
                continue;
            addCells(cells, name, value);
            if (name.contains(identifying) && name != "device_id" && value.is_primitive())
                addCells(passedOn, name, value);
        }
        if (cells.size() > passedOn.size())
            addRow(title, cells);

        for (const auto &[key, value] : object.items()) {
            const QString inner = title + ": " + QString::fromStdString(key);
            if (key == "advice")
                addAdvice(value, passedOn);
            else if (isVendorTable(value))
                addVendorTable(value, inner, passedOn);
            for (const Json &item : holdsRows(value) ? value : Json()) {
                if (isVendorTable(item))
                    addVendorTable(item, title.section(u':', 0, 0) + ": " + textIn(item, "table_name"), passedOn);
                else if (item.is_object())
                    addObject(item, cells.size() > passedOn.size() ? inner : title, passedOn);
            }
        }
    }

private:
    static bool holdsRows(const Json &value)
    {
        return value.is_array() && !value.empty() && value.front().is_object();
    }
    static bool isVendorTable(const Json &value)
    {
        return value.contains("row") && (value.contains("head_name") || value.contains("header_name"));
    }

    static QString cellText(const Json &value)
    {
        if (value.is_number_float())
            return QString::number(value.get<double>(), 'g', 8);
        return value.is_string() ? value.get<QString>() : toText(value.dump());
    }

    static void addCells(Cells &cells, const QString &name, const Json &value)
    {
        if (!value.is_object())
            return void(cells.emplace_back(name, cellText(value)));
        for (const auto &[key, member] : value.items())
            addCells(cells, name + u' ' + QString::fromStdString(key), member);
    }

    void addAdvice(const Json &advice, const Cells &inherited)
    {
        for (const Json &item : advice) {
            for (const QString &line : cellText(item).split(u'\n', Qt::SkipEmptyParts))
                addRow(Tr::tr("The vendor's advice"),
                       {{"block_id", inherited.empty() ? QString() : inherited.front().second},
                        {"advice", line.trimmed()}});
        }
    }

    void addVendorTable(const Json &table, const QString &title, const Cells &inherited)
    {
        const Json &heading = memberOf(table, table.contains("head_name") ? "head_name" : "header_name");
        for (const Json &row : memberOf(table, "row")) {
            std::vector<Json> values(memberOf(row, "value").begin(), memberOf(row, "value").end());
            if (row.contains("name"))
                values.insert(values.begin(), row.at("name"));
            Cells cells = inherited;
            for (std::size_t index = 0; heading.is_array() && index < std::min(values.size(), heading.size());
                 ++index)
                cells.emplace_back(heading[index] == "" ? "name" : cellText(heading[index]),
                                   cellText(values[index]));
            addRow(title, cells);
        }
    }

    void addRow(const QString &title, const Cells &cells)
    {
        const auto known = std::ranges::find(m_tables, title, &MetricTable::title);
        MetricTable &table = known != m_tables.end() ? *known : m_tables.emplace_back(MetricTable{title});
        table.rows.emplace_back(table.columns.size());
        for (const auto &[name, text] : cells) {
            if (!table.columns.contains(name)) {
                table.columns << name;
                for (QStringList &row : table.rows)
                    row << QString();
            }
            table.rows.back()[table.columns.indexOf(name)] = text;
        }
    }

    std::vector<MetricTable> &m_tables;
};

QString textOf(std::span<const char> bytes)
{
    return QString::fromUtf8(bytes.data(), std::ranges::find(bytes, '\0') - bytes.begin());
}

} // namespace

VisualizeData VisualizeData::read(const QString &path)
{
    constexpr std::uint64_t headerBytes = 12;
    constexpr std::uint64_t pathBytes = 4096;
    constexpr int mostPadding = 3;
    JsonStream file(wholeFile(path));
    VisualizeData data;
    const auto note = [&](const QString &problem, std::uint64_t place) {
        data.problems << Tr::tr("%1 (%2, from byte %3).", problem, QFileInfo(path).fileName(), place);
    };
    if (file.size() == 0)
        throw Error(Tr::tr("%1 is empty.", path));
    for (std::uint64_t place = 0; place < file.size();) {
        const std::span<const char> header = file.read(place, headerBytes);
        const bool isWhole = header.size() == headerBytes;
        const std::uint64_t size = isWhole ? qFromLittleEndian<quint64>(header.data()) : 0;
        const int type = isWhole ? static_cast<std::uint8_t>(header[8]) : 0;
        const int padding = isWhole ? static_cast<std::uint8_t>(header[9]) : 0;
        if (type == 0 || padding > mostPadding || std::cmp_less(size, padding) || size > traceLimitBytes) {
            if (place == 0)
                throw Error(Tr::tr("%1 is not a visualize_data.bin: it does not start with a block.", path));
            note(Tr::tr("The rest of the file is not made of blocks, and is left out"), place);
            break;
        }
        const std::uint64_t start =
            std::min(place + headerBytes + (type == SourceBlock ? pathBytes : 0), file.size());
        const std::uint64_t present = std::min(size - padding, file.size() - start);
        if (present < size - padding)
            note(Tr::tr("The file is cut off inside a block"), place);

        if (type == TimelineBlock && present > 0 && !data.timeline) {
            data.timeline = TracePart{path, start, present};
        } else if (type == SourceBlock && std::cmp_less(present, textFileLimitBytes)) {
            const QString name = textOf(file.read(place + headerBytes, pathBytes));
            data.sources[name] = textOf(file.read(start, present));
        } else if (const Json block = type <= LastKnownBlock && type > TimelineBlock
                                          ? file.valueAt(file.skipBlanks(start))
                                          : Json();
                   block.is_object()) {
            Flattener(data.tables).addObject(block, titleOf(type), {});
        } else if (present == size - padding) {
            note(Tr::tr("A block of type %1 could not be read, and is left out", type), place);
        }
        place = start + size;
    }
    return data;
}

} // namespace oplab
