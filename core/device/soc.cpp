#include "soc.h"

#include "support/files.h"

namespace oplab {
namespace {

const Json &families()
{
    static const Json table = Json::parse(readBytes(dataPath("simulator/socs.json")));
    return table;
}

} // namespace

std::optional<Soc> Soc::named(const QString &name)
{
    QString wanted = name.trimmed().toLower();
    if (!wanted.startsWith("ascend"))
        wanted.prepend("ascend");
    for (const Json &family : families()) {
        for (const auto &[key, cores] : family.at("variants").items()) {
            const QString variant = QString::fromStdString(key);
            if (variant.toLower() == wanted
                || (family.at("family").get<QString>() == wanted && family.at("default") == key))
                return Soc{variant, family.at("family"), cores.at(0), cores.at(1), family};
        }
    }
    return std::nullopt;
}

QStringList Soc::names()
{
    QStringList all;
    for (const Json &family : families()) {
        for (const auto &variant : family.at("variants").items())
            all << QString::fromStdString(variant.key());
    }
    return all;
}

QString Soc::saturationIn(std::optional<OverflowMode> mode) const
{
    const bool hasInfNan = facts.at("has_infnan");
    if (mode == OverflowMode::InfNan && !hasInfNan)
        throw Error(Tr::tr("%1 has no INF/NaN mode: its results always saturate. Leave out --overflow-mode infnan, "
                           "INF_NAN_MODE_ENABLE=1 and INFNAN_MODE, or choose another SoC.",
                           name));
    return mode == OverflowMode::Saturation || !hasInfNan ? facts.at("saturates").get<QString>() : QString();
}

Json Soc::toJson() const
{
    constexpr std::uint64_t kib = 1024;
    const auto bytes = [&](const char *key) { return facts.at(key).get<std::uint64_t>() * kib; };
    return {{"name", name},
            {"version_code", facts.at("version_code")},
            {"architecture", facts.at("cce_aicore")},
            {"cube_cores", cubeCores},
            {"vector_cores", vectorCores},
            {"ub_bytes", bytes("ub_kib")},
            {"l1_bytes", bytes("l1_kib")},
            {"l0a_bytes", 64 * kib},
            {"l0b_bytes", 64 * kib},
            {"l0c_bytes", bytes("l0c_kib")},
            {"system_workspace_bytes", bytes("system_workspace_mib") * kib},

            {"compare_takes_mask", facts.at("compare_takes_mask")},
            {"skips_invalid_casts", facts.at("skips_invalid_casts")}};
}

QStringList Soc::compilerDefinitions() const
{
    return {"-D__CCE_AICORE__=" + QString::number(facts.at("cce_aicore").get<int>()),
            "-D__NPU_ARCH__=" + QString::number(facts.at("npu_arch").get<int>())};
}

} // namespace oplab
