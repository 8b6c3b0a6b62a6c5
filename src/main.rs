//! The `c4` program.

/// Runs the command line, and gives its exit status.
fn main() -> std::process::ExitCode {
    c4::cli::main()
}
