//! The `lifeloom` program: the playground's server and the command line.

mod commands;
mod heap;
mod input;
mod interrupt;
mod output;
mod progress;
mod report;
mod server;
mod stack;
mod warnings;
mod work;

use std::process::ExitCode;

use clap::Parser;

use commands::bgolly::Bgolly;
use commands::{Arguments, Command};

/// The exit status of a usage error, which is also clap's.
const USAGE_STATUS: u8 = 2;

fn main() -> ExitCode {
    let (command, rule_folders) = match Bgolly::by_program_name() {
        Some(call) => (Command::Bgolly(call), Vec::new()),
        None => {
            // The shells of Windows leave it to the program to expand `shard-*.json`.
            let arguments = Arguments::parse_from(wild::args_os());
            (arguments.command.unwrap_or_default(), arguments.rules)
        }
    };
    let failure = match command {
        Command::Bgolly(_) => ExitCode::from(Bgolly::FAILURE_STATUS),
        _ => ExitCode::FAILURE,
    };
    let status = match stack::with_large_stack(|| command.run(rule_folders)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<interrupt::Interrupted>() => {
            output::print_message(error);
            ExitCode::from(interrupt::EXIT_STATUS)
        }
        Err(error) => {
            output::print_message(format_args!("error: {error:#}"));
            match error.is::<output::StdoutConflict>() {
                true => ExitCode::from(USAGE_STATUS),
                false => failure,
            }
        }
    };
    interrupt::end_if_terminated();
    status
}
