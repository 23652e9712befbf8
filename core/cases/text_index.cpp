#include "text_index.h"

#include <algorithm>
#include <set>
#include <utility>

namespace oplab {

class TextIndex::Scanner : public JsonScanner
{
public:
    Scanner(std::string_view text, TextIndex &index) : JsonScanner(text), m_index(index) {}

    /// An empty path means that the value is not indexed, unless it is the root.
    void scanValue(const std::string &path, int depth, std::size_t begin)
    {
        const char first = peek();
        if (first == '{' || first == '[')
            scanContainer(path, depth);
        else if (const Span token = scanToken(); isNonFinite(textOf(token)))
            m_index.m_nonFiniteNumbers.push_back(token);
        if (!path.empty() || depth == 0)
            m_index.m_spans[path] = {begin, m_position};
    }

private:
    // Deep enough for the fields of a tensor, and long enough for the cases of a file.
    static constexpr int indexedDepth = 5;
    static constexpr std::size_t indexedFieldItems = 64;

    static bool isNonFinite(std::string_view token)
    {
        return token == "NaN" || token == "Infinity" || token == "-Infinity";
    }

    void scanContainer(const std::string &path, int depth)
    {
        if (depth >= depthLimit) {
            m_index.m_tooDeepAt = std::exchange(m_position, m_text.size());
            return;
        }
        const bool isObject = m_text[m_position++] == '{';
        const bool isIndexed = depth == 0 || (!path.empty() && depth < indexedDepth);
        std::set<std::string_view> keys;
        for (std::size_t item = 0; peek() != '\0' && peek() != '}' && peek() != ']'; ++item) {
            const std::size_t begin = m_position;
            std::string itemPath;
            if (isObject) {
                const Span key = scanToken();
                if (!keys.insert(textOf(key)).second)
                    m_index.m_repeatedKeys.push_back(key);
                if (isIndexed)
                    itemPath = path + '/' + std::string(textOf(key).substr(1, textOf(key).size() - 2));
                m_position += peek() == ':' ? 1 : 0;
            } else if (isIndexed && (depth < indexedDepth - 1 || item < indexedFieldItems)) {
                itemPath = path + '/' + std::to_string(item);
            }
            scanValue(itemPath, depth + 1, begin);
            m_position += peek() == ',' ? 1 : 0;
        }
        m_position = std::min(m_position + 1, m_text.size());
    }

    TextIndex &m_index;
};

TextIndex::TextIndex(std::string_view text)
{
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1))
        m_lineEnds.push_back(end);
    Scanner scanner(text, *this);
    scanner.scanValue("", 0, scanner.nextPosition());
}

TextIndex::Span TextIndex::spanOf(std::string path) const
{
    while (!m_spans.contains(path))
        path.erase(path.rfind('/'));
    return m_spans.at(path);
}

int TextIndex::lineAt(std::size_t offset) const
{
    return static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin()) + 1;
}

} // namespace oplab
