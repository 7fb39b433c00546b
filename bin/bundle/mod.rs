//! The code that a solution may name, made ready to paste: snippets, the user's library and crates.

pub mod library;
pub mod load;
pub mod resolve;
pub mod rewrite;
pub mod selection;
pub mod source;

pub use library::Library;
pub use load::crates::{Crate, SUFFIX};
pub use load::modules::{Loader, Module};
pub use load::snippets::{Engine, RETIRED, STDIO, Snippets, VECTOR_IO, Variant};
pub use resolve::expansions::Header;
pub use resolve::links::{Graph, Links};
pub use resolve::outline::{Outline, PieceKind, Runs};
pub use resolve::reach::{Ban, Extent, Rules};
pub use resolve::scopes::{ABSENT, Id, Scopes, TOP};
pub use rewrite::relocate::Nesting;
pub use rewrite::root::ROOT;
pub use selection::{Chosen, Demand, Selection};
pub use source::{Owner, Source};
