use num_modular::ModularPow;

fn main() {
    proconio::input! { n: u64 }
    println!("{}", n.powm(3, &1_000_000_007));
}
