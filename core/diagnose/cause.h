#pragma once

#include "support/finding.h"
#include "support/tr.h"

namespace oplab {

/// docs/inspector.md says what each means.
namespace causes {
inline const QString tail = QStringLiteral("tail");
inline const QString remainder = QStringLiteral("remainder");
inline const QString coreSlice = QStringLiteral("core-slice");
inline const QString rowPitch = QStringLiteral("row-pitch");
inline const QString staleBuffer = QStringLiteral("stale-buffer");
inline const QString layout = QStringLiteral("layout");
inline const QString dtype = QStringLiteral("dtype");
inline const QString rounding = QStringLiteral("rounding");
inline const QString accumulation = QStringLiteral("accumulation");
inline const QString overflow = QStringLiteral("overflow");
inline const QString scale = QStringLiteral("scale");
inline const QString noise = QStringLiteral("noise");
inline const QString unknown = QStringLiteral("unknown");
} // namespace causes

/// A likely reason for a wrong output.
struct Cause
{
    QString kind;
    /// One plain sentence.
    QString evidence;
    /// Orders the causes of one output: how little else the evidence would fit. It is no probability.
    double weight = 0;
    SourceLocation location;
    /// The output's position.
    std::size_t output = 0;

    static Cause fromJson(const Json &json);
    Json toJson() const;
    /// Without the location.
    QString toText(bool isFirst) const;
};

} // namespace oplab
