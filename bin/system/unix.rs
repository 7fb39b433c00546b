//! The interface of `os` on Linux and macOS.

use super::{Bounds, Death, ResourceUsage, Snapshot};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGXFSZ};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io, mem, thread};

pub const IS_WINDOWS: bool = false;
/// Whether `confine` can bound what a program allocates, with the stacks of its threads set apart.
pub const BOUNDS_ALLOCATION: bool = cfg!(all(target_os = "linux", target_env = "gnu"));
pub const NULL_FILE: &str = "/dev/null";
pub const PYTHONS: &[&str] = &["python3"];
pub const C_COMPILERS: &[&str] = &["cc"];
pub const CPP_COMPILERS: &[&str] = &["c++"];

/// Starts a process that can be ended with all that it starts, and returns its id.
pub fn spawn(command: &mut Command) -> io::Result<u32> {
    isolate(command);
    Ok(command.spawn()?.id())
}

/// Puts the command in a process group of its own, so that its children can be ended with it.
pub fn isolate(command: &mut Command) {
    command.process_group(0);
}

/// Sets the bounds, and ties the process's life to ours.
///
/// The hook also makes the standard library fork. Its usual `posix_spawn` shares our memory until
/// `exec`, and Linux would then count our own peak as the child's. A fork passes on only what we
/// hold at that moment, which is why the judge streams every large file.
///
/// The code that the hook runs counts too, and Linux maps it in large pieces. So the hook calls
/// straight into the C library, with all else worked out beforehand.
pub fn confine(command: &mut Command, Bounds { stack, file, allocation }: Bounds) {
    let capped = |resource: Resource, wanted: u64| {
        let ceiling = process::getrlimit(resource).maximum.map_or(libc::RLIM_INFINITY, |most| most as _);
        libc::rlimit { rlim_cur: ceiling.min(wanted as _), rlim_max: ceiling }
    };
    let core = capped(Resource::Core, 0);
    let file = file.map(|bytes| capped(Resource::Fsize, bytes));
    let data = allocation.filter(|_| BOUNDS_ALLOCATION).map(|bytes| capped(Resource::Data, bytes));
    let capped_stack = capped(Resource::Stack, stack);
    let raised_stack = libc::rlimit { rlim_cur: stack as _, rlim_max: libc::RLIM_INFINITY };
    let hook = move || {
        // SAFETY: each pointer is to a live limit, and the signal is a valid one.
        unsafe {
            checked(libc::setrlimit(libc::RLIMIT_CORE, &core))?;
            if let Some(file) = &file {
                checked(libc::setrlimit(libc::RLIMIT_FSIZE, file))?;
            }
            if let Some(data) = &data {
                checked(libc::setrlimit(libc::RLIMIT_DATA, data))?;
            }
            // Only a privileged user may pass the ceiling that a shell's `ulimit -s` has set.
            if cfg!(target_os = "linux") && libc::setrlimit(libc::RLIMIT_STACK, &raised_stack) != 0 {
                checked(libc::setrlimit(libc::RLIMIT_STACK, &capped_stack))?;
            }
            #[cfg(target_os = "linux")]
            checked(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong))?;
        }
        Ok(())
    };
    // SAFETY: the hook only makes system calls, which is allowed between fork and exec.
    unsafe { command.pre_exec(hook) };
}

/// What a system call's return value means. Inlined even when unoptimised, to keep the hook in one piece.
#[inline(always)]
fn checked(returned: libc::c_int) -> io::Result<()> {
    if returned < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// The stack that a program gets, if that is less than it should.
pub fn stack_shortfall(stack: u64) -> Option<u64> {
    let own = process::getrlimit(Resource::Stack);
    let ceiling = own.maximum.filter(|&ceiling| cfg!(target_os = "linux") && ceiling < stack)?;
    process::setrlimit(Resource::Stack, Rlimit { maximum: None, ..own }).err().map(|_| ceiling)
}

/// macOS caps the stack limit at 64 MiB, so there the linker sets the size, up to 512 MiB.
pub fn cpp_stack_flag(stack: u64) -> Option<String> {
    cfg!(target_os = "macos").then(|| format!("-Wl,-stack_size,{:#x}", stack.min(512 << 20)))
}

pub fn stack_flags(stack: u64) -> Option<String> {
    cpp_stack_flag(stack).map(|flag| format!("-Clink-arg={flag}"))
}

/// Runs the command on our streams. What it leaves running, such as a browser, is not ours to end.
pub fn run_apart(mut command: Command) -> io::Result<ExitStatus> {
    adopt_orphans(false);
    let status = command.status();
    adopt_orphans(true);
    status
}

/// Becomes the command. Returns only if that fails.
pub fn replace_with(command: &mut Command) -> io::Error {
    command.exec()
}

fn pid(id: u32) -> Pid {
    Pid::from_raw(id as i32).expect("a process's id is positive")
}

/// Ends a process and the group that it leads. Either may be gone already.
pub fn kill(id: u32) {
    let _ = process::kill_process_group(pid(id), Signal::KILL);
    let _ = process::kill_process(pid(id), Signal::KILL);
}

/// Waits for a child to end, and leaves it unreaped, so that its id cannot be reused yet.
pub fn await_end(id: u32) -> io::Result<()> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT;
    rustix::io::retry_on_intr(|| process::waitid(WaitId::Pid(pid(id)), options))?;
    Ok(())
}

pub fn reap(id: u32) -> io::Result<ResourceUsage> {
    // SAFETY: `rusage` holds only integers, for which zero is valid.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live values of the right types.
    checked(unsafe { libc::wait4(id as i32, &mut status, 0, &mut usage) })?;
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok(ResourceUsage {
        status: ExitStatus::from_raw(status),
        processor_time: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_memory: usage.ru_maxrss as u64 * if cfg!(target_os = "macos") { 1 } else { 1024 },
        peak_allocated: 0,
    })
}

pub fn death(status: ExitStatus) -> Option<Death> {
    match status.signal()? {
        SIGXFSZ => Some(Death::WroteTooMuch),
        SIGKILL => Some(Death::Killed),
        signal => (signal == libc::SIGSEGV).then_some(Death::BadAddress),
    }
}

/// "exit code 3" or "SIGSEGV".
pub fn describe(status: ExitStatus) -> String {
    match (status.code(), status.signal().and_then(signal_hook::low_level::signal_name)) {
        (Some(code), _) => format!("exit code {code}"),
        (None, Some(signal)) => signal.into(),
        (None, None) => status.to_string(),
    }
}

/// The numbers in a file under `/proc`; none on a system without it.
fn proc_numbers(path: String) -> Vec<u64> {
    let text = fs::read_to_string(format!("/proc/{path}")).unwrap_or_default();
    text.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}

#[cfg(not(target_os = "macos"))]
pub fn snapshot(id: u32) -> Snapshot {
    const USER_AND_SYSTEM: std::ops::Range<usize> = 11..13;
    // A `stat` file from the state on; the name before it may hold spaces.
    let stat =
        |folder: &Path| Some(fs::read_to_string(folder.join("stat")).ok()?.rsplit(") ").next()?.to_string());
    let folder = PathBuf::from(format!("/proc/{id}"));
    let fields = stat(&folder).unwrap_or_default();
    let ticks = fields.split(' ').take(USER_AND_SYSTEM.end).skip(USER_AND_SYSTEM.start);
    let ticks: u64 = ticks.flat_map(str::parse::<u64>).sum();
    let status = fs::read_to_string(folder.join("status")).unwrap_or_default();
    let kilobytes = |key: &str| status.split_once(key)?.1.split_whitespace().next()?.parse().ok();
    let threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
    Snapshot {
        processor_time: Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()),
        busy_threads: threads.filter_map(|it| stat(&it.path())).filter(|it| it.starts_with('R')).count(),
        memory: 1024 * kilobytes("\nVmRSS:").unwrap_or(0),
        stack: 1024 * kilobytes("\nVmStk:").unwrap_or(0),
    }
}

#[cfg(target_os = "macos")]
pub fn snapshot(id: u32) -> Snapshot {
    // SAFETY: the record holds only integers, for which zero is valid.
    let mut usage: libc::rusage_info_v2 = unsafe { mem::zeroed() };
    // SAFETY: the pointer is to a live record of the version named.
    unsafe { libc::proc_pid_rusage(id as i32, libc::RUSAGE_INFO_V2, (&raw mut usage).cast()) };
    Snapshot { memory: usage.ri_resident_size, ..Snapshot::default() }
}

/// What of our own memory a program that we fork starts with: all that is not mapped from a file.
pub fn inherited_memory() -> u64 {
    let [_, resident, shared, ..] = proc_numbers("self/statm".into())[..] else { return 0 };
    (resident - shared) * rustix::param::page_size() as u64
}

/// On Linux, makes us the parent of any descendant that outlives its own.
pub fn adopt_orphans(#[allow(unused_variables)] adopts: bool) {
    #[cfg(target_os = "linux")]
    let _ = process::set_child_subreaper(adopts.then(process::getpid));
}

/// The main thread's children, among them the adopted ones, each with its process group.
pub fn children() -> Vec<(u32, u32)> {
    let group = |id: u32| process::getpgid(Some(pid(id))).map_or(id, |group| group.as_raw_pid() as u32);
    let ids = proc_numbers(format!("self/task/{}/children", std::process::id()));
    ids.into_iter().map(|id| (id as u32, group(id as u32))).collect()
}

/// Runs `clean_up` on Ctrl-C and its like, then dies of the signal while still holding its result.
pub fn on_interrupt<T>(clean_up: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _held = clean_up();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

pub fn let_run(file: &Path) -> io::Result<()> {
    fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

/// A folder for temporary files: one in memory, if it has a gigabyte free.
pub fn temporary_folder() -> PathBuf {
    let in_memory = "/dev/shm";
    let is_roomy = rustix::fs::statvfs(in_memory).is_ok_and(|disk| disk.f_bavail * disk.f_frsize > 1 << 30);
    let is_writable = rustix::fs::access(in_memory, rustix::fs::Access::WRITE_OK).is_ok();
    if is_roomy && is_writable { in_memory.into() } else { env::temp_dir() }
}

/// Changes whenever the file does, even if its time is set back.
pub fn version(path: &Path) -> Option<impl std::hash::Hash + use<>> {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.modified().ok(), file.ctime(), file.ctime_nsec()))
}

/// On Linux, waits briefly for others to close the file, and makes whoever opens it next wait until
/// we have closed it. Elsewhere, and on file systems without leases, it does nothing.
pub fn keep_others_out(#[allow(unused_variables)] file: &fs::File) {
    #[cfg(target_os = "linux")]
    // The holder of a lease is told of each visitor by a signal, which must not end us.
    if signal_hook::flag::register(libc::SIGIO, std::sync::Arc::default()).is_ok() {
        use std::os::fd::AsRawFd;
        for _ in 0..100 {
            // SAFETY: the descriptor is open, and this command takes an integer.
            let outcome = unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETLEASE, libc::F_WRLCK) };
            if outcome == 0 || io::Error::last_os_error().kind() != io::ErrorKind::WouldBlock {
                return;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// `release_memory` cannot shorten a thread's own heap, so that must happen as its memory is freed.
pub fn keep_heaps_short() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: both calls only tune the allocator, with values that it allows.
    unsafe {
        libc::mallopt(libc::M_MXFAST, 0);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 10);
    }
}

/// Gives freed memory back, since a program that we fork starts with a peak of all that we hold.
pub fn release_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: it touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Renames a file or a folder, unless that would replace another.
pub fn rename_to_new(from: &Path, to: &Path) -> io::Result<()> {
    use rustix::fs::{CWD, RenameFlags, renameat_with};
    use rustix::io::Errno;
    match renameat_with(CWD, from, CWD, to, RenameFlags::NOREPLACE) {
        // Some file systems lack the flag.
        Err(Errno::INVAL | Errno::NOSYS | Errno::NOTSUP) if to.symlink_metadata().is_err() => {
            fs::rename(from, to)
        }
        outcome => Ok(outcome?),
    }
}

pub fn link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

pub fn spell(path: &Path) -> String {
    path.display().to_string()
}

/// Here the clipboard belongs to a tool that stays.
pub fn set_clipboard(_text: &str) -> Option<io::Result<()>> {
    None
}
