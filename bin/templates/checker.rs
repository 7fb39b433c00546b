//! Decides whether an output is right. Until you change this file, it is not used.

use chhapak::checker::{files, reject};

fn main() {
    let (mut input, mut output, _answer) = files();
    let n: i64 = input.read();
    let found: i64 = output.read();
    if found > n {
        reject(format!("expected at most {n}, found {found}"));
    }
}
