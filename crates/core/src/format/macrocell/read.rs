//! Reading macrocell files.

use crate::format::lines::{Line, Lines, after, integer, setting};
use crate::format::metadata::Metadata;
use crate::format::{Problem, ReadError, Warning};
use crate::pattern::{Interner, LEAF_LEVEL, Leaf, MAX_LEVEL, Node, Pattern, Point, TooLarge, Tree};

/// A node of the file. Those smaller than a leaf are kept as they are written, and drawn into each
/// leaf that uses them.
enum Entry {
    /// A row per byte, west in the lowest bit.
    Picture([u8; 8]),
    /// States at level 1, and entries at levels 2 and 3.
    Small {
        level: u32,
        parts: [u32; 4],
    },
    Large {
        level: u32,
        tree: Tree,
    },
}

impl Entry {
    fn level(&self) -> u32 {
        match *self {
            Self::Picture(_) => 3,
            Self::Small { level, .. } | Self::Large { level, .. } => level,
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    entries: Vec<Entry>,
    interner: Interner,
    /// The highest state so far, and where it is.
    highest: Option<(u32, Line<'a>)>,
}

pub(in crate::format) fn read(
    lines: Lines<'_>,
    metadata: &mut Metadata,
) -> Result<Pattern, ReadError> {
    let mut reader = Reader::default();
    let mut has_joined_lines = false;
    for line in lines {
        let text = line.trimmed();
        match text {
            [] => {}
            [b'#', comment @ ..] => read_setting(line, comment, metadata)?,
            [b'[', ..] if reader.entries.is_empty() => {
                has_joined_lines |= text.iter().any(|byte| b"#$".contains(byte));
            }
            [b'.' | b'*' | b'$', ..] => reader.entries.push(picture(line, text)?),
            _ => reader.add_node(line, text)?,
        }
    }
    if reader.entries.is_empty() && !has_joined_lines {
        metadata.expect_no_cells();
    }
    let states = metadata.rule().states();
    if let Some((state, line)) = reader.highest.filter(|&(state, _)| state >= states.into()) {
        let state = state.min(u16::MAX.into()) as u16;
        return Err(line.error(Problem::NoSuchState { state, states }));
    }
    let levels = || reader.entries.iter().map(Entry::level);
    if levels().next_back() < levels().max() {
        metadata.warn(Warning::RootNotHighest);
    }
    Ok(reader.root().map_err(Problem::from)?)
}

/// Reads a `#` line, given without the `#`.
fn read_setting(line: Line<'_>, text: &[u8], metadata: &mut Metadata) -> Result<(), ReadError> {
    if let Some(rule) = setting(text, "R") {
        metadata.read_rule(line, rule)?;
    } else if let Some(number) = setting(text, "G") {
        let digits = Vec::from_iter(number.iter().copied().filter(|&byte| byte != b','));
        let malformed = || line.error(Problem::Malformed("#G and a generation"));
        metadata.set_generation(integer(&digits).ok_or_else(malformed)?);
    } else if after(text, "FRAME").is_none() {
        metadata.add_tagged_comment(text);
    }
    Ok(())
}

fn picture(line: Line<'_>, text: &[u8]) -> Result<Entry, ReadError> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for (index, byte) in text.iter().enumerate() {
        match byte {
            b'$' => (x, y) = (0, y + 1),
            b'.' => x += 1,
            b'*' if x < 8 && y < 8 => (rows[y], x) = (rows[y] | 1 << x, x + 1),
            b'*' => {
                return Err(line.error_at(
                    &text[index..],
                    Problem::Malformed("at most 8 rows of 8 cells"),
                ));
            }
            _ => return Err(line.unexpected(&text[index..], ". or * or $")),
        }
    }
    Ok(Entry::Picture(rows))
}

impl<'a> Reader<'a> {
    fn add_node(&mut self, line: Line<'a>, text: &'a [u8]) -> Result<(), ReadError> {
        let malformed =
            |at| line.error_at(at, Problem::Malformed("a node: its level and four numbers"));
        let mut words = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        let mut number = || {
            let word = words.next().unwrap_or(&[]);
            integer::<u32>(word)
                .map(|number| (number, word))
                .ok_or_else(|| malformed(word))
        };
        let (level, parts) = (number()?.0, [number()?, number()?, number()?, number()?]);
        if let Some(extra) = words.next().or((level == 0).then_some(text)) {
            return Err(malformed(extra));
        }
        if level > MAX_LEVEL {
            return Err(line.error(Problem::TooDeep));
        }
        for (part, word) in parts.into_iter().filter(|part| part.0 != 0) {
            let problem = match self.entry(part).map(Entry::level) {
                _ if level == 1 => {
                    self.highest = self
                        .highest
                        .filter(|seen| seen.0 >= part)
                        .or(Some((part, line)));
                    continue;
                }
                Some(found) if found + 1 == level => continue,
                Some(found) => Problem::WrongLevel { level, found },
                None => Problem::NoSuchNode(part),
            };
            return Err(line.error_at(word, problem));
        }
        let entry = self.assemble(level, parts.map(|part| part.0));
        self.entries.push(entry);
        Ok(())
    }

    fn entry(&self, number: u32) -> Option<&Entry> {
        self.entries.get((number as usize).checked_sub(1)?)
    }

    fn assemble(&mut self, level: u32, parts: [u32; 4]) -> Entry {
        let tree = match level {
            ..LEAF_LEVEL => return Entry::Small { level, parts },
            LEAF_LEVEL => {
                let mut planes = [[0; 16]; 8];
                for (quarter, part) in parts.into_iter().enumerate() {
                    self.draw(part, quarter % 2 * 8, quarter / 2 * 8, &mut planes);
                }
                let count = self
                    .highest
                    .map_or(1, |(state, _)| state.ilog2() as usize + 1);
                self.interner
                    .leaf(Leaf::from_planes(count.min(8), |i| planes[i]))
            }
            _ => self
                .interner
                .branch(parts.map(|part| match self.entry(part) {
                    Some(Entry::Large { tree, .. }) => tree.clone(),
                    _ => None,
                })),
        };
        Entry::Large { level, tree }
    }

    /// Draws an entry that is smaller than a leaf, with its corner at (x, y).
    fn draw(&self, number: u32, x: usize, y: usize, planes: &mut [[u16; 16]; 8]) {
        match self.entry(number) {
            Some(Entry::Picture(rows)) => {
                for (cells, &row) in planes[0][y..].iter_mut().zip(rows) {
                    *cells |= u16::from(row) << x;
                }
            }
            Some(&Entry::Small { level, parts }) => {
                for (quarter, part) in parts.into_iter().enumerate() {
                    let (x, y) = (
                        x + ((quarter % 2) << (level - 1)),
                        y + ((quarter / 2) << (level - 1)),
                    );
                    if level > 1 {
                        self.draw(part, x, y, planes);
                        continue;
                    }
                    for (bit, plane) in planes.iter_mut().enumerate() {
                        plane[y] |= (part as u16 >> bit & 1) << x;
                    }
                }
            }
            _ => {}
        }
    }

    /// The last node, centred on the lattice's origin.
    fn root(&self) -> Result<Pattern, TooLarge> {
        let Some(last) = self.entries.last() else {
            return Ok(Pattern::default());
        };
        let leaf = match last {
            Entry::Large { level, tree } if *level > LEAF_LEVEL => {
                return Ok(Pattern::from_root(tree, *level));
            }
            Entry::Large { tree, .. } => tree.clone(),
            _ => {
                let mut planes = [[0; 16]; 8];
                self.draw(self.entries.len() as u32, 0, 0, &mut planes);
                Node::leaf(Leaf::from_planes(8, |i| planes[i]))
            }
        };
        // A pattern's root is larger than a leaf, so the leaf starts as its south-east quarter.
        let half = 1 << (last.level() - 1);
        Pattern::from_quarters([None, None, None, leaf], LEAF_LEVEL + 1)
            .translated(&Point::new(-half, -half))
    }
}
