//! Keeping glibc's allocator within the limits. With any other allocator this does nothing.
//!
//! glibc gives each thread an arena, which reserves 64 MiB of address space and keeps freed blocks
//! of up to 32 MiB for that thread alone. Threads that take turns with all the memory would so
//! hold several times the limit between them.

/// Makes sure that freed memory goes back to the system, but for a small part of `bytes`.
pub(crate) fn keep_little_of(bytes: usize) {
    const GLIBC_S_OWN: usize = 32 << 20;
    let largest_kept = (bytes / 32).clamp(32 << 10, GLIBC_S_OWN);
    set(Setting::MmapThreshold, largest_kept);
    set(Setting::TrimThreshold, 2 * largest_kept);
}

/// Lets the arenas reserve at most an eighth of this much address space.
pub(crate) fn reserve_little_of(address_space: u64) {
    set(Setting::MostArenas, (address_space >> 29).clamp(1, 1024) as usize);
}

enum Setting {
    /// A block this large is mapped by itself, and unmapped when it is freed.
    MmapThreshold,
    /// An arena with this much free at its end shrinks.
    TrimThreshold,
    MostArenas,
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "there is no other way to tune the allocator once it is running")]
fn set(setting: Setting, value: usize) {
    let setting = match setting {
        Setting::MmapThreshold => libc::M_MMAP_THRESHOLD,
        Setting::TrimThreshold => libc::M_TRIM_THRESHOLD,
        Setting::MostArenas => libc::M_ARENA_MAX,
    };
    // SAFETY: mallopt takes two plain integers and ignores a bad one. These settings only choose
    // where later blocks come from, and each block records how it is to be freed.
    unsafe { libc::mallopt(setting, value.try_into().unwrap_or(libc::c_int::MAX)) };
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
fn set(_: Setting, _: usize) {}
