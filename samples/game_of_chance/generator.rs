//! `SEED SIZE [uniform|mixed]`: SIZE queries.

use chhapak::random::Random;
use chhapak::stdio::streams;

fn main() {
    let (mut random, size, shape) = Random::from_arguments();
    let largest = size.saturating_pow(4).saturating_mul(50).min(1_000_000_000);
    let (_, mut output) = streams();
    output.line(size);
    for _ in 0..size {
        output.line(random.shaped(&shape, 3..=largest));
    }
}
