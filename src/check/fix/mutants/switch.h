#include <stdlib.h>
static int gridjudge_edit(void) {
    static int number = -1;
    if (number < 0) number = atoi(getenv("GRIDJUDGE_EDIT"));
    return number;
}
#define GRIDJUDGE_AMONG(first, last) ((unsigned)(gridjudge_edit() - first) <= last - first)
