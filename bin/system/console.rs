//! Prints. Colour reaches only a terminal, and text from elsewhere never carries a control code.

use crate::system::{MB, terminal, text};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parking_lot::Mutex;
use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether stdout is for a program to read, so that our lines go to stderr.
pub static IS_STDOUT_RESERVED: AtomicBool = AtomicBool::new(false);

/// A reader that has left is no reason to stop judging, so a failed write is ignored.
pub fn print(styled: impl Display) {
    let _ = match IS_STDOUT_RESERVED.load(Relaxed) {
        true => write!(anstream::stderr(), "{styled}{}", line_end()),
        false => write!(anstream::stdout(), "{styled}{}", line_end()),
    };
}

fn line_end() -> &'static str {
    if terminal::is_taken() { "\r\n" } else { "\n" }
}

/// Part of a line on stdout, at once.
pub fn part(styled: impl Display) {
    let _ = write!(io::stdout(), "{styled}").and_then(|()| io::stdout().flush());
}

/// A line on stdout.
pub fn line(text: impl Display) {
    print(text::visible(text.to_string()));
}

/// A line on stderr.
pub fn note(text: impl Display) {
    let _ = write!(io::stderr().lock(), "{}{}", text::visible(text.to_string()), line_end());
}

/// A line on stderr, unless this run has had it. A round is one run.
pub fn note_once(text: impl Display) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().insert(text.to_string()) {
        note(text);
    }
}

pub fn error(error: &anyhow::Error) {
    format!("error: {error:#}").trim_end().lines().for_each(note);
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}

/// A bar on stderr, if that is a terminal.
pub fn progress(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}").unwrap_or(ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A line on stdout, from the arguments of `format!`.
macro_rules! say {
    ($($argument:tt)*) => { crate::system::console::line(format_args!($($argument)*)) };
}

/// The same on stderr.
macro_rules! note {
    ($($argument:tt)*) => { crate::system::console::note(format_args!($($argument)*)) };
}
