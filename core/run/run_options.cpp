#include "run_options.h"

#include "support/files.h"

#include <QLocale>
#include <QRegularExpression>

namespace oplab {

QString shellCommand(const QStringList &words)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(R"([\w@%+=:,./-]+)"));
    QStringList quoted;
    for (QString word : words)
        quoted << (word.contains(plain) ? word : u'\'' + word.replace("'", R"('\'')") + u'\'');
    return quoted.join(u' ');
}

QString RunOptions::replayCommand(const QString &subCase) const
{
    const auto number = [](double value) { return QString::number(value, 'g', QLocale::FloatingPointShortest); };
    const auto path = [](const QString &given) { return given.isEmpty() ? given : absolutePath(given); };
    QStringList words = {program, "run", "-i", path(casePath)};
    const auto add = [&](const char *flag, const QString &value) {
        if (!value.isEmpty())
            words << flag << value;
    };
    add("-c", subCase);
    add("--seed", QString::number(seed));
    add("--project", path(projectPath));
    add("-out", path(outputFolder));
    add("-conf", path(configPath));
    add("-soc", soc);
    add("--python", interpreter);
    add("--compiler", compiler);
    if (errorThreshold)
        add("-err_thr", u'[' + number(errorThreshold->at(0)) + u',' + number(errorThreshold->at(1)) + u']');
    if (standard != Standard::St)
        add("--standard", standardNames()[static_cast<int>(standard)]);
    if (timeoutSeconds != defaultTimeoutSeconds)
        add("--timeout", number(timeoutSeconds));
    return shellCommand(words);
}

} // namespace oplab
