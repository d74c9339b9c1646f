//! C++, of any age.

use super::Language;
use super::gcc::{self, Standard, Variety};

pub const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    limit_factor: 1,
    line_comment: "//",
    build: |request| gcc::build(request, &VARIETY),
    read_trace: |_| None,
};

const VARIETY: Variety = Variety {
    is_cpp: true,
    file_name: "solution.cpp",
    compiler: ("CXX", "c++"),
    flags_variable: "CXXFLAGS",
    empty_program: "#include <cstdio>\nint *number = new int;\nint main() {}\n",
    lenient: "-fpermissive -Wno-narrowing",
    older: &[
        Standard { name: "C++14", flags: "-std=gnu++14", is_lenient: false },
        Standard { name: "C++11", flags: "-std=gnu++11", is_lenient: false },
        Standard { name: "C++98", flags: "-std=gnu++98", is_lenient: true },
        Standard { name: "lenient C++", flags: "", is_lenient: true },
    ],
    newer: &[
        Standard { name: "C++20", flags: "-std=gnu++2a", is_lenient: false },
        Standard { name: "C++23", flags: "-std=gnu++2b", is_lenient: false },
    ],
};
