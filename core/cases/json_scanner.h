#pragma once

#include <cstddef>
#include <string_view>

namespace oplab {

/// Steps through JSON text with comments. It survives any text, valid or not.
class JsonScanner
{
public:
    /// Byte offsets.
    struct Span
    {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    explicit JsonScanner(std::string_view text, std::size_t position = 0) : m_text(text), m_position(position) {}

    std::size_t position() const { return m_position; }
    std::string_view textOf(Span span) const { return m_text.substr(span.begin, span.end - span.begin); }

    /// Skips blanks and comments.
    std::size_t nextPosition();
    /// The next character that is neither blank nor comment, or NUL at the end.
    char peek() { return nextPosition() < m_text.size() ? m_text[m_position] : '\0'; }
    /// Steps over `punctuation` if that comes next.
    bool take(char punctuation);
    /// A string or a bare word. Always moves on, unless at the end.
    Span scanToken();
    /// A token, or a list or an object with all that it holds.
    Span scanWholeValue();

protected:
    std::string_view m_text;
    std::size_t m_position;

private:
    void skipPast(std::string_view closing);
};

} // namespace oplab
