//! `SEED SIZE [uniform|mixed]`: SIZE piles, with no count before them.

use chhapak::random::Random;
use chhapak::stdio::streams;

fn main() {
    let (mut random, size, shape) = Random::from_arguments();
    let largest = size.saturating_add(1).saturating_pow(5).min(1_000_000_000);
    let (_, mut output) = streams();
    for _ in 0..size {
        output.line(random.shaped(&shape, 1..=largest));
    }
}
