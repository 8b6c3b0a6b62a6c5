//! The `c4` program.

/// serenity makes hundreds of small allocations for each event, which this does in less time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the command line, and gives its exit status.
fn main() -> std::process::ExitCode {
    c4::cli::main()
}
