#pragma once

#include "machine.h"

namespace oplab::sim {

/// Puts a launch's tensors, workspace and tiling data into the machine's memory, and holds what the entry is called
/// with.
class Arguments
{
public:
    /// `library` is the loaded kernel. A probe's outputs go to no file.
    Arguments(Machine &machine, const Json &request, void *library);

    void *const *values() const { return m_values.data(); }
    const std::uint8_t *addressOf(const std::string &path) const { return m_mapped.at(path); }

private:
    void *mapTensors(const Json &parameter);
    std::uint8_t *mapTensor(const Json &tensor);
    std::uint8_t *mapOutput(const Json &tensor);
    void *mapList(const std::string &name, const Json &tensors);
    void *mapBytes(const std::string &name, const void *bytes, std::size_t count);
    void *directArgument(const Json &parameter, EntryParameter declared);

    Machine &m_machine;
    bool m_zeroesOutputs;
    bool m_isProbe;
    std::map<std::string, std::uint8_t *> m_mapped;
    /// Of the parameters that are passed by value.
    std::deque<std::vector<std::uint8_t>> m_storage;
    std::vector<void *> m_values;
};

} // namespace oplab::sim
