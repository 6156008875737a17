//! The launcher's twin, to which it hands a command that needs more features.

fn main() -> std::process::ExitCode {
    launcher::run()
}
