//! Opens boards: from a preset, the library, a link, a file or the store.

use lifeloom_core::format::{self, Problem, Reading};
use lifeloom_core::{Document, Grid, Pattern, Rule};

use super::Workbench;
use crate::board::Board;
use crate::protocol::{
    BoardInfo, Edges, Event, FileIntent, MAX_FILE_BYTES, Notice, Preset, RuleMistake, Source,
};
use crate::share_link::{self, OpenedLink};
use crate::storage::{BoardId, BoardKey, Effect, Fallback};
use crate::{jobs, library};

impl Workbench {
    pub(super) fn open(
        &mut self,
        source: Source,
        resume: Option<String>,
        paused: bool,
    ) -> Result<(), Notice> {
        self.storage.cancel_opening();
        match resume.and_then(|id| id.parse().ok()) {
            Some(id) => self.open_saved(id, Some(Fallback { source, paused })),
            None => self.open_source(source, paused),
        }
    }

    /// Takes a pattern file or a link. A paste floats over the board, unless that is empty.
    pub(super) fn open_or_paste(&mut self, file: &[u8]) -> Result<(), Notice> {
        let (intent, name) = std::mem::take(&mut self.next_file);
        self.end_stroke()?;
        let target = self.pane.board().filter(|_| intent == FileIntent::Paste);
        let floats = target.is_some() && !self.board()?.is_empty();
        let limits = self.settings.limits();
        if let Some(fragment) = share_link::fragment_in(file) {
            let mut link = share_link::open(&fragment, true, limits)?;
            if floats {
                return self.editor()?.float_document(link.board.document());
            }
            link.board = link.board.marked_for_saving();
            return self.open_link(link);
        }
        if let Some((clip, source)) = target.and_then(|_| self.clipboard.copy_with_text(file))
            && (floats || Some(source) == target)
        {
            self.editor()?.float(clip, true);
            return Ok(());
        }

        let paste_rule = target.map(|key| self.storage.board(key).rule());
        let Reading {
            mut document,
            warnings,
            ..
        } = read_file(file, paste_rule)?;
        limits.check_pattern(&document.pattern)?;
        let adopt = |board: &mut Board| board.adopt(&document.pattern, &document.rule);
        if floats {
            self.editor()?.float_document(document)?;
        } else if target.is_none() || !self.editor()?.record(adopt)? {
            document.name = document.name.or(name);
            self.open_new(Board::new(Preset::Plane, &document, limits).marked_for_saving())?;
        }
        (self.events).extend(warnings.into_iter().map(|it| Notice::from(it).into()));
        Ok(())
    }

    /// Does what the storage asks for after a reply or a rename.
    pub(super) fn apply(&mut self, effect: Effect) -> Result<(), Notice> {
        match effect {
            Effect::Send(event) => self.events.push(event),
            Effect::Show(key) => self.switch_to(key, false)?,
            Effect::ShowCopy(board) => self.open_new(*board)?,
            Effect::Open(Fallback { source, paused }) => self.open_source(source, paused)?,
            Effect::InfoChanged(key) if self.pane.board() == Some(key) => {
                let board = self.board_info(key);
                self.events.push(Event::BoardInfoChanged { board });
            }
            Effect::InfoChanged(_) => {}
            Effect::Deleted(keys) => {
                keys.into_iter().for_each(|key| self.pane.forget(key));
                if self.pane.board().is_none() {
                    // A board that is being loaded will still replace this one.
                    let blank = self.plane(&Document::new(Pattern::default(), Rule::default()));
                    let key = self.storage.add(blank);
                    self.show(key, true);
                }
            }
        }
        Ok(())
    }

    /// Shows a board that has just been made, as a step to undo.
    pub(super) fn open_new(&mut self, board: Board) -> Result<(), Notice> {
        let key = self.storage.add(board);
        self.switch_to(key, true)
    }

    /// Shows a board and tells the page. This is not a step to undo.
    pub(super) fn show(&mut self, key: BoardKey, fresh: bool) {
        self.is_detached = false;
        self.pane.show(key, &mut self.storage);
        self.storage.lock(&[key]);
        self.events.push(Event::Opened {
            board: self.board_info(key),
            rule: self.storage.board(key).rule_info(),
            fresh,
            max_file_bytes: MAX_FILE_BYTES as u32,
        });
    }

    /// Shows a board, as a step to undo, in place of any that is still being loaded.
    fn switch_to(&mut self, key: BoardKey, fresh: bool) -> Result<(), Notice> {
        self.storage.cancel_opening();
        self.end_stroke()?;
        if let Ok(mut editor) = self.editor() {
            editor.record_switch_to(key);
        }
        self.show(key, fresh);
        Ok(())
    }

    fn open_source(&mut self, source: Source, paused: bool) -> Result<(), Notice> {
        let limits = self.settings.limits();
        let board = match source {
            Source::Saved { board } => return self.open_saved(board.parse()?, None),
            Source::Link { fragment } => {
                return self.open_link(share_link::open(&fragment, paused, limits)?);
            }
            Source::Home => match self.settings.take_document() {
                Some(document) => self.plane(&document),
                None => {
                    let preset = Preset::Plane;
                    let source = Source::Preset { preset };
                    self.storage.open_latest(Fallback { source, paused });
                    return Ok(());
                }
            },
            Source::Preset { preset } => {
                let document = preset.document(self.settings.next_seed());
                Board::new(preset, &document, limits).running(preset.starts_running() && !paused)
            }
            Source::Library { id } => {
                let mut board = self.plane(&library::find(&id)?.document());
                board.metadata.library = Some(id);
                board
            }
            Source::Blank {
                edges,
                width,
                height,
            } => {
                let rule = blank_rule(edges, width, height);
                let rule = rule.map_err(|mistake| Notice::BadRule { mistake })?;
                (self.plane(&Document::new(Pattern::default(), rule))).marked_for_saving()
            }
            Source::Soup {
                series,
                index,
                name,
            } => {
                let soup = jobs::soup(&series, &index).ok_or(Notice::NoSuchBoard)?;
                let mut board = self.plane(&soup).running(!paused);
                board.metadata.name = Some(name);
                board
            }
        };
        self.open_new(board)
    }

    fn open_saved(&mut self, id: BoardId, fallback: Option<Fallback>) -> Result<(), Notice> {
        (self.storage.open(id, fallback)).map_or(Ok(()), |key| self.switch_to(key, false))
    }

    fn open_link(&mut self, link: OpenedLink) -> Result<(), Notice> {
        self.events.push(Event::Linked {
            look: link.look,
            shared_view: link.shared_view,
        });
        self.open_new(link.board)?;
        (self.events).extend(link.warnings.into_iter().map(|it| Notice::from(it).into()));
        Ok(())
    }

    fn plane(&self, document: &Document) -> Board {
        Board::new(Preset::Plane, document, self.settings.limits())
    }

    fn board_info(&self, key: BoardKey) -> BoardInfo {
        self.storage
            .board(key)
            .info(self.storage.id(key).to_string())
    }
}

/// Pasted cells that have states beyond Life's, and no header, are meant for the board's rule.
fn read_file(file: &[u8], paste_rule: Option<&Rule>) -> Result<Reading, Notice> {
    let reading = format::read(file).or_else(|error| match (&error.problem, paste_rule) {
        (Problem::NoSuchState { .. }, Some(rule)) => {
            format::read_with_rule(file, &rule.with_grid(Grid::UNBOUNDED)).map_err(|_| error)
        }
        _ => Err(error),
    });
    Ok(reading?)
}

fn blank_rule(edges: Edges, width: u32, height: u32) -> Result<Rule, RuleMistake> {
    let letter = match edges {
        Edges::Unbounded => return Ok(Rule::default()),
        _ if width == 0 || height == 0 => return Err(RuleMistake::EndlessGrid),
        Edges::Walled => 'P',
        Edges::Wrapped => 'T',
    };
    Ok(format!("B3/S23:{letter}{width},{height}").parse()?)
}
