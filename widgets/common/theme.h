#pragma once

#include "support/finding.h"

#include <QColor>
#include <QFont>
#include <QWidget>

#include <cstdint>

namespace oplab {

enum class Theme : std::uint8_t { System, Light, Dark };

/// What a colour means. Views ask when they paint, so a change of theme needs only a repaint.
enum class Tone : std::uint8_t { Text, Muted, Accent, Passed, Failed, Warning, Border, Hover, Match };

void applyTheme(Theme theme);
/// For a window with no parent, once its widgets are in it. It follows later changes of theme.
void styleWindow(QWidget &window);
bool isDarkTheme();
QColor colorOf(Tone tone);
/// The tone, faint enough to lie behind text.
QColor washOf(Tone tone);
Tone toneOf(Severity severity);
/// Its name in resources/style/window.qss.
const char *roleOf(Tone tone);
QFont codeFont();

} // namespace oplab
