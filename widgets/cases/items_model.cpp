#include "cases/items_model.h"

#include "common/controls.h"
#include "common/theme.h"
#include "edit/case_analysis.h"
#include "edit/new_items.h"
#include "support/tr.h"

#include <algorithm>

namespace oplab {

namespace {

std::vector<ItemsModel::Column> columnsOf(ItemsModel::List list)
{
    const ItemsModel::Column name{"name", Tr::tr("Name"), ValueKind::Text};
    if (list == ItemsModel::List::Attributes)
        return {name,
                {"type", Tr::tr("Type"), ValueKind::AttributeType},
                {"value", Tr::tr("Value"), ValueKind::AttributeValue}};
    std::vector<ItemsModel::Column> columns = {name,
                                               {"type", Tr::tr("Type"), ValueKind::Types},
                                               {"format", Tr::tr("Format"), ValueKind::Formats},
                                               {"shape", Tr::tr("Shape"), ValueKind::Shapes},
                                               {"typical_shape", Tr::tr("Typical shape"), ValueKind::Shapes, true},
                                               {"shape_range", Tr::tr("Shape range"), ValueKind::Ranges, true},
                                               {"ori_format", Tr::tr("Original format"), ValueKind::Formats, true},
                                               {"ori_shape", Tr::tr("Original shape"), ValueKind::Shapes, true}};
    if (list == ItemsModel::List::Inputs)
        columns.insert(columns.end(),
                       {{"value_range", Tr::tr("Range"), ValueKind::Ranges, false, Tr::tr("default")},
                        {"data_distribute", Tr::tr("Distribution"), ValueKind::Distributions, false, "uniform"},
                        {"value", Tr::tr("Value"), ValueKind::Data, false, Tr::tr("random")},
                        {"is_const", Tr::tr("Const")}});
    return columns;
}

QStringList titlesOf(ItemsModel::List list)
{
    QStringList titles;
    for (const ItemsModel::Column &column : columnsOf(list))
        titles << column.title;
    return titles;
}

bool fitsIn(const Json &value, int &room)
{
    return --room >= 0 && (!value.is_structured() || std::all_of(value.begin(), value.end(), [&](const Json &part) {
        return fitsIn(part, room);
    }));
}

/// Longer lists are slow to show on one line, and nobody can edit them there.
bool fitsInCell(const Json &value)
{
    int room = 1000;
    return fitsIn(value, room);
}

} // namespace

ItemsModel::ItemsModel(CaseDraft &draft, List list, QObject *parent)
    : FlatModel(titlesOf(list), parent), m_draft(draft), m_list(list), m_columns(columnsOf(list))
{
    connect(&draft, &CaseDraft::changed, this, [this] { announce(); });
    announce();
}

const char *ItemsModel::keyOf(List list)
{
    return list == List::Inputs ? "input_desc" : list == List::Outputs ? "output_desc" : "attr";
}

const Json &ItemsModel::items() const
{
    static const Json none = Json::array();
    const Json &list = memberOf(m_draft.current(), keyOf(m_list));
    return list.is_array() ? list : none;
}

bool ItemsModel::isUsed(int column) const
{
    return std::any_of(items().begin(), items().end(), [&](const Json &item) {
        const Json &shape = memberOf(item, "shape");
        const bool needsTypicalShape = m_columns[column].key == std::string_view("typical_shape")
                                       && fitsInCell(shape) && shape.dump().find('-') != std::string::npos;
        return needsTypicalShape || !memberOf(item, m_columns[column].key).empty();
    });
}

const Finding *ItemsModel::problemAt(int row, int column) const
{
    const CaseAnalysis::Entry *entry = m_draft.entryAt(m_draft.currentIndex());
    if (!entry)
        return nullptr;
    const std::string path = (pathOf(row) / m_columns[column].key).to_string() + '/';
    const auto found = std::ranges::find_if(entry->problems, [&](const Finding &problem) {
        return (problem.location.valuePath + '/').starts_with(path);
    });
    return found != entry->problems.end() ? &*found : nullptr;
}

QVariant ItemsModel::cell(std::size_t row, int index, int role) const
{
    const Column &column = m_columns[index];
    const Json &value = memberOf(items()[row], column.key);
    const auto problem = [&] { return problemAt(static_cast<int>(row), index); };
    switch (role) {
    case Qt::CheckStateRole:
        return column.kind ? QVariant() : QVariant(value == true || value == "true" ? Qt::Checked : Qt::Unchecked);
    case Qt::DisplayRole:
    case Qt::EditRole:
        if (!column.kind)
            return {};
        if (!fitsInCell(value))
            return Tr::tr("A long list; see Text");
        return value.is_null() && role == Qt::DisplayRole ? column.unsetText : valueText(*column.kind, value);
    case Qt::ForegroundRole: return value.is_null() || !fitsInCell(value) ? colorOf(Tone::Muted) : QVariant();
    case Qt::BackgroundRole: return problem() ? washOf(toneOf(problem()->severity)) : QVariant();
    case Qt::ToolTipRole:
        return plainTip(problem() ? problem()->message : cell(row, index, Qt::EditRole).toString());
    default: return {};
    }
}

Qt::ItemFlags ItemsModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags plain = FlatModel::flags(index);
    if (!index.isValid() || index.row() >= static_cast<int>(itemCount()))
        return plain;
    const Column &column = m_columns[index.column()];
    if (!column.kind)
        return plain | Qt::ItemIsUserCheckable;
    return fitsInCell(memberOf(items()[index.row()], column.key)) ? plain | Qt::ItemIsEditable : plain;
}

bool ItemsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!flags(index).testFlag(role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable))
        return false;
    return m_draft.edit([&](JsonEditor &editor) {
        const Column &column = m_columns[index.column()];
        if (column.kind)
            write(editor, index.row(), column, value.toString());
        else
            editor.set(pathOf(index.row()) / column.key, value.toInt() == Qt::Checked ? Json(true) : Json());
    });
}

void ItemsModel::write(JsonEditor &editor, int row, const Column &column, const QString &text) const
{
    const Json &item = items().at(row);
    const Json value = parseValue(column.kind.value(), text, memberOf(item, column.key), textIn(item, "type"));
    editor.set(pathOf(row) / column.key, value);
    if (const Json &held = memberOf(items().at(row), "value");
        column.kind == ValueKind::AttributeType && value.is_string())
        editor.set(pathOf(row) / "value", valueForAttributeType(value, held));
}

void ItemsModel::addItem()
{
    const QString stem = m_list == List::Inputs ? "x" : m_list == List::Outputs ? "y" : "attr";
    Json item = {{"name", unusedName(stem, items(), "name")}};
    item.update(m_list == List::Attributes ? Json{{"type", "int"}, {"value", 0}}
                                           : tensorLike(m_draft.current(), m_list == List::Inputs));
    m_draft.edit([&](JsonEditor &editor) { editor.append(m_draft.currentPath() / keyOf(m_list), item); });
}

void ItemsModel::removeItem(int row)
{
    m_draft.edit([&](JsonEditor &editor) { editor.remove(pathOf(row)); });
}

void ItemsModel::swapWithNext(int row)
{
    m_draft.edit([&](JsonEditor &editor) { editor.swapWithNext(pathOf(row)); });
}

} // namespace oplab
