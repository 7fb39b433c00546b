//! Reads an integer only if it has already arrived.
//!
//! ```
//! let mut input = chhapak::reader::Reader::new("1 +2 3".as_bytes());
//! assert_eq!(input.read::<u8>(), 1);
//! assert_eq!([input.ready_integer(0, 9), input.ready_integer(0, 9)], [Some(2), None]);
//! ```

use crate::tokens::{Integer, Scanner, Source, is_blank};

/// The next integer, if a blank shows that it is whole and it lies in `low..=high`. Never waits.
/// O(bytes read).
#[inline(always)]
pub fn ready_integer<T: Integer>(input: &mut Scanner<impl Source>, low: T, high: T) -> Option<T> {
    input.short_integer(low, high).or_else(|| {
        let start = input.run(0, is_blank);
        let end = input.run(start, |byte| !is_blank(byte));
        let (_blank, token) = input.unread().get(start..=end)?.split_last()?;
        let value =
            std::str::from_utf8(token).ok()?.parse().ok().filter(|value| (low..=high).contains(value))?;
        input.advance(end + 1);
        Some(value)
    })
}
