#include "overflow_mode.h"

#include "support/typed_values.h"

namespace oplab {

std::optional<OverflowMode> overflowModeOf(const QProcessEnvironment &environment, bool checksOverflow,
                                           std::vector<Finding> &problems)
{
    const auto read = [&](const QString &name, const QStringList &values) -> std::optional<OverflowMode> {
        const QString value = environment.value(name).trimmed().remove(u'"');
        if (value.isEmpty())
            return std::nullopt;
        return static_cast<OverflowMode>(choice(value, name, values));
    };
    const auto ofCann = read("INF_NAN_MODE_ENABLE", {"1", "0"});
    const auto ofMindSpore = read("MS_ASCEND_CHECK_OVERFLOW_MODE", {"INFNAN_MODE", "SATURATION_MODE"});
    if (ofCann && ofMindSpore && ofCann != ofMindSpore) {
        const QString mismatch = Tr::tr(
            "INF_NAN_MODE_ENABLE puts the device in the mode %1, and MS_ASCEND_CHECK_OVERFLOW_MODE has MindSpore "
            "look for "
            "the signs of %2, so on a device overflow would go unseen. Set them to 1 and INFNAN_MODE, or to 0 and "
            "SATURATION_MODE.",
            nameOf(*ofCann), nameOf(*ofMindSpore));
        if (checksOverflow)
            throw Error(mismatch);
        problems.push_back({{}, Severity::Warning, mismatch});
    }
    return ofCann ? ofCann : ofMindSpore;
}

} // namespace oplab
