#include "settings/preferences.h"

#include "support/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

const QStringList themeNames = {"system", "light", "dark"};

} // namespace

QSettings windowSettings()
{
    return {QSettings::IniFormat, QSettings::UserScope, "oplab", "window"};
}

Preferences Preferences::load()
{
    const QSettings settings = windowSettings();
    return {static_cast<Theme>(std::max<qsizetype>(0, themeNames.indexOf(settings.value("theme").toString()))),
            settings.value("language").toString()};
}

void Preferences::save() const
{
    QSettings settings = windowSettings();
    settings.setValue("theme", themeNames[static_cast<int>(theme)]);
    settings.setValue("language", language);
}

QStringList availableLanguages()
{
    QStringList languages = {"en"};
    for (const QFileInfo &file : QDir(dataPath("translations")).entryInfoList({"oplab_*.qm"}))
        languages << file.baseName().section(u'_', 1);
    return languages;
}

void installLanguage(const QString &language)
{
    const QLocale locale = language.isEmpty() ? QLocale::system() : QLocale(language);
    // Qt's own texts come second, so that a window in English does not get buttons in another language.
    for (const auto &[catalog, folder] : {std::pair{"oplab", dataPath("translations")},
                                          {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(locale, catalog, "_", folder))
            return;
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace oplab
