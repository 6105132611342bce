//! Groups of cells that would repeat for ever if they were alone on the plane.
//!
//! Most ash is copies of a few shapes. So all that follows from the shape is worked out once, in a
//! [`PeriodicShape`], and a [`PeriodicCluster`] is a shared shape with a position.

use std::sync::{Arc, OnceLock};

use super::moving_box::{INTERACTION_DISTANCE, MovingBox};
use crate::analysis::cell_list::{self, Bounds, Cell, Cycle, ListRule, Offset, shape_of};
use crate::analysis::objects::{self, Object};
use crate::meter::Meter;

/// A cycle whose first cell lies at (0, 0), and what is derived from it.
pub(crate) struct PeriodicShape {
    pub cycle: Cycle,
    moving_box: MovingBox,
    envelope: OnceLock<Vec<Offset>>,
    objects: OnceLock<Vec<Object>>,
}

impl PeriodicShape {
    pub fn new(cycle: Cycle) -> Arc<Self> {
        Arc::new(Self {
            moving_box: MovingBox::around(&cycle),
            cycle,
            envelope: OnceLock::new(),
            objects: OnceLock::new(),
        })
    }

    /// Every position that has a cell in some phase of the first period.
    pub fn envelope(&self) -> &[Offset] {
        self.envelope.get_or_init(|| {
            let cells = self.cycle.phases.iter().flatten();
            let mut positions = Vec::from_iter(cells.map(|cell| cell.position()));
            crate::sort::ascending(&mut positions);
            positions.dedup();
            positions
        })
    }

    /// The objects that the shape consists of, under the rule that its cycle was found with.
    pub async fn objects(&self, list_rule: &ListRule, meter: &Meter) -> &[Object] {
        if let Some(objects) = self.objects.get() {
            return objects;
        }
        let objects = objects::of_cycle(&self.cycle, list_rule, meter).await;
        self.objects.get_or_init(|| objects)
    }

    /// Finds the same objects, in any order. That is quicker if `look_up` knows the shape in another
    /// phase, or the parts that it splits into.
    pub async fn find_objects_with(
        &self,
        mut look_up: impl FnMut(&[Cell]) -> Option<PeriodicCluster>,
        list_rule: &ListRule,
        meter: &Meter,
    ) {
        let cycle = &self.cycle;
        let objects = if let Some(other) = self.least_phase(list_rule).and_then(&mut look_up)
            && let [only] = other.shape.objects(list_rule, meter).await
        {
            vec![only.in_phase(cycle.phases[0].clone())]
        } else if let Some(parts) = objects::split_first_phase(cycle, list_rule, meter).await
            && let Some(parts) = Option::<Vec<_>>::from_iter(parts.iter().map(|it| look_up(it)))
        {
            objects_of(&parts, list_rule, meter).await
        } else {
            objects::of_cycle(cycle, list_rule, meter).await
        };
        self.objects.get_or_init(|| objects);
    }

    /// The phase that stands for all of a long cycle's, unless it is the first.
    fn least_phase(&self, list_rule: &ListRule) -> Option<&[Cell]> {
        const MIN_PHASES: usize = 8;
        let phases = &self.cycle.phases;
        if phases.len() < MIN_PHASES {
            return None;
        }
        let least = (phases.iter().step_by(list_rule.period_unit()))
            .min_by(|a, b| (a.len().cmp(&b.len())).then_with(|| shape_of(a).cmp(shape_of(b))))?;
        (*least != phases[0]).then_some(least)
    }
}

/// A periodic shape at some position. Its generation 0 is the first phase of its cycle.
pub(crate) struct PeriodicCluster {
    pub shape: Arc<PeriodicShape>,
    /// Where its first cell lies.
    pub origin: Offset,
    /// Holds its cells at every generation.
    pub moving_box: MovingBox,
}

impl PeriodicCluster {
    pub fn new(shape: &Arc<PeriodicShape>, origin: Offset) -> Self {
        Self {
            shape: shape.clone(),
            origin,
            moving_box: shape.moving_box.moved(origin),
        }
    }

    pub fn period(&self) -> u64 {
        self.moving_box.period as u64
    }

    /// Its number of cells at generation 0.
    pub fn population(&self) -> usize {
        self.shape.cycle.phases[0].len()
    }

    /// Its cells some generations later, or earlier if that is negative, in reading order.
    pub fn cells_after(&self, generations: i64) -> impl Iterator<Item = Cell> {
        let (period, (dx, dy)) = (self.moving_box.period, self.moving_box.displacement);
        let periods = generations.div_euclid(period);
        let phase = &self.shape.cycle.phases[generations.rem_euclid(period) as usize];
        let (x, y) = self.origin;
        cell_list::moved(phase, (x + periods * dx, y + periods * dy))
    }

    /// Whether the envelopes of two clusters that stay in place come close enough to interact.
    pub(super) fn envelope_is_near(&self, other: &Self) -> bool {
        let (dx, dy) = (
            self.origin.0 - other.origin.0,
            self.origin.1 - other.origin.1,
        );
        let theirs = &other.shape;
        self.shape.envelope().iter().any(|&(x, y)| {
            let spot = Bounds::around([(x + dx, y + dy)]);
            let is_near = |bounds: &Bounds| spot.is_within(INTERACTION_DISTANCE, bounds);
            is_near(&theirs.moving_box.bounds)
                && (theirs.envelope().iter()).any(|&at| is_near(&Bounds::around([at])))
        })
    }
}

/// The objects of all the clusters, where they lie.
pub(crate) async fn objects_of(
    clusters: &[PeriodicCluster],
    list_rule: &ListRule,
    meter: &Meter,
) -> Vec<Object> {
    let mut all = Vec::new();
    for cluster in clusters {
        let objects = cluster.shape.objects(list_rule, meter).await;
        all.extend(objects.iter().map(|object| object.moved(cluster.origin)));
        meter.burn(4 * objects.len()).await;
    }
    all
}
