#pragma once

#include "described_operator.h"
#include "operator_builder.h"
#include "prepared_once.h"
#include "simulator.h"

namespace oplab {

/// Takes a sub-case as far as a Launch: builds the host code and the kernel, and tiles. What sub-cases share is
/// done once. Safe to use from several threads. A step that fails gives nothing, and an error among the task's
/// findings.
class LaunchPreparer
{
public:
    struct Operator
    {
        Soc soc;
        KernelEntry entry;
        CompileSettings compileSettings;
        /// Nothing for a kernel that its case launches directly.
        std::optional<DescribedOperator> described;
    };

    /// `coverageFolder` may be empty.
    LaunchPreparer(const Project &project, const SimulatorSettings &settings, QString coverageFolder)
        : m_project(project), m_settings(settings), m_coverageFolder(std::move(coverageFolder)),
          m_builder(project, settings.compiler, settings.environment)
    {}

    const std::optional<Operator> &operatorOf(SimHost &host, const CaseSettings &settings, Task &task);

    /// `subCase` and `paths` are as the kernel sees them.
    std::optional<Launch> launchOf(SimHost &host, const Operator &op, const SubCase &subCase,
                                   const TensorPaths &paths, Task &task);

    const OperatorBuilder &builder() const { return m_builder; }

private:
    std::optional<Operator> prepare(SimHost &host, const CaseSettings &settings, Task &task);
    bool tile(SimHost &host, const Operator &op, const SubCase &subCase, const TensorPaths &paths, Launch &launch,
              KernelBuild &build, Task &task);
    bool callDirectly(SimHost &host, const Operator &op, const SubCase &subCase, const TensorPaths &paths,
                      Launch &launch, KernelBuild &build, Task &task);

    Project m_project;
    const SimulatorSettings &m_settings;
    QString m_coverageFolder;
    OperatorBuilder m_builder;
    PreparedOnce<Operator> m_operators;
    PreparedOnce<QString> m_fillers;
    PreparedOnce<BuiltKernel> m_kernels;
};

} // namespace oplab
