//! {{title}}: {{limits}}.
//! <{{url}}>

#[cfg(feature = "editor")]
#[allow(unused_imports)]
use chhapak::*;
use proconio::input;
#[allow(unused_imports)]
use std::{cmp::*, collections::*};

fn main() {
    input! { n: usize }
    println!("{n}");
}
