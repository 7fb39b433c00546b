//! The operating system, processes, text and the console.

pub mod cache;
pub mod clipboard;
#[macro_use]
pub mod console;
pub mod folders;
pub mod memo;
pub mod os;
pub mod parallel;
pub mod process;
pub mod program;
pub mod terminal;
pub mod text;
pub mod typed;

pub use memo::Memo;
pub use process::{Excess, Limits, MB, Outcome, Running};
pub use program::Program;
pub use terminal::Key;
