//! Asks the compiler what a solution compiles to and what it leaves unused.

use crate::build::ir::proof::CanonicalForm;
use crate::build::{Messages, Rustc, diagnostics};
use crate::system::parallel;
use anyhow::Result;
use std::ops::Range;

const LINTS: [&str; 3] = ["dead_code", "unused_imports", "unused_macros"];

#[derive(Clone, Copy)]
pub enum Build {
    AsJudged,
    Debug,
}

impl Build {
    pub const BOTH: [Self; 2] = [Self::AsJudged, Self::Debug];
}

fn lint_flags(build: Build) -> Vec<String> {
    let assertions = if let Build::Debug = build { "on" } else { "off" };
    let lints = LINTS.iter().map(|lint| format!("--force-warn={lint}"));
    lints.chain([format!("-Cdebug-assertions={assertions}")]).collect()
}

/// The code is taken before any optimisation, which then has the same to work on.
pub fn ir_flags(build: Build) -> Vec<String> {
    let emit = ["--emit=llvm-ir", "-Ccodegen-units=1", "-Cno-prepopulate-passes", "-Cdebuginfo=1"];
    emit.into_iter().map(String::from).chain(lint_flags(build)).collect()
}

/// One build of one text.
pub struct Probe {
    pub messages: Messages,
    pub canon: Option<CanonicalForm>,
    pub ir: String,
}

/// Both builds, side by side.
pub fn both(rustc: &Rustc, text: &str) -> Result<Vec<Probe>> {
    let probe = |build: &Build| {
        let (messages, product) = rustc.ask(text, &ir_flags(*build))?;
        let ir = String::from_utf8_lossy(&product).replace('\r', "");
        Ok(Probe { messages, canon: CanonicalForm::of(&ir), ir })
    };
    parallel::map(&Build::BOTH, probe).into_iter().collect()
}

/// Only the errors and the lints, which takes less time.
pub fn check(rustc: &Rustc, text: &str) -> Result<Messages> {
    let flags = [lint_flags(Build::Debug), vec!["--emit=metadata".into()]].concat();
    Ok(rustc.ask(text, &flags)?.0)
}

/// The bytes of each name or import that a lint calls unused.
pub fn unused(messages: &Messages) -> Vec<Range<usize>> {
    let lints = messages.warnings.iter().filter(|warning| LINTS.contains(&diagnostics::code(warning)));
    let places = lints.flat_map(diagnostics::places);
    places.map(|place| place.byte_start as usize..place.byte_end as usize).collect()
}
