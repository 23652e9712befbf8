#include "case_folder.h"

#include "edit/json_layout.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDir>
#include <QTemporaryDir>

namespace oplab {

QString writeCaseFolder(const QString &parent, const QString &name, const Json &caseObject,
                        const std::function<void(const QString &folder)> &addFiles)
{
    makeFolder(parent);
    const QTemporaryDir unfinished(parent + "/." + name + "-XXXXXX");
    if (!unfinished.isValid())
        throw Error(Tr::tr("Cannot write %1: %2.", parent, unfinished.errorString()));
    const QString content = unfinished.filePath("case");
    makeFolder(content);
    addFiles(content);
    writeAtomically(content + "/cases.json",
                    QByteArray::fromStdString(layOutJson(Json::array({caseObject})) + '\n'));

    QString folder = parent + u'/' + name;
    for (int number = 2; QFileInfo::exists(folder); ++number)
        folder = parent + u'/' + name + u'_' + toText(number);
    if (!QDir().rename(content, folder))
        throw Error(Tr::tr("Cannot create a folder in %1. Choose another place with -out.", parent));
    return folder + "/cases.json";
}

} // namespace oplab
