//! Turns solutions and helpers into programs, and keeps them.

pub mod cargo;
pub mod compile;
pub mod diagnostics;
pub mod incremental;
pub mod ir;
pub mod mode;
pub mod msrv;
pub mod rustc;
pub mod threads;
pub mod toolchain;

pub use cargo::{ScratchPackage, Wanted};
pub use compile::{Compiled, Notes};
pub use diagnostics::{Messages, Refused};
pub use ir::probe::{Build, Probe};
pub use ir::{DebugInfo, IrModule};
pub use mode::{Mode, Target};
pub use rustc::Rustc;
pub use toolchain::Compiler;
