//! The one ladder for size. A solution's text is the first that fits its judge: with whole blocks; with
//! neither the vector code, nor indentation, nor blocks that nothing names; or trimmed.

use crate::bundle::{Engine, Library, STDIO, VECTOR_IO, Variant};
use crate::paste::trim::{self, Layout};
use crate::paste::{Document, Fresh, Request, editor, privacy, std_streams};
use crate::project::Problem;
use anyhow::Result;

const UNPROVED: &str = "left whole, since no smaller file could be proved to do the same";

#[derive(Clone, Copy, Debug, Hash, PartialEq)]
pub enum Trimming {
    Never,
    IfTooLong,
    Always,
}

pub struct Step<'a> {
    /// The blocks that the text was made of.
    pub fresh: Fresh<'a>,
    pub text: String,
    /// What to tell the user of it.
    pub notes: Vec<String>,
}

pub fn climb<'a>(
    library: &'a Library<'a>,
    problem: &'a Problem,
    old: &str,
    request: &Request,
    trimming: Trimming,
) -> Result<Step<'a>> {
    let pasted = |variant| Fresh::of(library, problem, old, &Request { variant, ..request.clone() });
    let mut variant = Variant::default();
    let mut fresh = pasted(variant)?;
    let mut notes = Vec::new();
    if fresh.was_proved {
        return Ok(Step { fresh, text: editor::arrange(library, old)?, notes });
    }
    privacy::check(library.project, problem, &fresh.selection, &fresh.text)?;
    if let Some(std_streams::Unbuffered { note }) = std_streams::check(&fresh)? {
        notes.extend(note);
        variant.is_unbuffered = true;
        // No old text may stand in for this one.
        fresh = Fresh { stale: Vec::new(), ..pasted(variant)? };
    }
    let fits = |text: &str| problem.fits(text);
    if trimming != Trimming::Always && fits(&fresh.text) {
        return Ok(Step { text: fresh.text.clone(), fresh, notes });
    }
    let lean = pasted(Variant { engine: Engine::Portable, ..variant })?;
    let text = match trimming {
        Trimming::Never | Trimming::IfTooLong if fits(&lean.text) => Some(lean.text.clone()),
        Trimming::Never => Some(fresh.text.clone()),
        // Speed must never cost a submission its fit.
        Trimming::IfTooLong | Trimming::Always => {
            let mut trimmed = trim::trim(&fresh, Layout::Kept)?;
            for (engine, layout) in [(Engine::Portable, Layout::Flat), (Engine::Small, Layout::Packed)] {
                if !fits(trimmed.as_ref().unwrap_or(&fresh.text)) {
                    trimmed = trim::trim(&pasted(Variant { engine, ..variant })?, layout)?.or(trimmed);
                }
            }
            trimmed
        }
    };
    let file = problem.file();
    let text = text.unwrap_or_else(|| {
        notes.push(format!("{file}: {UNPROVED}"));
        if fits(&fresh.text) { fresh.text.clone() } else { lean.text.clone() }
    });
    if trimming != Trimming::Never && is_slow(&Document::parse(&text)?) {
        let site = &problem.settings.judge;
        notes.push(format!(
            "{file}: goes without {VECTOR_IO} to fit {site}'s limit, so it reads and writes more slowly"
        ));
    }
    fresh.stale.retain(|name| lean.stale.contains(name));
    Ok(Step { fresh, text, notes })
}

/// Whether it reads or writes, and does so without the vector code.
fn is_slow(document: &Document) -> bool {
    let has_queue = document.block(STDIO).is_some_and(|block| block.body.contains("_queue"));
    has_queue && document.block(VECTOR_IO).is_none()
}
