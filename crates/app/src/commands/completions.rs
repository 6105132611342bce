//! `lifeloom completions`: a script that teaches a shell the commands and their options.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(lifeloom completions bash)        in ~/.bashrc
  lifeloom completions zsh > _lifeloom       then move it into a folder of $fpath
  lifeloom completions fish > lifeloom.fish  then move it into ~/.config/fish/completions")]
pub struct Completions {
    /// The shell to print it for
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        // The generator panics if it cannot write, as into a closed pipe.
        let mut script = Vec::new();
        let mut command = super::Arguments::command();
        clap_complete::generate(self.shell, &mut command, "lifeloom", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
