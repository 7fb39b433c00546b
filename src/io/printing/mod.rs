//! `print!` and `println!` on the buffer of `streams()`.
//!
//! A call costs O(bytes written). Import both by name. They then serve the whole file, closures and threads included. As with
//! the standard ones, what one call prints stays together.
//!
//! `integers` and `text` are pasted only into a solution that calls one.
//!
//! ```
//! use chhapak::printing::{print, println};
//! print!("{} + {} = ", 1, 2);
//! println!("{}", 1 + 2);
//! ```

pub mod integers;
pub mod text;

/// As the standard `print!`, but buffered. With `"{} "`, an integer skips `fmt`.
#[macro_export]
macro_rules! __print {
    ("{} ", $a:expr $(,)?) => { $crate::printing::integers::one(&$a, " ") };
    ($($all:tt)+) => { $crate::printing::text::write(::std::format_args!($($all)+), "") };
}

/// As the standard `println!`, but buffered. With `"{}"` and `"{} {}"`, integers skip `fmt`.
#[macro_export]
macro_rules! __println {
    () => { $crate::printing::text::write(::std::format_args!(""), "\n") };
    ("{}", $a:expr $(,)?) => { $crate::printing::integers::one(&$a, "\n") };
    ("{} {}", $a:expr, $b:expr $(,)?) => { $crate::printing::integers::two(&$a, &$b) };
    ($($all:tt)+) => { $crate::printing::text::write(::std::format_args!($($all)+), "\n") };
}

pub use {__print as print, __println as println};
