#include "new_items.h"

#include <QRegularExpression>
#include <QSet>

namespace oplab {
namespace {

Json plainTensor()
{
    return {{"format", "ND"}, {"type", "float16"}, {"shape", Json::array({32})}};
}

void copyMembers(const Json &from, Json &to, std::initializer_list<const char *> keys)
{
    for (const char *key : keys) {
        if (const Json &value = memberOf(from, key); !value.is_null() && value != "fuzz")
            to[key] = value;
    }
}

Json smallTensors(const Json &tensors, const char *nameIfNone)
{
    Json small = Json::array();
    for (const Json &tensor : tensors.is_array() ? tensors : Json::array({{{"name", nameIfNone}}})) {
        Json &made = small.emplace_back(Json::object());
        copyMembers(tensor, made, {"name"});
        made.update(plainTensor());
        copyMembers(tensor, made, {"format", "type"});
        for (const char *key : {"format", "type"}) {
            if (made[key].is_array() && !made[key].empty())
                made[key] = Json(made[key].front());
        }
    }
    return small;
}

} // namespace

QString unusedName(const QString &wanted, const Json &list, const char *key)
{
    QSet<QString> taken;
    for (const Json &item : list)
        taken << textIn(item, key).trimmed();
    const QString digits = QRegularExpression(R"(\d{1,9}$)").match(wanted).captured();
    const QString stem = digits.isEmpty() ? wanted + u'_' : wanted.chopped(digits.size());
    QString name = wanted;
    for (int number = digits.isEmpty() ? 2 : digits.toInt() + 1; taken.contains(name); ++number)
        name = stem + QString::number(number).rightJustified(digits.size(), u'0');
    return name;
}

Json tensorLike(const Json &caseObject, bool isInput)
{
    Json tensor = plainTensor();
    for (const char *key : {"output_desc", "input_desc"}) {
        const Json &tensors = memberOf(caseObject, key);
        if (!tensors.is_array() || tensors.empty())
            continue;
        copyMembers(tensors.front(), tensor, {"format", "type", "shape"});
        if (isInput)
            copyMembers(tensors.front(), tensor, {"value_range", "data_distribute"});
    }
    return tensor;
}

Json caseLike(const Json &model, const Json &cases)
{
    const QString op = textIn(model, "op").trimmed();
    Json made = {{"case_name", unusedName("Test_" + (op.isEmpty() ? op : op + u'_') + "001", cases, "case_name")},
                 {"op", op}};
    copyMembers(model, made, {"calc_expect_func_file", "error_threshold"});
    made["input_desc"] = smallTensors(memberOf(model, "input_desc"), "x");
    made["output_desc"] = smallTensors(memberOf(model, "output_desc"), "y");
    copyMembers(model, made, {"attr"});
    return made;
}

} // namespace oplab
