//! Text as people save it, made clean for programs and safe for terminals.

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

pub const LINES_SHOWN: usize = 10;
const LINE_WIDTH: usize = 160;
const BYTES_SHOWN: u64 = 4096;

/// Copies a file as UTF-8 with no BOM, and with a line feed after every line.
fn clean(path: &Path, mut target: impl Write) -> io::Result<()> {
    let mut source =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(File::open(path)?);
    let (mut buffer, mut last) = ([0; 1 << 14], b'\n');
    loop {
        let count = source.read(&mut buffer)?;
        if count == 0 {
            break;
        }
        let mut rest = &buffer[usize::from(last == b'\r' && buffer[0] == b'\n')..count];
        while let Some(place) = memchr::memchr(b'\r', rest) {
            target.write_all(&rest[..place])?;
            target.write_all(b"\n")?;
            rest = rest[place + 1..].strip_prefix(b"\n").unwrap_or(&rest[place + 1..]);
        }
        target.write_all(rest)?;
        last = buffer[count - 1];
    }
    if !matches!(last, b'\n' | b'\r') {
        target.write_all(b"\n")?;
    }
    target.flush()
}

pub fn copy_clean(path: &Path, target: &Path) -> Result<()> {
    clean(path, BufWriter::new(File::create(target)?)).with_context(|| cannot_read(path))
}

/// Copies a file with CRLF at the end of each line.
pub fn copy_with_crlf(path: &Path, target: &Path) -> io::Result<()> {
    let mut source = File::open(path)?;
    let mut target = BufWriter::new(File::create(target)?);
    let mut buffer = [0; 1 << 14];
    let mut last = 0;
    while let count @ 1.. = source.read(&mut buffer)? {
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &buffer[..count]) {
            let before = if end == 0 { last } else { buffer[end - 1] };
            if before != b'\r' {
                target.write_all(&buffer[start..end])?;
                target.write_all(b"\r")?;
                start = end;
            }
        }
        target.write_all(&buffer[start..count])?;
        last = buffer[count - 1];
    }
    target.flush()
}

pub fn read_clean(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    clean(path, &mut bytes).with_context(|| cannot_read(path))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// The number of the line that holds this byte.
pub fn line_at(text: &str, place: usize) -> usize {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..place.min(text.len())]).count()
}

/// As the compiler sees it: with no byte order mark, and no CRLF.
pub fn plain(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

/// An error names the line.
pub fn parse_toml<T: serde::de::DeserializeOwned>(source: &str) -> Result<T> {
    toml::from_str(source).map_err(|error| {
        let number = line_at(source, error.span().map_or(0, |span| span.start));
        let line = source.lines().nth(number - 1).unwrap_or("").trim();
        anyhow::anyhow!("line {number}, `{line}`: {}", error.message())
    })
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Spells out control codes, invisible characters and bytes that are not UTF-8.
pub fn visible(bytes: impl AsRef<[u8]>) -> String {
    let mut shown = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for letter in chunk.valid().chars() {
            match letter {
                '"' | '\'' | '\\' => shown.push(letter),
                _ => shown.extend(letter.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}

/// Up to `length` bytes of a file, from `start` on.
pub fn slice(path: &Path, start: u64, length: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(start))?;
    file.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's first few lines, made visible.
pub fn head(path: &Path) -> io::Result<Vec<String>> {
    let bytes = slice(path, 0, BYTES_SHOWN)?;
    let mut lines = short_lines(&bytes);
    if lines.len() > LINES_SHOWN || bytes.len() as u64 == BYTES_SHOWN {
        lines.truncate(LINES_SHOWN);
        lines.push("...".into());
    }
    Ok(lines)
}

/// All of a file's lines, made visible, or as many as a terminal is likely to keep.
pub fn whole(path: &Path) -> io::Result<Vec<String>> {
    const MOST_BYTES: u64 = 256 << 10;
    let bytes = slice(path, 0, MOST_BYTES)?;
    let mut lines =
        Vec::from_iter(bytes.split_inclusive(|&byte| byte == b'\n').map(|it| visible(it.trim_ascii_end())));
    let left = path.metadata()?.len().saturating_sub(MOST_BYTES);
    if left > 0 {
        lines.push(format!("... and {left} more bytes"));
    }
    Ok(lines)
}

/// The last few lines of some bytes, made visible.
pub fn tail(bytes: &[u8]) -> Vec<String> {
    let mut lines = short_lines(bytes);
    if lines.len() > LINES_SHOWN {
        lines.splice(..lines.len() - LINES_SHOWN, ["...".into()]);
    }
    lines
}

/// The end of a file, with room for a backtrace.
pub fn last_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let length = 16 * BYTES_SHOWN;
    slice(path, path.metadata()?.len().saturating_sub(length), length)
}

pub fn short_lines(bytes: &[u8]) -> Vec<String> {
    let shorten = |line: &[u8]| {
        let line = line.strip_suffix(b"\n").unwrap_or(line);
        visible(&line[..line.len().min(LINE_WIDTH)]) + if line.len() > LINE_WIDTH { "..." } else { "" }
    };
    bytes.split_inclusive(|&byte| byte == b'\n').map(shorten).collect()
}
