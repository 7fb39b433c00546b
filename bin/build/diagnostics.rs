//! One run of rustc on a file alone, and what it says.

use crate::system::process;
use anyhow::Result;
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use serde::{Deserialize, Serialize};
use std::fs;
use std::path::Path;
use std::process::Command;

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
