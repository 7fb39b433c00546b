//! The writer, against `format!`.

use super::{Fixed, edges, of_any_length, seeded, transcript, written};
use crate::block_write::{write_block, write_lines};
use crate::stdio::{outlet::PAGE, write_buffer::TEXT};
use proptest::collection::vec;
use proptest::prelude::*;
use std::io::Write;

fn check_integers(numbers: &[u128]) {
    macro_rules! as_each {
        ($($type:ty)*) => {$(
            let values = || numbers.iter().flat_map(|&bits| [bits as $type, (bits as $type).wrapping_neg()]);
            let text = written(|writer| values().for_each(|value| _ = writer.put(value).line(value)));
            assert_eq!(text, String::from_iter(values().map(|value| format!("{value}{value}\n"))));
        )*};
    }
    as_each!(u8 i8 u16 i16 u32 i32 u64 i64 u128 i128 usize isize);
    let block = Vec::from_iter(numbers.iter().map(|&bits| bits as u32));
    let lines = String::from_iter(block.iter().map(|number| format!("{number}\n")));
    assert_eq!(written(|writer| write_lines(writer, &block)), lines);
    let endings = b"\n ,".repeat(block.len() / 4);
    let ended = block.iter().zip(endings.iter().chain(std::iter::repeat(&b'\n')));
    let text = String::from_iter(ended.map(|(number, &ending)| format!("{number}{}", ending as char)));
    assert_eq!(written(|writer| write_block(writer, &block, &endings)), text);
}

fn check_float(value: f64) {
    for decimals in 0..20 {
        assert_eq!(written(|writer| _ = writer.put(Fixed(value, decimals))), format!("{value:.decimals$}"));
    }
    assert_eq!(written(|writer| _ = writer.put((value, value as f32))), format!("{value} {}", value as f32));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn integers_of_every_type(numbers in vec(of_any_length(), 0..600)) {
        check_integers(&numbers);
    }

    #[test]
    fn floats_at_every_precision(any_bits: u64, fraction in -1.0..1.0f64, exponent in -30..20, ties in -9999..9999) {
        for value in [f64::from_bits(any_bits), fraction * 10f64.powi(exponent), ties as f64 / 256.0] {
            check_float(value);
        }
    }

    #[test]
    fn every_kind_of_write_in_any_order(steps in vec((any::<u8>(), of_any_length()), 0..40)) {
        transcript::check(&steps);
    }

    #[test]
    fn text(text: String, letter: char) {
        let ours = written(|writer| _ = writer.put(&text).put(letter).bytes(text.as_bytes()).line(&text[..]));
        assert_eq!(ours, format!("{text}{letter}{text}{text}\n"));
    }
}

#[test]
fn the_edges_of_integers_and_floats() {
    check_integers(&edges());
    let floats = [0.0, 0.5, 1.5, 2.5, 0.999_999_999, 9.5, 1e-30, 4503599627370495.5, f64::MAX, f64::INFINITY];
    floats.into_iter().flat_map(|value| [value, -value]).chain([f64::NAN]).for_each(check_float);
}

#[test]
fn batches_of_one_length() {
    edges().into_iter().for_each(|edge| check_integers(&[edge; 9]));
}

#[test]
fn rows_of_any_iterator() {
    let set = std::collections::BTreeSet::from(["b", "a"]);
    assert_eq!(
        written(|writer| _ = writer.row(1..4).row(&set).row([0; 0]).row([(1, 'x')])),
        "1 2 3\na b\n\n1 x\n"
    );
}

#[test]
fn text_of_every_short_length() {
    let texts = Vec::from_iter((0..=26).map(|length| &"abcdefghijklmnopqrstuvwxyz"[..length]));
    assert_eq!(written(|writer| _ = writer.join(&texts, "|")), texts.join("|"));
}

#[test]
fn every_kind_at_every_split_of_the_page() {
    for length in (0..200).flat_map(|room| [PAGE - room, TEXT - room]) {
        let filler = "x".repeat(length);
        let text = written(|writer| {
            writer.put(&filler).line((i128::MIN, '€', Fixed(-0.125, 16), u64::MAX)).put("word");
            write_lines(writer, &[u32::MAX; 9]);
        });
        let block = format!("{}\n", u32::MAX).repeat(9);
        assert_eq!(text, format!("{filler}{} € {:.16} {}\nword{block}", i128::MIN, -0.125, u64::MAX));
    }
}

#[test]
fn sequences_and_formatting() {
    let long = "ab".repeat(3 * PAGE);
    let text = written(|writer| {
        writer.line([1, 2]).line(vec![(3, 'a')]).line(&[0u8; 0][..]).join(4..7, ", ").put('\n');
        writeln!(writer, "{:>3}{long}", 8).unwrap();
        writer.write_all(b"end").unwrap();
    });
    assert_eq!(text, format!("1 2\n3 a\n\n4, 5, 6\n  8{long}\nend"));
}

#[test]
fn lines_grids_and_displayed_values() {
    let text = written(|writer| {
        writer.lines(vec![vec![1, 2], vec![], vec![3]]).lines([(1, 2, 3, 4, 'e')]).line((1, 2, 3, 4, 5, "f"));
        writer.grid(&[b"#.".to_vec(), b".#".to_vec()]).grid(["ab"]).show(std::net::Ipv4Addr::LOCALHOST);
    });
    assert_eq!(text, "1 2\n\n3\n1 2 3 4 e\n1 2 3 4 5 f\n#.\n.#\nab\n127.0.0.1");
}
