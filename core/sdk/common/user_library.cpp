#include "user_library.h"

#include "events.h"

#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>

namespace oplab::sim {

void *loadUserLibrary(const std::string &path)
{
    void *library = dlopen(path.c_str(), RTLD_NOW);
    if (library == nullptr) {
        const std::string error = dlerror();
        const std::string marker = "undefined symbol: ";
        const std::size_t found = error.rfind(marker);
        if (found == std::string::npos)
            stopWithError("build-error", Message("The compiled code cannot be loaded: %1", error));
        const std::string symbol = error.substr(found + marker.size());
        const char *readable = abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr);
        stopWithError("build-error", Message("%1 is declared and used, but defined nowhere.",
                                             readable != nullptr ? readable : symbol.c_str()));
    }
    link_map *map = nullptr;
    dlinfo(library, RTLD_DI_LINKMAP, &map);
    sendEvent({{"event", "loaded"}, {"base", map->l_addr}});
    return library;
}

} // namespace oplab::sim
