//! Every kind of read, by any handle in any order, against a cursor in the whole text. The fuzzer calls this too.

use super::block_read::read_block;
use super::ends::elsewhere;
use super::oracle::in_pieces;
use super::stdio::{Input, read_buffer::ReadBuffer};
use std::fmt::Debug;
use std::str::{self, FromStr};

pub const READS: u8 = 28;

fn is_blank(byte: &u8) -> bool {
    b" \t\n\x0b\x0c\r".contains(byte)
}

#[derive(Clone)]
struct Model<'a> {
    text: &'a [u8],
    cursor: usize,
}

impl<'a> Model<'a> {
    fn peek(&mut self) -> &'a [u8] {
        self.cursor += self.text[self.cursor..].iter().take_while(|byte| is_blank(byte)).count();
        self.text[self.cursor..].split(is_blank).next().unwrap()
    }

    /// Takes the token and one blank, or gives the number of its line.
    fn take<T>(&mut self, convert: impl Fn(&[u8]) -> Option<T>) -> Result<T, usize> {
        let token = self.peek();
        let line = 1 + self.text[..self.cursor].iter().filter(|&&byte| byte == b'\n').count();
        let value = convert(token).filter(|_| !token.is_empty()).ok_or(line)?;
        self.cursor = self.text.len().min(self.cursor + token.len() + 1);
        Ok(value)
    }

    fn read<T: FromStr>(&mut self) -> Result<T, usize> {
        self.take(|token| str::from_utf8(token).ok()?.parse().ok())
    }

    fn many<T>(&mut self, count: usize, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }

    fn word(&mut self) -> Option<Vec<u8>> {
        self.take(|token| Some(token.to_vec())).ok()
    }

    fn char(&mut self) -> Option<char> {
        let letter = self.peek().utf8_chunks().next()?.valid().chars().next()?;
        self.cursor += letter.len_utf8();
        Some(letter)
    }

    fn line(&mut self) -> Option<String> {
        let is_begun = self.cursor > 0 && !b"\n\0".contains(&self.text[self.cursor - 1]);
        let line = self.text[self.cursor..].split_inclusive(|&byte| byte == b'\n').next()?;
        self.cursor += line.len();
        if is_begun && line.iter().all(is_blank) {
            return self.line();
        }
        let line = str::from_utf8(line).ok()?.trim_end_matches('\n');
        Some(line.strip_suffix('\r').unwrap_or(line).into())
    }

    /// For a read that would end the program on bad input, and so is made only where the model's succeeds.
    fn agree<T: Debug>(&mut self, expect: impl FnOnce(&mut Self) -> Option<T>, read: impl FnOnce() -> T) {
        let mut ahead = self.clone();
        if let Some(expected) = expect(&mut ahead) {
            assert_eq!(format!("{:?}", read()), format!("{expected:?}"));
            *self = ahead;
        }
    }
}

/// As text, so that NaN equals itself.
fn same<T: Debug>(read: Result<T, String>, expected: Result<T, usize>) {
    let line =
        |message: String| message["line ".len()..].split(':').next().unwrap().parse::<usize>().unwrap();
    assert_eq!(format!("{:?}", read.map_err(line)), format!("{expected:?}"));
}

pub fn check(text: &[u8], sizes: &[usize], reads: &[u8]) {
    if text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff") {
        return;
    }
    let mut handles = vec![in_pieces(text, sizes)];
    let model = &mut Model { text: text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), cursor: 0 };
    for read in reads.iter().cycle().take(300) {
        let another = || Input { buffer: ReadBuffer::on(handles[0].buffer.stream.clone()) };
        match read % READS {
            25 if handles.len() < 3 => handles.insert(0, another()),
            25 => handles[0] = another(),
            26 => handles.rotate_left(1),
            27 if model.cursor % 8 == 0 => elsewhere(|| step(3, &mut handles[0], model)),
            read => step(read, &mut handles[0], model),
        }
    }
}

fn step(read: u8, input: &mut Input, model: &mut Model) {
    let index = |model: &mut Model| model.read::<usize>().ok()?.checked_sub(1);
    match read {
        0 => same(input.try_read::<u8>(), model.read()),
        1 => same(input.try_read::<i32>(), model.read()),
        2 => same(input.try_read::<u64>(), model.read()),
        3 => same(input.try_read::<i64>(), model.read()),
        4 => same(input.try_read::<i128>(), model.read()),
        5 => same(input.try_read::<u128>(), model.read()),
        6 => same(input.try_read::<f64>(), model.read()),
        7 => same(input.try_parse::<String>(), model.read()),
        8 => same(input.try_read::<(f64, char)>(), model.read().and_then(|first| Ok((first, model.read()?)))),
        9 => model.agree(Model::word, || input.word().to_vec()),
        10 => model.agree(Model::word, || input.bytes()),
        11 => model.agree(|it| Some(it.read::<String>().ok()?.chars().collect()), || input.chars()),
        12 => model.agree(Model::char, || input.char()),
        13 => model.agree(Model::line, || input.line()),
        14 => model.agree(|it| it.many(2, Model::word), || input.grid(2)),
        15 => model.agree(|it| it.many(2, index), || input.indices(2)),
        16 => model.agree(|it| it.many(3, |it| it.read::<i128>().ok()), || input.vec(3)),
        17 => model.agree(|it| it.many(2, |it| it.many(2, |it| it.read::<f64>().ok())), || input.table(2, 2)),
        18 => model.agree(|it| it.read::<f32>().ok(), || input.parse()),
        19 => assert_eq!(input.is_done(), model.clone().peek().is_empty()),
        20 => model.agree(|it| it.many(5, |it| it.read::<i64>().ok()), || input.vec(5)),
        21 => model.agree(|it| it.many(40, |it| it.read::<u64>().ok()), || input.vec(40)),
        22 => model.agree(|it| it.many(2, |it| it.read::<u32>().ok()), || input.array::<u32, 2>().into()),
        23 => model.agree(|it| it.many(2, |it| it.read::<f32>().ok()), || input.parse_vec(2)),
        _ if model.clone().read::<u32>().is_ok() => {
            for &mut number in read_block(input, "x", 0..=u32::MAX, &mut [0; 20]) {
                assert_eq!(Ok(number), model.read());
            }
        }
        _ => {}
    }
}
