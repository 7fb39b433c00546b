//! Every problem's Rust helpers, each as a module. This is only ever checked.
#![allow(dead_code)]

include!(concat!(env!("OUT_DIR"), "/helpers.rs"));

fn main() {}
