//! Lets `make stress` record and steer the draws of a generator's `Random`. No solution has it.
//!
//! The variable `CHHAPAK_DRAWS` names a folder. Each draw is added to `taken` there, as eight bytes.
//! If the folder has `wanted`, the draws come from that, and the program ends when they run out.

use std::fs::{self, File};
use std::io::Write;
use std::sync::Mutex;
use std::{env, path::PathBuf, process};

struct Tape {
    taken: File,
    /// The last comes first.
    wanted: Option<Vec<u64>>,
}

fn open() -> Option<Tape> {
    let folder = PathBuf::from(env::var_os("CHHAPAK_DRAWS")?);
    let draw = |bytes: &[u8]| u64::from_le_bytes(bytes.try_into().expect("eight bytes"));
    let wanted =
        fs::read(folder.join("wanted")).ok().map(|bytes| bytes.chunks_exact(8).rev().map(draw).collect());
    Some(Tape { taken: File::create(folder.join("taken")).ok()?, wanted })
}

/// The draw to use in `0..=largest`, in place of `drawn`. O(1).
pub fn steer(drawn: u64, largest: u64) -> u64 {
    static TAPE: Mutex<Option<Option<Tape>>> = Mutex::new(None);
    let mut tape = TAPE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let tape = match tape.get_or_insert_with(open) {
        Some(tape) => tape,
        None => return drawn,
    };
    let draw = match tape.wanted.as_mut().map(Vec::pop) {
        None => drawn,
        Some(Some(wanted)) => wanted.min(largest),
        Some(None) => process::exit(2),
    };
    tape.taken.write_all(&draw.to_le_bytes()).expect("the draws can be written");
    draw
}
