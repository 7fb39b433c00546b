//! All that one block could hold, and whose it is.

use crate::bundle::{Outline, PieceKind};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Copy, Deserialize, PartialEq, Serialize)]
pub enum Owner {
    Snippet,
    /// A module of the user's own.
    Library,
    Crate,
}

#[derive(Deserialize, Serialize)]
pub struct Source {
    pub name: String,
    pub owner: Owner,
    /// The comments that go with it: a snippet's first line, or a crate's notice.
    pub heading: String,
    pub code: String,
    /// How much of the code is its own. The rest only leads to other blocks, and makes none stale.
    pub own_length: usize,
    /// The modules in it that come along only if they are reached.
    pub parts: BTreeSet<String>,
    /// For a crate, how to name it to a reader.
    pub credit: Option<String>,
    /// The oldest and the newest edition under which it keeps its meaning. Our own snippets suit any.
    pub editions: Option<[String; 2]>,
    /// As `Migrated` has it.
    pub reorders_drops: bool,
    /// Whether later blocks see its macros by their bare names.
    pub lends_macros: bool,
    pub outline: Arc<Outline>,
    /// All that it was made from.
    pub files: Vec<PathBuf>,
}

impl Source {
    pub fn exported_macros(&self) -> impl Iterator<Item = String> {
        let exported =
            self.outline.pieces.iter().filter(|it| matches!(it.kind, PieceKind::Macro { is_exported: true }));
        exported.flat_map(|piece| piece.names.clone())
    }

    pub fn has_module(&self, name: &str) -> bool {
        self.outline.pieces.iter().any(|piece| piece.is_module() && piece.names == [name])
    }
}
