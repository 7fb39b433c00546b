//! Every kind of write, by any handle in any order, against `format!`. The fuzzer calls this too.

use super::block_write::write_lines;
use super::ends::{Narrow, elsewhere, writer};
use super::stdio::write_buffer::WriteBuffer;
use super::stdio::{Fixed, Output};

pub const WRITES: u8 = 16;

/// Each step is a kind of write, and the bits of its value. It is made many times over, to fill batches.
pub fn check(steps: &[(u8, u128)]) {
    let sink = Narrow::default();
    let mut expected = String::new();
    let mut handles = vec![writer(sink.clone())];
    for &(kind, bits) in steps {
        let another = || Output { buffer: WriteBuffer::on(handles[0].buffer.outlet().clone()) };
        match kind % WRITES {
            12 if handles.len() < 3 => handles.insert(0, another()),
            12 => handles[0] = another(),
            13 => handles.rotate_left(1),
            14 => elsewhere(|| expected += &step(bits as u8 % 12, bits >> 8, &mut handles[0])),
            15 => handles[0].flush(),
            write => {
                for turn in 0..1 + (kind / WRITES).pow(2) as u128 {
                    expected += &step(write, bits.wrapping_add(turn) >> (turn % 7 * 3), &mut handles[0]);
                }
            }
        }
    }
    drop(handles);
    assert!(sink.text() == expected);
}

fn step(write: u8, bits: u128, output: &mut Output) -> String {
    let signed = if bits % 2 == 0 { bits as i128 } else { (bits as i128).wrapping_neg() };
    let float = signed as i64 as f64 / 1024.0;
    let decimals = bits as usize % 19;
    let word = "é".repeat(bits as usize % 12);
    match write {
        0 => (output.line(bits as u64), format!("{}\n", bits as u64)).1,
        1 => (output.put(signed as i64), format!("{}", signed as i64)).1,
        2 => (output.line((bits as u8, signed as i32)), format!("{} {}\n", bits as u8, signed as i32)).1,
        3 => (output.line(signed), format!("{signed}\n")).1,
        4 => (output.put(bits).put('€'), format!("{bits}€")).1,
        5 => (output.line(Fixed(float, decimals)), format!("{float:.decimals$}\n")).1,
        6 => (output.put(&word), word.clone()).1,
        7 => (output.row([bits as u32; 3]), format!("{0} {0} {0}\n", bits as u32)).1,
        8 => (output.join([signed as i16; 2], &word), format!("{0}{word}{0}", signed as i16)).1,
        9 => (output.show(float), format!("{float}")).1,
        10 => (output.put(word.repeat(999)), word.repeat(999)).1,
        _ => (write_lines(output, &[bits as u32; 11]), format!("{}\n", bits as u32).repeat(11)).1,
    }
}
