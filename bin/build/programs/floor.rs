//! The benchmark's floor: copies stdin to stdout, 64 KiB at a time.

use std::fs::File;
use std::io::{self, Read, Write};

/// As a file, a stream skips the standard library's line buffer.
#[cfg(unix)]
fn as_file(stream: impl std::os::fd::AsFd) -> io::Result<File> {
    stream.as_fd().try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn as_file(stream: impl std::os::windows::io::AsHandle) -> io::Result<File> {
    stream.as_handle().try_clone_to_owned().map(File::from)
}

fn main() -> io::Result<()> {
    let mut input = as_file(io::stdin())?;
    let mut output = as_file(io::stdout())?;
    let mut buffer = vec![0; 1 << 16];
    loop {
        match input.read(&mut buffer)? {
            0 => return Ok(()),
            count => output.write_all(&buffer[..count])?,
        }
    }
}
