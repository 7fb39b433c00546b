//! {{title}}: {{limits}}.
//! <{{url}}>

use crate::debug::debug;
use crate::stdio::streams;

fn main() {
    let (mut input, mut output) = streams();
    let n: usize = input.read();
    debug!(n);
    output.line(n);
}
