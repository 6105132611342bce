//! The files of Mirek's Cellebration: settings such as `#RULE` and `#BOARD`, and an RLE body on
//! `#L` lines.

use num_bigint::{BigInt, BigUint};

use super::lines::{Line, Lines, after, integer, setting};
use super::metadata::Metadata;
use super::rle::{Body, Letters};
use super::{Problem, ReadError};
use crate::pattern::{Pattern, Point};
use crate::rule::Grid;

/// The games whose rules are spelled as Golly spells them. Other games' rules can look the same.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

/// A value, and the line that it is a part of.
type Setting<'a> = Option<(Line<'a>, &'a [u8])>;

#[derive(Default)]
struct Settings<'a> {
    game: Setting<'a>,
    rule: Setting<'a>,
    /// The rule's name in Golly, which overrides the other two.
    golly: Setting<'a>,
    board: Setting<'a>,
    wrap: Setting<'a>,
}

pub(super) fn read(lines: Lines<'_>, metadata: &mut Metadata) -> Result<Pattern, ReadError> {
    let settings = Settings::read(lines.clone(), metadata)?;
    settings.choose_rule(metadata)?;
    let mut board = settings.board()?;
    if board != Grid::UNBOUNDED && metadata.rule().grid() == Grid::UNBOUNDED {
        metadata.set_rule(metadata.rule().with_grid(board));
        board = metadata.rule().grid();
    }

    let letters = match metadata.rule().larger_than_life() {
        Some(_) => Letters::MCellLargerThanLife,
        None => Letters::MCell,
    };
    let mut body = Body::new(Point::default(), metadata.rule().states(), letters);
    for line in lines {
        if let Some(cells) = setting(line.trimmed(), "#L") {
            body.read(line, cells)?;
        }
    }
    let pattern = body.finish()?;
    let Some(bounds) = pattern.bounds().filter(|_| board != Grid::UNBOUNDED) else {
        return Ok(pattern);
    };
    let x = shift(board.width(), bounds.width, bounds.x);
    let y = shift(board.height(), bounds.height, bounds.y);
    Ok(pattern
        .translated(&Point::new(x, y))
        .map_err(Problem::from)?)
}

/// How far to move a body along one side of its board, when its live cells start `at` a margin and
/// span `size`. Golly puts the body's corner where the live cells would be centred. If the margin
/// would then push cells off the board, it is taken away.
fn shift(side: u32, size: BigUint, at: BigInt) -> BigInt {
    let spare = BigInt::from(side) - BigInt::from(size);
    let start: BigInt = (&spare + 1) >> 1;
    match side {
        0 => BigInt::ZERO,
        _ if &start + &at > spare => start - side / 2 - at,
        _ => start - side / 2,
    }
}

impl<'a> Settings<'a> {
    fn read(lines: Lines<'a>, metadata: &mut Metadata) -> Result<Self, ReadError> {
        let mut settings = Self::default();
        for line in lines.filter(|line| !line.trimmed().is_empty()) {
            let text = line.trimmed();
            let lacks_space = after(text, "#L").is_some() && setting(text, "#L").is_none();
            if !text.starts_with(b"#") || lacks_space {
                return Err(line.error(Problem::Malformed("a setting, or #L, a space and cells")));
            }
            if setting(text, "#D").is_some() {
                metadata.add_keyed_comment(&text["#D".len()..]);
            }
            let slots = [
                ("#GAME", &mut settings.game),
                ("#RULE", &mut settings.rule),
                ("#GOLLY", &mut settings.golly),
                ("#BOARD", &mut settings.board),
                ("#WRAP", &mut settings.wrap),
            ];
            for (tag, slot) in slots {
                *slot = setting(text, tag).map(|value| (line, value)).or(*slot);
            }
        }
        Ok(settings)
    }

    fn choose_rule(&self, metadata: &mut Metadata) -> Result<(), ReadError> {
        if let Some((line, game)) = self
            .game
            .filter(|_| self.golly.is_none() && !metadata.has_given_rule())
            && !GAMES
                .iter()
                .any(|known| game.eq_ignore_ascii_case(known.as_bytes()))
        {
            let name = String::from_utf8_lossy(game).chars().take(40).collect();
            return Err(line.error_at(game, Problem::UnknownGame(name)));
        }
        let rule = self.golly.or(self.rule);
        rule.map_or(Ok(()), |(line, text)| metadata.read_rule(line, text))
    }

    fn board(&self) -> Result<Grid, ReadError> {
        let Some((line, size)) = self.board else {
            return Ok(Grid::UNBOUNDED);
        };
        let malformed =
            || line.error_at(size, Problem::Malformed("#BOARD and a size such as 80x60"));
        let sides = size.split(|byte| b"xX".contains(byte));
        let mut sides = sides.map(|side| integer::<u32>(side.trim_ascii()));
        let (Some(Some(width)), Some(Some(height)), None) =
            (sides.next(), sides.next(), sides.next())
        else {
            return Err(malformed());
        };
        let grid = match self.wrap {
            None | Some((_, b"0")) => Grid::walled(width, height),
            Some((_, b"1")) => Grid::torus(width, height),
            Some((line, text)) => {
                return Err(line.error_at(text, Problem::Malformed("#WRAP 0 or #WRAP 1")));
            }
        };
        // A grid caps its sides.
        ((grid.width(), grid.height()) == (width, height))
            .then_some(grid)
            .ok_or_else(malformed)
    }
}
