#include "dump.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace oplab {

Shape DumpValue::sizes() const
{
    Shape all;
    for (const QString &size : textOf(shape.value_or("")).split(u',', Qt::SkipEmptyParts))
        all.push_back(size.toLongLong());
    return all;
}

bool DumpValue::isEmpty() const
{
    const std::string_view text = shape.value_or("");
    return text == "0" || text.starts_with("0,") || text.find(",0") != std::string_view::npos;
}

Badness DumpValue::badness() const
{
    // The mean and the norm of good values overflow easily, so only a NaN in the mean says anything.
    const double high = max.value_or(0);
    const double low = min.value_or(0);
    Badness seen = Badness::None;
    if (std::isnan(high) || std::isnan(low)
        || (!std::isinf(high) && !std::isinf(low) && std::isnan(mean.value_or(0))))
        seen = Badness::NotANumber;
    else if (std::isinf(high) || std::isinf(low))
        seen = std::max(high, low) > 0 && std::isinf(std::max(high, low)) ? Badness::Infinity
                                                                          : Badness::NegativeInfinity;
    seen = std::max(seen, counted);
    return seen != Badness::None && isEmpty() ? Badness::None : seen;
}

std::optional<double> DumpValue::largestMagnitude() const
{
    if (largestFinite || !max || !min || !std::isfinite(*max) || !std::isfinite(*min))
        return largestFinite;
    return std::max(std::abs(*max), std::abs(*min));
}

std::string_view DumpPart::pooled(std::string_view text)
{
    const auto found = m_pool.find(text);
    return found != m_pool.end() ? *found : *m_pool.emplace(text).first;
}

void DumpPart::setType(DumpValue &value, std::string_view name)
{
    value.typeName = pooled(name);
    const auto [entry, isNew] = m_types.try_emplace(value.typeName.data());
    if (isNew) {
        static const QRegularExpression prefix(R"(^(.*\.|dt_))");
        static const std::map<QString, QString> aliases = {{"half", "float16"},
                                                           {"fp16", "float16"},
                                                           {"bf16", "bfloat16"},
                                                           {"double", "float64"},
                                                           {"fp32", "float32"}};
        const QString bare = textOf(name).trimmed().toLower().remove(prefix);
        entry->second = dataTypeNamed(aliases.contains(bare) ? aliases.at(bare) : bare);
    }
    value.type = entry->second;
}

std::optional<double> statisticIn(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(" +"), text.size()));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

} // namespace oplab
