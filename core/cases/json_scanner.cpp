#include "json_scanner.h"

#include <algorithm>

namespace oplab {

std::size_t JsonScanner::nextPosition()
{
    const auto isBlank = [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; };
    while (true) {
        while (m_position < m_text.size() && isBlank(m_text[m_position]))
            ++m_position;
        const std::string_view opening = m_text.substr(m_position, 2);
        if (opening == "//")
            skipPast("\n");
        else if (opening == "/*")
            skipPast("*/");
        else
            return m_position;
    }
}

bool JsonScanner::take(char punctuation)
{
    const bool isNext = peek() == punctuation;
    m_position += isNext ? 1 : 0;
    return isNext;
}

JsonScanner::Span JsonScanner::scanToken()
{
    const std::size_t begin = nextPosition();
    if (peek() == '"') {
        for (++m_position; m_position < m_text.size() && m_text[m_position] != '"'; ++m_position)
            m_position += m_text[m_position] == '\\' ? 1 : 0;
        m_position = std::min(m_position + 1, m_text.size());
    } else {
        m_position = std::min(m_text.find_first_of(",:[]{}\"/ \t\r\n", m_position + 1), m_text.size());
    }
    return {begin, m_position};
}

JsonScanner::Span JsonScanner::scanWholeValue()
{
    const std::size_t begin = nextPosition();
    std::ptrdiff_t depth = 0;
    do {
        switch (peek()) {
        case '[':
        case '{': ++depth, ++m_position; break;
        case ']':
        case '}': --depth, ++m_position; break;
        case ',':
        case ':': ++m_position; break;
        default: scanToken();
        }
    } while (depth > 0 && m_position < m_text.size());
    return {begin, m_position};
}

void JsonScanner::skipPast(std::string_view closing)
{
    const std::size_t found = m_text.find(closing, m_position + 2);
    m_position = found == std::string_view::npos ? m_text.size() : found + closing.size();
}

} // namespace oplab
