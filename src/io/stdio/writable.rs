//! The types that `Output::put` can write.

use super::*;

/// A type that `Output::put` can write.
pub trait Writable {
    /// Writes the value, with nothing after it.
    fn write_to(&self, output: &mut Output);

    /// Writes the value, and then any `ending`. Numbers have their own, which queues both at once.
    #[inline(always)]
    fn write_ended(&self, output: &mut Output, ending: u8) {
        self.write_to(output);
        end(output, ending);
    }
}

fn write_spaced(items: &[impl Writable], output: &mut Output, ending: u8) {
    match items {
        [most @ .., last] => {
            most.iter().for_each(|item| item.write_ended(output, b' '));
            last.write_ended(output, ending);
        }
        [] => end(output, ending),
    }
}

#[inline(always)]
pub fn end(output: &mut Output, ending: u8) {
    if ending != NO_ENDING {
        output.byte(ending);
    }
}

macro_rules! writable {
    ([$($generics:tt)*] $type:ty: |$value:ident, $output:ident, $ending:ident| $body:expr) => {
        impl<$($generics)*> Writable for $type {
            #[inline(always)]
            fn write_to(&self, output: &mut Output) {
                self.write_ended(output, NO_ENDING);
            }

            #[inline(always)]
            fn write_ended(&self, $output: &mut Output, $ending: u8) {
                let $value = self;
                $body;
            }
        }
    };
}

macro_rules! write_integers {
    ($($type:ident)*) => {$(
        writable!([] $type: |n, out, ending| {
            out.buffer.numbers([(n.abs_diff(0) as u64, Style::new(*n < Self::default(), 1, ending))])
        });
    )*};
}
write_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
writable!([] u128: |n, out, ending| out.buffer.wide_number(*n, false, ending));
writable!([] i128: |n, out, ending| out.buffer.wide_number(n.unsigned_abs(), *n < 0, ending));
writable!([] f32: |value, out, ending| end(out.show(value), ending));
writable!([] f64: |value, out, ending| end(out.show(value), ending));
writable!([] char: |letter, out, ending| {
    end(if letter.is_ascii() { out.byte(*letter as u8) } else { out.put(&*letter.encode_utf8(&mut [0; 4])) }, ending)
});
writable!([] str: |text, out, ending| end(out.bytes(text.as_bytes()), ending));
writable!([] String: |text, out, ending| end(out.bytes(text.as_bytes()), ending));
writable!([T: Writable + ?Sized] &T: |value, out, ending| T::write_ended(value, out, ending));
writable!([T: Writable] [T]: |items, out, ending| write_spaced(items, out, ending));
writable!([T: Writable] Vec<T>: |items, out, ending| write_spaced(items, out, ending));
writable!([T: Writable, const N: usize] [T; N]: |items, out, ending| write_spaced(items, out, ending));

macro_rules! write_tuples {
    ($(($($part:ident $index:tt)*; $last:tt))*) => {$(
        writable!([$($part: Writable,)* Z: Writable] ($($part,)* Z): |tuple, out, ending| {
            $(tuple.$index.write_ended(out, b' ');)*
            tuple.$last.write_ended(out, ending)
        });
    )*};
}
write_tuples!((A 0; 1) (A 0 B 1; 2) (A 0 B 1 C 2; 3) (A 0 B 1 C 2 D 3; 4) (A 0 B 1 C 2 D 3 E 4; 5));
