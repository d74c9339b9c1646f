/* Microsoft's scanf_s family, in which a size follows each target of %c, %s and %[. */
#include <stdarg.h>
#include <stdio.h>
static int stand_in_scanf(FILE *file, const char *text, const char *format, ...)
{
    void *to[12] = {0};
    int count = 0;
    const char *at;
    va_list arguments;
    va_start(arguments, format);
    for (at = format; *at != 0 && count < 12; at++) {
        if (*at != '%' || *++at == '%' || *at == '*') continue;
        while ((*at >= '0' && *at <= '9') || *at == 'h' || *at == 'l') at++;
        to[count++] = va_arg(arguments, void *);
        if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(arguments, unsigned);
    }
    va_end(arguments);
#define STAND_IN_TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return text ? sscanf(text, format, STAND_IN_TARGETS) : fscanf(file, format, STAND_IN_TARGETS);
}
#define scanf_s(...) stand_in_scanf(stdin, 0, __VA_ARGS__)
#define fscanf_s(file, ...) stand_in_scanf(file, 0, __VA_ARGS__)
#define sscanf_s(text, ...) stand_in_scanf(0, text, __VA_ARGS__)
