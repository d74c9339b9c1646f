/* Records how far the indexes of each dimension reach. It must be valid C89 and C++98. */
#include <stdio.h>
static const long gridjudge_rooms[] = {ROOMS};
static long gridjudge_reaches[sizeof gridjudge_rooms / sizeof(long)];
__attribute__((destructor)) static void gridjudge_report(void) {
    unsigned dimension;
    for (dimension = 0; dimension < sizeof gridjudge_rooms / sizeof(long); dimension++)
        fprintf(stderr, "\ngridjudge-reach %u %ld\n", dimension, gridjudge_reaches[dimension]);
    fflush(stderr);
}
static long gridjudge_index(int dimension, long index) {
    if (index >= gridjudge_reaches[dimension]) gridjudge_reaches[dimension] = index + 1;
    if (index >= gridjudge_rooms[dimension]) gridjudge_report(), __builtin_trap();
    return index;
}
