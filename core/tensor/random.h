#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <utility>

namespace oplab {

/// Built on SplitMix64's hash, so any element's stream starts at no cost. Runs made with earlier
/// releases replay only while these numbers stay the same.
class RandomStream
{
public:
    /// Streams with different keys or indexes are independent.
    RandomStream(std::uint64_t key, std::uint64_t index) : m_state(scramble(key + index * step)) {}

    static std::uint64_t keyFor(std::uint64_t seed, const QString &name, std::uint64_t index)
    {
        std::uint64_t key = scramble(seed + step);
        for (const char byte : name.toUtf8())
            key = scramble(key + static_cast<std::uint8_t>(byte));
        return scramble(key + (index + 1) * step);
    }

    /// In [0, 1).
    double next()
    {
        const std::uint64_t bits = std::exchange(m_state, scramble(m_state + step));
        return static_cast<double>(static_cast<std::int64_t>(bits >> 11)) * 0x1p-53;
    }

    /// In (0, 1], which is safe to take the logarithm of.
    double nextPositive() { return 1 - next(); }

private:
    static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

    static std::uint64_t scramble(std::uint64_t bits)
    {
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state;
};

} // namespace oplab
