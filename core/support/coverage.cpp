#include "coverage.h"

#include "tr.h"

namespace oplab {

Coverage Coverage::fromJson(const Json &json)
{
    Coverage coverage;
    for (const Json &file : json.at("files")) {
        for (const Json &line : file.at("lines"))
            coverage.files[file.at("file")][line.at("line")] = {line.at("reached"), line.at("branches"),
                                                                line.at("branches_taken")};
    }
    return coverage;
}

Json Coverage::toJson() const
{
    int lineCount = 0;
    int covered = 0;
    int branches = 0;
    int branchesTaken = 0;
    Json listed = Json::array();
    for (const auto &[file, lines] : files) {
        Json entries = Json::array();
        for (const auto &[number, line] : lines) {
            entries.push_back({{"line", number},
                               {"reached", line.isReached},
                               {"branches", line.branches},
                               {"branches_taken", line.branchesTaken}});
            ++lineCount;
            covered += line.isReached ? 1 : 0;
            branches += line.branches;
            branchesTaken += line.branchesTaken;
        }
        listed.push_back({{"file", file}, {"lines", entries}});
    }
    return {{"lines", lineCount},
            {"covered", covered},
            {"branches", branches},
            {"branches_taken", branchesTaken},
            {"files", listed}};
}

QStringList Coverage::describe() const
{
    const Json totals = toJson();
    const auto total = [&](const char *key) { return totals.at(key).get<int>(); };
    QStringList text = {Tr::tr("Coverage: %1 of %2 lines ran, and %3 of %4 branches were taken.", total("covered"),
                               total("lines"), total("branches_taken"), total("branches"))};
    for (const auto &[file, lines] : files) {
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            const QString place = file + u':' + toText(line->first) + ": ";
            if (line->second.isPartial())
                text << place
                            + Tr::tr("only %1 of this line's %2 branches were taken", line->second.branchesTaken,
                                     line->second.branches);
            if (line->second.isReached)
                continue;
            const int first = line->first;
            while (std::next(line) != lines.end() && !std::next(line)->second.isReached)
                ++line;
            text << place
                        + (line->first > first ? Tr::tr("no case reached this, up to line %1", line->first)
                                               : Tr::tr("no case reached this line"));
        }
    }
    return text;
}

} // namespace oplab
