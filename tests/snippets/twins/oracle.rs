//! Holds the reader to `str::parse` on any bytes. The fuzzer calls this too.

use super::block_read::read_block;
use super::ends::reader;
use super::stdio::{Input, Readable};
use std::fmt::Debug;
use std::io::{self, Read};
use std::str::{self, FromStr};

/// How many ways `check` has to read a token.
pub const WAYS: u8 = 19;

/// Gives its text in pieces of the listed sizes, over and over.
struct Pieces(io::Cursor<Vec<u8>>, Vec<usize>);

pub fn in_pieces(text: impl AsRef<[u8]>, sizes: &[usize]) -> Input {
    reader(Pieces(io::Cursor::new(text.as_ref().into()), sizes.into()))
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1[0].clamp(1, buffer.len());
        self.1.rotate_left(1);
        self.0.read(&mut buffer[..size])
    }
}

/// Reads all of `text`, each token in the next of `ways`.
pub fn check(text: &[u8], sizes: &[usize], ways: &[u8]) {
    let mut reader = in_pieces(text, sizes);
    if text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff") {
        return assert!(reader.try_read::<String>().unwrap_err().contains("UTF-16"));
    }
    let lines = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text).split(|&byte| byte == b'\n');
    let tokens: Vec<(usize, &[u8])> = (1..)
        .zip(lines)
        .flat_map(|(number, line)| {
            line.split(|byte| b" \t\x0b\x0c\r".contains(byte)).map(move |token| (number, token))
        })
        .filter(|(_, token)| !token.is_empty())
        .collect();
    let (mut rest, mut ways) = (&tokens[..], ways.iter().cycle());
    while let Some(&(line, token)) = rest.first() {
        let compare = match ways.next().unwrap() % WAYS {
            0 => one::<u8>,
            1 => one::<i8>,
            2 => one::<u16>,
            3 => one::<i16>,
            4 => one::<u32>,
            5 => one::<i32>,
            6 => one::<u64>,
            7 => one::<i64>,
            8 => one::<u128>,
            9 => one::<i128>,
            10 => one::<usize>,
            11 => one::<isize>,
            12 => one::<f32>,
            13 => one::<f64>,
            14 => one::<char>,
            15 => one::<String>,
            16 => {
                assert!(!reader.is_done());
                one::<i64>
            }
            way if parse::<u32>(token).is_some_and(|number| number >= 3) => {
                let mut block = vec![0; if way == 17 { 21 } else { 1500 }];
                for &mut number in read_block(&mut reader, "x", 3..=u32::MAX, &mut block) {
                    assert_eq!(Some(number), parse(rest[0].1).filter(|&number| number >= 3));
                    rest = &rest[1..];
                }
                continue;
            }
            _ => one::<u32>,
        };
        compare(&mut reader, line, token);
        rest = &rest[1..];
    }
    assert!(reader.is_done());
    assert!(reader.try_read::<i32>().unwrap_err().ends_with("found the end of input"));
}

fn parse<T: FromStr>(token: &[u8]) -> Option<T> {
    str::from_utf8(token).ok()?.parse().ok()
}

fn one<T: Readable + FromStr + Debug>(reader: &mut Input, line: usize, token: &[u8]) {
    let read = reader.try_read::<T>();
    // As text, so that NaN equals itself and -0.0 differs from 0.0.
    assert_eq!(format!("{:?}", read.as_ref().ok()), format!("{:?}", parse::<T>(token)), "{token:?}");
    if let Err(message) = read {
        assert!(message.starts_with(&format!("line {line}: expected ")), "{message}");
        assert_eq!(reader.word(), token, "a refused token stays unread");
    }
}
