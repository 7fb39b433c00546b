//! Runs programs under limits, measures them, and leaves no process or temporary file behind.

use crate::system::{os, terminal};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempDir, TempPath};

pub const MB: u64 = 1 << 20;
pub const OUTPUT_LIMIT: u64 = 256 * MB;
/// The judge itself stays well below this much memory while it runs programs.
const TIGHT: u64 = 128 * MB;
const WATCH_EVERY: Duration = Duration::from_millis(10);
/// Covers our own late wake-ups, and the coarseness of looking only now and then.
const CLOCK_MARGIN: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// For processor time.
    pub time: Duration,
    /// For time on the clock, less any spent waiting for a processor.
    pub clock: Duration,
    pub memory: u64,
    pub stack: u64,
    /// The system stops a program only at `OUTPUT_LIMIT`. A lower one is looked at afterwards.
    pub output: u64,
    /// Whether memory counts once it is allocated, even if it is never touched.
    pub counts_allocated: bool,
    /// Whether waiting for a processor counts on the clock too.
    pub counts_waiting: bool,
    /// Whether the system is given the bounds too. Without that, a start takes half the time.
    pub is_confined: bool,
}

impl Limits {
    /// The same, with that much time on the processor and on the clock.
    pub fn within(self, time: Duration) -> Self {
        Self { time, clock: time, ..self }
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Excess {
    Time,
    Memory,
    /// Memory, of which not all was touched.
    Allocation,
    /// Memory, and most of it the stack.
    Stack,
    Output,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Outcome {
    #[serde(skip)]
    pub status: ExitStatus,
    pub excess: Option<Excess>,
    pub elapsed: Duration,
    /// Its processor time.
    pub used: Duration,
    /// How long it was found on a processor, or waiting for one.
    pub busy: Duration,
    /// The time that counts against the limit.
    pub time: Duration,
    pub peak_memory: u64,
    pub limits: Limits,
}

impl Outcome {
    pub fn was_killed_by_another(&self) -> bool {
        self.excess.is_none() && os::death(self.status) == Some(os::Death::Killed)
    }

    /// None if it went past a limit, or was killed.
    pub fn exit_code(&self) -> Option<i32> {
        self.status.code().filter(|_| self.excess.is_none())
    }

    /// What went wrong, if anything did.
    pub fn fault(&self) -> Option<String> {
        let memory = format!("the memory limit of {} MB", self.limits.memory / MB);
        let allocated = "this judge counts what is allocated, even if it is never touched";
        match self.excess {
            Some(Excess::Time) => Some(format!("over the time limit of {} ms", self.limits.time.as_millis())),
            Some(Excess::Memory) => Some(format!("over {memory}")),
            Some(Excess::Allocation) => Some(format!("over {memory}: {allocated}")),
            Some(Excess::Stack) => Some(format!("the stack overflowed {memory}")),
            Some(Excess::Output) => Some(format!("over the output limit of {} MB", self.limits.output / MB)),
            None => (!self.status.success()).then(|| os::describe(self.status)),
        }
    }
}

struct Watched {
    started: Instant,
    seen: Instant,
    /// How long it has been found with no use for a processor.
    idle: Duration,
    busy: Duration,
    /// The program that it talks to. To wait for that one is not to be idle.
    partner: Option<u32>,
    limits: Option<Limits>,
    excess: Option<Excess>,
    /// Holds its working folder and its outputs.
    folder: Option<PathBuf>,
}

impl Watched {
    fn clock_time(&self, elapsed: Duration, worked: Duration) -> Duration {
        let counts_waiting = self.limits.is_some_and(|limits| limits.counts_waiting);
        if counts_waiting { elapsed } else { elapsed.min(worked + self.idle) }
    }

    /// Only Windows does not hold that limit itself. There, an open file's true size is not in its listing.
    fn holds_too_much(&self) -> bool {
        let folder = self.folder.iter().filter(|_| os::IS_WINDOWS);
        let mut files = folder.flat_map(|folder| walkdir::WalkDir::new(folder).max_depth(2)).flatten();
        files.any(|file| fs::metadata(file.path()).is_ok_and(|file| file.len() > OUTPUT_LIMIT))
    }
}

struct Supervisor {
    running: BTreeMap<u32, Watched>,
    /// Children that we had from the start, as after a shell's `exec`. They are not ours to end.
    /// None until the supervisor has started.
    inherited: Option<Vec<u32>>,
    scratch: Option<TempDir>,
    /// Temporary folders that lie elsewhere.
    workshops: Vec<PathBuf>,
    last_words: Option<Box<dyn FnOnce() + Send>>,
}

static SUPERVISOR: Mutex<Supervisor> = Mutex::new(Supervisor {
    running: BTreeMap::new(),
    inherited: None,
    scratch: None,
    workshops: Vec::new(),
    last_words: None,
});

/// The lock is held through each start of a program, so it is one that sleeps and does not spin.
fn locked() -> MutexGuard<'static, Supervisor> {
    SUPERVISOR.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The supervisor, which starts its work on first use.
fn supervisor() -> Result<MutexGuard<'static, Supervisor>> {
    let mut supervisor = locked();
    if supervisor.inherited.is_none() {
        supervisor.inherited = Some(os::children().into_iter().map(|(id, _)| id).collect());
        os::adopt_orphans(true);
        os::on_interrupt(shut_down)?;
        thread::spawn(|| {
            loop {
                thread::sleep(WATCH_EVERY);
                locked().enforce_limits();
            }
        });
    }
    Ok(supervisor)
}

impl Supervisor {
    fn scratch(&mut self) -> Result<&TempDir> {
        let new = || TempDir::with_prefix_in("chhapak-", os::temporary_folder());
        let scratch = self.scratch.take().map_or_else(new, Ok).context("cannot make a temporary folder")?;
        Ok(self.scratch.insert(scratch))
    }

    fn enforce_limits(&mut self) {
        for (&id, watched) in &mut self.running {
            let (Some(limits), None) = (watched.limits, watched.excess) else { continue };
            let unseen = std::mem::replace(&mut watched.seen, Instant::now()).elapsed();
            let os::Snapshot { processor_time: worked, busy_threads, memory, stack } = os::snapshot(id);
            // What the two say passes through other threads of ours.
            let is_talking = |partner| {
                os::snapshot(partner).busy_threads > 0 || os::snapshot(std::process::id()).busy_threads > 1
            };
            if busy_threads > 0 {
                watched.busy += unseen;
            } else if !watched.partner.is_some_and(is_talking) {
                watched.idle += unseen;
            }
            let clock_time = watched.clock_time(watched.started.elapsed(), worked);
            let excess = if memory > limits.memory {
                if 2 * stack > limits.memory { Excess::Stack } else { Excess::Memory }
            } else if watched.holds_too_much() {
                Excess::Output
            } else if worked > limits.time || clock_time > limits.clock + CLOCK_MARGIN {
                Excess::Time
            } else {
                continue;
            };
            watched.excess = Some(excess);
            os::kill(id);
        }
    }

    /// Ends the adopted processes, even those that left their group, and then their own children.
    fn end_strays(&self) {
        let Some(inherited) = &self.inherited else { return };
        let is_known = |id: &u32| self.running.contains_key(id);
        loop {
            let mut strays = os::children();
            strays.retain(|(id, group)| !is_known(id) && !is_known(group) && !inherited.contains(id));
            if strays.is_empty() {
                return;
            }
            for (id, _) in strays {
                os::kill(id);
                let _ = os::reap(id);
            }
        }
    }
}

/// Ends every process, removes the temporary files and restores the terminal. Nothing can start while
/// the result lives.
pub fn shut_down() -> impl Sized {
    let mut supervisor = locked();
    terminal::restore();
    for id in std::mem::take(&mut supervisor.running).into_keys() {
        os::kill(id);
        let _ = os::reap(id);
    }
    supervisor.end_strays();
    supervisor.scratch = None;
    supervisor.workshops.drain(..).for_each(|folder| _ = fs::remove_dir_all(folder));
    if let Some(last_words) = supervisor.last_words.take() {
        last_words();
    }
    supervisor
}

/// Has this done when we end, however that comes. It can start no program.
pub fn at_the_end(last_words: impl FnOnce() + Send + 'static) -> Result<()> {
    supervisor()?.last_words = Some(Box::new(last_words));
    Ok(())
}

/// Ends us at once, from any thread, as Ctrl-C does.
pub fn interrupt() -> ! {
    const INTERRUPTED: i32 = 130;
    let _nothing_left = shut_down();
    std::process::exit(INTERRUPTED)
}

/// A new empty folder, removed when dropped or when the judge is interrupted.
pub fn scratch() -> Result<TempDir> {
    Ok(TempDir::new_in(supervisor()?.scratch()?)?)
}

/// A file with these bytes, removed as `scratch` is.
pub fn scratch_file(content: impl AsRef<[u8]>) -> Result<TempPath> {
    let file = NamedTempFile::new_in(supervisor()?.scratch()?)?;
    fs::write(&file, content).with_context(|| format!("cannot write {}", file.path().display()))?;
    Ok(file.into_temp_path())
}

/// As `scratch`, but in `folder`, so that its files can be renamed into place there.
pub fn scratch_in(folder: &Path) -> Result<TempDir> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    let (mut supervisor, workshop) = (supervisor()?, TempDir::new_in(folder)?);
    supervisor.workshops.retain(|folder| folder.exists());
    supervisor.workshops.push(workshop.path().into());
    Ok(workshop)
}

/// Does work that starts tools which must outlive us, such as those that serve the clipboard.
pub fn unsupervised<T>(work: impl FnOnce() -> T) -> Result<T> {
    let _no_other_start = supervisor()?;
    os::adopt_orphans(false);
    let outcome = work();
    os::adopt_orphans(true);
    Ok(outcome)
}

/// Ctrl-C takes effect only once the result is dropped.
pub fn defer_interrupts() -> Result<impl Sized> {
    supervisor()
}

/// A started program, which must be waited for.
pub struct Running {
    pub id: u32,
    limits: Limits,
    /// How much of its peak may be our own memory.
    inherited: u64,
}

/// Takes the command, so that our ends of its pipes are closed on return.
fn spawn(mut command: Command, limits: Option<Limits>) -> Result<u32> {
    let folder = command.get_current_dir().and_then(Path::parent).map(PathBuf::from);
    let mut supervisor = supervisor()?;
    let started = Instant::now();
    let id =
        os::spawn(&mut command).with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let [idle, busy] = [Duration::ZERO; 2];
    let watched = Watched { started, seen: started, idle, busy, partner: None, limits, excess: None, folder };
    supervisor.running.insert(id, watched);
    Ok(id)
}

/// An interrupt reaps the process under us. That is no error to report, so we wait for our own end.
pub fn await_end(id: u32) -> Result<()> {
    Ok(os::await_end(id).inspect_err(|_| drop(locked()))?)
}

/// Reaps a process that has ended, and ends all that it started.
fn bury(id: u32) -> Result<(Watched, os::ResourceUsage)> {
    let mut supervisor = locked();
    let watched = supervisor.running.remove(&id).context("the judge is shutting down")?;
    os::kill(id);
    let usage = os::reap(id)?;
    supervisor.end_strays();
    Ok((watched, usage))
}

pub fn start(mut command: Command, limits: Limits) -> Result<Running> {
    let allocation = limits.counts_allocated.then_some(limits.memory);
    if limits.is_confined {
        os::confine(&mut command, os::Bounds { stack: limits.stack, file: Some(OUTPUT_LIMIT), allocation });
    }
    let id = spawn(command, Some(limits))?;
    let inherited = if limits.memory < TIGHT { os::inherited_memory() + MB } else { 0 };
    Ok(Running { id, limits, inherited })
}

impl Running {
    /// Ends the program, if it still runs, and records why.
    pub fn stop(&self, excess: Option<Excess>) {
        if let Some(watched) = locked().running.get_mut(&self.id) {
            watched.excess = watched.excess.or(excess);
            os::kill(self.id);
        }
    }

    /// Notes that it talks to the process with this id.
    pub fn talk_to(&self, partner: u32) {
        locked().running.entry(self.id).and_modify(|watched| watched.partner = Some(partner));
    }

    /// Whether it has no use for a processor over that time.
    pub fn rests(&self, span: Duration) -> bool {
        let worked = os::snapshot(self.id).processor_time;
        thread::sleep(span);
        let now = os::snapshot(self.id);
        now.busy_threads == 0 && now.processor_time == worked
    }

    pub fn wait(&self) -> Result<Outcome> {
        await_end(self.id)?;
        let ended = Instant::now();
        let (watched, os::ResourceUsage { status, processor_time, peak_memory, peak_allocated }) =
            bury(self.id)?;
        let (limits, elapsed) = (self.limits, ended - watched.started);
        let clock_time = watched.clock_time(elapsed, processor_time);
        let is_late = clock_time > limits.clock + CLOCK_MARGIN;
        // A peak starts at what we held when we forked, so one below that may be our own.
        let is_greedy = peak_memory > limits.memory && peak_memory > self.inherited;
        let excess = watched
            .excess
            .or((os::death(status) == Some(os::Death::WroteTooMuch) || watched.holds_too_much())
                .then_some(Excess::Output))
            .or(is_greedy.then_some(Excess::Memory))
            .or((limits.counts_allocated && peak_allocated > limits.memory).then_some(Excess::Allocation))
            .or((processor_time > limits.time || is_late).then_some(Excess::Time));
        let time =
            if is_late || limits.counts_waiting { processor_time.max(clock_time) } else { processor_time };
        Ok(Outcome {
            status,
            excess,
            elapsed,
            used: processor_time,
            busy: watched.busy,
            time,
            peak_memory,
            limits,
        })
    }
}

/// Runs a tool such as a compiler, with no limits and no input.
pub fn run_tool(mut command: Command) -> Result<ExitStatus> {
    command.stdin(Stdio::null());
    let id = spawn(command, None)?;
    await_end(id)?;
    Ok(bury(id)?.1.status)
}

/// Runs a tool for its stdout and its stderr.
pub fn hear_tool(mut command: Command) -> Result<(ExitStatus, String, String)> {
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let status = run_tool(command)?;
    let text = |mut file: File| -> Result<String> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok((status, text(stdout)?, text(stderr)?))
}

/// Runs a tool for its stdout, or for its stderr if it fails.
pub fn ask_tool(command: Command) -> Result<Result<String, String>> {
    let (status, stdout, stderr) = hear_tool(command)?;
    Ok(if status.success() { Ok(stdout) } else { Err(stderr) })
}
