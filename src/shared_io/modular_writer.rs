//! Lets `Writer` write a `Mod`.

use crate::integer_writer::{Writable, Writer};
use crate::modular::Mod;

impl<const P: u32> Writable for Mod<P> {
    #[inline]
    fn write_to<W: std::io::Write>(&self, writer: &mut Writer<W>) {
        writer.put(self.value());
    }
}
