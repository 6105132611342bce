//! Joins the pieces of a soup into periodic clusters that [`Ash`] can prove never to meet.
//!
//! The analysis finds its clusters by running every cell as a list, which would take far longer
//! than the soup did. Here they are guessed from distances: each [piece](super::pieces) starts as a
//! cluster, and is joined to others only if it does not repeat alone or is too close to them.
//! A wrong guess can only make the proof fail. The soup then runs on, and is tried again.

use super::proof_schedule::Effort;
use super::shape_cache::ShapeCache;
use crate::analysis::ash::{Ash, Conflict, PeriodicCluster};
use crate::analysis::cell_list::{Bounds, Cell};
use crate::engine::Fuel;

/// A piece that does not repeat may be part of an object with gaps in it, as the halves of a
/// pentadecathlon are. A thorough proof joins it to all within each of these distances in turn.
const GAPS: [i64; 4] = [4, 8, 16, 40];

/// The clusters that some pieces have settled into, if that can be proved. Those in `periodic` have
/// been looked up already, and the `pending` ones not. All must be of an even generation.
pub(super) fn prove_settled(
    mut periodic: Vec<PeriodicCluster>,
    mut pending: Vec<Vec<Cell>>,
    effort: Effort,
    shapes: &mut ShapeCache,
    fuel: &mut Fuel,
) -> Option<Vec<PeriodicCluster>> {
    // Pieces are too far apart to meet in their first generation, so still lifes never do.
    let mut ash = Ash::new(1);
    loop {
        let cluster = if let Some(cluster) = periodic.pop() {
            cluster
        } else if let Some(mut cells) = pending.pop() {
            let mut gaps = GAPS.into_iter().filter(|_| effort == Effort::Thorough);
            loop {
                if let Some(cluster) = shapes.periodic(&cells, effort.max_period(), fuel) {
                    break cluster;
                }
                let bounds = bounds_of(cells.iter().copied());
                let near =
                    gaps.find_map(|gap| take_within(gap, &bounds, &mut pending, &mut ash))?;
                cells = sorted(cells.into_iter().chain(near));
            }
        } else {
            return Some(ash.into_clusters());
        };
        match ash.add(cluster) {
            Ok(()) => {}
            Err(Conflict::TooClose(clusters)) => {
                pending.push(sorted(clusters.iter().flat_map(|it| it.cells_after(0))));
            }
            Err(Conflict::MayCollide) => return None,
        }
    }
}

/// Takes every cluster within `gap` of `bounds` out of `pending` and `ash`. Returns their cells, if
/// there are any.
fn take_within(
    gap: i64,
    bounds: &Bounds,
    pending: &mut Vec<Vec<Cell>>,
    ash: &mut Ash,
) -> Option<Vec<Cell>> {
    let is_near = |other: Bounds| other.is_within(gap, bounds);
    let pieces = pending.extract_if(.., |cells| is_near(bounds_of(cells.iter().copied())));
    let mut cells = Vec::from_iter(pieces.flatten());
    for cluster in ash.extract_if(|cluster| is_near(bounds_of(cluster.cells_after(0)))) {
        cells.extend(cluster.cells_after(0));
    }
    (!cells.is_empty()).then_some(cells)
}

fn bounds_of(cells: impl Iterator<Item = Cell>) -> Bounds {
    Bounds::around(cells.map(Cell::position))
}

fn sorted(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells = Vec::from_iter(cells);
    cells.sort_unstable();
    cells
}
