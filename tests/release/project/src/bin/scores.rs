use crate::reader::Reader;
use crate::writer::{Fixed, Writer};

fn main() {
    let (mut input, mut output) = (Reader::stdin(), Writer::stdout());
    let n = input.read_in("n", 1..=200_000);
    let mut scores: Vec<(i64, String)> = input.vec(n);
    scores.sort();
    let total: i64 = scores.iter().map(|(score, _)| score).sum();
    output.line(("mean", Fixed(total as f64 / n as f64, 2)));
    output.join(scores.iter().map(|(_, name)| name), ", ").put('\n');
}
