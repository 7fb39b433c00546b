//! One module per command. Each returns whether all went well.

pub mod archive;
pub mod bench;
pub mod check;
pub mod contest;
pub mod copy;
pub mod guess;
pub mod history;
pub mod listen;
pub mod new;
pub mod paste;
pub mod portable;
pub mod run;
pub mod score;
pub mod snippet;
pub mod stress;
pub mod submit;
pub mod test;
pub mod watch;
