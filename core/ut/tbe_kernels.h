#pragma once

#include "device/build_cache.h"
#include "device/simulator.h"
#include "python/python_worker.h"

#include <mutex>

namespace oplab {

struct ClassicSettings
{
    /// Its SoC is chosen.
    SimulatorSettings simulator;
    QString interpreter;
    bool usesVectorCore = false;
    std::uint64_t seed = 0;
};

/// What the threads that run TBE operators share. Python evaluates a DSL kernel, and turns a TIK kernel into one
/// for the simulator.
class TbeKernels
{
public:
    TbeKernels(const QString &root, ClassicSettings settings);

    /// For one thread.
    class Session
    {
    public:
        explicit Session(TbeKernels &kernels);

        /// Nothing, and an error among the task's findings, if the file cannot be imported.
        std::optional<Json> listTests(const QString &testPath, Task &task);
        /// A unit test also writes its own inputs and expected outputs.
        Execution run(const SubCase &subCase, const TensorPaths &paths, Task &task);

    private:
        std::optional<Json> call(Json request, const QString &script, Task &task);
        std::optional<Json> runUnitCase(const SubCase &subCase, const TensorPaths &paths, Task &task);
        std::optional<Json> runSystemCase(const SubCase &subCase, const TensorPaths &paths, Task &task);
        SubCase launching(SubCase subCase, const Json &kernel) const;
        void timeDefaultSchedule(const SubCase &launched, TensorPaths paths, Execution &execution, Task &task);

        TbeKernels &m_kernels;
        PythonWorker m_python;
        std::unique_ptr<Device::Session> m_simulating;
        std::unique_ptr<Device::Session> m_scheduling;
    };

    BuildProducts products() const;
    /// Throws Error.
    Coverage coverage() const;

private:
    void noteSource(const QString &path);

    QString m_root;
    ClassicSettings m_settings;
    BuildCache m_cache;
    std::unique_ptr<Device> m_simulator;
    /// Skips the arithmetic.
    std::unique_ptr<Device> m_scheduler;
    std::unique_ptr<QTemporaryDir> m_coverageFolder;
    mutable std::mutex m_mutex;
    QStringList m_sources;
};

} // namespace oplab
