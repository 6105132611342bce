//! The period finder: runs a list of cells until it has its first shape again, and keeps every phase.

use super::cell::{Cell, Offset, offset_between};
use super::list_rule::ListRule;
use crate::meter::Meter;

/// The most cells that all the phases of one cycle may have together.
pub(crate) const MAX_CYCLE_CELLS: usize = 1 << 21;

/// Periodic cells that are alone on the plane, through one least period.
pub(crate) struct Cycle {
    /// The cells of each generation of the period. None is empty.
    pub phases: Vec<Vec<Cell>>,
    /// How far the cells move in one period.
    pub displacement: Offset,
    /// Whether the first phase belongs to an odd generation.
    starts_odd: bool,
}

impl Cycle {
    /// Runs `cells` until they have the same shape again, in place or moved. `None` if that takes
    /// more than `max_period` generations or [`MAX_CYCLE_CELLS`] cells.
    pub async fn find(
        cells: Vec<Cell>,
        starts_odd: bool,
        max_period: usize,
        list_rule: &ListRule,
        meter: &Meter,
    ) -> Option<Self> {
        let (mut stored, period_unit) = (cells.len(), list_rule.period_unit());
        let mut phases = vec![cells];
        for age in 1..=max_period {
            let next = list_rule.step(&phases[age - 1], starts_odd == (age % 2 == 1));
            meter.burn(next.len() + 1).await;
            if age % period_unit == 0
                && let Some(displacement) = offset_between(&phases[0], &next)
            {
                return Some(Self {
                    phases,
                    displacement,
                    starts_odd,
                });
            }
            // Cells that repeat the phase at half their age are in a cycle without the first phase.
            let is_in_later_cycle =
                age % (2 * period_unit) == 0 && offset_between(&phases[age / 2], &next).is_some();
            stored += next.len();
            if is_in_later_cycle || next.is_empty() || stored > MAX_CYCLE_CELLS {
                break;
            }
            phases.push(next);
        }
        None
    }

    pub fn period(&self) -> usize {
        self.phases.len()
    }

    /// The number of cells in all the phases together.
    pub fn total_cells(&self) -> usize {
        self.phases.iter().map(Vec::len).sum()
    }

    /// Whether the phase with this index belongs to an odd generation.
    pub fn is_odd(&self, phase: usize) -> bool {
        self.starts_odd != (phase % 2 == 1)
    }
}
