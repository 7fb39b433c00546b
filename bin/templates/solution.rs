//! {{title}}: {{limits}}.
//! <{{url}}>

use crate::debug::debug;
use crate::stdio::streams;
#[cfg(feature = "editor")]
#[allow(unused_imports)]
use chhapak::*;

fn main() {
    let (mut input, mut output) = streams();
    let n: usize = input.read();
    debug!(n);
    output.line(n);
}
