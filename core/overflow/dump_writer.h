#pragma once

#include "cases/tensor_paths.h"
#include "kernel_overflow.h"
#include "msprobe_config.h"

#include <mutex>

namespace oplab {

/// Saves the kernels of one run that overflow, in msProbe's layout. Safe to use from several threads.
class DumpWriter
{
public:
    explicit DumpWriter(MsprobeConfig config) : m_config(std::move(config)) {}

    /// Gives the folder, or an empty string if this kernel is not one to save. Throws Error.
    QString save(const KernelOverflow &overflow, const SubCase &subCase, const TensorPaths &paths,
                 const Cancellation &cancellation);

private:
    void makeOwnFolder();
    void saveTensor(const TensorFile &file, const Shape &shape, QString name);

    MsprobeConfig m_config;
    std::mutex m_mutex;
    /// Empty until there is something to save.
    QString m_folder;
    int m_taskCount = 0;
    QByteArray m_statistics;
    QByteArray m_mapping;
};

} // namespace oplab
