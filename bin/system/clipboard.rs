//! The clipboard, through the system's own tools, which go on serving it after we have ended.

use crate::system::{os, process};
use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// Each tool, after the variable without which it has nothing to talk to.
const TOOLS: [(&str, &str); 5] = [
    ("WSL_DISTRO_NAME", "clip.exe"),
    ("WAYLAND_DISPLAY", "wl-copy"),
    ("DISPLAY", "xclip -selection clipboard"),
    ("DISPLAY", "xsel --input --clipboard"),
    ("PATH", "pbcopy"),
];

/// False if no tool took it. Nothing may be run under limits after this.
pub fn put(text: &str) -> bool {
    // The supervisor would end a tool that stays.
    drop(process::shut_down());
    TOOLS
        .iter()
        .filter(|(variable, _)| env::var_os(variable).is_some())
        .any(|(_, tool)| feed(tool, text).unwrap_or(false))
}

fn feed(tool: &str, text: &str) -> Option<bool> {
    let mut words = tool.split(' ');
    let mut command = Command::new(words.next()?);
    os::isolate(command.args(words).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()));
    // Windows takes all but UTF-16 for its own code page.
    let is_wide = tool.ends_with(".exe") && !text.is_ascii();
    let bytes = if is_wide {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        Vec::from(text)
    };
    let mut child = command.spawn().ok()?;
    let is_written = child.stdin.take()?.write_all(&bytes).is_ok();
    Some(child.wait().ok()?.success() && is_written)
}
