/* Runs a program, and writes its CPU seconds, wall seconds and peak bytes to a file.
 *
 * A child's peak memory starts from the size of its parent. This parent is tiny,
 * so the figure is the program's own. The children that it waits for count too:
 * their CPU time is added, and the peak is that of the largest process.
 *
 * Build: cc -O2 -o measure measure.c
 * Use:   measure REPORT PROGRAM [ARGUMENT]...      ends with the program's exit code
 */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define RSS_UNIT 1L
#else
#define RSS_UNIT 1024L
#endif
#define FAILURE 127

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static double seconds(struct timeval time)
{
    return time.tv_sec + time.tv_usec / 1e6;
}

static int fail(const char *what)
{
    perror(what);
    return FAILURE;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        fputs("usage: measure REPORT PROGRAM [ARGUMENT]...\n", stderr);
        return FAILURE;
    }
    double start = now();
    pid_t child = fork();
    if (child == 0) {
        execvp(argv[2], argv + 2);
        _exit(fail(argv[2]));
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return fail(argv[2]);
    double wall = now() - start, cpu = seconds(usage.ru_utime) + seconds(usage.ru_stime);

    FILE *report = fopen(argv[1], "w");
    if (!report) return fail(argv[1]);
    fprintf(report, "%f %f %ld\n", cpu, wall, usage.ru_maxrss * RSS_UNIT);
    if (fclose(report) != 0) return fail(argv[1]);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
