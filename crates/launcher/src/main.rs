//! What `cargo run` starts.

fn main() -> std::process::ExitCode {
    launcher::run()
}
