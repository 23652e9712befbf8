#include "common/pair_dialog.h"
#include "run/tool_settings.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <algorithm>

namespace oplab {
namespace {

void storeToolchains(const PairDialog::Pairs &pairs)
{
    ToolSettings tools = ToolSettings::load();
    tools.toolchains.clear();
    for (const auto &[name, compiler] : pairs) {
        if (name.isEmpty() || compiler.isEmpty())
            throw Error(Tr::tr("Each toolchain needs a name and a compiler."));
        if (std::ranges::count(tools.toolchains, name, &Toolchain::name) > 0)
            throw Error(Tr::tr("Two toolchains are named \"%1\".", name));
        if (findProgram(compiler).isEmpty())
            throw Error(Tr::tr("%1 is not a program on this machine.", compiler));
        tools.toolchains.push_back({name, compiler});
    }
    tools.save();
}

} // namespace

void editToolchains(QWidget *parent)
{
    PairDialog::Pairs pairs;
    for (const Toolchain &toolchain : ToolSettings::load().toolchains)
        pairs.emplace_back(toolchain.name, toolchain.compiler);
    PairDialog(parent, Tr::tr("Toolchains"),
               Tr::tr("A run configuration stores only the name, so each machine can have its own compiler under "
                      "it. Give a path, or a command such as g++-12."),
               {Tr::tr("Name"), Tr::tr("C++ compiler")}, pairs, storeToolchains)
        .exec();
}

} // namespace oplab
