//! The tests of `snippets/twins`, with no vector code.
#![allow(dead_code, unused_imports, clippy::incompatible_msrv)]

use chhapak::modular;
use portable_engine::*;

#[path = "../src/maths/block_divide.rs"]
mod block_divide;
#[path = "../src/io/modular_stdio.rs"]
mod modular_stdio;
#[path = "snippets/portable_engine.rs"]
mod portable_engine;
#[path = "snippets/twins/mod.rs"]
mod twins;
