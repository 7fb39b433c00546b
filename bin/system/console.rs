//! Prints. Colour reaches only a terminal, and text from elsewhere never carries a control code.

use crate::system::process::MB;
use crate::system::text::visible;
use std::fmt::Display;
use std::io::Write;

/// A reader that has left is no reason to stop judging, so a failed write is ignored.
pub fn print(styled: impl Display) {
    let _ = writeln!(anstream::stdout(), "{styled}");
}

/// A line on stdout.
pub fn line(text: impl Display) {
    print(visible(text.to_string()));
}

/// A line on stderr.
pub fn note(text: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", visible(text.to_string()));
}

pub fn error(error: &anyhow::Error) {
    format!("error: {error:#}").trim_end().lines().for_each(note);
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MB as f64)
}
