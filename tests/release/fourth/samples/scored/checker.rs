fn main() {
    let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
    eprintln!("points {}", output.trim());
    std::process::exit(7)
}
