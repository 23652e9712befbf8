#pragma once

#include "json_scanner.h"

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace oplab {

/// Where each value of a JSON text with comments lies. It survives any text, valid or not, and leaves
/// judging it to the parser.
class TextIndex
{
public:
    static constexpr int depthLimit = 64;

    /// An object's member starts at its key.
    using Span = JsonScanner::Span;

    explicit TextIndex(std::string_view text);

    /// `path` is the keys and indexes from the root, each after a slash. A value that is not indexed, such as
    /// one of the numbers in a long list, gives its nearest container.
    Span spanOf(std::string path) const;
    /// From 1.
    int lineAt(std::size_t offset) const;

    /// Bare NaN, Infinity and -Infinity, which Python writes and reads but JSON does not have.
    const std::vector<Span> &nonFiniteNumbers() const { return m_nonFiniteNumbers; }
    /// The later of two equal keys in one object.
    const std::vector<Span> &repeatedKeys() const { return m_repeatedKeys; }
    /// Where nesting first passes depthLimit, or npos.
    std::size_t tooDeepAt() const { return m_tooDeepAt; }

private:
    class Scanner;

    std::unordered_map<std::string, Span> m_spans;
    std::vector<std::size_t> m_lineEnds;
    std::vector<Span> m_nonFiniteNumbers;
    std::vector<Span> m_repeatedKeys;
    std::size_t m_tooDeepAt = std::string::npos;
};

} // namespace oplab
