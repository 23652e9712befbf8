#include "common/theme.h"

#include "support/files.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QRgb>
#include <QSize>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QWidget>
#include <QWidgetList>

#include <array>

namespace oplab {
namespace {

bool isDark = false;

QColor shade(QRgb light, QRgb dark)
{
    return isDark ? dark : light;
}

QPalette makePalette()
{
    const QColor base = shade(0xffffff, 0x1e2024);
    QPalette palette(shade(0xf7f8fa, 0x33363c), shade(0xf2f3f5, 0x282b30));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colorOf(Tone::Text));
        palette.setColor(QPalette::Disabled, role, shade(0xa0a5ad, 0x6c717a));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, palette.color(QPalette::Window));
    palette.setColor(QPalette::AlternateBase, shade(0xf7f8fa, 0x23262a));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, colorOf(Tone::Muted));
    // Pale, so that status colours stay readable in a selected row.
    palette.setColor(QPalette::Highlight, shade(0xc8ddfb, 0x2d4a73));
    palette.setColor(QPalette::Link, colorOf(Tone::Accent));
    palette.setColor(QPalette::Mid, colorOf(Tone::Border));
    return palette;
}

QString makeStyleSheet()
{
    QString sheet = readText(dataPath("style/window.qss"));
    for (const Tone tone : {Tone::Muted, Tone::Accent, Tone::Failed, Tone::Warning, Tone::Passed, Tone::Hover}) {
        const char *name = roleOf(tone);
        sheet.replace(QString("@%1-wash").arg(name), washOf(tone).name(QColor::HexArgb));
        sheet.replace(QString("@%1").arg(name), colorOf(tone).name());
    }
    return sheet;
}

/// Fusion, with roomier rows and outlines that show on a dark window.
class WindowStyle : public QProxyStyle
{
public:
    WindowStyle() : QProxyStyle("Fusion") {}

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        const QSize natural = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ItemViewItem ? natural.expandedTo({0, option->fontMetrics.height() + 7}) : natural;
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) {
            painter->save();
            painter->setPen(colorOf(Tone::Muted));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override
    {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_ItemView_ActivateItemOnSingleClick
            || hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
};

} // namespace

void applyTheme(Theme theme)
{
    static const bool isDesktopDark = [] {
        const bool startsDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
        QApplication::setStyle(new WindowStyle);
        return startsDark;
    }();
    isDark = theme == Theme::Dark || (theme == Theme::System && isDesktopDark);
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget *window) { return window->parent() || window->styleSheet().isEmpty(); });
    // A style sheet pins the palettes that it was set over.
    for (QWidget *window : windows)
        window->setStyleSheet({});
    QApplication::setPalette(makePalette());
    for (QWidget *window : windows)
        styleWindow(*window);
}

void styleWindow(QWidget &window)
{
    // Not on the application, where Qt would restyle a new view each time that a part of it gets its parent.
    window.setStyleSheet(makeStyleSheet());
}

bool isDarkTheme()
{
    return isDark;
}

QColor colorOf(Tone tone)
{
    switch (tone) {
    case Tone::Text: return shade(0x1f2328, 0xdfe1e5);
    case Tone::Muted: return shade(0x69707a, 0x9299a3);
    case Tone::Accent: return shade(0x1a66d2, 0x6aa8fa);
    case Tone::Passed: return shade(0x1a7f37, 0x5cc172);
    case Tone::Failed: return shade(0xcf222e, 0xf77b72);
    case Tone::Warning: return shade(0x9a6700, 0xe0b04a);
    case Tone::Border: return shade(0xd5d9df, 0x40444b);
    case Tone::Hover: return shade(0xe2e5ea, 0x3a3e45);
    case Tone::Match: return shade(0xffe58a, 0x6b5a1c);
    }
    return {};
}

QColor washOf(Tone tone)
{
    QColor color = colorOf(tone);
    color.setAlpha(isDark ? 36 : 26);
    return color;
}

Tone toneOf(Severity severity)
{
    return severity == Severity::Error ? Tone::Failed : Tone::Warning;
}

const char *roleOf(Tone tone)
{
    constexpr std::array roles = {"text",    "muted",  "accent", "passed", "failed",
                                  "warning", "border", "hover",  "match"};
    return roles.at(static_cast<std::size_t>(tone));
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace oplab
