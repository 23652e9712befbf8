#pragma once

#include "common/events.h"
#include "instruction.h"

#include <bitset>

namespace oplab::sim {

/// The first use of each API with each element type. The engine knows which of them the SoC lacks.
class UsedApi
{
public:
    void note(Opcode opcode, Element type, const void *callSite)
    {
        if (const std::size_t bit = static_cast<std::size_t>(opcode) * typeLimit + static_cast<std::size_t>(type);
            !m_seen[bit]) {
            m_seen[bit] = true;
            m_uses.emplace(std::pair(opcodeName(opcode), type), callSite);
        }
    }

    /// For an API that is no instruction.
    void note(const char *name, Element type, const void *callSite) { m_uses.try_emplace({name, type}, callSite); }

    Json toJson(std::uintptr_t libraryBase) const
    {
        Json uses = Json::array();
        for (const auto &[use, callSite] : m_uses)
            uses.push_back(
                {use.first, elementName(use.second), reinterpret_cast<std::uintptr_t>(callSite) - libraryBase});
        return uses;
    }

private:
    static constexpr std::size_t typeLimit = 16;

    std::bitset<256 * typeLimit> m_seen;
    std::map<std::pair<std::string_view, Element>, const void *> m_uses;
};

} // namespace oplab::sim
