/* gets, which the standards dropped, and Microsoft's gets_s with or without its size. */
#include <stdio.h>
static char *stand_in_gets(char *line, ...)
{
    int length = 0, letter;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
    if (letter == EOF && length == 0) return 0;
    line[length] = 0;
    return line;
}
#define gets stand_in_gets
#define gets_s stand_in_gets
