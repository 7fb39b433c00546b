//! `SEED SIZE [uniform|mixed]`: SIZE pairs.

use chhapak::random::Random;
use chhapak::stdio::streams;

fn main() {
    let (mut random, size, shape) = Random::from_arguments();
    let largest = 10u64.pow((size.min(68) / 4 + 1) as u32);
    let (_, mut output) = streams();
    output.line(size);
    for _ in 0..size {
        output.line((random.shaped(&shape, 0..=largest), random.shaped(&shape, 0..=largest)));
    }
}
