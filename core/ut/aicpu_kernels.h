#pragma once

#include "device/sim_host.h"
#include "native_builder.h"

namespace oplab {

/// Runs the system tests of AI CPU operators, which are built for this machine. Safe to use from several threads.
class AiCpuKernels
{
public:
    explicit AiCpuKernels(NativeBuilder &builder) : m_builder(builder) {}

    Execution run(SimHost &host, const SubCase &subCase, const TensorPaths &paths, Task &task);

private:
    NativeBuilder &m_builder;
    PreparedOnce<QString> m_libraries;
};

} // namespace oplab
