//! The program `chhapak`.

fn main() -> std::process::ExitCode {
    chhapak_judge::cli::main()
}
