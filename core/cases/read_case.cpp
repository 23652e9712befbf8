#include "case.h"
#include "file_reference.h"
#include "read_attribute.h"
#include "support/tr.h"

#include <QRegularExpression>

#include <set>

namespace oplab {
namespace {

/// These end up in file names, so they can hold nothing that leads to another folder.
QString readName(const Field &field)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern("[A-Za-z0-9_,-]{1,256}"));
    if (!form.match(field.text()).hasMatch())
        field.fail(
            Tr::tr("\"%1\" takes 1 to 256 ASCII letters, digits, underscores, commas and hyphens.", field.key()));
    return field.text();
}

CaseMode readMode(const Field &object)
{
    const Field field = object["st_mode"];
    if (const Field api = object["run_torch_api"]; api && (!field || !api.text().startsWith("torch")))
        api.fail(Tr::tr("\"run_torch_api\" starts with \"torch\", and needs an \"st_mode\"."));
    if (!field)
        return CaseMode::Default;
    return field.oneOf({"ms_python_train", "pt_python_train"}, "st_mode") == 0 ? CaseMode::MindSpore
                                                                               : CaseMode::PyTorch;
}

std::array<double, 2> readThreshold(const Field &field)
{
    const std::vector<Field> items = field.items();
    if (items.size() != 2
        || !std::ranges::all_of(items, [](const Field &item) { return item.number() >= 0 && item.number() <= 1; }))
        field.fail(Tr::tr("\"error_threshold\" is two numbers from 0 to 1: the error allowed, and the share of "
                          "elements that may exceed it."));
    return {items[0].number(), items[1].number()};
}

/// Goes on after a bad item, so that one pass shows them all.
template <typename Read>
auto readEach(const Field &list, bool &isValid, Read read)
{
    std::vector<decltype(read(list))> results;
    std::set<QString> names;
    for (const Field &item : list.items()) {
        try {
            results.push_back(read(item));
            if (const Field name = item["name"]; name && !names.insert(name.text()).second)
                name.fail(Tr::tr("The name \"%1\" is used twice in \"%2\".", name.text(), list.key()));
        } catch (const InvalidField &) {
            isValid = false;
        }
    }
    return results;
}

QStringList namesIn(const Field &object, const char *listKey)
{
    QStringList names;
    const Field list = object[listKey];
    for (const Json &item : list.json())
        names << textIn(item, "name").trimmed();
    names.removeAll(QString());
    return names;
}

CaseSettings readSettings(const Field &object, bool &isValid)
{
    CaseSettings settings{readName(object.required("case_name")), readName(object.required("op")),
                          readMode(object)};
    settings.location = object["case_name"].location();
    if (const Field field = object["attr"])
        settings.attributes = readEach(field, isValid, readAttribute);
    if (const Field field = object["error_threshold"])
        settings.errorThreshold = readThreshold(field);
    if (const Field field = object["expect"]) {
        const QString expectation = field.text().toLower();
        settings.expectsFailure = expectation == "failed";
        if (!settings.expectsFailure && expectation != "success")
            field.warn(Tr::tr("\"expect\" is \"success\" or \"failed\". Taking \"%1\" as success.", field.text()));
    }
    if (const Field field = object["calc_expect_func_file"])
        settings.reference = readScriptFunction(field, settings.op);
    else if (!settings.expectsFailure && memberOf(object["oplab"].json(), "hashes").empty())
        object["case_name"].warn(Tr::tr(
            "%1 has no reference in \"calc_expect_func_file\", so its results will be unchecked.", settings.name));
    if (const Field options = object["oplab"]) {
        options.checkKeys({"zero_outputs", "fp_modes", "tolerances", "hashes", "precision_mode", "launch",
                           "suppress", "check_overflow"});
        if (const Field launch = options["launch"])
            settings.launch = DirectLaunch::read(
                launch, namesIn(object, "input_desc") + namesIn(object, "output_desc"), namesIn(object, "attr"));
        if (const Field list = options["suppress"])
            std::ranges::transform(list.items(), std::back_inserter(settings.suppressions), Suppression::read);
        settings.arithmetic = Arithmetic::read(options);
        settings.additions = options.json();
        settings.zeroesOutputs = options["zero_outputs"] && options["zero_outputs"].boolean();
        settings.checksOverflow = options["check_overflow"] && options["check_overflow"].boolean();
    }
    return settings;
}

void checkListsAgree(const Field &object, const Case &read)
{
    const TensorChoices &first = (read.inputs.empty() ? read.outputs : read.inputs).front();
    const auto check = [&](const char *listKey, const std::vector<TensorChoices> &tensors) {
        for (std::size_t index = 0; const Field &field : object[listKey].items()) {
            const TensorChoices &tensor = tensors[index++];
            const auto compare = [&](const char *key, std::size_t count, std::size_t wanted) {
                if (count != wanted)
                    field[key].fail(Tr::tr(
                        "\"%1\" lists %2 here and %3 in the case's first tensor. Every tensor needs as many.", key,
                        count, wanted));
            };
            compare("format", tensor.formats.size(), first.formats.size());
            compare("type", tensor.types.size(), first.types.size());
            compare("shape", tensor.shapes.size(), first.shapes.size());
            if (&tensors == &read.inputs)
                compare(tensor.ranges.size() != first.ranges.size() ? "value_range" : "data_distribute",
                        tensor.dataVariants(), first.dataVariants());
        }
    };
    check("input_desc", read.inputs);
    check("output_desc", read.outputs);
}

void checkFuzzedKeys(const Field &object, bool hasScript)
{
    for (const char *listKey : {"input_desc", "output_desc", "attr"}) {
        for (const Field &item : object[listKey] ? object[listKey].items() : std::vector<Field>()) {
            for (const auto &member : item.json().items()) {
                const Field field = item[member.key().c_str()];
                if (!field.isFuzz() || member.key() == "name")
                    continue;
                if (!hasScript)
                    field.fail(Tr::tr("\"%1\" is \"fuzz\", and the case has no \"fuzz_impl\" to supply it.",
                                      member.key()));
                if (!item["name"])
                    field.fail(
                        Tr::tr("A tensor with a fuzzed key needs a \"name\", by which the script refers to it."));
            }
        }
    }
}

FuzzPlan readFuzzPlan(const Field &object, const Case &read)
{
    const Field count = object.required("fuzz_case_num");
    if (count.integer() < 1 || count.integer() > fuzzCallLimit)
        count.fail(Tr::tr("\"fuzz_case_num\" is from 1 to %1.", fuzzCallLimit));
    if (read.subCaseCount() > 1)
        object["fuzz_impl"].fail(
            Tr::tr("In a fuzz case, each tensor takes one format, type, shape, distribution and range."));
    return {readScriptFunction(object["fuzz_impl"], "fuzz_branch"), static_cast<int>(count.integer())};
}

} // namespace

Case readCase(const Field &field, std::size_t index)
{
    field.checkKeys({"case_name", "op", "input_desc", "output_desc", "attr", "calc_expect_func_file",
                     "error_threshold", "expect", "st_mode", "run_torch_api", "fuzz_impl", "fuzz_case_num",
                     "oplab"},
                    {"gui_calc_expect_func_file", "user_fuzz_impl", "compile_flag"});
    bool isValid = true;
    Case read{index, std::make_shared<const CaseSettings>(readSettings(field, isValid)), {}, {}, {}};
    const CaseMode mode = read.settings->mode;
    read.inputs = readEach(field.required("input_desc"), isValid,
                           [&](const Field &item) { return readTensor(item, true, mode); });
    read.outputs = readEach(field.required("output_desc"), isValid,
                            [&](const Field &item) { return readTensor(item, false, mode); });
    if (!isValid)
        throw InvalidField();
    if (read.outputs.empty())
        field["output_desc"].fail(Tr::tr("A case needs at least one output."));
    checkListsAgree(field, read);
    checkFuzzedKeys(field, static_cast<bool>(field["fuzz_impl"]));
    if (field["fuzz_impl"])
        read.fuzz = readFuzzPlan(field, read);
    return read;
}

} // namespace oplab
