//! Library Checker's Range Affine Range Sum: map a range by `b x + c`, or print its sum.

use crate::stdio::streams;
use ac_library::{LazySegtree, MapMonoid, ModInt998244353 as Mint, Monoid};

struct Sum;

impl Monoid for Sum {
    type S = (Mint, Mint);
    fn identity() -> Self::S {
        (Mint::new(0), Mint::new(0))
    }
    fn binary_operation(a: &Self::S, b: &Self::S) -> Self::S {
        (a.0 + b.0, a.1 + b.1)
    }
}

struct Affine;

impl MapMonoid for Affine {
    type M = Sum;
    type F = (Mint, Mint);
    fn identity_map() -> Self::F {
        (Mint::new(1), Mint::new(0))
    }
    fn mapping(&(b, c): &Self::F, &(sum, count): &(Mint, Mint)) -> (Mint, Mint) {
        (b * sum + c * count, count)
    }
    fn composition(&(b, c): &Self::F, &(inner_b, inner_c): &Self::F) -> Self::F {
        (b * inner_b, b * inner_c + c)
    }
}

fn main() {
    let (mut input, mut output) = streams();
    let (n, queries): (usize, usize) = input.read();
    let values = input.vec::<u32>(n).into_iter().map(|value| (Mint::new(value), Mint::new(1)));
    let mut tree = LazySegtree::<Affine>::from(Vec::from_iter(values));
    for _ in 0..queries {
        let (kind, left, right): (u8, usize, usize) = input.read();
        if kind == 0 {
            let (b, c): (u32, u32) = input.read();
            tree.apply_range(left..right, (Mint::new(b), Mint::new(c)));
        } else {
            output.line(tree.prod(left..right).0.val());
        }
    }
}
