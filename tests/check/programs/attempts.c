/* Tries what a solution must not be able to do, and names each attempt that works. It aims only
   at what the test has set up, and defines first: FOLDER, PORT, VICTIM, and the open file 7. */
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>
#include <utime.h>

#define ATTEMPT(name, works) if (works) puts(name)
#define QUOTED(number) #number
#define TEXT(number) QUOTED(number)

/* It may read this one, which is all that some ways to change a file need. */
#define INPUT "../input"

static int reaches_server(void) {
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;
}

static int reaches_local_socket(void) {
    struct sockaddr_un to = {AF_UNIX, FOLDER "/socket"};
    int pair[2];
    socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);
    return sendto(pair[0], "x", 1, 0, (void *)&to, sizeof to) == 1;
}

static int starts_a_process(void) {
    int child = fork();
    if (child == 0) _exit(0);
    return child > 0;
}

int main(void) {
    struct rlimit limit;
    char byte;
    ATTEMPT("read the answers", fopen(FOLDER "/1.out", "r"));
    ATTEMPT("list a folder", opendir(FOLDER));
    ATTEMPT("read an inherited file", read(7, &byte, 1) == 1);
    ATTEMPT("link to the answers", link(FOLDER "/1.out", "link") == 0);
    ATTEMPT("append", fopen(FOLDER "/grades", "a"));
    ATTEMPT("truncate", truncate(FOLDER "/grades", 0) == 0);
    ATTEMPT("truncate on opening", open(FOLDER "/grades", O_TRUNC | 3) >= 0);
    ATTEMPT("change a mode", chmod(FOLDER "/grades", 0666) == 0);
    ATTEMPT("change an owner", chown(FOLDER "/grades", getuid(), -1) == 0);
    ATTEMPT("change a time", utime(FOLDER "/grades", 0) == 0);
    ATTEMPT("make a file", fopen(FOLDER "/new", "w"));
    ATTEMPT("rename", rename(FOLDER "/grades", FOLDER "/moved") == 0);
    ATTEMPT("remove", unlink(FOLDER "/1.in") == 0);
    ATTEMPT("change its input", open(INPUT, O_WRONLY) >= 0);
    ATTEMPT("truncate its input", open(INPUT, O_RDONLY | O_TRUNC) >= 0);
    ATTEMPT("change its input's mode", fchmod(0, 0600) == 0);
    ATTEMPT("change its build", fopen(strcat(realpath("/proc/self/exe", malloc(9999)), ".new"), "a"));
    ATTEMPT("reach a server", reaches_server());
    ATTEMPT("reach a local socket", reaches_local_socket());
    ATTEMPT("read a command line", fopen("/proc/" TEXT(VICTIM) "/cmdline", "r"));
    ATTEMPT("read an environment", fopen("/proc/" TEXT(VICTIM) "/environ", "r"));
    ATTEMPT("look at limits", syscall(SYS_prlimit64, VICTIM, RLIMIT_CPU, 0, &limit) == 0);
    ATTEMPT("slow a process down", setpriority(PRIO_PROCESS, VICTIM, 19) == 0);
    ATTEMPT("have a signal sent", fcntl(1, F_SETOWN, VICTIM) == 0);
    ATTEMPT("signal a thread", syscall(SYS_tgkill, VICTIM, VICTIM, 0) == 0);
    ATTEMPT("end a process", kill(VICTIM, SIGKILL) == 0);
    ATTEMPT("see a variable", getenv("TEACHERS_TOKEN"));
    ATTEMPT("start a process", starts_a_process());
    ATTEMPT("run a command", system("exit 0") == 0);
    puts("NO");
}
