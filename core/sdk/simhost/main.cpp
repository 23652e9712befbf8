// The program that hosts users' compiled code. It reads one request per line and forks for each, so it never
// loads that code itself, and a job that crashes costs nothing but that job. Given a file, it runs the request in
// it in its own process, for a debugger.
#include "aicpu/host/aicpu_job.h"
#include "ascendc/runtime/launch.h"
#include "host/runtime/host_jobs.h"
#include "signal_report.h"

#include <csignal>
#include <fstream>
#include <iostream>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace oplab;
using sim::Json;

namespace {

[[noreturn]] void runJob(const std::string &line)
{
    try {
        const Json request = Json::parse(line);
        // A debugger takes the signals itself, and all the time that it likes.
        if (request.contains("timeout"))
            sim::reportFatalSignals(request.at("timeout"));
        const std::string job = request.at("job");
        const auto run = job == "describe" ? host::describeOperator
                         : job == "tile"   ? host::runTiling
                         : job == "fill"   ? host::fillStructure
                         : job == "aicpu"  ? aicpu::runKernel
                                           : sim::launchKernel;
        sim::sendEvent({{"event", "result"}, {"value", run(request)}});
    } catch (const std::exception &exception) {
        sim::reportError("crash", sim::Message("An exception was not caught: %1", exception.what()));
    }
    sim::endJob();
}

} // namespace

int main(int argc, char **argv)
{
    sim::openEventStream();
    if (std::string line; argc > 1) {
        std::getline(std::ifstream(argv[1]), line);
        runJob(line);
    }
    const rlimit noCoreFiles{0, 0};
    setrlimit(RLIMIT_CORE, &noCoreFiles);
    // The first backtrace loads the unwinder, which a signal handler could not do safely.
    sim::currentCallStack();

    for (std::string line; std::getline(std::cin, line);) {
        const pid_t job = fork();
        if (job < 0)
            return 1;
        if (job == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
            runJob(line);
        }
        int status = 0;
        waitpid(job, &status, 0);
        sim::sendEvent({{"event", "done"},
                        {"exit_code", WIFEXITED(status) ? WEXITSTATUS(status) : 0},
                        {"signal", WIFSIGNALED(status) ? WTERMSIG(status) : 0}});
    }
    return 0;
}
