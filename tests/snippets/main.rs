//! The snippets against the standard library, proconio and num-modular, on this processor's path.
#![allow(clippy::incompatible_msrv)]

use chhapak::*;

mod fields;
mod fractions;
mod input_macro;
mod number_theory;
mod playing;
mod random_values;
mod sources_and_sinks;
mod twins;
