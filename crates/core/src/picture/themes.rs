//! Every colour of the pictures, the playground, the tour and the embeds.
//!
//! Pictures read this table. The page reads `crates/page/shared/themes.css`, which the test below
//! generates from it. To add a theme, add it to [`THEMES`], add a column to [`COLOURS`], and run
//! `UPDATE_THEMES=1 cargo test -p lifeloom-core themes`.

use super::Theme;

/// Each theme, with its name in the page's `data-theme` attribute.
const THEMES: [(Theme, &str); 2] = [(Theme::Light, "light"), (Theme::Dark, "dark")];

/// Each colour's name, and its value in each theme as `#rrggbb` or `#rrggbbaa`. The states of a
/// cell must stay distinct under every kind of colour blindness.
const COLOURS: &[(&str, [&str; THEMES.len()])] = &[
    // The board, and what lies outside a bounded grid.
    ("board", ["#ffffff", "#0f1517"]),
    ("outside-grid", ["#eef2f2", "#1f292b"]),
    // Square cells: live, the first and the last dying state, the trail, and the grid lines.
    ("cell", ["#0b7570", "#55d6c8"]),
    ("cell-dying", ["#e8862a", "#cf7420"]),
    ("cell-faded", ["#f9e0ae", "#54331a"]),
    ("cell-trail", ["#d3e9e7", "#1a3735"]),
    ("grid-line", ["#e8eded", "#1d2629"]),
    ("table-line", ["#dbe2e2", "#273235"]),
    // The same for stones.
    ("stone", ["#ffa500", "#ffa500"]),
    ("stone-dying", ["#2f62b0", "#3f74c0"]),
    ("stone-faded", ["#cfdff5", "#1f3152"]),
    ("stone-trail", ["#ffefd2", "#3a2e16"]),
    ("stone-line", ["#d3d3d3", "#4d4d4d"]),
    ("embed-stone-line", ["#808080", "#808080"]),
    // A history rule's states: once live, marked live, marked empty, starting cell, wall.
    ("history-2", ["#c9dcf5", "#203a66"]),
    ("history-3", ["#2a1670", "#ffffff"]),
    ("history-4", ["#f7e08a", "#7a3b12"]),
    ("history-5", ["#c4480a", "#f5ec6e"]),
    ("history-6", ["#15181a", "#6f7678"]),
    // The page's controls, and its floating paste.
    ("paste", ["#9061f9", "#b490ff"]),
    ("accent", ["#0b7570", "#55d6c8"]),
    ("accent-hover", ["#09625e", "#7ce2d7"]),
    ("accent-tint", ["#e0f1ef", "#173b3a"]),
    ("on-accent", ["#ffffff", "#06211f"]),
    ("text", ["#1a2426", "#e6eded"]),
    ("muted-text", ["#566467", "#9aabad"]),
    ("error-text", ["#b3261e", "#ffb4ab"]),
    ("surface", ["#ffffff", "#192123"]),
    ("hover", ["#eef2f2", "#253033"]),
    ("border", ["#dbe2e2", "#2e3a3d"]),
    ("field-border", ["#849294", "#66777a"]),
    ("shadow-near", ["#10202214", "#00000066"]),
    ("shadow-far", ["#1020221a", "#00000066"]),
    ("backdrop", ["#10202252", "#00000080"]),
];

/// Zoomed out, a pixel is a mix of the board's colour and the cells'. This is the cells' share in
/// the emptiest pixel that has any, so that a lone glider stays visible.
pub(super) const MIN_DENSITY_SHARE: f32 = 0.5;
/// The density at which a pixel has the cells' full colour. Life is rarely denser.
pub(super) const FULL_DENSITY: f32 = 0.4;
/// Dying states fade from the `dying` colour (0) to the `faded` one (1). A rule with only one dying
/// state puts it here.
pub(super) const SINGLE_DYING_FADE: f32 = 0.3;

/// A colour's red, green and blue. `name` must be in [`COLOURS`].
pub(super) fn colour(theme: Theme, name: &str) -> [u8; 3] {
    let column = THEMES.iter().position(|&(listed, _)| listed == theme);
    let row = COLOURS.iter().find(|&&(listed, _)| listed == name);
    let hex = row.expect("the colour is listed").1[column.expect("the theme is listed")];
    [1, 3, 5].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).expect("the colour is in hex"))
}

#[cfg(test)]
mod tests {
    use std::{env, fs};

    use super::*;

    const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page/shared/themes.css");
    const REFRESH: &str = "UPDATE_THEMES=1 cargo test -p lifeloom-core themes";

    /// A CSS rule that defines the colours and the fades of one theme.
    fn css_rule(selector: &str, column: usize) -> String {
        let colours: String = COLOURS
            .iter()
            .flat_map(|(name, values)| ["  --", name, ": ", values[column], ";\n"])
            .collect();
        format!(
            "{selector} {{\n{colours}  --min-density-share: {MIN_DENSITY_SHARE};\n  \
             --full-density: {FULL_DENSITY};\n  --single-dying-fade: {SINGLE_DYING_FADE};\n}}\n"
        )
    }

    /// An element with `data-theme` has that theme. A page without one follows the system.
    #[test]
    fn the_page_has_the_same_themes() {
        let mut expected = format!("/* Generated from lifeloom-core by `{REFRESH}`. */\n");
        for (column, (theme, name)) in THEMES.into_iter().enumerate() {
            let selector = format!("[data-theme=\"{name}\"]");
            expected += &match theme {
                Theme::Light => css_rule(&format!(":where(:root), {selector}"), column),
                _ => css_rule(&selector, column),
            };
            if theme == Theme::Dark {
                let rule = css_rule(":where(:root)", column);
                expected += &format!("@media (prefers-color-scheme: dark) {{\n{rule}}}\n");
            }
        }

        if env::var_os("UPDATE_THEMES").is_some() {
            fs::write(PATH, &expected).unwrap();
        }
        let committed = fs::read_to_string(PATH).unwrap();
        assert!(
            committed.lines().eq(expected.lines()),
            "themes.css is stale: run `{REFRESH}`"
        );
    }
}
