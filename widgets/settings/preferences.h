#pragma once

#include "common/theme.h"

#include <QSettings>
#include <QString>
#include <QStringList>

namespace oplab {

/// The file in which the window keeps its own settings. The programs to use are in ToolSettings.
QSettings windowSettings();

struct Preferences
{
    Theme theme = Theme::System;
    /// Such as "en" or "zh_CN". Empty for the system's.
    QString language;

    static Preferences load();
    void save() const;
};

/// Those that there are translations for, and English.
QStringList availableLanguages();
/// Call it before any text is translated.
void installLanguage(const QString &language);

} // namespace oplab
