//! A debug print that vanishes on the judge.
//!
//! ```
//! let (n, values) = (2, vec![5, 7]);
//! chhapak::debug::debug!(n, values); // [line 2] n = 2, values = [5, 7]
//! ```

/// Prints each expression and its value on stderr, under `DEBUG=1` or plain `cargo run`.
/// In any other build it costs nothing, and the expressions are not evaluated.
#[macro_export]
macro_rules! __debug {
    ($first:expr $(, $more:expr)* $(,)?) => {
        if cfg!(debug_assertions) {
            eprint!("[line {}] {} = {:?}", line!(), stringify!($first), $first);
            $(eprint!(", {} = {:?}", stringify!($more), $more);)*
            eprintln!();
        }
    };
}

pub use __debug as debug;
