//! How long a pattern file takes to load, beside bgolly and beside a file a tenth of its size.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::programs::{Lifeloom, bgolly_load};
use crate::timing::{TURNS, check_answers, format_ms, format_ratio, take_turns};

/// A soup's file name, its density, and two sides. The second side gives ten times the cells.
const FILES: [(&str, f64, [u32; 2]); 4] = [
    ("soup.rle", 0.5, [4096, 12953]),
    ("sparse.rle", 0.002, [4096, 12953]),
    ("soup.mc", 0.5, [1295, 4096]),
    ("soup.lif", 0.5, [648, 2048]),
];

pub fn report(lifeloom: &Lifeloom, folder: &Path) -> Result<()> {
    println!("| File | Size | Time | Per byte | bgolly | Ratio |\n|---|--:|--:|--:|--:|--:|");
    for (name, density, sides) in FILES {
        let file = &folder.join(name);
        // QuickLife loads cells faster than HashLife, but cannot read a tree.
        let algorithm = if name.ends_with(".mc") {
            "HashLife"
        } else {
            "QuickLife"
        };
        for side in sides {
            lifeloom.make_soup(side, &format!("--density {density}"), file)?;
            let mut jobs = [lifeloom.command("bgolly"), Command::new("bgolly")]
                .map(|program| bgolly_load(program, file, algorithm));
            take_turns(&mut jobs, TURNS)?;
            check_answers(&jobs)?;
            let [ours, bgolly] = jobs.map(|job| job.seconds());
            let bytes = file.metadata()?.len() as f64;
            println!(
                "| {side}² {name} | {:.1} MB | {} | {:.1} ns | {} | {} |",
                bytes / 1e6,
                format_ms(ours),
                ours * 1e9 / bytes,
                format_ms(bgolly),
                format_ratio(bgolly / ours)
            );
        }
    }
    Ok(())
}
