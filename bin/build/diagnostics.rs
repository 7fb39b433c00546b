//! One run of rustc on a file alone, what it says, and the refusal that comes of that.

use crate::system::process;
use anyhow::{Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::process::Command;
use std::{fmt, fs};

#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Messages {
    /// The edition that they are for.
    pub edition: String,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Why it failed, if it did, one whole message each.
    pub failure: Vec<String>,
}

impl Messages {
    pub fn succeeded(&self) -> bool {
        self.failure.is_empty()
    }
}

/// Compiles a copy of `source`, named `shown`, with no other file in reach.
pub fn alone(mut rustc: Command, shown: &str, source: &[u8], product: &Path) -> Result<Messages> {
    let folder = product.with_file_name("source");
    let copy = folder.join(shown);
    fs::create_dir_all(copy.parent().unwrap_or(&folder))?;
    fs::write(copy, source)?;
    rustc.current_dir(folder).args(["--error-format=json", shown, "-o"]).arg(product);
    let (status, _, stderr) = process::hear_tool(rustc)?;
    let mut messages = Messages::default();
    for message in stderr.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok()) {
        match message.level {
            DiagnosticLevel::Warning if !message.spans.is_empty() => messages.warnings.push(message),
            DiagnosticLevel::Error if !message.message.starts_with("aborting due") => {
                messages.errors.push(message)
            }
            _ => {}
        }
    }
    messages.failure = messages.errors.iter().filter_map(|error| error.rendered.clone()).collect();
    if !status.success() && messages.succeeded() {
        messages.failure.push(format!("rustc failed: {status}\n{stderr}"));
    }
    Ok(messages)
}

pub fn code(message: &Diagnostic) -> &str {
    message.code.as_ref().map_or("", |code| &code.code)
}

pub fn places(message: &Diagnostic) -> impl Iterator<Item = &DiagnosticSpan> {
    message.spans.iter().filter(|span| span.is_primary)
}

/// Where a message points; within a macro, where that is called.
pub fn call_site(message: &Diagnostic) -> Option<&DiagnosticSpan> {
    std::iter::successors(places(message).next(), |place| Some(&place.expansion.as_ref()?.span)).last()
}

/// The words that a message has in backticks.
pub fn quoted(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// The judge would refuse this source.
#[derive(Debug, Deserialize, Serialize)]
pub struct Refused {
    pub summary: String,
    pub messages: Messages,
}

impl Refused {
    pub fn because(summary: String) -> Self {
        Self { summary, messages: Messages::default() }
    }

    pub fn of(file: &str, mut messages: Messages) -> Self {
        messages.warnings.clear();
        Self { summary: format!("{file} does not compile"), messages }
    }

    /// Whether it is only the compiler's errors in the user's own code.
    pub fn is_slip(&self) -> bool {
        !self.messages.errors.is_empty() && !self.messages.failure.is_empty()
    }

    /// An error unless the same source would get it again, as it would not for a full disk.
    pub fn if_lasting(self) -> Result<Self> {
        let Messages { errors, failure, .. } = &self.messages;
        ensure!(failure.is_empty() || errors.iter().any(|error| !error.spans.is_empty()), self);
        Ok(self)
    }

    /// Parts a lasting refusal from any other error.
    pub fn sift<T>(outcome: Result<T>) -> Result<Result<T, Self>> {
        outcome.map(Ok).or_else(|error| Ok(Err(error.downcast::<Self>()?.if_lasting()?)))
    }
}

/// The summary, then as many whole errors as fit on a screen.
impl fmt::Display for Refused {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}\n{}", self.summary, screenful(&self.messages.failure, "error"))
    }
}

impl std::error::Error for Refused {}

/// The first messages, each whole, and how many more there are.
pub fn screenful(messages: &[String], kind: &str) -> String {
    const MOST_LINES: usize = 40;
    let mut text = String::new();
    for (message, left) in messages.iter().zip((1..=messages.len()).rev()) {
        if !text.is_empty() && text.lines().count() + message.lines().count() > MOST_LINES {
            return format!("{text}and {left} more {kind}{}", if left == 1 { "" } else { "s" });
        }
        text += message;
    }
    text
}
