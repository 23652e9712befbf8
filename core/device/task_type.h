#pragma once

#include "support/json.h"

#include <QStringList>

namespace oplab {

/// Which cores a kernel runs on, on a SoC whose cube and vector units are cores of their own. The build learns it
/// from the marks that the API leaves in the object files; see the simulator's cores.h.
class TaskType
{
public:
    /// `declaration` is the entry's, from its first qualifier to its name.
    explicit TaskType(const QString &declaration = {});

    void readMarks(const QString &objectPath, bool isForCube);

    /// Whether the kernel must be compiled for the cube core too. `sources` are those of its vector build.
    bool mayNeedCube(const QStringList &sources) const;

    /// Adds "vectors_per_block" and "cubes_per_block" to a tiling.
    void addTo(Json &tiling) const;

private:
    /// By tiling key as it is written, or "default".
    std::map<QString, QString> m_declared;
    bool m_usesVector = false;
    bool m_usesCube = false;
};

} // namespace oplab
