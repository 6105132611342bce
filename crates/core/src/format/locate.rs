//! Finding the pattern in a post or a mail that was pasted whole.
//!
//! The first header or code block decides, whatever stands above it. Without one, a pattern may be
//! quoted with `>`, or stand between backticks in a sentence. Those marks are as common around
//! prose, so they count only if a pattern is found inside. Whenever something that looks like cells
//! is passed over, there is a warning.

use super::code_block::{self, Code};
use super::detect::{self, MAX_PROSE_LINES, Syntax};
use super::lines::{Line, Lines, after};
use super::metadata::Metadata;
use super::{Problem, Warning, attached_rule, life, rle};

/// Blocks, quotations and spans are searched to this depth. Each level takes a pass over the text.
const MAX_DEPTH: usize = 10;
/// The most spans that are searched in one line.
const MAX_SPANS: usize = 32;

/// The part of a text that should hold its pattern.
pub(super) struct Location<'a> {
    pub lines: Lines<'a>,
    /// The number of the line that names the format, if there is one. Only `#` lines count above it.
    pub header: Option<usize>,
    pub warnings: Vec<Warning>,
    /// A rule file that ends where `lines` start.
    pub rule_above: Option<Lines<'a>>,
}

pub(super) fn locate(text: Lines<'_>) -> Location<'_> {
    // A web page may have a pattern in it, and is refused all the same.
    match first_line(&text).and_then(detect::non_pattern_kind) {
        None | Some(Problem::RuleFile) => search(text, 0),
        Some(_) => Location::new(text),
    }
}

fn search(text: Lines<'_>, depth: usize) -> Location<'_> {
    if depth == MAX_DEPTH {
        return Location::new(text);
    }
    let mut passed = Passed::default();
    let (mut lines, mut prose_lines) = (text.clone(), 0);
    while let Some(line) = lines.peek().filter(|_| prose_lines <= MAX_PROSE_LINES) {
        let trimmed = line.trimmed();
        if is_header(trimmed) {
            let header = Some(line.number);
            return passed.skip_to(Location {
                header,
                ..Location::new(text)
            });
        }
        if trimmed.starts_with(b"@RULE") {
            let Some((below, header)) = attached_rule::pattern_below(lines.clone()) else {
                break;
            };
            return passed.skip_to(Location {
                header: Some(header),
                rule_above: Some(lines.without_last(below.rest().len())),
                ..Location::new(below)
            });
        }
        prose_lines += usize::from(!matches!(trimmed, [] | [b'#', ..]));
        if matches!(trimmed, [] | [b'#' | b'!', ..]) {
            lines.next();
        } else if let Some((quotation, later)) = lines.split_quotation() {
            let inside = search(quotation, depth + 1);
            passed.parts.push((line.number, inside));
            lines = later;
        } else if let Some(block) = code_block::block(&lines) {
            let mut inside = search(block.lines.clone(), depth + 1);
            if attached_rule::is_rule_file(&block.lines) {
                // It is chosen only if there is nothing else, and then says what it is.
                passed.parts.push((line.number, inside));
            } else if passed.rows.is_empty() || inside.is_surely_a_pattern() {
                inside.warn_if(block.has_another(), Warning::MorePatterns);
                return passed.skip_to(inside);
            }
            lines.skip_until(block.later);
        } else if let Some(later) = passed.add_spans(&lines, line, depth) {
            lines.skip_until(later);
        } else if ends_rle(trimmed) {
            passed.has_bare_rle = true;
            break;
        } else {
            if looks_like_cells(trimmed) {
                passed.rows.push(line);
            }
            lines.next();
        }
    }
    passed.choose(Location::new(text))
}

impl<'a> Location<'a> {
    fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            header: None,
            warnings: Vec::new(),
            rule_above: None,
        }
    }

    fn warn_if(&mut self, is_due: bool, warning: Warning) {
        self.warnings.extend(is_due.then_some(warning));
    }

    fn syntax(&self) -> Option<Syntax> {
        let found = detect::detect(self.lines.clone(), self.header, &mut Metadata::new(None));
        found.ok().map(|(syntax, _)| syntax)
    }

    /// Whether this is more than a word that could be read as cells, such as `bob` or `...`. It may
    /// still be damaged.
    fn is_surely_a_pattern(&self) -> bool {
        if attached_rule::is_rule_file(&self.lines) {
            return false;
        }
        let lines = self.lines.clone().map(|line| line.trimmed());
        let mut lines = lines.filter(|text| !text.is_empty());
        if self.header.is_some() || lines.clone().any(ends_rle) {
            return true;
        }
        let has_rows = |text: &[u8]| text.contains(&b'$') && text.contains(&b'o');
        match self.syntax() {
            None => false,
            Some(Syntax::Apgcode) => true,
            Some(_) => lines.next().is_some_and(has_rows) || lines.next().is_some(),
        }
    }
}

/// What the search has passed that may be a pattern.
#[derive(Default)]
struct Passed<'a> {
    /// Quotations and spans, each with the number of its first line.
    parts: Vec<(usize, Location<'a>)>,
    /// The lines outside them that look like cells.
    rows: Vec<Line<'a>>,
    /// Whether one outside them ends RLE.
    has_bare_rle: bool,
}

impl<'a> Passed<'a> {
    /// Adds the spans that start in `line`, the next of `lines`, and are a pattern or the whole
    /// line. Returns the text after the last of them.
    fn add_spans(&mut self, lines: &Lines<'a>, line: Line<'a>, depth: usize) -> Option<&'a [u8]> {
        let is_whole_line = matches!(line.trimmed(), [b'`', .., b'`']);
        // A backtick that stands for an apostrophe or a quotation mark is followed by words.
        let may_be_pattern = |span: &Code| {
            first_line(&span.lines)
                .is_some_and(|text| b"#![".contains(&text[0]) || !detect::is_words(text))
        };
        let mut later = None;
        for span in code_block::spans(lines)
            .take(MAX_SPANS)
            .filter(may_be_pattern)
        {
            let inside = search(span.lines, depth + 1);
            if is_whole_line || inside.is_surely_a_pattern() {
                self.parts.push((line.number, inside));
                later = Some(span.later);
            }
        }
        later
    }

    /// `chosen`, with a warning if a pattern may have been skipped to get there.
    fn skip_to(self, mut chosen: Location<'a>) -> Location<'a> {
        let is_row = |line: &&Line| self.rows.len() > 1 || line.bytes.contains(&b'$');
        let row = self.rows.first().filter(is_row).map(|line| line.number);
        let part = self.parts.iter().find(|part| part.1.is_surely_a_pattern());
        let skipped = row.or(part.map(|part| part.0));
        (chosen.warnings).extend(skipped.map(|line| Warning::Title { line }));
        chosen
    }

    /// The likeliest of the parts and the `whole` text, which has no header.
    fn choose(mut self, whole: Location<'a>) -> Location<'a> {
        if self.parts.is_empty() {
            return whole;
        }
        let sure = (self.parts.iter()).position(|part| part.1.is_surely_a_pattern());
        if (sure.is_none() || self.has_bare_rle) && whole.syntax().is_some() {
            return whole;
        }
        let (_, mut chosen) = self.parts.remove(sure.unwrap_or(0));
        let has_more = self.has_bare_rle
            || !self.rows.is_empty()
            || (self.parts.iter()).any(|part| part.1.syntax().is_some());
        chosen.warn_if(has_more, Warning::MorePatterns);
        chosen
    }
}

fn first_line<'a>(lines: &Lines<'a>) -> Option<&'a [u8]> {
    let mut texts = lines.clone().map(|line| line.trimmed());
    texts.find(|text| !text.is_empty())
}

/// Whether a line names its format, as no prose and no row of cells does.
fn is_header(text: &[u8]) -> bool {
    rle::is_header(text)
        || life::is_signature(text)
        || ["[M2]", "#MCell"]
            .iter()
            .any(|tag| after(text, tag).is_some())
}

/// Whether a line starts with the last runs of an RLE body and its `!`, and not with a word.
fn ends_rle(text: &[u8]) -> bool {
    let runs = &text[..memchr::memchr(b'!', text).unwrap_or(0)];
    let has_count = || runs.contains(&b'o') && runs.iter().any(u8::is_ascii_digit);
    (runs.contains(&b'$') || has_count()) && runs.iter().all(u8::is_ascii_graphic)
}

/// Whether a line could be live cells in some format.
fn looks_like_cells(text: &[u8]) -> bool {
    let is_live = |byte: &u8| b"Oo*Xx#1".contains(byte);
    let is_cell = |byte: &u8| is_live(byte) || byte.is_ascii_digit() || b"b$., \t".contains(byte);
    life::coordinates(text).is_some() || text.iter().all(is_cell) && text.iter().any(is_live)
}
