#include "read_attribute.h"

#include "support/tr.h"

#include <cmath>

namespace oplab {
namespace {

Json readValue(const Field &field, const QString &type)
{
    if (type.startsWith("list_")) {
        Json list = Json::array();
        for (const Field &item : field.items())
            list.push_back(readValue(item, type.mid(type.indexOf(u'_') + 1)));
        return list;
    }
    if (type == "int")
        return field.integer();
    if (type == "bool")
        return field.boolean();
    if (type == "float")
        return std::isfinite(field.number()) ? Json(field.number()) : Json(QString::number(field.number()));
    if (type == "data_type")
        return dataTypeNames()[field.oneOf(dataTypeNames(), Tr::tr("type"))];
    field.text();
    // Blanks may matter to the operator, so they stay.
    return field.json();
}

} // namespace

const QStringList &attributeTypeNames()
{
    static const QStringList names = {"int",      "float",      "bool",      "string",      "data_type",
                                      "list_int", "list_float", "list_bool", "list_string", "list_list_int"};
    return names;
}

Attribute readAttribute(const Field &attribute)
{
    const QStringList &types = attributeTypeNames();
    attribute.checkKeys({"name", "type", "value"}, {"param_type", "user_value"});
    const QString name = attribute.required("name").text();
    const QString type = types[attribute.required("type").oneOf(types, Tr::tr("attribute type"))];
    const Field value = attribute.required("value");
    return {name, type, value.isFuzz() ? value.json() : readValue(value, type), attribute.location()};
}

} // namespace oplab
