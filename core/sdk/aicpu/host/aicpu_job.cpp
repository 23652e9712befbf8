#include "aicpu_job.h"

#include "call_arguments.h"
#include "common/user_library.h"
#include "stray_accesses.h"
#include "unwritten_elements.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <fstream>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/time.h>
#include <unistd.h>

namespace oplab::aicpu {
namespace {

using sim::Json;
using sim::Message;
using Tensor = CallArguments::Tensor;

template <typename Function>
Function *functionIn(void *library, const char *name)
{
    return reinterpret_cast<Function *>(dlsym(library, name));
}

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A check must not turn a slow kernel into a timeout.
bool hasTimeFor(double seconds)
{
    itimerval timer{};
    getitimer(ITIMER_REAL, &timer);
    const double left =
        static_cast<double>(timer.it_value.tv_sec) + static_cast<double>(timer.it_value.tv_usec) / 1e6;
    return left == 0 || left > 2 * seconds;
}

void discardPrinting()
{
    std::fflush(nullptr);
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
}

void saveCoverage(void *library, const std::string &folder)
{
    // The counts go to that folder, under the last part of the path that the compiler gave them.
    setenv("GCOV_PREFIX", folder.c_str(), 1);
    setenv("GCOV_PREFIX_STRIP", "1000", 1);
    functionIn<decltype(oplabAicpuSaveCoverage)>(library, "oplabAicpuSaveCoverage")();
}

void saveOutput(const Tensor &output)
{
    const std::span<std::uint8_t> bytes = output.buffer->bytes();
    if (!std::ofstream(output.path, std::ios::binary)
             .write(reinterpret_cast<const char *>(bytes.data()), std::ssize(bytes))
             .flush())
        sim::stopWithError("setup-error", Message("The simulator cannot write %1.", output.path), {});
}

// Only a warning: operators that update a variable do so through their input, whatever they call their output.
void warnIfChanged(const Tensor &input, const sim::CallStack &compute)
{
    const std::span<std::uint8_t> bytes = input.buffer->bytes();
    std::vector<std::uint8_t> original(bytes.size());
    std::ifstream(input.path, std::ios::binary)
        .read(reinterpret_cast<char *>(original.data()), std::ssize(original));
    if (original.empty() || std::equal(original.data(), original.data() + original.size(), bytes.data()))
        return;
    sim::sendEvent(sim::findingEvent("input-written", false,
                                     Message("The kernel changes %1, which its caller may still need. If the "
                                             "operator updates it in place, name it among the case's outputs too.",
                                             input.buffer->label()),
                                     compute));
}

/// False if the elements no longer mean what the case takes them for.
bool checkShape(const Tensor &output, const std::vector<std::int64_t> &shape, const sim::CallStack &compute)
{
    if (shape == output.shape)
        return true;
    const auto withoutOnes = [](std::vector<std::int64_t> dims) {
        std::erase(dims, 1);
        return dims;
    };
    const bool isHarmless = withoutOnes(shape) == withoutOnes(output.shape);
    sim::sendEvent(
        sim::findingEvent("case-error", !isHarmless,
                          Message("The kernel gives %1 the shape %2, and the case says %3.", output.buffer->label(),
                                  fmt::format("{}", shape), fmt::format("{}", output.shape)),
                          compute));
    return isHarmless;
}

} // namespace

Json runKernel(const Json &request)
{
    void *library = sim::loadUserLibrary(request.at("library"));
    const std::string op = request.at("op");
    const void *address = functionIn<decltype(oplabAicpuFind)>(library, "oplabAicpuFind")(op.c_str());
    if (address == nullptr)
        sim::stopWithError(
            "rejected",
            Message("No kernel is registered for %1. The name given to REGISTER_CPU_KERNEL must be the case's op.",
                    op),
            {});
    const sim::CallStack compute = {reinterpret_cast<std::uintptr_t>(address) + 1};
    const auto run = functionIn<decltype(oplabAicpuRun)>(library, "oplabAicpuRun");

    const auto readingStarted = std::chrono::steady_clock::now();
    CallArguments arguments(request);
    watchGuards(arguments.buffers());
    const OplabAicpuCall &call = arguments.prepare(0);
    const auto started = std::chrono::steady_clock::now();
    const std::uint32_t status = run(&call);
    const double seconds = secondsSince(started);
    const double secondsPerRun = secondsSince(readingStarted);
    if (request.contains("coverage"))
        saveCoverage(library, request.at("coverage"));

    // The log has what the kernel prints once already.
    discardPrinting();
    const auto runAgain = [&](int fillerVariant) {
        return hasTimeFor(secondsPerRun) && run(&arguments.prepare(fillerVariant)) == 0;
    };
    for (GuardedBuffer &buffer : arguments.buffers())
        stopIfWrittenAround(buffer, [&] { runAgain(0); });
    if (status != 0)
        sim::stopWithError("rejected",
                           status == 1
                               ? Message("The kernel refuses this case: Compute returned 1, an invalid parameter.")
                               : Message("The kernel failed: Compute returned %1.", status),
                           compute);

    for (const Tensor &input : arguments.inputs()) {
        if (input.buffer != nullptr && !input.isInPlace)
            warnIfChanged(input, compute);
    }
    std::vector<UnwrittenElements> unwritten;
    for (std::size_t index = 0; index < arguments.outputs().size(); ++index) {
        const Tensor &output = arguments.outputs()[index];
        if (output.buffer == nullptr)
            continue;
        saveOutput(output);
        if (checkShape(output, arguments.shapeOfOutput(index), compute) && !output.isInPlace
            && !request.at("zero_outputs"))
            unwritten.emplace_back(*output.buffer, output.elementBytes,
                                   request.at("outputs").at(index).at("unwritten_path"));
    }
    int runs = 0;
    do {
        std::ranges::for_each(unwritten, &UnwrittenElements::strikeOutWritten);
    } while (std::ranges::any_of(unwritten, &UnwrittenElements::needsAnotherRun) && runAgain(++runs));
    std::ranges::for_each(unwritten, &UnwrittenElements::report);
    return {{"seconds", seconds}};
}

} // namespace oplab::aicpu
