//! `lifeloom play`: serves the playground, and opens it in the browser.

use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow};
use lifeloom_files::{RuleFolders, io_error_text, memory};
use lifeloom_workbench::Settings;

use crate::server::Server;
use crate::{input, interrupt, output};

#[derive(clap::Args, Default)]
#[command(after_help = "Examples:
  lifeloom play acorn                  open a pattern
  lifeloom play --port 8080 --no-open  only print the address")]
pub struct Play {
    /// A pattern file, a library id, an apgcode, a Catagolue address, or - for standard input
    pattern: Option<PathBuf>,
    #[command(flatten)]
    member: input::MemberArgs,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,
    /// The most memory for a board, such as 512M or 2G [default: a quarter of the machine's]
    #[arg(long, value_name = "SIZE", value_parser = memory::parse_limit)]
    memory: Option<usize>,
    /// Where your boards are saved [default: lifeloom/boards in your data folder]
    #[arg(long, value_name = "FOLDER")]
    boards: Option<PathBuf>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Play {
    pub fn run(self, rules: &RuleFolders) -> Result<()> {
        let read = |path: &PathBuf| input::read(&input::open(path)?, &self.member.choices(rules));
        let document = self.pattern.as_ref().map(read).transpose()?;
        let mut server =
            Server::bind(self.port).map_err(|error| cannot_listen(self.port, error))?;
        interrupt::listen(true)?;

        writeln!(io::stdout(), "{}", server.address)?;
        output::print_message("The playground is at that address until you press Ctrl-C.");
        if !self.no_open && server.open_in_browser().is_err() {
            output::print_message("No browser could be started: open the address in yours.");
        }

        // Half of what `run` takes, to leave room for the browser and for a second tab.
        let limit_bytes = self
            .memory
            .unwrap_or_else(|| memory::default_limit_bytes() / 2);
        // Rule files are looked for beside the pattern, or else here. The page names that folder.
        let pattern = path::absolute(self.pattern.as_deref().unwrap_or(Path::new("-")));
        let rules = rules.library(pattern.ok().as_deref());
        let settings = move || {
            // With a fixed seed soups repeat, and new boards take a few tries to find a free id.
            let settings = Settings::new(getrandom::u64().unwrap_or(0), limit_bytes);
            let settings = settings.with_rules(rules.clone());
            match &document {
                Some(document) => settings.with_document(document.clone()),
                None => settings,
            }
        };
        let usual_folder = || Some(dirs::data_dir()?.join("lifeloom").join("boards"));
        let folder = self.boards.or_else(usual_folder);
        server.serve(folder, settings, interrupt::requested())?;
        Err(anyhow!(interrupt::Interrupted).context("stopped the playground"))
    }
}

fn cannot_listen(port: u16, error: io::Error) -> anyhow::Error {
    let cause = match error.kind() {
        ErrorKind::AddrInUse => "it is in use".to_owned(),
        _ => io_error_text(&error),
    };
    anyhow!("cannot listen on port {port}: {cause}; choose another, or --port 0 for any free one")
}
