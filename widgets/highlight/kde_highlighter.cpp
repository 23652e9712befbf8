#include "highlighter.h"

#include <QRegularExpression>

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace oplab {
namespace {

namespace Kde = KSyntaxHighlighting;

Kde::Repository &repository()
{
    static Kde::Repository definitions;
    return definitions;
}

class KdeHighlighter : public Highlighter, private Kde::AbstractHighlighter
{
public:
    KdeHighlighter(QTextDocument *document, const QString &path)
        : Highlighter(document), m_themes{repository().defaultTheme(Kde::Repository::LightTheme),
                                          repository().defaultTheme(Kde::Repository::DarkTheme)}
    {
        // Its own table has other uses for the suffixes of Ascend C, and takes comments in JSON for errors.
        const QString name = QStringList{{}, "Hjson", "C++", "Python"}[static_cast<int>(languageOf(path))];
        m_isJson = languageOf(path) == Language::Json;
        setDefinition(name.isEmpty() ? repository().definitionForFileName(path)
                                     : repository().definitionForName(name));
    }

private:
    int highlightLine(const QString &text, int previousState) override
    {
        const Kde::State state = AbstractHighlighter::highlightLine(text, m_states.value(previousState));
        if (m_isJson)
            colorKeys(text);
        if (!m_numbers.contains(state)) {
            m_numbers.insert(state, static_cast<int>(m_states.size()));
            m_states << state;
        }
        return m_numbers.value(state);
    }

    /// Hjson's rules colour a quoted key like any other string.
    void colorKeys(const QString &text)
    {
        static const QRegularExpression stringOrComment(R"(//.*|/\*.*?(?:\*/|$)|("(?:\\.|[^"\\])*+")(\s*:)?)");
        QTextCharFormat key;
        key.setForeground(QColor(m_themes[isDark()].textColor(Kde::Theme::DataType)));
        for (const QRegularExpressionMatch &match : stringOrComment.globalMatch(text)) {
            if (match.capturedLength(2) > 0)
                colorSpan(match.capturedStart(1), match.capturedLength(1), key, true);
        }
    }

    void applyFormat(int offset, int length, const Kde::Format &style) override
    {
        using Text = Kde::Theme;
        const Kde::Theme &colors = m_themes[isDark()];
        if (!style.isValid() || style.isDefaultTextStyle(colors))
            return;
        QTextCharFormat format;
        format.setForeground(style.textColor(colors));
        format.setFontItalic(style.isItalic(colors));
        format.setFontWeight(style.isBold(colors) ? QFont::Bold : QFont::Normal);
        const auto literals = {Text::Char,        Text::String,  Text::VerbatimString, Text::SpecialString,
                               Text::SpecialChar, Text::Comment, Text::Documentation};
        colorSpan(offset, length, format, std::ranges::count(literals, style.textStyle()) > 0);
    }

    std::array<Kde::Theme, 2> m_themes;
    bool m_isJson = false;
    /// A block's state is an index into m_states.
    QList<Kde::State> m_states;
    QHash<Kde::State, int> m_numbers;
};

} // namespace

Highlighter *makeHighlighter(QTextDocument *document, const QString &path)
{
    return new KdeHighlighter(document, path);
}

} // namespace oplab
