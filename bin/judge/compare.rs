//! Compares an output with the answer, token by token, in constant memory.

use crate::project::{Terms, Tolerance};
use crate::system::text;
use fnv::FnvHasher;
use std::fs::File;
use std::hash::Hasher;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

/// Longer tokens are compared in pieces of this size, as plain text.
const PIECE: usize = 4096;
/// How many bytes of its line are shown on each side of a difference.
const CONTEXT: u64 = 40;

pub enum Comparison {
    Same,
    /// The same tokens, but broken into lines or spaced differently, first on this line.
    LaidOutDifferently(u64),
    Different(Difference),
}

pub struct Difference {
    pub summary: String,
    pub expected: Vec<String>,
    pub found: Vec<String>,
    /// The two tokens, or their pieces, the found one first.
    pub tokens: [Vec<u8>; 2],
    /// Their lines, in the same order.
    pub lines: [u64; 2],
}

pub fn compare(output: &Path, answer: &Path, terms: &Terms) -> io::Result<Comparison> {
    let (mut found, mut expected) = (Tokens::open(output, terms)?, Tokens::open(answer, terms)?);
    let (mut layout_differs, mut within_token) = (None, false);
    loop {
        if !within_token {
            let shared = shared_tokens(found.source.fill_buf()?, expected.source.fill_buf()?);
            found.advance(shared);
            expected.advance(shared);
            let line = found.line;
            let gaps = [found.skip_gap()?, expected.skip_gap()?];
            let differs = match terms.counts_spacing {
                true => gaps[0].hash != gaps[1].hash,
                false => gaps[0].shape != gaps[1].shape && !found.source.buffer().is_empty(),
            };
            if differs {
                layout_differs.get_or_insert(line);
            }
        }
        found.read_piece()?;
        expected.read_piece()?;
        if found.piece.is_empty() && expected.piece.is_empty() && !within_token {
            return Ok(layout_differs.map_or(Comparison::Same, Comparison::LaidOutDifferently));
        }
        let is_whole = !within_token && found.piece.len().max(expected.piece.len()) < PIECE;
        if !matches(&found.piece, &expected.piece, terms, is_whole) {
            return Ok(Comparison::Different(describe(&found, &expected, within_token)?));
        }
        within_token = found.piece.len() == PIECE;
    }
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Large steps come first, since `memcmp` is far faster than our own loop.
fn shared_bytes(first: &[u8], second: &[u8]) -> usize {
    [4096, 64, 1].into_iter().fold(0, |start, step| {
        let pairs = first[start..].chunks_exact(step).zip(second[start..].chunks_exact(step));
        start + step * pairs.take_while(|(a, b)| a == b).count()
    })
}

/// How many leading bytes are the same, up to the end of a token that is whole in both.
fn shared_tokens(first: &[u8], second: &[u8]) -> usize {
    let same = &first[..shared_bytes(first, second)];
    let last_blank = same.iter().rposition(|&byte| is_blank(byte)).unwrap_or(0);
    same[..last_blank].iter().rposition(|&byte| !is_blank(byte)).map_or(0, |last| last + 1)
}

/// The blanks between two tokens.
struct Gap {
    /// Its line breaks, and its blanks after the last of them.
    shape: (u64, u64),
    hash: u64,
}

struct Tokens<'a> {
    path: &'a Path,
    source: BufReader<File>,
    offset: u64,
    line: u64,
    line_start: u64,
    piece: Vec<u8>,
}

impl<'a> Tokens<'a> {
    fn open(path: &'a Path, terms: &Terms) -> io::Result<Self> {
        let source = BufReader::with_capacity(1 << 16, File::open(path)?);
        let mut tokens = Self { path, source, offset: 0, line: 1, line_start: 0, piece: Vec::new() };
        if !terms.is_bytewise && tokens.source.fill_buf()?.starts_with("\u{feff}".as_bytes()) {
            tokens.advance(3);
            tokens.line_start = 3;
        }
        Ok(tokens)
    }

    fn advance(&mut self, count: usize) {
        let passed = &self.source.buffer()[..count];
        if let Some(last) = memchr::memrchr(b'\n', passed) {
            self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
            self.line_start = self.offset + last as u64 + 1;
        }
        self.offset += count as u64;
        self.source.consume(count);
    }

    fn skip_gap(&mut self) -> io::Result<Gap> {
        let mut hasher = FnvHasher::default();
        let (first_line, start) = (self.line, self.offset);
        loop {
            let buffer = self.source.fill_buf()?;
            let blanks = buffer.iter().take_while(|&&byte| is_blank(byte)).count();
            if blanks == 0 {
                let shape = (self.line - first_line, self.offset - start.max(self.line_start));
                return Ok(Gap { shape, hash: hasher.finish() });
            }
            hasher.write(&buffer[..blanks]);
            self.advance(blanks);
        }
    }

    fn read_piece(&mut self) -> io::Result<()> {
        self.piece.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            let room = &buffer[..buffer.len().min(PIECE - self.piece.len())];
            let length = room.iter().position(|&byte| is_blank(byte)).unwrap_or(room.len());
            let is_last = length < room.len() || length == 0;
            self.piece.extend_from_slice(&room[..length]);
            self.offset += length as u64;
            self.source.consume(length);
            if is_last {
                return Ok(());
            }
        }
    }

    /// The piece in quotes, cut down to the part around its byte `focus`.
    fn quoted(&self, focus: usize, within_token: bool) -> String {
        if self.piece.is_empty() {
            return format!("the end of the {}", if within_token { "token" } else { "output" });
        }
        let (start, end) = (focus.saturating_sub(24), self.piece.len().min(focus + 16));
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        let shown = text::visible(&self.piece[start..end]);
        format!("\"{}{shown}{}\"", dots(start > 0 || within_token), dots(end < self.piece.len()))
    }

    /// The line around the piece's byte `focus`, after the line before if that is near.
    fn context(&self, focus: usize) -> io::Result<Vec<String>> {
        let place = self.offset - self.piece.len() as u64 + focus as u64;
        let start = place.saturating_sub(CONTEXT);
        let bytes = text::slice(self.path, start, place - start + CONTEXT + 1)?;
        let (before, after) = bytes.split_at(((place - start) as usize).min(bytes.len()));
        let length = memchr::memchr(b'\n', after).unwrap_or(after.len().min(CONTEXT as usize));
        let shown = |line: &[u8]| text::visible(line.strip_suffix(b"\r").unwrap_or(line));
        let mut lines =
            Vec::from_iter(bytes[..before.len() + length].split(|&byte| byte == b'\n').map(shown));
        lines[0].insert_str(0, if start > 0 { "..." } else { "" });
        if let (Some(last), Some(next)) = (lines.last_mut(), after.get(length)) {
            last.push_str(if *next == b'\n' { "" } else { "..." });
        }
        let last_two = &lines[lines.len().saturating_sub(2)..];
        let numbers = self.line + 1 - last_two.len() as u64..;
        Ok(numbers.zip(last_two).map(|(number, line)| format!("{number} | {line}")).collect())
    }
}

fn describe(found: &Tokens, expected: &Tokens, within_token: bool) -> io::Result<Difference> {
    let focus = shared_bytes(&found.piece, &expected.piece);
    let spot = if found.piece.is_empty() && !within_token { expected } else { found };
    let column = spot.offset - spot.piece.len() as u64 + focus as u64 - spot.line_start + 1;
    let (wanted, got) = (expected.quoted(focus, within_token), found.quoted(focus, within_token));
    Ok(Difference {
        summary: format!("line {}, column {column}: expected {wanted}, found {got}", spot.line),
        expected: expected.context(focus)?,
        found: found.context(focus)?,
        tokens: [found.piece.clone(), expected.piece.clone()],
        lines: [found.line, expected.line],
    })
}

pub fn matches(found: &[u8], expected: &[u8], terms: &Terms, is_whole: bool) -> bool {
    let ignore_case = terms.ignores_case;
    if found == expected || ignore_case && found.eq_ignore_ascii_case(expected) {
        return true;
    }
    let (true, Ok(found), Ok(expected)) = (is_whole, str::from_utf8(found), str::from_utf8(expected)) else {
        return false;
    };
    ignore_case && !terms.is_bytewise && found.to_lowercase() == expected.to_lowercase()
        || terms.tolerance.is_some_and(|tolerance| is_close(found, expected, tolerance))
}

/// Whether two finite numbers are within the tolerance.
fn is_close(found: &str, expected: &str, tolerance: Tolerance) -> bool {
    let Tolerance { absolute, relative, covers_integers } = tolerance;
    if let (false, Some(found), Some(expected)) = (covers_integers, integer(found), integer(expected)) {
        return found == expected;
    }
    let is_padded =
        |token: &str| integer(token).is_some_and(|(_, digits)| digits.len() > 1 && digits.starts_with('0'));
    let finite = |token: &str| {
        let number = token.parse::<f64>().ok()?;
        (number.is_finite() && (covers_integers || !is_padded(token))).then_some(number)
    };
    let (Some(found), Some(expected)) = (finite(found), finite(expected)) else { return false };
    // The slack keeps an error of exactly the tolerance from failing by rounding.
    let slack = 4.0 * f64::EPSILON * expected.abs().max(found.abs());
    (found - expected).abs() <= absolute.max(relative * expected.abs()) + slack
}

/// The sign and digits of an integer of any length. Leading zeros count: it may be a string of bits.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.strip_prefix(['-', '+']).unwrap_or(token);
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_integer.then_some((token.starts_with('-') && digits != "0", digits))
}
