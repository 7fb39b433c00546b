//! `SEED SIZE [uniform|mixed] [S]`: SIZE queries, all with the same S if it is given.

use chhapak::random::Random;
use chhapak::stdio::streams;

fn main() {
    let (mut random, size, more) = Random::from_arguments();
    let fixed_statements = more.iter().find_map(|word| word.parse().ok());
    let most_statements = (size + 2).min(5_000_000 / size).max(1);
    let largest = size.saturating_pow(4).saturating_mul(10).min(1_000_000_000);
    let (_, mut output) = streams();
    output.line(size);
    for _ in 0..size {
        let statements = fixed_statements.unwrap_or_else(|| random.shaped(&more, 1..=most_statements));
        let (players, round) = (random.shaped(&more, 1..=largest), random.shaped(&more, 1..=largest));
        output.line((statements, players, round, random.shaped(&more, 0..=players - 1)));
    }
}
