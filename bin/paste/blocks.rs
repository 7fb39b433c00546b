//! Pasted blocks: their format, and bringing a file's blocks up to date.

use crate::library::rust_source;
use crate::library::snippets::Snippets;
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::hash::Hasher;
use std::ops::Range;

/// A snippet's code as a block, ready to append to any file.
pub fn render(name: &str, code: &str) -> String {
    let body = format!("#[rustfmt::skip]\n#[allow(unused)]\nmod {name} {{\n{code}\n}}\n");
    format!("// region: {name} {}\n{body}// endregion: {name}\n", hash(&body))
}

/// The named snippets and all that they need, each after an empty line.
pub fn render_all(snippets: &Snippets, names: &[String]) -> Result<String> {
    let needed = snippets.with_needs(names.to_vec())?;
    Ok(needed.iter().map(|(name, code)| format!("\n{}", render(name, code))).collect())
}

/// FNV-1a, 64 bits, of all but whitespace. Stored blocks rely on this never changing.
fn hash(body: &str) -> String {
    let mut hasher = fnv::FnvHasher::default();
    body.split_whitespace().for_each(|word| hasher.write(word.as_bytes()));
    format!("{:016x}", hasher.finish())
}

struct Block<'a> {
    name: &'a str,
    hash: &'a str,
    body: &'a str,
    /// From the first marker's line to the end of the second's.
    place: Range<usize>,
}

/// A region without a hash is the user's own, and no block.
fn find(source: &str) -> Result<Vec<Block<'_>>> {
    let (mut blocks, mut offset) = (Vec::new(), 0);
    let mut open: Option<(&str, &str, Range<usize>, usize)> = None;
    let is_hash = |word: &str| word.len() == 16 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    for (number, line) in (1..).zip(source.split_inclusive('\n')) {
        let place = offset..offset + line.len();
        offset = place.end;
        match (&line.split_whitespace().collect::<Vec<_>>()[..], open.clone()) {
            (&["//", "region:", name, hash], None) if is_hash(hash) => {
                open = Some((name, hash, place, number))
            }
            (&["//", "region:", _, hash], Some(_)) if is_hash(hash) => break,
            (&["//", "endregion:", closed], Some((name, hash, first, _))) if closed == name => {
                blocks.push(Block {
                    name,
                    hash,
                    body: &source[first.end..place.start],
                    place: first.start..place.end,
                });
                open = None;
            }
            _ => {}
        }
    }
    if let Some((name, _, _, number)) = open {
        bail!("line {number}: expected a line `// endregion: {name}` to close this block, found none");
    }
    Ok(blocks)
}

#[derive(Default)]
pub struct Pasted {
    pub source: String,
    pub added: Vec<String>,
    pub refreshed: Vec<String>,
    /// Blocks that differ from their hash, and were left as they are.
    pub edited: Vec<String>,
}

/// Refreshes stale blocks, and appends those `asked` for or used but missing. All else is untouched.
pub fn paste(snippets: &Snippets, source: &str, asked: &[String]) -> Result<Pasted> {
    let (bom, source) = source.split_at(source.len() - source.trim_start_matches('\u{feff}').len());
    let blocks = find(source)?;
    // Half-written code may have no tokens to read; its blocks can be refreshed all the same.
    let mut present = rust_source::modules_declared(source).unwrap_or_default();
    let mut wanted: BTreeSet<String> = &snippets.used_by(source, &["crate"]).unwrap_or_default() - &present;
    wanted.extend(asked.iter().cloned());
    wanted.extend(blocks.iter().map(|block| block.name.into()).filter(|name| snippets.names.contains(name)));
    present.extend(blocks.iter().map(|block| block.name.into()));
    let needed = snippets.with_needs(wanted)?;

    // An edited block may rest on how the others were, so it holds them all as they are.
    let edited = Vec::from_iter(
        blocks.iter().filter(|block| hash(block.body) != block.hash).map(|block| block.name.into()),
    );
    if !edited.is_empty() && asked.iter().all(|name| present.contains(name)) {
        return Ok(Pasted { source: format!("{bom}{source}"), edited, ..Pasted::default() });
    }

    let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let (mut pasted, mut copied) = (Pasted { source: bom.into(), ..Pasted::default() }, 0);
    for block in &blocks {
        let Some(fresh) = needed.get(block.name).map(|code| render(block.name, code)) else { continue };
        if hash(block.body) != block.hash {
            pasted.edited.push(block.name.into());
        } else if !fresh.starts_with(&format!("// region: {} {}", block.name, block.hash)) {
            pasted.source += &source[copied..block.place.start];
            pasted.source += &fresh.replace('\n', newline);
            copied = block.place.end;
            pasted.refreshed.push(block.name.into());
        }
    }
    pasted.source += &source[copied..];
    for (name, code) in needed.iter().filter(|(name, _)| !present.contains(*name)) {
        let gap = if pasted.source.ends_with('\n') { "\n" } else { "\n\n" };
        pasted.source += &(gap.to_string() + &render(name, code)).replace('\n', newline);
        pasted.added.push(name.clone());
    }
    Ok(pasted)
}
