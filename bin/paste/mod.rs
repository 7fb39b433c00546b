//! Writes library code into solutions, as blocks, and keeps those up to date and small.

pub mod blocks;
pub mod changes;
pub mod document;
pub mod editions;
pub mod editor;
pub mod fresh;
pub mod hints;
pub mod ladder;
pub mod macro_shadowing;
pub mod path_rewrites;
pub mod printing;
pub mod privacy;
pub mod save;
pub mod std_streams;
pub mod sync;
pub mod trim;

pub use blocks::{Block, Form, Seal};
pub use document::Document;
pub use fresh::{Fresh, Request};
pub use ladder::Trimming;
pub use sync::{Built, Submission, Writing};
