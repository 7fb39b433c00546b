//! The snippets that the judge itself works with. It takes their files and not the library, which
//! also holds the user's modules. Make reads this list too.
#![allow(dead_code, unused_imports, unexpected_cfgs)]

#[path = "../src/maths"]
mod maths {
    pub mod exact;
    pub mod failure;
    pub mod field;
    pub mod fraction;
    pub mod modular;
    pub mod montgomery;
    pub mod primes;
    pub mod recurrence;
    pub mod sieve;
    pub mod splitting;
    pub mod terms;
}

pub use maths::*;
