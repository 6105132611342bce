//! The ratios to bgolly as a bar chart, on a logarithmic scale.

use std::fmt::Write;

use crate::timing::format_ratio;

// In pixels: where the bars start, the length of a factor of ten, and the height of a row.
const LEFT: f64 = 104.0;
const TOP: f64 = 58.0;
const DECADE: f64 = 160.0;
const ROW: f64 = 26.0;

pub struct Bar {
    pub name: &'static str,
    pub ratio: f64,
    pub lifelib_ratio: Option<f64>,
}

pub fn svg(bars: &[Bar]) -> Result<String, std::fmt::Error> {
    let x = |ratio: f64| LEFT + DECADE * ratio.max(1.0).log10();
    let bottom = TOP + ROW * bars.len() as f64;
    let (width, height) = (720, bottom + 30.0);
    let mut out = String::new();
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" fill="#24292f">
<rect width="{width}" height="{height}" rx="8" fill="#fff"/>
<text x="16" y="28" font-size="15" font-weight="bold">Times as fast as bgolly, on one thread</text>
<rect x="500" y="17" width="22" height="12" fill="#1f6feb"/><text x="528" y="28">Lifeloom</text>"##
    )?;
    if bars.iter().any(|bar| bar.lifelib_ratio.is_some()) {
        out += r##"<rect x="606" y="20" width="22" height="6" fill="#bf8700"/><text x="634" y="28">lifelib</text>"##;
    }
    for ratio in [1.0, 10.0, 100.0, 1000.0] {
        let (x, top, label) = (x(ratio), TOP - 8.0, bottom + 16.0);
        writeln!(
            out,
            r##"<path d="M{x} {top}V{bottom}" stroke="#d0d7de"/><text x="{x}" y="{label}" text-anchor="middle">{ratio}×</text>"##
        )?;
    }
    for (index, bar) in bars.iter().enumerate() {
        let (name, ratio) = (bar.name, bar.ratio);
        let top = TOP + ROW * index as f64;
        let (line, length) = (top + 11.0, x(ratio) - LEFT);
        let (name_end, figure) = (LEFT - 8.0, x(ratio) + 6.0);
        let label = format_ratio(ratio);
        writeln!(
            out,
            r##"<text x="{name_end}" y="{line}" text-anchor="end">{name}</text><rect x="{LEFT}" y="{top}" width="{length:.0}" height="12" fill="#1f6feb"/><text x="{figure:.0}" y="{line}">{label}</text>"##
        )?;
        if let Some(ratio) = bar.lifelib_ratio {
            let (top, length) = (top + 13.0, (x(ratio) - LEFT).max(1.0));
            writeln!(
                out,
                r##"<rect x="{LEFT}" y="{top}" width="{length:.0}" height="6" fill="#bf8700"/>"##
            )?;
        }
    }
    Ok(out + "</svg>\n")
}
