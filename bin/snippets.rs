//! The snippets that the judge itself works with. It takes their files and not the library, which
//! also holds the user's modules.
#![allow(dead_code, unused_imports)]

#[path = "../src/maths/failure.rs"]
pub mod failure;
#[path = "../src/maths/field.rs"]
pub mod field;
#[path = "../src/maths/fraction.rs"]
pub mod fraction;
#[path = "../src/maths/modular.rs"]
pub mod modular;
#[path = "../src/maths/recurrence.rs"]
pub mod recurrence;
