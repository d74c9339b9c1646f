/* Microsoft's sprintf_s and strcpy_s. In C++ they may take the size from the array itself. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifdef __cplusplus
#define STAND_IN_PRINT(size) va_list all; va_start(all, format); int length = vsnprintf(to, size, format, all); va_end(all); return length;
template <size_t N> int sprintf_s(char (&to)[N], const char *format, ...) { STAND_IN_PRINT(N) }
inline int sprintf_s(char *to, size_t size, const char *format, ...) { STAND_IN_PRINT(size) }
inline int strcpy_s(char *to, const char *from) { return !strcpy(to, from); }
inline int strcpy_s(char *to, size_t, const char *from) { return !strcpy(to, from); }
#else
#define sprintf_s snprintf
#define strcpy_s(to, size, from) !strcpy(to, from)
#endif
