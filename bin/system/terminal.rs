//! Single keys from the terminal, and putting the terminal back as it was.

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;
use parking_lot::Mutex;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{panic, thread};

/// How long `lend` may have to wait for `next_key` to step back.
const LOOK_EVERY: Duration = Duration::from_millis(25);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
static READING: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    Letter(char),
    Enter,
    Backspace,
    Escape,
    /// Ctrl-D, or Ctrl-Z as on Windows.
    EndOfInput,
    /// Ctrl-C, which a taken terminal does not turn into a signal.
    Interrupt,
    Other,
}

pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether keys come one by one. The terminal then neither shows them, nor returns its cursor at a line feed.
pub fn is_taken() -> bool {
    IS_TAKEN.load(SeqCst)
}

/// Makes keys come one by one, until `restore` or a panic.
pub fn take() -> Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
    }));
    enable()
}

fn enable() -> Result<()> {
    IS_TAKEN.store(true, SeqCst);
    terminal::enable_raw_mode().context("cannot read single keys from the terminal")
}

pub fn restore() {
    if IS_TAKEN.swap(false, SeqCst) {
        // A terminal that was closed has no mode to restore.
        let _ = terminal::disable_raw_mode();
    }
}

/// Does work that needs the terminal as it was, such as a program that asks for a password.
pub fn lend<T>(work: impl FnOnce() -> T) -> Result<T> {
    if !is_taken() {
        return Ok(work());
    }
    restore();
    drop(READING.lock());
    let outcome = work();
    enable().map(|()| outcome)
}

pub fn next_key() -> io::Result<Key> {
    loop {
        let reading = READING.lock();
        if !is_taken() {
            drop(reading);
            thread::sleep(LOOK_EVERY);
        } else if event::poll(LOOK_EVERY)?
            && let Event::Key(key) = event::read()?
            && !key.is_release()
        {
            return Ok(meaning(key));
        }
    }
}

fn meaning(key: KeyEvent) -> Key {
    // With Alt too, it is AltGr on Windows, which types a letter.
    let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    match (key.code, is_control) {
        (KeyCode::Char('c' | '\\' | '4'), true) => Key::Interrupt,
        (KeyCode::Char('d' | 'z'), true) => Key::EndOfInput,
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
        (KeyCode::Char(letter), false) => Key::Letter(letter),
        (KeyCode::Tab, _) => Key::Letter('\t'),
        (KeyCode::Esc, _) => Key::Escape,
        _ => Key::Other,
    }
}
