#include "coverage_page.h"

#include "kept_sources.h"
#include "support/files.h"

#include <QDir>
#include <QFileInfo>

namespace oplab {
namespace {

using Lines = std::map<int, Coverage::Line>;

QString listingOf(const QString &path, const Lines &lines)
{
    QString html;
    for (int number = 1;
         const QString &text : QFileInfo(path).isFile() ? readText(path).split(u'\n') : QStringList()) {
        const auto line = lines.find(number);
        // The sign says the same as the colour.
        const auto [look, sign] = line == lines.end()        ? std::pair("", " ")
                                  : line->second.isPartial() ? std::pair("partial", "~")
                                  : line->second.isReached   ? std::pair("reached", "+")
                                                             : std::pair("missed", "-");
        html += fillIn("<div class=\"%1\">%2 %3 %4</div>", {look, toText(number++).rightJustified(5), sign,
                                                            QString(text).remove(u'\r').toHtmlEscaped()});
    }
    return "<pre class=\"listing\">" + html + "</pre>\n";
}

} // namespace

QByteArray coveragePage(const RunResult &run)
{
    const Coverage &coverage = run.coverage.value();
    QString rows;
    QString listings;
    for (int index = 0; const auto &[path, lines] : coverage.files) {
        const QString name = QDir(run.projectPath).relativeFilePath(path).toHtmlEscaped();
        const QString anchor = "file" + toText(index++);
        const auto reached = std::ranges::count_if(lines, [](const auto &line) { return line.second.isReached; });
        rows += fillIn("<tr><td><a href=\"#%1\">%2</a></td><td>%3</td><td>%4</td><td>%5%</td></tr>\n",
                       {anchor, name, toText(lines.size()), toText(reached),
                        toText(lines.empty() ? 100 : 100 * reached / std::ssize(lines))});
        listings += fillIn("<h2 id=\"%1\">%2</h2>\n", {anchor, name}) + listingOf(sourceAsItRan(run, path), lines);
    }
    return fillIn("<!DOCTYPE html>\n<meta "
                  "charset=\"utf-8\">\n<title>%1</title>\n<style>%2</style>\n<h1>%1</h1>\n<p>%3</p>\n"
                  "<table>\n<tr><th>%4</th><th>%5</th><th>%6</th><th></th></tr>\n%7</table>\n%8",
                  {Tr::tr("Coverage"), readText(dataPath("report/report.css")),
                   coverage.describe().front().toHtmlEscaped(), Tr::tr("File"), Tr::tr("Lines"), Tr::tr("Reached"),
                   rows, listings})
        .toUtf8();
}

} // namespace oplab
