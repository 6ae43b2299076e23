//! Shortest plans without searching states.
