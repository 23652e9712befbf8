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
    struct Kernel
    {
        QString library;
        /// For a block kernel, the axis of its first input that blocks share out; negative for all its elements.
        std::optional<int> blockAxis;
        /// The attributes that have a default, as a request lists them.
        std::vector<Json> defaults;
    };

    std::optional<Kernel> prepare(const QString &op, Task &task);

    NativeBuilder &m_builder;
    PreparedOnce<Kernel> m_kernels;
};

} // namespace oplab
