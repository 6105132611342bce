//! The file that a census is resumed from, and saved to as it grows.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, fs, io};

use lifeloom_core::census::Tally;

use super::{Request, count_missing, format, lock};
use crate::target::Target;
use crate::temp_file::TempFile;
use crate::{Error, Result, Warning, atomic, split_gzip_suffix};

/// The bounds on the time between saves, which is otherwise a quarter of the time so far.
const MIN_SAVE_INTERVAL: Duration = Duration::from_millis(500);
const MAX_SAVE_INTERVAL: Duration = Duration::from_secs(30);

/// Where a census is saved. It is checked before the work, so that none is wasted on a typo, and no
/// other census can save there until this is dropped.
pub struct CensusFile {
    path: PathBuf,
    /// A device or a pipe cannot be read back, and is written only once.
    is_stream: bool,
    _lock: Option<TempFile>,
    opened: Instant,
    next_save: Instant,
    soups_saved: u64,
}

impl CensusFile {
    /// The file at `path`, which need not exist yet.
    pub fn new(path: &Path) -> Result<Self> {
        if split_gzip_suffix(path).1.is_some() {
            let fault = "a census is not gzipped, so leave out the .gz";
            let cause = io::Error::new(io::ErrorKind::InvalidInput, fault);
            return Err(Error::writing(path.display(), cause));
        }
        atomic::check_writable(path)?;
        let is_stream = atomic::is_device(path);
        let take_lock = || {
            let lock = Target::find(path).and_then(|target| lock::try_lock(&target.path));
            let lock = lock.map_err(|cause| Error::writing(path.display(), cause))?;
            lock.ok_or_else(|| Error::CensusInUse(path.display().to_string()))
        };
        let opened = Instant::now();
        Ok(Self {
            path: path.to_owned(),
            is_stream,
            _lock: (!is_stream).then(take_lock).transpose()?,
            opened,
            next_save: opened + MIN_SAVE_INTERVAL,
            soups_saved: 0,
        })
    }

    /// The census that is there already, if any. It must be of the soups that are asked for.
    pub fn resume(&mut self, request: &Request) -> Result<Option<Tally>> {
        if !self.has_content() {
            return Ok(None);
        }
        let stored = format::read(&self.path)?;
        let wanted = request.filled_from(Some(stored.settings()))?;
        let same = stored.settings().check_same(&wanted);
        same.map_err(|cause| Error::OtherCensus(self.to_string(), cause))?;
        self.soups_saved = stored.soups();
        Ok(Some(stored))
    }

    /// The warning to give once `tally` has replaced the file, if that loses what it holds now.
    pub fn loss(&self, tally: &Tally) -> Option<Warning> {
        let lost = match self.has_content().then(|| format::read(&self.path))? {
            Err(_) => "no census that could be read".to_owned(),
            Ok(old) => match old.settings().check_same(tally.settings()) {
                Err(cause) => format!("a census of another series ({cause})"),
                Ok(()) => {
                    let ranges = old.ranges().iter().cloned();
                    let soups: u64 = ranges.map(|range| count_missing(tally, range)).sum();
                    (soups > 0).then(|| format!("soups that the new one lacks ({soups})"))?
                }
            },
        };
        Some(Warning {
            code: "file-replaced",
            message: format!("{self}: replaced a file that held {lost}"),
        })
    }

    fn has_content(&self) -> bool {
        !self.is_stream && fs::metadata(&self.path).is_ok_and(|file| file.len() > 0)
    }

    /// Whether it is time to save a census that has grown to `soups`.
    pub fn is_due(&self, soups: u64) -> bool {
        !self.is_stream && soups > self.soups_saved && Instant::now() >= self.next_save
    }

    /// Replaces the file by `tally`.
    pub fn save(&mut self, tally: &Tally) -> Result<()> {
        atomic::replace(&self.path, |out| format::write(tally, out))
            .map_err(|cause| Error::writing(&self, cause))?;
        let interval = (self.opened.elapsed() / 4).clamp(MIN_SAVE_INTERVAL, MAX_SAVE_INTERVAL);
        (self.soups_saved, self.next_save) = (tally.soups(), Instant::now() + interval);
        Ok(())
    }
}

impl fmt::Display for CensusFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(f)
    }
}
