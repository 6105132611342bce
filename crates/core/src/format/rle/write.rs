//! Writing RLE.

use std::io::{self, Write};

use num_traits::Zero;

use super::default_corner;
use crate::format::cell_list::CellList;
use crate::format::description::write_description;
use crate::pattern::Document;

const LINE_LENGTH: usize = 70;

pub(in crate::format) fn write(
    document: &Document,
    cell_list: &CellList,
    out: &mut dyn Write,
) -> io::Result<()> {
    let bounds = &cell_list.bounds;
    let side = |cells| u64::try_from(cells).unwrap_or(0);
    let size = (side(&bounds.width), side(&bounds.height));
    let is_in_place = document.pattern.is_empty()
        || bounds.corner() == default_corner(document.rule.grid(), size);
    if !is_in_place || !document.generation.is_zero() {
        write!(out, "#CXRLE Pos={},{}", bounds.x, bounds.y)?;
        if !document.generation.is_zero() {
            write!(out, " Gen={}", document.generation)?;
        }
        writeln!(out)?;
    }
    write_description(document, ["#N ", "#O ", "#C "], out)?;
    let rule = &document.rule;
    writeln!(
        out,
        "x = {}, y = {}, rule = {rule}",
        bounds.width, bounds.height
    )?;

    let mut body = LineWrapper {
        out,
        line: Vec::new(),
    };
    let (mut x, mut y) = (0, 0);
    cell_list.try_for_each_run(|run| {
        if run.y > y {
            body.push(run.y.abs_diff(y), b"$")?;
            (x, y) = (0, run.y);
        }
        body.push_cells(run.x.abs_diff(x), 0, rule.states())?;
        x = run.x + run.length as i64;
        body.push_cells(run.length, run.state, rule.states())
    })?;
    body.push(1, b"!")?;
    body.end_line(body.line.len())
}

/// Breaks the body into lines, between items.
struct LineWrapper<'a> {
    out: &'a mut dyn Write,
    line: Vec<u8>,
}

impl LineWrapper<'_> {
    fn push_cells(&mut self, count: u64, state: u8, states: u16) -> io::Result<()> {
        match (states, state) {
            (2, 0) => self.push(count, b"b"),
            (2, _) => self.push(count, b"o"),
            (_, 0) => self.push(count, b"."),
            (_, ..=24) => self.push(count, &[b'A' + state - 1]),
            _ => self.push(count, &[b'o' + (state - 1) / 24, b'A' + (state - 1) % 24]),
        }
    }

    fn push(&mut self, count: u64, letters: &[u8]) -> io::Result<()> {
        let start = self.line.len();
        match count {
            0 => return Ok(()),
            1 => {}
            2..=9 => self.line.push(b'0' + count as u8),
            _ => write!(self.line, "{count}")?,
        }
        self.line.extend(letters);
        if self.line.len() > LINE_LENGTH {
            self.end_line(start)?;
        }
        Ok(())
    }

    fn end_line(&mut self, length: usize) -> io::Result<()> {
        self.out.write_all(&self.line[..length])?;
        self.line.drain(..length);
        self.out.write_all(b"\n")
    }
}
