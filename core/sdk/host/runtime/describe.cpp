#include "common/user_library.h"
#include "host_jobs.h"

#include <oplab/host_api.h>

#include <set>

namespace oplab::host {
namespace {

using sim::Json;

std::map<std::string, Implementation> implementations;
std::map<std::string, const optiling::TilingDef *> tilingClasses;

Json describeParameters(const std::deque<ops::OpParamDef> &parameters)
{
    Json described = Json::array();
    for (const ops::OpParamDef &parameter : parameters) {
        described.push_back({{"name", parameter.name},
                             {"is_optional", parameter.option == ops::OPTIONAL},
                             {"is_list", parameter.option == ops::DYNAMIC},
                             {"types", parameter.types},
                             {"formats", parameter.formats},
                             {"any_of_types", parameter.anyOfTypes},
                             {"type_source", parameter.typeSource}});
    }
    return described;
}

/// Adds nested structures first, so that the list can be declared in order.
void describeStructure(const optiling::TilingDef &structure, Json &described, std::set<std::string> &seen)
{
    if (!seen.insert(structure.className()).second)
        return;
    Json fields = Json::array();
    for (const optiling::TilingDef::Field &field : structure.fields()) {
        const char *type = field.type;
        if (type == nullptr) {
            const auto &nested = *reinterpret_cast<const optiling::TilingDef *>(structure.addressOf(field));
            describeStructure(nested, described, seen);
            type = nested.className();
        }
        fields.push_back({{"name", field.name}, {"type", type}, {"length", field.arrayLength}});
    }
    described.push_back({{"name", structure.className()}, {"fields", fields}});
}

} // namespace

Implementation &implementationOf(const char *op)
{
    return implementations[op];
}

bool registerTilingClass(const char *name, optiling::TilingDef *prototype)
{
    return tilingClasses.emplace(name, prototype).second;
}

const Implementation &loadOperator(const Json &request)
{
    sim::loadUserLibrary(request.at("library"));
    const std::string op = request.at("op");
    if (implementations[op].definition != nullptr)
        return implementations[op];
    std::string defined;
    for (const auto &[name, implementation] : implementations) {
        if (implementation.definition != nullptr)
            defined += (defined.empty() ? "" : ", ") + name;
    }
    sim::stopWithError("build-error",
                       defined.empty()
                           ? sim::Message("The project's op_host has no OP_ADD(%1).", op)
                           : sim::Message("The project's op_host has no OP_ADD(%1). It defines %2.", op, defined));
}

Json describeOperator(const Json &request)
{
    ops::OpDef &definition = *loadOperator(request).definition;
    Json described = {{"inputs", describeParameters(definition.m_declaredInputs)},
                      {"outputs", describeParameters(definition.m_declaredOutputs)},
                      {"attributes", Json::array()},
                      {"configs", Json::array()},
                      {"structures", Json::array()},
                      {"tiling_classes", Json::object()}};
    for (const ops::OpAttrDef &attribute : definition.m_declaredAttributes) {
        described["attributes"].push_back(
            {{"name", attribute.name},
             {"type", attribute.type},
             {"is_required", attribute.required},
             {"default", std::visit([](const auto &value) { return Json(value); }, attribute.defaultValue)}});
    }
    for (const auto &[soc, config] : definition.AICore().configs) {
        described["configs"].push_back({{"soc", soc},
                                        {"inputs", describeParameters(config.m_declaredInputs)},
                                        {"outputs", describeParameters(config.m_declaredOutputs)},
                                        {"settings", config.extraSettings}});
    }
    std::set<std::string> seen;
    for (const auto &[name, prototype] : tilingClasses) {
        described["tiling_classes"][name] = prototype->className();
        describeStructure(*prototype, described["structures"], seen);
    }
    return described;
}

} // namespace oplab::host
