use chhapak::{random::Random, writer::Writer};

fn main() {
    let (mut random, size, _) = Random::from_arguments();
    Writer::stdout().line(random.range(1..=size));
}
