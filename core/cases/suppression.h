#pragma once

#include "field.h"

namespace oplab {

/// An entry of a case's "suppress": a finding that its author has looked at and accepts.
struct Suppression
{
    QString kind;
    /// The end of the source file's path, such as its name.
    QString file;
    /// 0 for the whole file.
    int line = 0;
    QString reason;

    /// The checker's findings after which a kernel can go on.
    static const QStringList &kinds();
    static Suppression read(const Field &field);
    Json toJson() const;
    bool covers(const Finding &finding) const;
};

/// Turns each covered finding into a warning that carries its reason.
void suppress(std::vector<Finding> &findings, const std::vector<Suppression> &suppressions);

} // namespace oplab
