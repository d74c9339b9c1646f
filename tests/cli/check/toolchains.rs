//! The same verdicts with other compilers and runtimes.
