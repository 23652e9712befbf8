#include "highlighter.h"

#include <QRegularExpression>

namespace oplab {
namespace {

/// The groups of a grammar's pattern, in order.
enum Token : std::uint8_t { Comment = 1, Key, String, Number, Keyword, Call };

struct Grammar
{
    QRegularExpression tokens;
    /// What opens and closes a comment or a string that may span lines.
    std::vector<std::tuple<QString, QString, Token>> blocks;
};

QRegularExpression tokenPattern(const char *comment, const char *key, const char *string, const char *keywords)
{
    return QRegularExpression(QString(R"((%1)|(%2)|(%3)|(\b\d[\w.']*)|\b(%4)\b|(\b[A-Za-z_]\w*(?=\()))")
                                  .arg(comment, key, string, QString(keywords).replace(u' ', u'|')));
}

Grammar grammarFor(Language language)
{
    const char *const quoted = R"("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?)";
    switch (language) {
    case Language::Json:
        return {
            tokenPattern(R"(//.*|/\*)", R"("(?:\\.|[^"\\])*+"(?=\s*:))", quoted, "true false null NaN Infinity"),
            {{"/*", "*/", Comment}}};
    case Language::Cpp:
        return {
            tokenPattern(
                R"(//.*|/\*)", R"(^\s*#\s*\w+)", quoted,
                R"(__\w+__ u?int\d+_t auto bool break case char class const constexpr continue default delete do double )"
                R"(else enum explicit extern false float for half if inline int long namespace new nullptr override private )"
                R"(protected public return short signed sizeof static struct switch template this true typedef typename )"
                R"(unsigned using virtual void volatile while \w+_cast)"),
            {{"/*", "*/", Comment}}};
    case Language::Python:
        return {tokenPattern("#.*", R"(^\s*@[\w.]+)", qPrintable(QString(R"("""|'''|)") + quoted),
                             "False None True and as assert break class continue def del elif else except finally "
                             "for from global if "
                             "import in is lambda nonlocal not or pass raise return try while with yield"),
                {{R"(""")", R"(""")", String}, {"'''", "'''", String}}};
    case Language::Other: break;
    }
    return {QRegularExpression(R"((^\s*[#;].*))")};
}

class PlainHighlighter : public Highlighter
{
public:
    PlainHighlighter(QTextDocument *document, Language language)
        : Highlighter(document), m_grammar(grammarFor(language))
    {}

private:
    /// The state is the index of the block that is open, or -1.
    int highlightLine(const QString &text, int state) override
    {
        for (qsizetype start = 0, position = 0;;) {
            if (state >= 0) {
                const auto &[opening, closing, token] = m_grammar.blocks[state];
                const qsizetype end = text.indexOf(closing, position);
                position = end < 0 ? text.size() : end + closing.size();
                colorToken(start, position, token);
                if (end < 0)
                    return state;
            }
            const QRegularExpressionMatch match = m_grammar.tokens.match(text, position);
            if (!match.hasMatch())
                return -1;
            start = match.capturedStart();
            position = match.capturedEnd();
            colorToken(start, position, static_cast<Token>(match.lastCapturedIndex()));
            state = static_cast<int>(m_grammar.blocks.size()) - 1;
            while (state >= 0 && std::get<0>(m_grammar.blocks[state]) != match.capturedView())
                --state;
        }
    }

    void colorToken(qsizetype start, qsizetype end, Token token)
    {
        static constexpr QRgb light[] = {0x6e7781, 0x0550ae, 0x116329, 0x953800, 0x8250df, 0x0a6b80};
        static constexpr QRgb dark[] = {0x8b949e, 0x79b8ff, 0x8fd19e, 0xf0a868, 0xcfa5ff, 0x6fd0dd};
        QTextCharFormat format;
        format.setForeground(QColor((isDark() ? dark : light)[token - Comment]));
        colorSpan(start, end - start, format, token <= String);
    }

    Grammar m_grammar;
};

} // namespace

Highlighter *makeHighlighter(QTextDocument *document, const QString &path)
{
    return new PlainHighlighter(document, languageOf(path));
}

} // namespace oplab
