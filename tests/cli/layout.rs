//! The core uses nothing of the tools.
