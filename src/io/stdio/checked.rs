//! Reading with a check of your own: a range, a `FromStr` type, or the error itself.

use super::{Input, Integer, Readable};
use std::{ops::RangeInclusive, str::FromStr};

impl Input {
    /// The next token as any `FromStr` type.
    pub fn parse<T: FromStr>(&mut self) -> T {
        self.try_parse().unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// As `read`, but bad input is returned as its message.
    #[inline(always)]
    pub fn try_read<T: Readable>(&mut self) -> Result<T, String> {
        T::read_from(self)
    }

    /// The next integer, which must lie in `range`. An error calls it `name`.
    #[inline(always)]
    pub fn read_in<T: Integer>(&mut self, name: &str, range: RangeInclusive<T>) -> T {
        self.integer(name, *range.start(), *range.end()).unwrap_or_else(|error| self.buffer.fail(error))
    }

    /// As `read_in`, but bad input is returned as its message.
    #[inline(always)]
    pub fn integer<T: Integer>(&mut self, name: &str, low: T, high: T) -> Result<T, String> {
        self.buffer.next_integer(name, low, high)
    }
}
