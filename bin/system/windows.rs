//! The interface of `os` on Windows. Each started program has a job object, which holds all that it
//! starts, and which ends them when its handle is closed: so also when we die.

use super::{Bounds, Death, ResourceUsage, Snapshot};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io, ptr};
use windows_sys::Win32::Foundation::{
    HANDLE, INVALID_HANDLE_VALUE, STATUS_ACCESS_VIOLATION, STATUS_CONTROL_C_EXIT, STATUS_ILLEGAL_INSTRUCTION,
    STATUS_STACK_BUFFER_OVERRUN, STATUS_STACK_OVERFLOW, WAIT_FAILED,
};
use windows_sys::Win32::Storage::FileSystem::MoveFileExW;
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetCurrentProcess, INFINITE,
    OpenThread, ResumeThread, THREAD_SUSPEND_RESUME, WaitForSingleObject,
};

pub const IS_WINDOWS: bool = true;
pub const BOUNDS_ALLOCATION: bool = false;
pub const NULL_FILE: &str = "NUL";
pub const PYTHONS: &[&str] = &["py", "python", "python3"];
pub const C_COMPILERS: &[&str] = &["gcc", "cl"];
pub const CPP_COMPILERS: &[&str] = &["g++", "cl"];

/// Windows counts processor time in these.
const TICK: Duration = Duration::from_nanos(100);

struct Started {
    child: Child,
    job: OwnedHandle,
    /// The highest seen, for Wine, which forgets it when a process ends.
    peak: u64,
}

static STARTED: Mutex<BTreeMap<u32, Started>> = Mutex::new(BTreeMap::new());

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
/// The handle must be new, and nobody else's to close.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null() && handle != INVALID_HANDLE_VALUE).into())?;
    // SAFETY: it is open, and ours by the contract.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// A crash in it ends the process, where Windows would wait with a dialogue.
fn new_job(flags: u32) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and the handle is new.
    let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        flags | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let size = size_of_val(&limits) as u32;
    // SAFETY: the record has the class and the size that are named.
    check(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size,
        )
    })?;
    Ok(job)
}

/// The standard library keeps the first thread's handle to itself, so the thread is looked up.
fn resume(id: u32) -> io::Result<()> {
    // SAFETY: the handle is new.
    let threads = unsafe { owned(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the snapshot is open, and the record has its size set.
    check(unsafe { Thread32First(threads.as_raw_handle(), &mut entry) })?;
    while entry.th32OwnerProcessID != id {
        // SAFETY: as for the first.
        check(unsafe { Thread32Next(threads.as_raw_handle(), &mut entry) })?;
    }
    // SAFETY: the handle is new.
    let thread = unsafe { owned(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID)) }?;
    // SAFETY: the handle is open, with the right to resume.
    check((unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX).into())
}

/// Puts us in a job that closes when we die. All that we start is born in it, so nothing is left behind
/// if we die before a program has its own.
fn join_outer_job() -> io::Result<()> {
    static OUTER: Mutex<Option<OwnedHandle>> = Mutex::new(None);
    let mut outer = OUTER.lock();
    if outer.is_none() {
        let job = new_job(JOB_OBJECT_LIMIT_BREAKAWAY_OK)?;
        // SAFETY: the job's handle is open, and our own always is.
        check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess()) })?;
        *outer = Some(job);
    }
    Ok(())
}

/// It starts suspended, so that it is in the job before it can start another.
fn start(command: &mut Command, flags: u32) -> io::Result<u32> {
    join_outer_job()?;
    let job = new_job(0)?;
    let mut child = command.creation_flags(CREATE_SUSPENDED | flags).spawn()?;
    let id = child.id();
    // SAFETY: both handles are open.
    let assigned = check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) });
    assigned.and_then(|()| resume(id)).inspect_err(|_| _ = child.kill())?;
    STARTED.lock().insert(id, Started { child, job, peak: 0 });
    Ok(id)
}

/// Ctrl-C does not reach a new group, so it is ours to end.
pub fn spawn(command: &mut Command) -> io::Result<u32> {
    start(command, CREATE_NEW_PROCESS_GROUP)
}

pub fn isolate(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// The linker sets the stack, the output is watched, and what was allocated is known afterwards.
pub fn confine(_: &mut Command, Bounds { stack: _stack, file: _file, allocation: _allocation }: Bounds) {}

pub fn stack_shortfall(_stack: u64) -> Option<u64> {
    None
}

pub fn cpp_stack_flag(stack: u64) -> Option<String> {
    Some(format!("-Wl,--stack,{stack}"))
}

pub fn stack_flags(stack: u64) -> Option<String> {
    Some(super::windows_stack_flag(cfg!(target_env = "msvc"), stack))
}

/// Runs the command on our streams, outside our job, so that what it leaves running outlives us.
pub fn run_apart(mut command: Command) -> io::Result<ExitStatus> {
    command.creation_flags(CREATE_BREAKAWAY_FROM_JOB).status().or_else(|_| command.creation_flags(0).status())
}

/// Runs the command on our streams, and exits as it does. Returns only if it cannot be run.
pub fn replace_with(command: &mut Command) -> io::Error {
    let ended = start(command, 0).and_then(|id| await_end(id).and_then(|()| reap(id)));
    match ended {
        Ok(usage) => std::process::exit(usage.status.code().unwrap_or(1)),
        Err(error) => error,
    }
}

pub fn kill(id: u32) {
    if let Some(Started { job, .. }) = STARTED.lock().get(&id) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(job.as_raw_handle(), 1) };
    }
}

pub fn await_end(id: u32) -> io::Result<()> {
    let process =
        STARTED.lock().get(&id).ok_or(io::ErrorKind::NotFound)?.child.as_handle().try_clone_to_owned()?;
    // SAFETY: the handle is open.
    check((unsafe { WaitForSingleObject(process.as_raw_handle(), INFINITE) } != WAIT_FAILED).into())
}

pub fn reap(id: u32) -> io::Result<ResourceUsage> {
    let mut program = STARTED.lock().remove(&id).ok_or(io::ErrorKind::NotFound)?;
    let status = program.child.wait()?;
    let peak_allocated = program.memory().PeakPagefileUsage as u64;
    Ok(ResourceUsage {
        status,
        processor_time: program.processor_time(),
        peak_memory: program.peak_memory(),
        peak_allocated,
    })
}

impl Started {
    /// Of all the job's processes, ended ones included.
    fn processor_time(&self) -> Duration {
        let mut totals = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let size = size_of_val(&totals) as u32;
        let job = self.job.as_raw_handle();
        // SAFETY: the record has the class and the size that are named.
        unsafe {
            QueryInformationJobObject(
                job,
                JobObjectBasicAccountingInformation,
                (&raw mut totals).cast(),
                size,
                ptr::null_mut(),
            )
        };
        TICK.mul_f64((totals.TotalUserTime + totals.TotalKernelTime) as f64)
    }

    fn memory(&self) -> PROCESS_MEMORY_COUNTERS {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and the record has that size.
        unsafe { K32GetProcessMemoryInfo(self.child.as_raw_handle(), &mut counters, size) };
        counters
    }

    fn peak_memory(&mut self) -> u64 {
        self.peak = self.peak.max(self.memory().PeakWorkingSetSize as u64);
        self.peak
    }
}

/// Here nothing tells a kill from an exit with a code.
pub fn death(_: ExitStatus) -> Option<Death> {
    None
}

pub fn describe(status: ExitStatus) -> String {
    match status.code().unwrap_or(1) {
        STATUS_ACCESS_VIOLATION => "an access violation".into(),
        STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction".into(),
        STATUS_STACK_OVERFLOW => "STATUS_STACK_OVERFLOW".into(),
        // This is how `abort` ends a Rust program.
        STATUS_STACK_BUFFER_OVERRUN => "an abort".into(),
        code @ ..0 => format!("exit code {code:#x}"),
        code => format!("exit code {code}"),
    }
}

/// Its memory is the highest so far.
pub fn snapshot(id: u32) -> Snapshot {
    let mut started = STARTED.lock();
    let Some(program) = started.get_mut(&id) else { return Snapshot::default() };
    Snapshot {
        processor_time: program.processor_time(),
        memory: program.peak_memory(),
        ..Snapshot::default()
    }
}

pub fn inherited_memory() -> u64 {
    0
}

/// A job has no strays.
pub fn adopt_orphans(_adopts: bool) {}

pub fn children() -> Vec<(u32, u32)> {
    Vec::new()
}

/// Runs `clean_up` on Ctrl-C, and when the console is closed, then exits while still holding its result.
pub fn on_interrupt<T>(clean_up: impl FnOnce() -> T + Send + 'static) -> io::Result<()> {
    static CLEAN_UP: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);
    extern "system" fn handle(_event: u32) -> i32 {
        if let Some(clean_up) = CLEAN_UP.lock().take() {
            clean_up();
        }
        0
    }
    *CLEAN_UP.lock() = Some(Box::new(|| {
        let _held = clean_up();
        std::process::exit(STATUS_CONTROL_C_EXIT)
    }));
    // SAFETY: the handler lasts as long as the program.
    check(unsafe { SetConsoleCtrlHandler(Some(handle), 1) })
}

pub fn let_run(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn temporary_folder() -> PathBuf {
    env::temp_dir()
}

/// Changes whenever the file is written or replaced.
pub fn version(path: &Path) -> Option<impl std::hash::Hash + use<>> {
    path.metadata().ok().map(|file| (file.len(), file.modified().ok(), file.created().ok()))
}

pub fn keep_others_out(_: &fs::File) {}

pub fn keep_heaps_short() {}

pub fn release_memory() {}

/// Renames a file or a folder, unless that would replace another.
pub fn rename_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let [from, to] = [from, to].map(|path| Vec::from_iter(path.as_os_str().encode_wide().chain([0])));
    // SAFETY: both names end in a zero. With no flag, nothing is replaced.
    check(unsafe { MoveFileExW(from.as_ptr(), to.as_ptr(), 0) })
}

pub fn link(target: &Path, link: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if link.with_file_name(target).is_dir() { symlink_dir(target, link) } else { symlink_file(target, link) }
}

/// With the slashes that every tool takes.
pub fn spell(path: &Path) -> String {
    path.display().to_string().replace('\\', "/")
}

/// The system's own clipboard, which takes any Unicode.
pub fn set_clipboard(text: &str) -> Option<io::Result<()>> {
    Some(
        clipboard_win::set_clipboard_string(text)
            .map_err(|error| io::Error::from_raw_os_error(error.raw_code())),
    )
}
