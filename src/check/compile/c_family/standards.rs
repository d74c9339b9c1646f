//! What sets C and C++ apart.

use crate::check::compile::toolchain::CommandNames;

pub struct CLanguage {
    pub is_cpp: bool,
    pub file_name: &'static str,
    pub compiler: CommandNames,
    pub flags_variable: &'static str,
    /// A tiny program that shows whether the compiler finds its headers, and which library it uses.
    pub empty_program: &'static str,
    /// What most judges have. A compiler's own default is anything from C++98 to C++20.
    pub usual: Standard,
    /// Other standards, in the order in which to try them. The last of each list differs most from
    /// the usual one.
    pub older: &'static [Standard],
    pub newer: &'static [Standard],
    /// The flags that make the compiler accept what older compilers accepted.
    pub lenient: &'static str,
    /// The flags that make Clang accept what the judges' GCC accepts.
    pub like_gcc: &'static str,
}

#[derive(Clone, Copy)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
    pub is_lenient: bool,
}

const fn strict(name: &'static str, flag: &'static str) -> Standard {
    Standard { name, flag, is_lenient: false }
}

const fn lenient(name: &'static str, flag: &'static str) -> Standard {
    Standard { name, flag, is_lenient: true }
}

pub const C: CLanguage = CLanguage {
    is_cpp: false,
    file_name: "solution.c",
    compiler: CommandNames {
        variable: "CC",
        usual: &["cc", "gcc", "clang"],
        package: "GCC or Clang",
    },
    flags_variable: "CFLAGS",
    empty_program: "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n",
    usual: strict("C11", "-std=gnu11"),
    // Strict C99 hides names that POSIX adds, such as `y1`, `index` and `getline`.
    older: &[lenient("old-style C", "-std=gnu11"), lenient("strict C99", "-std=c99")],
    newer: &[strict("C23", "-std=gnu2x")],
    lenient: "-fgnu89-inline",
    like_gcc: "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion \
        -Wno-incompatible-pointer-types -Wno-error=return-type -Wno-error=return-mismatch",
};

pub const CPP: CLanguage = CLanguage {
    is_cpp: true,
    file_name: "solution.cpp",
    compiler: CommandNames {
        variable: "CXX",
        usual: &["c++", "g++", "clang++"],
        package: "G++ or Clang",
    },
    flags_variable: "CXXFLAGS",
    empty_program: "#include <cstdio>\nint *number = new int;\nint main() {}\n",
    usual: strict("C++17", "-std=gnu++1z"),
    older: &[
        strict("C++14", "-std=gnu++14"),
        strict("C++11", "-std=gnu++11"),
        lenient("lenient C++", "-std=gnu++1z"),
        lenient("C++98", "-std=gnu++98"),
    ],
    newer: &[strict("C++20", "-std=gnu++2a"), strict("C++23", "-std=gnu++2b")],
    lenient: "-fpermissive -Wno-narrowing",
    like_gcc: "-Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal \
        -Wno-error=return-mismatch -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE \
        -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
};
