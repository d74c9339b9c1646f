// Linked into every mutant, since mutants loop and flood. MILLISECONDS is its CPU time.
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>

__attribute__((constructor)) static void limit(void) {
    int milliseconds = atoi(getenv("MILLISECONDS"));
    struct itimerval timer = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
    setrlimit(RLIMIT_AS, &(struct rlimit){256 << 20, 256 << 20});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, 1 << 20});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
