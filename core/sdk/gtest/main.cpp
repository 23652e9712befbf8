// The main() of a GoogleTest program that Oplab builds. It tells the engine what happens as JSON lines on standard
// output, and sends what the tests print to standard error. With --list it only names the tests.
#include <gtest/gtest.h>

#include <csignal>
#include <cstdio>
#include <string>

#include <dlfcn.h>
#include <execinfo.h>
#include <unistd.h>

namespace {

int events = -1;

std::string jsonText(const char *text)
{
    std::string written = "\"";
    for (; text != nullptr && *text != 0; ++text) {
        char escaped[8] = {*text};
        if (*text == '"' || *text == '\\' || static_cast<unsigned char>(*text) < ' ')
            std::snprintf(escaped, sizeof escaped, "\\u%04x", *text);
        written += escaped;
    }
    return written + '"';
}

void send(const char *event, const char *text, const char *file, int line)
{
    dprintf(events, "{\"event\":\"%s\",\"text\":%s,\"file\":%s,\"line\":%d}\n", event, jsonText(text).c_str(),
            jsonText(file).c_str(), line);
}

class Reporter : public testing::EmptyTestEventListener
{
    void OnTestPartResult(const testing::TestPartResult &part) override
    {
        if (!part.failed())
            return;
        // Apart, since a message that is not UTF-8 spoils its line.
        send("failure", "", part.file_name(), part.line_number());
        send("message", part.summary(), "", 0);
    }

    void OnTestEnd(const testing::TestInfo &test) override
    {
        send(test.result()->Skipped() ? "skipped" : "ended", "", "", 0);
    }
};

void reportSignal(int signal)
{
    constexpr int mostFrames = 64;
    void *frames[mostFrames];
    Dl_info program{};
    dladdr(&events, &program);
    dprintf(events, "{\"event\":\"signal\",\"signal\":%d,\"stack\":[0", signal);
    for (int frame = 0, count = backtrace(frames, mostFrames); frame < count; ++frame)
        // The third is where the signal came, and not a return address, which stands one past its call.
        dprintf(
            events, ",%zu",
            static_cast<std::size_t>(static_cast<char *>(frames[frame]) - static_cast<char *>(program.dli_fbase))
                + (frame == 2 ? 1 : 0));
    dprintf(events, "]}\n");
    _exit(1);
}

void reportFatalSignals()
{
    // The first backtrace loads the unwinder, which a signal handler could not do safely.
    void *frame = nullptr;
    backtrace(&frame, 1);
    static char room[1 << 16];
    const stack_t stack{room, 0, sizeof room};
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = reportSignal;
    action.sa_flags = SA_ONSTACK;
    for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM})
        sigaction(signal, &action, nullptr);
}

} // namespace

int main(int argc, char **argv)
{
    events = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    reportFatalSignals();
    if (const char *seconds = std::getenv("OPLAB_TEST_SECONDS"))
        alarm(static_cast<unsigned>(std::atoi(seconds)));
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest &all = *testing::UnitTest::GetInstance();
    if (argc > 1 && std::string(argv[1]) == "--list") {
        for (int suite = 0; suite < all.total_test_suite_count(); ++suite) {
            for (int index = 0; index < all.GetTestSuite(suite)->total_test_count(); ++index) {
                const testing::TestInfo &test = *all.GetTestSuite(suite)->GetTestInfo(index);
                send("test", (std::string(test.test_suite_name()) + '.' + test.name()).c_str(), test.file(),
                     test.line());
            }
        }
        send("done", "", "", 0);
        return 0;
    }
    delete all.listeners().Release(all.listeners().default_result_printer());
    all.listeners().Append(new Reporter);
    const int status = RUN_ALL_TESTS();
    send("done", "", "", status);
    return status;
}
