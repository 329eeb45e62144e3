//! The `gamecli` program.

fn main() -> std::process::ExitCode {
    gamecli::main()
}
