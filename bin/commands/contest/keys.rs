//! The keys of a round, and the one queue in which they arrive with the saves.

use crate::system::{Key, clipboard, parallel, process, terminal};
use anyhow::Result;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::io::{self, BufRead};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Copy,
    Submit,
    Debug,
    View,
    Add,
    Run,
    Stress,
    Accept,
    Quit,
}

const LETTERS: [(char, Action, &str); 8] = [
    ('s', Action::Submit, "submits"),
    ('d', Action::Debug, "turns the debug build on or off"),
    ('v', Action::View, "shows the failing sample whole"),
    ('a', Action::Add, "adds a sample"),
    ('r', Action::Run, "runs it on what you type"),
    ('t', Action::Stress, "stresses it"),
    ('y', Action::Accept, "writes the setting that a hint proposed"),
    ('q', Action::Quit, "stops, and gives the round's files their blocks"),
];

/// Keys that follow each other this closely were pasted.
const PASTE_GAP: Duration = Duration::from_millis(30);

impl Action {
    pub fn of(key: Key) -> Option<Self> {
        let letter = LETTERS.iter().find(|(letter, ..)| key == Key::Letter(*letter));
        if key == Key::Enter { Some(Self::Copy) } else { letter.map(|(_, action, _)| *action) }
    }

    pub fn copies(self) -> bool {
        matches!(self, Self::Copy | Self::Submit)
    }
}

/// A line for each key.
pub fn help() -> impl Iterator<Item = String> {
    let letters = LETTERS.iter().map(|(letter, _, does)| format!("  {letter:5}  {does}"));
    ["  Enter  copies".into()].into_iter().chain(letters)
}

/// The end of the line that stands after each test.
pub fn reminder() -> &'static str {
    match terminal::is_taken() {
        true => "Enter copies, s submits, d debugs, v views, a adds, r runs, t stresses, q stops",
        false => "Enter copies, Ctrl-C stops",
    }
}

pub enum Event {
    Changed(PathBuf),
    Pressed(Key),
    /// A program that ran beside us has ended.
    Ended,
}

/// Whether a key that is pressed now has to wait.
static IS_BUSY: Mutex<bool> = Mutex::new(false);

pub struct Events {
    pub sender: Sender<Event>,
    receiver: Receiver<Event>,
    /// Those that came, and were put back for later.
    waiting: VecDeque<Event>,
    /// When a key with no meaning was last pressed.
    last_stray: Option<Instant>,
}

impl Events {
    /// With no terminal, each line counts as Enter.
    pub fn start() -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let keys = sender.clone();
        if terminal::is_present() {
            terminal::take()?;
            parallel::builder().spawn(move || {
                loop {
                    // A terminal that cannot be read was closed.
                    pass_on(terminal::next_key().unwrap_or(Key::Interrupt), &keys);
                }
            })?;
        } else {
            let lines = || io::stdin().lock().split(b'\n').map_while(Result::ok);
            parallel::builder().spawn(move || lines().for_each(|_| pass_on(Key::Enter, &keys)))?;
        }
        Ok(Self { sender, receiver, waiting: VecDeque::new(), last_stray: None })
    }

    pub fn next(&mut self) -> Result<Event> {
        Ok(self.waiting.pop_front().map_or_else(|| self.receiver.recv(), Ok)?)
    }

    /// The next event that is no change of a file. Those keep for later.
    pub fn next_but_changes(&mut self) -> Result<Event> {
        loop {
            let place = self.waiting.iter().position(|event| !matches!(event, Event::Changed(_)));
            match place.and_then(|place| self.waiting.remove(place)) {
                Some(event) => return Ok(event),
                None => self.waiting.push_back(self.receiver.recv()?),
            }
        }
    }

    /// The paths that have changed, up to a quiet of that length. Keys keep for later.
    pub fn changes(&mut self, quiet: Duration) -> Vec<PathBuf> {
        while let Ok(event) = self.receiver.recv_timeout(quiet) {
            self.waiting.push_back(event);
        }
        let mut paths = Vec::new();
        self.waiting.retain(|event| {
            let Event::Changed(path) = event else { return true };
            paths.push(path.clone());
            false
        });
        paths
    }

    /// Drops the rest of a paste that a program did not wait for, which would else be taken for keys.
    pub fn forget_typing(&mut self) {
        let changes = self.changes(PASTE_GAP);
        self.waiting = changes.into_iter().map(Event::Changed).collect();
    }

    pub fn first_key(&mut self) -> Option<Key> {
        self.waiting.extend(self.receiver.try_iter());
        self.waiting.iter().find_map(|event| if let Event::Pressed(key) = event { Some(*key) } else { None })
    }

    /// What the key does. Text that was pasted by a slip does nothing, from its first other letter on.
    pub fn action(&mut self, key: Key) -> Option<Action> {
        let is_pasted = self.last_stray.is_some_and(|time| time.elapsed() < PASTE_GAP);
        let action = Action::of(key).filter(|_| !is_pasted);
        self.last_stray = action.is_none().then(Instant::now);
        action
    }

    /// Does slow work. A key that copies empties the clipboard at once, and copies after it.
    pub fn busy<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        *IS_BUSY.lock() = true;
        if self.first_key().and_then(Action::of).is_some_and(Action::copies) {
            clipboard::clear();
        }
        let outcome = work(self);
        *IS_BUSY.lock() = false;
        outcome
    }
}

fn pass_on(key: Key, keys: &Sender<Event>) {
    if key == Key::Interrupt {
        process::interrupt();
    }
    // Held until the key is in the queue, so that the clipboard is never emptied after its copy.
    let is_busy = IS_BUSY.lock();
    if *is_busy && Action::of(key).is_some_and(Action::copies) {
        clipboard::clear();
    }
    let _ = keys.send(Event::Pressed(key));
}
