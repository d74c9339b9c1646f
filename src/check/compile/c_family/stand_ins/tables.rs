//! What old and Microsoft compilers had, and what stands in for it.

/// Names that no compiler of today knows.
pub struct OldNames {
    pub names: &'static str,
    /// `NAME` stands for the name that the source uses.
    pub stand_in: &'static str,
    /// What to write instead, or nothing if it can simply go.
    pub today: &'static str,
}

const fn old(names: &'static str, stand_in: &'static str, today: &'static str) -> OldNames {
    OldNames { names, stand_in, today }
}

pub const OLD_NAMES: &[OldNames] = &[
    old("scanf_s fscanf_s sscanf_s", include_str!("scanf_s.h"), "scanf"),
    old("gets gets_s", include_str!("gets.h"), "fgets"),
    old("printf_s", "#include <stdio.h>\n#define NAME printf", "printf"),
    old("sprintf_s", include_str!("safe_strings.h"), "sprintf"),
    old("freopen_s", "#define NAME(file, ...) !(*(file) = freopen(__VA_ARGS__))", "freopen"),
    old("fopen_s", "#define NAME(file, ...) !(*(file) = fopen(__VA_ARGS__))", "fopen"),
    old("strcpy_s", include_str!("safe_strings.h"), "strcpy"),
    old("stricmp _stricmp strcmpi", "#include <strings.h>\n#define NAME strcasecmp", "strcmp"),
    old("ZeroMemory", "#define NAME(at, size) __builtin_memset(at, 0, size)", "memset"),
    old("__int64 _int64 LONGLONG INT64", "#define NAME long long", "long long"),
    old("__int32 BOOL INT LONG", "#define NAME int", "int"),
    old("__int16 SHORT WORD", "#define NAME short", "short"),
    old("__int8 _TCHAR TCHAR CHAR", "#define NAME char", "char"),
    old("DWORD UINT ULONG", "#define NAME unsigned", "unsigned"),
    old("BYTE", "#define NAME unsigned char", "unsigned char"),
    old("POINT", "typedef struct { long x, y; } NAME;", "struct"),
    old("_countof ARRAYSIZE", "#define NAME(array) (sizeof(array) / sizeof(*(array)))", "sizeof"),
    old("TRUE", "#define NAME 1", "1"),
    old("FALSE", "#define NAME 0", "0"),
    old("__max", "#define NAME(a, b) ((a) > (b) ? (a) : (b))", "max"),
    old("__min", "#define NAME(a, b) ((a) < (b) ? (a) : (b))", "min"),
    old("_tmain", "#define NAME main", "main"),
    old("__forceinline _inline __cdecl _cdecl __fastcall __stdcall", "#define NAME", ""),
    // These wait for the keyboard or draw on the screen, and never touch the standard streams.
    old("getch _getch getche _getche clrscr Sleep", "#define NAME(...) 0", ""),
];

pub const OLD_STREAM_HEADERS: &str = "iostream.h fstream.h iomanip.h istream.h ostream.h stream.h";
pub const OLD_STREAMS: &str = include_str!("old_streams.h");

/// Today these have no `.h`.
pub const OLD_CONTAINER_HEADERS: &str =
    "algorithm.h bitset.h deque.h list.h map.h queue.h set.h stack.h vector.h";

/// These headers are dropped. [`OLD_NAMES`] and [`STANDARD_NAMES`] replace what they declared.
pub const NEEDLESS_HEADERS: &str = "stdafx.h pch.h targetver.h tchar.h conio.h windows.h process.h \
    io.h dos.h mem.h alloc.h crtdbg.h algo.h";

/// Headers that old compilers included through other headers, each with the names that it declares.
/// Those that end in `.h` work in C too.
pub const STANDARD_NAMES: &[(&str, &str)] = &[
    ("stdio.h", "scanf printf puts getchar putchar fgets freopen sscanf sprintf EOF stdin NULL"),
    ("stdlib.h", "abs labs exit system malloc calloc free qsort atoi rand srand"),
    ("string.h", "memset memcpy memcmp strlen strcpy strcmp strchr strcat"),
    ("math.h", "fabs sqrt pow floor ceil"),
    ("limits.h", "INT_MAX INT_MIN UINT_MAX LONG_MAX LLONG_MAX"),
    ("ctype.h", "isspace isdigit isalpha toupper tolower"),
    ("assert.h", "assert"),
    ("stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("stdbool.h", "bool true false"),
    ("algorithm", "sort fill fill_n find count reverse min max swap max_element min_element"),
    ("iostream", "cin cout endl ios"),
    ("string", "string"),
    ("vector", "vector"),
    ("queue", "queue priority_queue deque"),
    ("stack", "stack"),
];

/// Names that `std` gained since C++98, which `using namespace std` makes ambiguous.
pub const NEW_IN_STD: &str = "move begin end next prev data size empty visit array rank hash ref \
    function tuple tie byte gcd lcm any get apply sample span ratio bind forward exchange extent \
    optional future thread barrier ranges iota";

/// Names that GCC's library declares only in their own header, and libc++ in many more.
pub const LEAKED_BY_LIBCXX: &[(&str, &str)] = &[
    ("algorithm", "count sort reverse replace unique merge rotate partition transform generate"),
    ("vector", "vector"),
    ("queue", "queue deque"),
    ("stack", "stack"),
    ("bitset", "bitset"),
];

/// The first header in `table` that declares `name`.
pub fn header_of(name: &str, table: &[(&'static str, &str)]) -> Option<&'static str> {
    let (header, _) = table.iter().find(|(_, names)| is_among(name, names))?;
    Some(header)
}

/// Whether `name` is among the `names`, which are separated by spaces.
pub fn is_among(name: &str, names: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}
