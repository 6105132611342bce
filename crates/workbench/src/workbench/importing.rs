//! Takes a file from the page: a pattern or a link, to open or to paste, or a file of boards.

use lifeloom_core::format::{self, Problem, Reading};
use lifeloom_core::{Document, Grid, Rule};

use super::Workbench;
use crate::board::Clip;
use crate::protocol::{Event, FileIntent, Notice, Preset};
use crate::share_link;
use crate::storage::{self, Effect};

/// Where a file's pattern goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Destination {
    NewBoard,
    /// Into the empty board that is showing, which keeps its name and its edges.
    ThisBoard,
    /// Over the board that is showing, until the user places it.
    Floating,
}

impl Workbench {
    pub(super) fn take_file(&mut self, file: &[u8]) -> Result<(), Notice> {
        let (intent, name) = std::mem::take(&mut self.next_file);
        self.end_stroke()?;
        if let Some(text) = storage::as_boards_file(file) {
            return self.storage.import_all(&text);
        }
        let target = self.pane.board().filter(|_| intent == FileIntent::Paste);
        let destination = match target {
            Some(_) => self.paste_destination()?,
            None => Destination::NewBoard,
        };
        let limits = self.settings.limits();
        if let Some(fragment) = share_link::fragment_in(file) {
            let mut link = share_link::open(&fragment, true, limits)?;
            if self.paste(&link.board.document(), destination)? {
                return Ok(());
            }
            link.board = link.board.marked_for_saving();
            return self.open_link(link);
        }
        if let Some((clip, source)) = target.and_then(|_| self.clipboard.copy_with_text(file))
            && (destination == Destination::Floating || Some(source) == target)
        {
            self.editor()?.float(clip);
            return Ok(());
        }

        let Reading {
            mut document,
            warnings,
            ..
        } = match target {
            Some(key) => read_paste(file, self.storage.board(key).rule())?,
            None => format::read(file)?,
        };
        limits.check_pattern(&document.pattern)?;
        if !self.paste(&document, destination)? {
            document.name = document.name.or(name);
            self.open_new(self.plane(&document).marked_for_saving())?;
        }
        (self.events).extend(warnings.into_iter().map(|it| Notice::from(it).into()));
        Ok(())
    }

    fn paste_destination(&mut self) -> Result<Destination, Notice> {
        let board = self.board()?;
        let has_own_name = board.metadata.name.is_some() && board.metadata.library.is_none();
        Ok(if !board.is_empty() {
            Destination::Floating
        } else if !has_own_name && board.rule().grid() == Grid::UNBOUNDED {
            Destination::NewBoard
        } else if board.timeline().has_cells() {
            // Filling the board would replace the generations in which it had cells.
            Destination::Floating
        } else {
            Destination::ThisBoard
        })
    }

    /// Returns whether the board on show has taken the document.
    fn paste(&mut self, document: &Document, destination: Destination) -> Result<bool, Notice> {
        match destination {
            Destination::NewBoard => return Ok(false),
            Destination::Floating => {
                let clip = Clip::of(document.pattern.clone(), &document.rule);
                self.editor()?.float(clip.ok_or(Notice::NothingToPaste)?);
            }
            Destination::ThisBoard => {
                let metadata = self.board()?.metadata.clone();
                if !self.editor()?.record(|board| board.adopt(document))? {
                    return Ok(false);
                }
                if self.board()?.metadata != metadata {
                    self.apply(Effect::InfoChanged(self.shown()?))?;
                }
                if self.board()?.preset == Preset::Plane {
                    let area = self.board()?.extent();
                    self.events.push(Event::Reveal { area });
                }
            }
        }
        Ok(true)
    }
}

/// Pasted text that names no rule is meant for the board's.
fn read_paste(file: &[u8], board_rule: &Rule) -> Result<Reading, Notice> {
    let rule = board_rule.with_grid(Grid::UNBOUNDED);
    let mut reading = format::read(file).or_else(|error| match error.problem {
        Problem::NoSuchState { .. } => format::read_with_rule(file, &rule).map_err(|_| error),
        _ => Err(error),
    })?;
    if !reading.names_rule {
        reading.document.rule = rule;
    }
    Ok(reading)
}
