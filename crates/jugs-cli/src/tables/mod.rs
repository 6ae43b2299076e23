//! Tables for a person at a terminal.

pub(crate) mod exploration;
pub(crate) mod plan;
pub(crate) mod trace;
