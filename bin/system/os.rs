//! All that depends on the operating system. Each system has a file with the same items.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod this;

pub use this::*;

use std::process::ExitStatus;
use std::time::Duration;

/// What a finished process used.
pub struct ResourceUsage {
    pub status: ExitStatus,
    pub processor_time: Duration,
    pub peak_memory: u64,
    /// 0 where the system does not tell. Linux refuses an allocation instead.
    pub peak_allocated: u64,
}

/// A look at a running process. What a system does not tell is zero.
#[derive(Default)]
pub struct Snapshot {
    pub processor_time: Duration,
    /// How many of its threads have a processor or wait for one.
    pub busy_threads: usize,
    pub memory: u64,
    /// The part of that which is its main thread's stack.
    pub stack: u64,
}

/// The ends that the judge tells apart, where the system does.
#[derive(PartialEq)]
#[cfg_attr(windows, allow(dead_code))]
pub enum Death {
    WroteTooMuch,
    Killed,
    /// Also how a program ends whose static arrays are past its bound.
    BadAddress,
}

/// The sizes, in bytes, that the system itself may hold a program to.
pub struct Bounds {
    pub stack: u64,
    pub file: Option<u64>,
    pub allocation: Option<u64>,
}

/// For a program that runs on Windows, the linker sets the size of the stack.
pub fn windows_stack_flag(is_msvc: bool, stack: u64) -> String {
    if is_msvc { format!("-Clink-arg=/STACK:{stack}") } else { format!("-Clink-arg=-Wl,--stack,{stack}") }
}
