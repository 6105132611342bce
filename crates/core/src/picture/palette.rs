//! Turns a theme's colours into a picture's palette. The page's `palette.js` mixes them alike.
//!
//! Each cell has a *shade*, which stands for its state or its density. Each pixel has an
//! index into the palette, which has at most 256 colours so that a GIF needs no dithering. The
//! palette holds the board's colour, and then [`FULL`] levels of coverage, for antialiasing, of the
//! grid lines and of each shade.

use super::themes::{self, FULL_DENSITY, MIN_DENSITY_SHARE, SINGLE_DYING_FADE};
use super::{Look, Options, Theme};
use crate::rule::{Family, Rule};

pub(super) type Rgb = [u8; 3];

/// The shade of a cell in state 0.
pub(super) const EMPTY: u8 = 0;
/// The shade of what lies outside a bounded grid.
pub(super) const OUTSIDE_GRID: u8 = 1;
/// The coverage of a wholly covered pixel. Coverage is a whole number from 0 to this.
pub(super) const FULL: u8 = 4;

/// More dying states than this share shades.
const DYING_SHADES: u16 = 56;
/// The most shades of states. A rule with more colours has similar ones merged.
const STATE_SHADES: usize = 60;
const DENSITY_SHADES: u8 = 14;

pub(super) struct Palette {
    /// The colour of each shade.
    pub shades: Vec<Rgb>,
    pub line: Rgb,
    /// The shade of each byte of a raster.
    pub shade_of: [u8; 256],
}

impl Palette {
    /// `by_density` says that a raster's bytes are densities, and not states.
    pub fn new(rule: &Rule, by_density: bool, options: &Options) -> Self {
        // A rule's own colours are made for its own background, which the other colours must suit.
        let own = rule.colours();
        let theme = own.map_or(options.theme, |colours| theme_for(colours[0]));
        let colour = |name: &str| themes::colour(theme, name);
        let [live, dying, faded, line] = match options.look {
            Look::Squares => ["cell", "cell-dying", "cell-faded", "grid-line"],
            Look::Stones => ["stone", "stone-dying", "stone-faded", "stone-line"],
        }
        .map(colour);
        let board = own.map_or(colour("board"), |colours| colours[0]);
        let dying_states = rule.states() - 2;
        let colour_of = |byte: u8| match byte {
            _ if by_density => {
                let fullness = (f32::from(byte) / 255.0 / FULL_DENSITY).sqrt().min(1.0);
                let fullness = quantize(fullness, DENSITY_SHADES.into());
                let share = MIN_DENSITY_SHARE + (1.0 - MIN_DENSITY_SHARE) * fullness;
                mix(board, live, share)
            }
            _ if own.is_some() => *own
                .and_then(|it| it.get(usize::from(byte)))
                .unwrap_or(&board),
            _ if byte == 1 || u16::from(byte) >= rule.states() => live,
            _ if rule.family() == Family::History => colour(&format!("history-{byte}")),
            _ => {
                let fade = match dying_states {
                    1 => SINGLE_DYING_FADE,
                    count => quantize(
                        f32::from(byte - 2) / f32::from(count - 1),
                        count.min(DYING_SHADES),
                    ),
                };
                mix(dying, faded, fade)
            }
        };
        let colours = Vec::from_iter((1..=u8::MAX).map(colour_of));
        let (mut shades, mut shade_of) = (vec![board, colour("outside-grid")], [EMPTY; 256]);
        for tolerance in 0..=u8::MAX {
            shades.truncate(2);
            for (&colour, shade) in colours.iter().zip(&mut shade_of[1..]) {
                let is_near = |it: &Rgb| (0..3).all(|at| it[at].abs_diff(colour[at]) <= tolerance);
                let known = shades.iter().skip(2).position(is_near);
                *shade = known.map_or(shades.len(), |at| at + 2) as u8;
                shades.extend(known.is_none().then_some(colour));
            }
            if shades.len() <= 2 + STATE_SHADES {
                break;
            }
        }
        Self {
            shades,
            line,
            shade_of,
        }
    }

    /// The index for a pixel that has this coverage by a grid line, and none by a cell.
    pub fn line_index(coverage: u8) -> u8 {
        coverage
    }

    /// The index for a pixel that has this coverage, at least 1, by a cell that is not empty.
    pub fn cell_index(shade: u8, coverage: u8) -> u8 {
        shade * FULL + coverage
    }

    /// The colour for each index. There are at most 255, which leaves a GIF one for transparency.
    pub fn colours(&self) -> Vec<Rgb> {
        let board = self.shades[usize::from(EMPTY)];
        let shares = |colour| {
            (1..=FULL).map(move |share| mix(board, colour, f32::from(share) / f32::from(FULL)))
        };
        let colours = [self.line].into_iter().chain(self.shades[1..].to_vec());
        [board]
            .into_iter()
            .chain(colours.flat_map(shares))
            .collect()
    }
}

/// The theme whose board is more like `background`.
fn theme_for(background: Rgb) -> Theme {
    match background.map(u32::from).iter().sum::<u32>() < 384 {
        true => Theme::Dark,
        false => Theme::Light,
    }
}

/// Rounds to the nearest of `steps` evenly spaced values from 0 to 1.
fn quantize(share: f32, steps: u16) -> f32 {
    let gaps = f32::from(steps - 1);
    (share * gaps).round() / gaps
}

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    let channel = |from: f32, to: f32| (from + share * (to - from)).round() as u8;
    std::array::from_fn(|at| channel(from[at].into(), to[at].into()))
}
