//! Telling the formats apart by their content.
//!
//! The first line that is neither blank, a `#` comment nor prose decides. Any prose may stand above
//! a header. Above bare cells it could also be a damaged row or a damaged header, so there only a
//! short title in plain words is let through, and with a warning.

use super::lines::{Line, Lines, after, setting};
use super::metadata::Metadata;
use super::plaintext::Marks;
use super::{Problem, ReadError, Warning, apgcode, life, rle};

/// A header is looked for below this many lines of prose.
pub(super) const MAX_PROSE_LINES: usize = 200;
/// Cells without a header may have a title of this many lines.
const MAX_TITLE_LINES: usize = 3;

/// The reader that a text needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    /// With the number of the header's line, if there is one.
    Rle {
        header: Option<usize>,
    },
    Plaintext,
    Life,
    Macrocell,
    MCell,
    Apgcode,
}

const BARE_RLE: Syntax = Syntax::Rle { header: None };

/// The text's syntax, and the lines for its reader, without any title. If the number of a header's
/// line is given, nothing above it is taken for cells.
pub(super) fn detect<'a>(
    mut lines: Lines<'a>,
    header: Option<usize>,
    metadata: &mut Metadata,
) -> Result<(Syntax, Lines<'a>), ReadError> {
    let mut preamble = Preamble::default();
    while let Some(line) = lines
        .peek()
        .filter(|_| preamble.prose.len() <= MAX_PROSE_LINES)
    {
        let here = lines.clone();
        lines.next();
        match line.trimmed() {
            [] => {}
            text if after(text, "#MCell").is_some() => {
                return preamble.decide(Syntax::MCell, here, metadata);
            }
            [b'#', ..] if preamble.comments.is_none() && Marks::of(&here) == Marks::Hashes => {
                return preamble.decide(Syntax::Plaintext, here, metadata);
            }
            text @ [b'#', ..] => {
                preamble.has_life_signature |= life::is_signature(text);
                preamble.comments.get_or_insert(here);
            }
            text if preamble.is_empty() && non_pattern_kind(text).is_some() => {
                return Err(not_a_pattern(line));
            }
            _ if Some(line.number) < header => preamble.prose.push(line),
            _ => match syntax_of(&here, preamble.prose.len()) {
                Some(syntax) => return preamble.decide(syntax, here, metadata),
                None => preamble.prose.push(line),
            },
        }
    }
    preamble.without_cells()
}

/// The comments and the prose above the line that decides the format.
#[derive(Default)]
struct Preamble<'a> {
    /// The text from its first `#` line on.
    comments: Option<Lines<'a>>,
    /// Whether one of the comments is a `#Life` signature.
    has_life_signature: bool,
    prose: Vec<Line<'a>>,
}

impl<'a> Preamble<'a> {
    fn is_empty(&self) -> bool {
        self.comments.is_none() && self.prose.is_empty()
    }

    /// The prose above the first `#` line.
    fn titles(&self) -> &[Line<'a>] {
        let first = self.comments.as_ref().and_then(Lines::peek);
        let is_above = |line: &Line| first.is_none_or(|first| line.number < first.number);
        &self.prose[..self.prose.partition_point(is_above)]
    }

    /// What [`detect`] returns when the first line of `here` is in `syntax`.
    fn decide(
        self,
        syntax: Syntax,
        here: Lines<'a>,
        metadata: &mut Metadata,
    ) -> Result<(Syntax, Lines<'a>), ReadError> {
        let first = here.peek().map_or(&[][..], |line| line.trimmed());
        let titles = self.titles();
        let syntax = match syntax {
            Syntax::Rle { header: Some(_) } | Syntax::Macrocell | Syntax::MCell => syntax,
            _ if titles.len() < self.prose.len() => return self.without_cells(),
            _ if self.has_life_signature && (syntax != BARE_RLE || !first.contains(&b'$')) => {
                Syntax::Life
            }
            Syntax::Plaintext if self.comments.clone().is_some_and(has_life_settings) => {
                Syntax::Life
            }
            _ => syntax,
        };
        let has_header = self.has_life_signature
            || !matches!(
                syntax,
                BARE_RLE | Syntax::Plaintext | Syntax::Life | Syntax::Apgcode
            );
        let is_marked = first.starts_with(b"!");
        if !has_header && let Some(title) = titles.first() {
            let is_title = |line: &Line| is_words(line.trimmed());
            let is_blank = syntax == Syntax::Plaintext && !here.clone().any(has_live_cell);
            if is_blank
                || !titles.iter().all(is_title)
                || !is_marked && titles.len() > MAX_TITLE_LINES
            {
                return Err(not_a_pattern(*title));
            }
            if !is_marked {
                metadata.warn(Warning::Title { line: title.number });
            }
        }
        for title in titles {
            metadata.add_comment(title.trimmed());
        }
        Ok((syntax, self.comments.unwrap_or(here)))
    }

    /// What [`detect`] returns when no line decides the format. After `#` lines, a line that may be
    /// cells goes to a reader, which knows more letters or can say best what is wrong.
    fn without_cells(self) -> Result<(Syntax, Lines<'a>), ReadError> {
        let has_title = !self.titles().is_empty();
        let may_be_rle = |text: &[u8]| {
            let is_item = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'A'..=b'X' | b'!');
            text.contains(&b'$') || text.iter().all(is_item)
        };
        match (self.prose.first(), self.comments.filter(|_| !has_title)) {
            (_, Some(lines)) if self.has_life_signature => Ok((Syntax::Life, lines)),
            (Some(line), Some(lines)) if may_be_rle(line.trimmed()) => Ok((BARE_RLE, lines)),
            (Some(line), _) => Err(not_a_pattern(*line)),
            (None, _) => Err(Problem::Empty.into()),
        }
    }
}

/// The syntax that a text has if it starts `here`, below so many lines of prose. `None` is prose.
fn syntax_of(here: &Lines<'_>, prose_lines: usize) -> Option<Syntax> {
    let mut later = here.clone();
    let line = later.next()?;
    let text = line.trimmed();
    let is_last = || later.clone().all(|line| line.trimmed().is_empty());
    match text {
        [b'!', ..] => Some(Syntax::Plaintext),
        _ if after(text, "[M2]").is_some() => Some(Syntax::Macrocell),
        _ if rle::is_header(text) => Some(Syntax::Rle {
            header: Some(line.number),
        }),
        _ if life::coordinates(text).is_some() => Some(Syntax::Life),
        _ if is_rle_body(text, &later) => Some(BARE_RLE),
        _ if text.iter().all(is_picture_cell) => Some(Syntax::Plaintext),
        // This can take a pass over the text, so it is asked only where a picture may start.
        _ if prose_lines <= MAX_TITLE_LINES && Marks::of(here) != Marks::Letters => {
            Some(Syntax::Plaintext)
        }
        _ if apgcode::has_prefix(text) && is_last() => Some(Syntax::Apgcode),
        _ => None,
    }
}

/// Whether a first line is RLE without a header. Lines such as `ooo` and `$o` are pictures, unless
/// they go on as only RLE can.
fn is_rle_body(text: &[u8], later: &Lines<'_>) -> bool {
    let cells = text.split(|&byte| byte == b'!').next().unwrap_or(text);
    let is_rle = |byte: &u8| byte.is_ascii_digit() || b"bo$ \t".contains(byte);
    let only_rle = |byte: &u8| byte.is_ascii_digit() || b"b!".contains(byte);
    let ends_as_rle = || {
        let mut rows = later.clone().map(|line| line.trimmed());
        rows.any(|row| {
            row == b"!" || row.ends_with(b"!") && row[..row.len() - 1].iter().all(is_rle)
        })
    };
    cells.iter().all(is_rle)
        && cells.iter().any(|byte| b"bo$".contains(byte))
        && (text.iter().any(only_rle) || text.contains(&b'$') && ends_as_rle())
}

fn is_picture_cell(byte: &u8) -> bool {
    b".,$ \tOo*Xx".contains(byte)
}

fn has_live_cell(line: Line<'_>) -> bool {
    let row = line.trimmed();
    !row.starts_with(b"!") && row.iter().any(|byte| b"Oo*Xx#1".contains(byte))
}

/// Whether `#` lines place the rows, or give them a rule, as only Life 1.05 can.
fn has_life_settings(mut lines: Lines<'_>) -> bool {
    lines.any(|line| {
        ["#P", "#R"]
            .iter()
            .any(|tag| setting(line.trimmed(), tag).is_some())
    })
}

/// Whether a line is made of words, and so cannot be a damaged row, header or apgcode.
pub(super) fn is_words(text: &[u8]) -> bool {
    let is_letter =
        |byte: &&u8| byte.is_ascii_alphabetic() && !b"bBoOxX".contains(byte) || !byte.is_ascii();
    let cells = text.iter().filter(|byte| b".*O".contains(byte)).count();
    let is_underline = text.iter().all(|byte| b"-=".contains(byte));
    let is_code = text.iter().any(|byte| b"=$".contains(byte)) || apgcode::has_prefix(text);
    is_underline || !is_code && text.iter().filter(is_letter).count() > 2 * cells
}

/// What a file that starts with `text` is, if it is something that is often taken for a pattern.
pub(super) fn non_pattern_kind(text: &[u8]) -> Option<Problem> {
    // Not every `<`, which also starts each line of a chat's log.
    let page_starts = ["<!", "<?xml", "<html", "<head", "<body", "<meta", "<svg"];
    match text {
        _ if page_starts.iter().any(|tag| after(text, tag).is_some()) => Some(Problem::WebPage),
        _ if text.starts_with(b"{\\rtf") => Some(Problem::RichText),
        _ if text.starts_with(b"@RULE") => Some(Problem::RuleFile),
        _ => None,
    }
}

/// The error for a first line that is in no format, which points at the fault in a damaged row.
fn not_a_pattern(line: Line<'_>) -> ReadError {
    let text = line.trimmed();
    if let Some(problem) = non_pattern_kind(text) {
        return problem.into();
    }
    if text.starts_with(b"<") && (text.ends_with(b">") || text.windows(2).any(|two| two == b"</")) {
        return Problem::WebPage.into();
    }
    let is_capital_rle = |byte: &u8| byte.is_ascii_digit() || b"BO$!".contains(byte);
    if text.contains(&b'$') && text.iter().all(is_capital_rle) {
        return line.error(Problem::Capitals);
    }
    match text.iter().position(|byte| !is_picture_cell(byte)) {
        Some(fault)
            if 2 * text.iter().filter(|byte| b".*O".contains(byte)).count() > text.len() =>
        {
            line.unexpected(&text[fault..], ". for a dead cell or O for a live one")
        }
        _ => line.error(Problem::NotAPattern),
    }
}
