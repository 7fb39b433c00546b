//! {{title}}: {{limits}}.
//! <{{url}}>

#[allow(unused_imports)]
use crate::{
    debug::debug,
    printing::{print, println},
    stdio::{Input, Output, streams},
};
#[cfg(feature = "editor")]
#[allow(unused_imports)]
use chhapak::*;
#[allow(unused_imports)]
use std::{cmp::*, collections::*};

fn main() {
    let (mut input, mut output) = streams();
    let n: usize = input.read();
    debug!(n);
    output.line(n);
}
