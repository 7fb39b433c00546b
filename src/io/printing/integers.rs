//! Sends integers past `fmt`, to the queue of numbers.

use super::text::{with_printer, write};
use std::{any::TypeId, fmt::Display, marker::PhantomData, mem::transmute};

/// Prints a value, and an ending of one byte.
#[inline]
pub fn one<A: Display + ?Sized>(a: &A, ending: &str) {
    match integer(a) {
        Some(a) => queue([(a, ending.as_bytes()[0])]),
        None => write(format_args!("{a}"), ending),
    }
}

/// Prints a line of two values.
#[inline]
pub fn two<A: Display + ?Sized, B: Display + ?Sized>(a: &A, b: &B) {
    match (integer(a), integer(b)) {
        (Some(a), Some(b)) => queue([(a, b' '), (b, b'\n')]),
        _ => write(format_args!("{a} {b}"), "\n"),
    }
}

#[inline(always)]
fn queue<const N: usize>(integers: [(i128, u8); N]) {
    with_printer(
        #[inline(always)]
        move |printer| printer.borrow_mut().send().buffer.integers(integers),
    );
}

/// The value, if it is a common integer or a reference to one. The compiler folds the tests away.
/// Method resolution could tell too, but would refuse a value whose type is inferred only further on.
#[inline(always)]
fn integer<T: ?Sized>(value: &T) -> Option<i128> {
    let (id, place) = (type_id::<T>(), value as *const T);
    macro_rules! try_each {
        ($($type:ty)*) => {$(
            if id == TypeId::of::<$type>() {
                // SAFETY: the value has that type.
                return Some(unsafe { *place.cast::<$type>() } as i128);
            } else if id == TypeId::of::<&$type>() {
                // SAFETY: so it has, with a lifetime that outlasts this call.
                return Some(unsafe { **place.cast::<&$type>() } as i128);
            }
        )*};
    }
    try_each!(i32 u32 i64 u64 isize usize);
    None
}

trait Identified {
    fn id(&self) -> TypeId
    where
        Self: 'static;
}

impl<T: ?Sized> Identified for PhantomData<T> {
    fn id(&self) -> TypeId
    where
        Self: 'static,
    {
        TypeId::of::<T>()
    }
}

/// The id that `T` has if all its lifetimes are `'static`.
#[inline(always)]
fn type_id<T: ?Sized>() -> TypeId {
    // SAFETY: the marker holds no value that could outlive anything.
    unsafe { transmute::<&dyn Identified, &(dyn Identified + 'static)>(&PhantomData::<T>) }.id()
}
