//! The snippets that the judge itself works with. It takes their files and not the library, which
//! also holds the user's modules.
#![allow(dead_code, unused_imports, unexpected_cfgs)]

#[cfg(test)]
#[path = "../src/maths/draws.rs"]
pub mod draws;
#[path = "../src/maths/exact.rs"]
pub mod exact;
#[path = "../src/maths/failure.rs"]
pub mod failure;
#[path = "../src/maths/field.rs"]
pub mod field;
#[path = "../src/maths/fraction.rs"]
pub mod fraction;
#[path = "../src/maths/modular.rs"]
pub mod modular;
#[path = "../src/maths/montgomery.rs"]
pub mod montgomery;
#[path = "../src/maths/primes.rs"]
pub mod primes;
#[cfg(test)]
#[path = "../src/maths/random.rs"]
pub mod random;
#[path = "../src/maths/recurrence.rs"]
pub mod recurrence;
#[path = "../src/maths/sieve.rs"]
pub mod sieve;
#[path = "../src/maths/splitting.rs"]
pub mod splitting;
#[path = "../src/maths/terms.rs"]
pub mod terms;
