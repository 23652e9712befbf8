#include "arguments.h"

#include "support/error.h"
#include "support/files.h"
#include "support/spelling.h"
#include "support/tr.h"

#include <CLI/CLI.hpp>

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

using Setter = std::function<void(const QString &)>;

CLI::Option *addOption(CLI::App &command, const char *names, const char *placeholder, const QString &help,
                       const Setter &set)
{
    const auto setFromUtf8 = [set](const std::string &value) { set(QString::fromStdString(value)); };
    return command.add_option_function<std::string>(names, setFromUtf8, help.toStdString())->type_name(placeholder);
}

Setter into(QString &target)
{
    return [&target](const QString &value) { target = value; };
}

CLI::App &addCommand(CLI::App &program, const char *name, const QString &help)
{
    CLI::App &command = *program.add_subcommand(name, help.toStdString());
    // main() looks for this flag itself, so that even a usage error comes as JSON.
    command.add_flag("--json")->description(
        Tr::tr("Print one JSON document; the log goes to standard error").toStdString());
    return command;
}

std::uint64_t wholeNumber(const QString &text, const char *flag, std::uint64_t smallest, std::uint64_t largest)
{
    bool isNumber = false;
    const std::uint64_t number = text.toULongLong(&isNumber);
    if (!isNumber || number < smallest || number > largest)
        throw Error(Tr::tr("%1 takes a whole number from %2 to %3, not \"%4\".", flag, smallest, largest, text));
    return number;
}

double realNumber(const QString &text, const QString &flag, double smallest, double largest)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    if (!isNumber || !(number >= smallest && number <= largest))
        throw Error(Tr::tr("%1 takes a number from %2 to %3, not \"%4\".", flag, smallest, largest, text));
    return number;
}

qsizetype choice(const QString &text, const char *flag, const QStringList &names)
{
    const qsizetype index = names.indexOf(text.trimmed().toLower());
    if (index < 0)
        throw Error(Tr::tr("%1 takes one of %2, not \"%3\".", flag, names.join(", "), text));
    return index;
}

std::array<double, 2> errorThreshold(QString text)
{
    const QStringList parts = text.remove(QRegularExpression(R"([\[\]"'])")).split(u',');
    if (parts.size() != 2)
        throw Error(Tr::tr("-err_thr takes two numbers from 0 to 1, as in \"[0.01,0.05]\"."));
    return {realNumber(parts[0], "-err_thr", 0, 1), realNumber(parts[1], "-err_thr", 0, 1)};
}

void addCaseFile(CLI::App &command, QString &path)
{
    addOption(command, "-i,--input", "CASES", Tr::tr("The case file"), into(path))->required();
}

void addStandard(CLI::App &command, Standard &standard)
{
    addOption(command, "--standard", "st|ut", Tr::tr("The rule to judge by (default: st)"),
              [&](const QString &text) {
                  standard = static_cast<Standard>(choice(text, "--standard", standardNames()));
              });
}

void addTools(CLI::App &command, QString &compiler, QString &interpreter)
{
    addOption(command, "--python", "PROGRAM", Tr::tr("The interpreter (default: the first python3 with NumPy)"),
              into(interpreter))
        ->envname("OPLAB_PYTHON");
    addOption(command, "--compiler", "PROGRAM", Tr::tr("The g++ that builds operators"), into(compiler))
        ->envname("OPLAB_COMPILER");
}

void defineRun(CLI::App &run, RunArguments &arguments)
{
    RunOptions &options = arguments.options;
    addCaseFile(run, options.casePath);
    addOption(run, "--project", "DIR", Tr::tr("The operator project (default: found from the case file)"),
              into(options.projectPath));
    addOption(run, "-c,--case_name", "NAMES", Tr::tr("Cases or sub-cases, separated by commas (default: all)"),
              into(options.selection));
    addOption(run, "--soc_version", "SOC", Tr::tr("Also -soc. The chip to simulate, such as Ascend910B3"),
              into(options.soc));
    addOption(run, "--output", "DIR",
              Tr::tr("Also -out. Where run folders go (default: testcases/st/out/<operator>)"),
              into(options.outputFolder));
    addOption(run, "--config_file", "INI", Tr::tr("Also -conf. An msopst.ini"), into(options.configPath));
    addOption(run, "--error_threshold", "[DIFF,PCT]", Tr::tr("Also -err_thr. Replaces each case's error_threshold"),
              [&](const QString &text) { options.errorThreshold = errorThreshold(text); });
    addOption(run, "--error_report", "true|false",
              Tr::tr("Also -err_report. Write wrong elements to CSV files (default: true)"),
              [&](const QString &text) {
                  options.writesErrorReports = choice(text, "-err_report", {"true", "false"}) == 0;
              });
    addOption(run, "--device", "sim", Tr::tr("Where to run; the simulator is the only device so far"),
              [](const QString &text) { choice(text, "--device", {"sim"}); });
    addOption(run, "-d,--device_id", "ID", Tr::tr("msopst's device number; every number is the simulator"),
              [](const QString &text) { wholeNumber(text, "-d", 0, 65535); });
    addOption(run, "--seed", "N", Tr::tr("Seed of the random data (default: 0)"), [&](const QString &text) {
        options.seed = wholeNumber(text, "--seed", 0, std::numeric_limits<std::uint64_t>::max());
    });
    addOption(run, "--timeout", "SECONDS", Tr::tr("Limit for a kernel or a script, per sub-case (default: 300)"),
              [&](const QString &text) { options.timeoutSeconds = realNumber(text, "--timeout", 0.001, 1e7); });
    addOption(run, "-j,--jobs", "N", Tr::tr("Sub-cases to run at once (default: one per processor)"),
              [&](const QString &text) { options.jobs = wholeNumber(text, "--jobs", 1, 256); });
    addOption(run, "--junit", "FILE", Tr::tr("Also write a JUnit report"), into(options.junitPath));
    addStandard(run, options.standard);
    addTools(run, options.compiler, options.interpreter);
    run.add_flag("--require-checked", options.requiresChecked,
                 Tr::tr("Exit with 1 if a case has no reference").toStdString());
    run.add_flag("-q,--quiet", arguments.isQuiet,
                 Tr::tr("Print tables only for sub-cases that fail").toStdString());
}

void defineCompare(CLI::App &compare, CompareArguments &arguments)
{
    addOption(compare, "expected", "FILE", Tr::tr("The expected tensor, .npy or raw"), into(arguments.expectedPath))
        ->required();
    addOption(compare, "actual", "FILE", Tr::tr("The actual tensor, .npy or raw"), into(arguments.actualPath))
        ->required();
    addOption(
        compare, "--dtype", "TYPE", Tr::tr("What a raw file holds, such as float16"), [&](const QString &text) {
            arguments.type = dataTypeNamed(text);
            if (!arguments.type)
                throw Error(Tr::tr("%1 takes one of %2, not \"%3\".", "--dtype", dataTypeNames().join(", "), text));
        });
    addStandard(compare, arguments.standard);
    const auto setParameters = [&](const std::vector<std::string> &settings) {
        for (const std::string &setting : settings) {
            const QString key = toText(setting).section(u'=', 0, 0).trimmed().toLower();
            const QString value = toText(setting).section(u'=', 1).trimmed().toLower();
            const bool isOff = key == "max_atol" && (value == "null" || value == "none");
            arguments.parameters[key] =
                isOff ? 0 : realNumber(value, "--param " + key, 0, std::numeric_limits<double>::max());
        }
    };
    compare
        .add_option_function<std::vector<std::string>>(
            "--param", setParameters,
            Tr::tr("diff_thd or pct_thd for st; rtol, atol or max_atol for ut").toStdString())
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

/// The bare name only if that leads to this very program.
QString ownName()
{
    const QString path = QCoreApplication::applicationFilePath();
    return QFileInfo(findProgram("oplab")).canonicalFilePath() == path ? "oplab" : path;
}

/// CLI11 has no long options with one dash, and takes its words last first.
std::vector<std::string> forParser(const QStringList &words)
{
    static const std::map<QString, QString> longNames = {{"-soc", "--soc_version"},
                                                         {"-out", "--output"},
                                                         {"-conf", "--config_file"},
                                                         {"-err_thr", "--error_threshold"},
                                                         {"-err_report", "--error_report"}};
    std::vector<std::string> converted;
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        const auto known = longNames.find(word->section(u'=', 0, 0));
        converted.push_back(
            (known != longNames.end() ? known->second + word->mid(known->first.size()) : *word).toStdString());
    }
    return converted;
}

} // namespace

Command parseArguments(const QStringList &words)
{
    CLI::App program(Tr::tr("Oplab tests Ascend C operators, with no NPU and no toolkit.").toStdString(), "oplab");
    program.set_version_flag("--version", "oplab " OPLAB_VERSION);
    program.require_subcommand(1);
    program.get_formatter()->column_width(36);

    Command command;
    const auto define = [&]<typename Arguments>(const char *name, const QString &help,
                                                Arguments &arguments) -> CLI::App & {
        return *addCommand(program, name, help).callback([&] { command = arguments; });
    };
    RunArguments run;
    ListArguments list;
    CheckArguments check;
    CompareArguments compare;
    DoctorArguments doctor;
    run.options.program = ownName();
    run.options.command = shellCommand(QStringList{run.options.program} + words);
    defineRun(define("run", Tr::tr("Run a case file on the simulator"), run), run);
    addCaseFile(define("list", Tr::tr("Name a case file's sub-cases"), list), list.casePath);
    addCaseFile(define("check", Tr::tr("Find the mistakes in a case file"), check), check.casePath);
    defineCompare(define("compare", Tr::tr("Compare two tensor files"), compare), compare);
    addTools(define("doctor", Tr::tr("Say what is missing on this machine, and how to get it"), doctor),
             doctor.compiler, doctor.interpreter);

    QStringList names;
    for (const CLI::App *subcommand : program.get_subcommands({}))
        names << toText(subcommand->get_name());
    if (const QString first = words.value(0); !first.startsWith(u'-') && !names.contains(first))
        throw Error(Tr::tr("The first word must be a command: %1.", names.join(", ")) + didYouMean(first, names)
                    + u' ' + Tr::tr("See oplab --help."));

    try {
        std::vector<std::string> parserWords = forParser(words);
        program.parse(parserWords);
    } catch (const CLI::CallForHelp &) {
        return TextToShow{toText(program.help())};
    } catch (const CLI::CallForVersion &version) {
        return TextToShow{version.what()};
    } catch (const CLI::ParseError &error) {
        throw Error(Tr::tr("%1. See oplab --help.", error.what()));
    }
    if (run.options.errorThreshold && run.options.standard != Standard::St)
        throw Error(Tr::tr("-err_thr only applies to the standard st."));
    return command;
}

} // namespace oplab
