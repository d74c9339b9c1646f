//! What a solution and its compiler cannot do.
