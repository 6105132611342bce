//! The parts of a board that Fit shows and Random fills, and where its grid ends.
//!
//! The columns and the rows are worked out separately, because a grid may be short one way, and
//! vast or endless the other.

use lifeloom_core::{BigInt, BigUint, Grid, Point, Rect};

use crate::protocol::{Boundary, Decimal, Span, View};

/// Fit shows a side of the grid up to this long. On a longer one a small pattern would be a dot.
const MAX_FITTED_SIDE: u32 = 1024;
/// The side of the largest soup, so that Random is quick however far out the view is.
const MAX_SOUP_SIDE: u32 = 2048;

/// The first column or row, and how many there are.
type Interval = (BigInt, BigUint);

/// The edges of a bounded grid, counted from `origin`.
pub(crate) fn boundary(grid: Grid, origin: &Point) -> Option<Boundary> {
    let span = |length: u32, origin: &BigInt| {
        (length > 0).then(|| Span {
            start: Decimal(first(length) - origin),
            length,
        })
    };
    (grid != Grid::UNBOUNDED).then(|| Boundary {
        columns: span(grid.width(), &origin.x),
        rows: span(grid.height(), &origin.y),
        joined: grid != Grid::walled(grid.width(), grid.height()),
    })
}

/// The grid where it is short, and otherwise the pattern's `bounds`; nothing if there is neither.
pub(crate) fn to_fit(grid: Grid, bounds: Option<Rect>) -> Option<Rect> {
    let columns = whole(grid.width(), MAX_FITTED_SIDE);
    let rows = whole(grid.height(), MAX_FITTED_SIDE);
    let middle = || Rect::new(Point::new(-1, -1), 2u8, 2u8);
    let bounds = bounds.or_else(|| (columns.is_some() || rows.is_some()).then(middle))?;
    Some(rect(
        columns.unwrap_or((bounds.x, bounds.width)),
        rows.unwrap_or((bounds.y, bounds.height)),
    ))
}

/// The grid where it is short, and otherwise the middle of the view, moved into the grid.
/// Nothing if that needs a view and there is none.
pub(crate) fn to_fill(grid: Grid, view: Option<&View>, origin: &Point) -> Option<Rect> {
    let stretch = |side: u32, seen: Option<Interval>| {
        whole(side, MAX_SOUP_SIDE).or_else(|| {
            let (start, length) = seen?;
            let filled = length.clone().min(MAX_SOUP_SIDE.into());
            let mut start = start + BigInt::from((length - &filled) >> 1);
            if side > 0 {
                let last = first(side) + side - BigInt::from(filled.clone());
                start = start.clamp(first(side), last);
            }
            Some((start, filled))
        })
    };
    let seen = view.map(|view| {
        let corner = view.corner.to_point(origin);
        let cells = |pixels: u32| BigUint::from(pixels) << view.scale_log2;
        let columns = (corner.x, cells(view.width));
        (columns, (corner.y, cells(view.height)))
    });
    let (columns, rows) = seen.unzip();
    Some(rect(
        stretch(grid.width(), columns)?,
        stretch(grid.height(), rows)?,
    ))
}

/// All of a grid's side, if it has an end and is no longer than `longest`.
fn whole(side: u32, longest: u32) -> Option<Interval> {
    (1..=longest)
        .contains(&side)
        .then(|| (first(side), side.into()))
}

/// A grid is centred on the origin.
fn first(side: u32) -> BigInt {
    -BigInt::from(side / 2)
}

fn rect((x, width): Interval, (y, height): Interval) -> Rect {
    Rect::new(Point::new(x, y), width, height)
}
