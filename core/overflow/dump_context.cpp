// The files beside a dump.json: which module each node lies in, and where it was called.
#include "dump_readers.h"
#include "python_json.h"

#include <QRegularExpression>

namespace oplab {
namespace {

/// For files in which only the nesting and the strings matter.
struct StringsOnly
{
    void open(bool) { ++depth; }
    void close() { --depth; }
    void number(double, bool) {}
    void boolean(bool) {}
    void null() {}

    int depth = 0;
};

struct ConstructReader : StringsOnly
{
    void key(std::string_view text) { node = depth == 1 ? part.pooled(text) : node; }
    /// A list starts with the parent.
    void string(std::string_view text) { part.parents.try_emplace(node, part.pooled(text)); }

    DumpPart &part;
    std::string_view node;
};

StackFrame frameOf(const QString &text)
{
    static const QRegularExpression form(R"re(^\s*File "?(.*?)"?, line (\d+),? ?(?:in )?([\s\S]*))re");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return {{}, text.simplified()};
    return {{match.captured(1), match.captured(2).toInt()}, match.captured(3).simplified()};
}

} // namespace

void readConstructJson(const QString &path, DumpPart &part, const Cancellation &cancellation)
{
    ConstructReader reader{{}, part};
    if (const QString damage = readPythonJson(path, reader, cancellation); !damage.isEmpty())
        part.problems << damage;
}

/// The older form has each node's frames. The newer has numbered pairs of some nodes and their frames.
class CallStacks::Reader : public StringsOnly
{
public:
    explicit Reader(CallStacks &stacks) : m_stacks(stacks) {}

    void key(std::string_view text)
    {
        m_stacks.m_numbers[m_stacks.m_texts.pooled(text)] = m_stacks.m_stacks.size();
        m_stacks.m_stacks.emplace_back();
        m_innerLists = 0;
    }

    void open(bool) { m_innerLists += ++depth == innerDepth ? 1 : 0; }

    void string(std::string_view text)
    {
        if (m_stacks.m_stacks.empty())
            return;
        if (depth == innerDepth && m_innerLists == 1)
            m_stacks.m_numbers[m_stacks.m_texts.pooled(text)] = m_stacks.m_stacks.size() - 1;
        else
            m_stacks.m_stacks.back().push_back(m_stacks.m_texts.pooled(text));
    }

private:
    static constexpr int innerDepth = 3;

    CallStacks &m_stacks;
    int m_innerLists = 0;
};

CallStacks::CallStacks(const QString &path, const Cancellation &cancellation)
{
    try {
        Reader reader(*this);
        if (QFileInfo::exists(path))
            m_problem = readPythonJson(path, reader, cancellation);
    } catch (const Error &error) {
        m_problem = error.message();
    }
}

std::vector<StackFrame> CallStacks::of(std::string_view node) const
{
    std::vector<StackFrame> frames;
    if (const auto number = m_numbers.find(node); number != m_numbers.end()) {
        for (const std::string_view text : m_stacks[number->second])
            frames.push_back(frameOf(textOf(text)));
    }
    return frames;
}

} // namespace oplab
