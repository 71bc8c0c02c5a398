// What only the real program can show.

#include <sys/wait.h>

#include <csignal>
#include <cstdio>

#include "call.hpp"
#include "jokerjack/platform/directory_lock.hpp"

namespace jokerjack::test {
namespace {

const std::string program = in_quotes(binary_directory / "bin/jokerjack-cli");

/// Both of the script's streams come back as `out`.
Reply shell(const std::string& script) {
    std::FILE* output = popen(("exec 2>&1 </dev/null; " + script).c_str(), "r");
    if (output == nullptr) throw std::runtime_error("cannot start a shell");
    Reply reply;
    for (int byte = std::fgetc(output); byte != EOF; byte = std::fgetc(output)) reply.out += static_cast<char>(byte);
    const int status = pclose(output);
    reply.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return reply;
}

TEST(Process, HasHelpAVersionAndAnExitStatus) {
    const Reply help = shell(program + " --help && " + program + " play --help && " + program + " --version");
    EXPECT_EQ(help.status, 0);
    for (const char* said : {"replay", "--stack", "jokerjack-cli 1."}) EXPECT_TRUE(says(help.out, said));
    const Reply refused = shell(program + " play --table nowhere 2>/dev/null");
    EXPECT_EQ(refused.status, 2);
    EXPECT_EQ(refused.out, "");
}

TEST(Process, PlaysFromAnyFolderAndWritesNothingUnasked) {
    const Scratch home;
    const Reply reply =
        shell("cd " + in_quotes(home) + " && echo stay | HOME=$PWD XDG_DATA_HOME= " + program + " play");
    EXPECT_EQ(reply.status, 0);
    EXPECT_TRUE(says(reply.out, "the hand scores"));
    EXPECT_TRUE(std::filesystem::is_empty(home));
}

TEST(Process, SaysSoWhenItsResourcesAreMissing) {
    const Reply reply =
        shell("cd " + in_quotes(binary_directory) + " && copy=$(mktemp -d ./copy.XXXXXX) && mkdir $copy/bin && cp " +
              program + " $copy/bin && $copy/bin/jokerjack-cli list; status=$?; rm -r $copy; exit $status");
    EXPECT_EQ(reply.status, 2);
    EXPECT_TRUE(says(reply.out, "resources are missing"));
}

TEST(Process, ASecondCopyIsTurnedAway) {
    const Scratch folder;
    platform::DirectoryLock first_copy;
    ASSERT_TRUE(first_copy.acquire(folder));
    const Reply reply = shell(program + " play --data-dir " + in_quotes(folder));
    EXPECT_EQ(reply.status, 2);
    EXPECT_TRUE(says(reply.out, "in use by another copy"));
    EXPECT_TRUE(std::filesystem::is_empty(folder));
}

TEST(Process, OutlivesALimitOnFileSize) {
    const Scratch folder;
    std::signal(SIGXFSZ, SIG_DFL);  // Saving in this process has had it ignored, which the program would inherit.
    const Reply reply = shell("ulimit -f 1; " + program + " play --moves stay --data-dir " + in_quotes(folder));
    EXPECT_EQ(reply.status, 0);
    EXPECT_TRUE(says(reply.out, "not saved: "));
    EXPECT_TRUE(says(reply.out, "the hand scores"));
}

}  // namespace
}  // namespace jokerjack::test
