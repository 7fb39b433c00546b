//! Lets `Reader` read any `i128` as a `Mod`.

use crate::integer_reader::{Readable, Reader};
use crate::modular::Mod;

impl<const P: u32> Readable for Mod<P> {
    #[inline]
    fn read_from<R: std::io::Read>(reader: &mut Reader<R>) -> Result<Self, String> {
        let number = reader.integer("an integer", i128::MIN, i128::MAX)?;
        Ok(i64::try_from(number).map_or_else(|_| number.into(), Self::from))
    }
}
