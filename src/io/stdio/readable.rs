//! The types that `Input::read` can read.

use super::*;

/// A type that `Input::read` can read.
pub trait Readable: Sized {
    /// Reads one value, or returns the message for bad input.
    fn read_from(input: &mut Input) -> Result<Self, String>;

    /// The value of a queued token, if this is an integer type that holds it. `Input::vec` takes many so.
    #[inline(always)]
    fn queued(_: &Queue, _: usize) -> Option<Self> {
        None
    }
}

macro_rules! readable {
    ($($type:ident)*: |$input:ident| $body:expr) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from($input: &mut Input) -> Result<Self, String> {
                $body
            }
        }
    )*};
}

macro_rules! read_integers {
    ($($type:ident)*) => {$(
        impl Readable for $type {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Result<Self, String> {
                input.buffer.next_integer(stringify!($type), Self::MIN, Self::MAX)
            }

            #[inline(always)]
            fn queued(queue: &Queue, index: usize) -> Option<Self> {
                queue.value(index, Self::MIN != 0)?.try_into().ok()
            }
        }
    )*};
}
read_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
readable!(u128 i128: |input| input.buffer.any_integer(type_name::<Self>(), Self::MIN, Self::MAX));
readable!(f64: |input| input.buffer.token(LONGEST_WORD, float).map_or_else(|| input.try_parse(), Ok));
readable!(f32 String: |input| input.try_parse());

// Among a macro's words, `char` would bring the method of that name into every solution.
impl Readable for char {
    fn read_from(input: &mut Input) -> Result<Self, String> {
        input.try_parse()
    }
}

macro_rules! read_tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Readable),*> Readable for ($($part),*) {
            #[inline(always)]
            fn read_from(input: &mut Input) -> Result<Self, String> {
                Ok(($($part::read_from(input)?),*))
            }
        }
    )*};
}
read_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
