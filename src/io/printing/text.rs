//! Formats one call's text, and writes it in one piece.

use crate::stdio::write_buffer::{BEFORE_TURN, WriteBuffer};
use crate::stdio::{Output, ending::lock, outlet::Outlet, output::copy};
use std::cell::RefCell;
use std::fmt::{self, Arguments, Write};

/// A thread's own handle, so that no call takes a lock.
pub struct Printer {
    output: Option<Output>,
    /// Its first `length` bytes are the text so far of the call that is under way.
    draft: Vec<u8>,
    length: usize,
}

const IDLE: Printer = Printer { output: None, draft: Vec::new(), length: 0 };

thread_local!(static PRINTER: RefCell<Printer> = const { RefCell::new(IDLE) });

impl Printer {
    /// Writes the draft, and returns the handle.
    #[inline(always)]
    pub fn send(&mut self) -> &mut Output {
        let output = self.output.get_or_insert_with(open);
        if self.length > 0 {
            output.bytes(&self.draft[..std::mem::take(&mut self.length)]);
        }
        output
    }
}

#[cold]
fn open() -> Output {
    *lock(&BEFORE_TURN) = || _ = PRINTER.try_with(send_draft);
    Output { buffer: WriteBuffer::on(Outlet::stdout()) }
}

/// A `Display` may write to another handle, which must come after the draft.
fn send_draft(printer: &RefCell<Printer>) {
    match printer.try_borrow_mut() {
        Ok(mut printer) if printer.length > 0 => _ = printer.send(),
        _ => {}
    }
}

/// A thread that is ending may have no printer left.
#[inline(always)]
pub fn with_printer(job: impl Fn(&RefCell<Printer>) + Copy) {
    if PRINTER.try_with(job).is_err() {
        // A copy, so that the usual way keeps its values in registers.
        with_spare(&{ job });
    }
}

#[cold]
fn with_spare(job: &dyn Fn(&RefCell<Printer>)) {
    job(&IDLE.into());
}

/// It borrows the printer for one part at a time, since a `Display` may print too.
struct Call<'a>(&'a RefCell<Printer>);

impl Write for Call<'_> {
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let printer = &mut *self.0.borrow_mut();
        let start = printer.length;
        printer.length += text.len();
        if printer.draft.len() < printer.length {
            printer.draft.resize(printer.length, 0);
        }
        copy(text.as_bytes(), &mut printer.draft[start..]);
        #[cfg(chhapak_unbuffered)]
        printer.send();
        Ok(())
    }
}

/// The text so far goes out even if a `Display` panics.
impl Drop for Call<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.borrow_mut().send();
    }
}

pub fn write(arguments: Arguments, ending: &str) {
    #[cfg(chhapak_unbuffered)]
    let _whole_call = std::io::stdout().lock();
    with_printer(|printer| {
        // This takes the turn, so that no other handle has it.
        printer.borrow_mut().send().bytes(&[]);
        let mut call = Call(printer);
        fmt::write(&mut call, arguments).expect("a Display implementation failed");
        let _ = call.write_str(ending);
    });
}
