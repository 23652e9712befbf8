#include "run_options.h"

#include "run_settings.h"
#include "support/files.h"

#include <QRegularExpression>

namespace oplab {
namespace {

QStringList wordsFor(const RunOptions &options, bool isReplay)
{
    const auto path = [](const QString &given) { return given.isEmpty() ? given : absolutePath(given); };
    QStringList words = {options.program, "run", "-i", path(options.casePath)};
    if (options.unitTestType)
        words = {options.program, "ut", path(options.casePath), "--type",
                 unitTestTypeNames[static_cast<int>(*options.unitTestType)]};
    const auto add = [&](const char *flag, const QString &value) {
        if (!value.isEmpty())
            words << flag << value;
    };
    add("--op", options.op);
    add("-c", options.selection);
    for (const RunSetting &setting : runSettings()) {
        const QString text = setting.read(options);
        const bool isChanged = text != setting.read(RunOptions());
        if (isReplay
                ? setting.replay == RunSetting::Always || (setting.replay == RunSetting::IfChanged && isChanged)
                : isChanged)
            setting.isSwitch ? void(words << setting.flag) : add(setting.flag, text);
    }
    add("--project", path(options.projectPath));
    add("-out", path(options.outputFolder));
    add("-conf", path(options.configPath));
    add("--python", options.interpreter);
    add("--compiler", options.compiler);
    for (const Variable &variable : options.variables)
        add("--env", variable.toText());
    return words;
}

} // namespace

QString shellCommand(const QStringList &words)
{
    static const QRegularExpression plain(QRegularExpression::anchoredPattern(R"([\w@%+=:,./-]+)"));
    QStringList quoted;
    for (QString word : words)
        quoted << (word.contains(plain) ? word : u'\'' + word.replace("'", R"('\'')") + u'\'');
    return quoted.join(u' ');
}

QString RunOptions::commandLine() const
{
    return shellCommand(wordsFor(*this, false));
}

QString RunOptions::replayCommand(const QString &subCase) const
{
    RunOptions replay = *this;
    replay.selection = subCase;
    return shellCommand(wordsFor(replay, true));
}

} // namespace oplab
