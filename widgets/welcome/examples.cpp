#include "welcome/examples.h"

#include "edit/project_tree.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>

namespace oplab {
namespace {

void copyEntries(const ProjectTree::Entry &folder, const QString &destination)
{
    makeFolder(destination);
    for (const ProjectTree::Entry &entry : folder.children) {
        const QString copy = destination + u'/' + entry.path.section(u'/', -1);
        // By content, since an installation's files may be read-only.
        if (entry.isFolder)
            copyEntries(entry, copy);
        else
            writeAtomically(copy, readBytes(entry.path));
    }
}

} // namespace

QString Example::copyInto(const QString &parentFolder) const
{
    QString copy = parentFolder + u'/' + folderName;
    for (int number = 2; QFileInfo::exists(copy); ++number)
        copy = parentFolder + u'/' + folderName + u'-' + toText(number);
    copyEntries(ProjectTree::scan(dataPath("examples/" + folderName), {}).root, copy);
    return copy + u'/' + firstFile;
}

std::vector<Example> examples()
{
    return {
        {"add", "Add", Tr::tr("The usual first operator, in two types. It passes.")},
        {"clamp", "Clamp", Tr::tr("Attributes, odd lengths, random shapes and a failure that is expected.")},
        {"tail_bug", Tr::tr("A tail bug"),
         Tr::tr("Three elements in 4099 are never written. Follow the failure to its line.")},
        {"sum_of_squares", Tr::tr("An overflow"), Tr::tr("A float16 sum of squares outgrows its type. See where.")},
        {"dsl_add", "TBE DSL", Tr::tr("Add in Python, with implementation, prototype and tiling tests."),
         "testcases/ut/ops_test/add/test_add_impl.py"},
        {"tik_relu", "TIK", Tr::tr("Relu on several cores. Its timeline leads to the Python lines."),
         "testcases/ut/ops_test/tik_relu/test_tik_relu_impl.py"},
        {"aicpu_row_norm", "AI CPU", Tr::tr("A C++ kernel with Eigen, a case file and GoogleTest cases."),
         "testcases/st/RowNorm/aicpu_kernel/RowNorm_case.json"}};
}

} // namespace oplab
