//! A class as it is handed in.
