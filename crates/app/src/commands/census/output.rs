//! Where a finished census goes: to a file, to standard output, or both.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use lifeloom_core::census::Tally;
use lifeloom_files::census::{self, CensusFile};

use super::table;
use crate::{interrupt, output, warnings};

pub struct CensusOutput {
    pub file: Option<CensusFile>,
    as_json: bool,
}

impl CensusOutput {
    /// For the options `-o` and `--json`. `-o -` prints what the file would hold.
    pub fn new(path: Option<&Path>, as_json: bool) -> Result<Self> {
        let file = path.filter(|path| !output::is_dash(path));
        // A census file comes with a temporary one for its lock.
        interrupt::clean_up_on_exit();
        Ok(Self {
            file: file.map(CensusFile::new).transpose()?,
            as_json: as_json || path != file,
        })
    }

    /// Saves the census if there is a file for it, and prints it.
    pub fn finish(&mut self, tally: &Tally) -> Result<()> {
        if let Some(file) = &mut self.file {
            let loss = file.loss(tally);
            file.save(tally)?;
            warnings::give(loss);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        match self.as_json {
            true if warnings::any_given() => {
                writeln!(out, "{}", warnings::in_json(&census::to_json(tally))?)?;
            }
            true => census::write(tally, &mut out)?,
            false => table::write(tally, &mut out)?,
        }
        Ok(out.flush()?)
    }
}
