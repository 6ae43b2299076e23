//! What the machine has to give: memory and address space.

use std::sync::LazyLock;

use jugs_core::Limits;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// Half of the memory that the machine, the container and `ulimit` leave to this process.
///
/// The system is asked once, on the first call. Give this to [`Limits::memory_from`], so that a
/// small puzzle never waits for it.
pub fn default_memory() -> usize {
    static BYTES: LazyLock<usize> = LazyLock::new(|| half_of_the_least(free_memory()));
    *BYTES
}

/// What each source leaves, if it is known.
fn free_memory() -> [Option<u64>; 3] {
    let Ok(mut system) = System::new() else { return [None, None, address_space()] };
    system.refresh_memory();
    let us = sysinfo::get_current_pid().ok();
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(us.as_slice()), false, memory);
    let process = us.and_then(|us| system.process(us));

    // The group's own figure for free memory counts cached files as used, though they give way.
    let container = process.and_then(|us| us.cgroup_limits()).or_else(|| system.cgroup_limits());
    let mapped = process.map_or(0, |us| us.virtual_memory());
    [
        Some(system.available_memory()).filter(|_| system.total_memory() > 0),
        container.map(|group| group.total_memory.saturating_sub(group.rss)),
        address_space().map(|cap| cap.saturating_sub(mapped)),
    ]
}

fn half_of_the_least(free: [Option<u64>; 3]) -> usize {
    match free.into_iter().flatten().min() {
        Some(bytes) => usize::try_from(bytes).unwrap_or(usize::MAX) / 2,
        None => Limits::default().memory_bytes(),
    }
}

/// The cap that `ulimit -v` or `ulimit -d` sets, in bytes.
pub(crate) fn address_space() -> Option<u64> {
    #[cfg(unix)]
    return [rlimit::Resource::AS, rlimit::Resource::DATA]
        .into_iter()
        .filter_map(|resource| resource.get_soft().ok().filter(|&cap| cap != rlimit::INFINITY))
        .min();
    #[cfg(not(unix))]
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_report_of_the_system_removes_the_limit() {
        assert_eq!(half_of_the_least([Some(800), None, Some(600)]), 300);
        assert_eq!(half_of_the_least([Some(0), Some(600), None]), 0);
        assert_eq!(half_of_the_least([None; 3]), 1 << 30);
    }
}
