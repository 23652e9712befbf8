#pragma once

#include "common/events.h"
#include "instruction.h"

#include <map>
#include <optional>
#include <tuple>

namespace oplab::sim {

/// Bytes of a tensor or an on-chip buffer.
struct Place
{
    std::string name;
    /// The InitBuffer call, from whose line the engine takes the buffer's own name.
    const void *madeAt = nullptr;
    std::int64_t first = 0;
    std::int64_t last = 0;
};

struct Fault
{
    Message message;
    std::optional<Place> place;
    /// A second sentence.
    std::optional<Message> advice = {};
};

enum class Gravity : std::uint8_t { Warning, Error };

/// Sends what the checks find, once for each call site, and counts the repeats.
class FindingLog
{
public:
    /// `describe` gives a Fault, and is only called the first time. `other` is the earlier half of a race.
    template <typename Describe>
    void add(const char *kind, Gravity gravity, const Actor &actor, Describe describe, const Actor *other = nullptr)
    {
        // Each lambda has a type of its own, which tells one check from another.
        const auto [entry, isNew] = m_numbers.try_emplace(
            {&typeid(describe), gravity, actor.callSite, other != nullptr ? other->callSite : nullptr},
            m_counts.size());
        if (isNew) {
            m_counts.push_back({1, actor.step});
            send(kind, gravity, actor, describe(), other);
        } else if (Count &count = m_counts[entry->second];
                   std::exchange(count.lastStep, actor.step) != actor.step) {
            ++count.instructions;
        }
    }

    /// For an error after which the kernel cannot go on.
    [[noreturn]] void stop(const char *kind, const Actor &actor, const Fault &fault);

    /// By the findings' numbers.
    Json counts() const;

    /// The "finding" event.
    static Json eventFor(const char *kind, Gravity gravity, const Actor &actor, const Fault &fault);

private:
    struct Count
    {
        std::uint64_t instructions = 0;
        std::uint64_t lastStep = 0;
    };

    void send(const char *kind, Gravity gravity, const Actor &actor, const Fault &fault, const Actor *other) const;

    std::map<std::tuple<const void *, Gravity, const void *, const void *>, std::size_t> m_numbers;
    std::vector<Count> m_counts;
};

} // namespace oplab::sim
