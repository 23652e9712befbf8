#pragma once

#include "overflow/overflow_mode.h"
#include "support/json.h"

#include <QStringList>

namespace oplab {

/// One chip of resources/simulator/socs.json.
struct Soc
{
    /// Such as Ascend910B3.
    QString name;
    /// As AddConfig names it, such as ascend910b.
    QString family;
    int cubeCores = 0;
    int vectorCores = 0;
    /// The family's entry in the table.
    Json facts;

    /// A chip, or a family's usual chip, in any letter case and with or without "Ascend".
    static std::optional<Soc> named(const QString &name);
    static QStringList names();

    /// Which types saturate: "", "16-bit" or "all". No `mode` is the chip's default. Throws Error for one that it
    /// lacks.
    QString saturationIn(std::optional<OverflowMode> mode) const;

    /// For the host program.
    Json toJson() const;
    QStringList compilerDefinitions() const;
    /// Its cube and vector units are cores of their own.
    bool hasSeparateCores() const { return vectorCores != cubeCores; }
};

} // namespace oplab
