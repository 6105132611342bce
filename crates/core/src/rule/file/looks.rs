//! A rule file's `@COLORS` and `@NAMES`. Lines that do not fit are skipped, as in Golly.

use super::sections::Sections;
use crate::rule::Rgb;

const DEFAULT_BACKGROUND: Rgb = [48, 48, 48];
const DEFAULT_GRADIENT: [Rgb; 2] = [[255, 0, 0], [255, 255, 0]];
const MAX_NAME_CHARACTERS: usize = 100;

/// The colour and the name of each state.
pub(in crate::rule) struct Looks {
    pub colours: Vec<Rgb>,
    /// Empty for a state without a name.
    pub names: Vec<String>,
}

impl Looks {
    pub(super) fn parse(sections: &Sections<'_>, states: u16) -> Self {
        let mut colours = vec![DEFAULT_BACKGROUND; states.into()];
        fill_gradient(&mut colours[1..], DEFAULT_GRADIENT);
        for line in sections.colours.iter().flat_map(|it| it.text.lines()) {
            let numbers = (line.split_whitespace().take(6)).map_while(|word| word.parse().ok());
            match Vec::<u8>::from_iter(numbers)[..] {
                [r, g, b, last_r, last_g, last_b] => {
                    fill_gradient(&mut colours[1..], [[r, g, b], [last_r, last_g, last_b]]);
                }
                [state, r, g, b, ..] if u16::from(state) < states => {
                    colours[usize::from(state)] = [r, g, b];
                }
                _ => {}
            }
        }
        let mut names = vec![String::new(); states.into()];
        for line in sections.names.iter().flat_map(|it| it.text.lines()) {
            if let Some((state, name)) = line.trim().split_once([' ', '\t'])
                && let Some(slot) = (state.parse().ok()).and_then(|at: usize| names.get_mut(at))
            {
                let shown = name.trim().chars().filter(|c| !c.is_control());
                *slot = shown.take(MAX_NAME_CHARACTERS).collect();
            }
        }
        Self { colours, names }
    }
}

fn fill_gradient(colours: &mut [Rgb], [first, last]: [Rgb; 2]) {
    let gaps = (colours.len() as i32 - 1).max(1);
    for (step, colour) in (0..).zip(colours) {
        *colour = std::array::from_fn(|channel| {
            let (first, last) = (i32::from(first[channel]), i32::from(last[channel]));
            (first + (last - first) * step / gaps) as u8
        });
    }
}
