#pragma once

#include "device.h"
#include "project/project.h"
#include "soc.h"

#include <map>

namespace oplab {

struct SimulatorSettings
{
    /// Nothing leaves the choice to each operator's declaration.
    std::optional<Soc> soc;
    /// Empty for g++.
    QString compiler;
    /// Added to the environment of users' compiled code.
    std::map<QString, QString> variables;
};

/// The built-in device. Throws Error if there is no compiler.
std::unique_ptr<Device> makeSimulator(const Project &project, SimulatorSettings settings);

} // namespace oplab
