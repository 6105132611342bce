//! The proof that periodic clusters never meet.
//!
//! Two clusters *meet* when some cell has both among the cells that decide its next state. If no
//! two ever do, then by induction on the generations each does just what it would do alone: their
//! union has settled for good.
//!
//! The caller may have run the clusters together for a *window* of generations, and seen none meet.
//! From the end of the window on, a pair is kept apart by one of these arguments:
//!
//! | Velocities | Argument |
//! |---|---|
//! | any | Their [moving boxes](super::moving_box) are never close again. |
//! | equal | Their common period fits in the window, which has shown every pairing of their phases. |
//! | both zero, and a window of at most 1 | No position that one ever covers is close to one that the other does. |
//!
//! The proof can fail for a pattern that has settled, as when a glider has still to pass a block by
//! a narrow margin. It never succeeds for one that has not.

use super::moving_box::INTERACTION_DISTANCE;
use super::periodic_cluster::PeriodicCluster;
use crate::analysis::periods::lcm;

/// Periodic clusters of one generation, of which no two ever meet. [`Self::add`] keeps that true.
pub(crate) struct Ash {
    window: u64,
    /// The clusters that stay in place, with a period that divides the window. The window has shown
    /// every pair of them in full, so they are never compared with each other.
    fully_seen: Vec<PeriodicCluster>,
    others: Vec<PeriodicCluster>,
}

/// Why a cluster was not added to the ash.
pub(crate) enum Conflict {
    /// It may collide with one that has another velocity.
    MayCollide,
    /// It is too close to some that have its own velocity. Here are those, taken out of the ash,
    /// and the cluster itself. Together they may be one periodic cluster.
    TooClose(Vec<PeriodicCluster>),
}

enum Relation {
    Apart,
    TooClose,
    MayCollide,
}

impl Ash {
    /// No clusters yet. Those that are added must be known not to meet in their first `window`
    /// generations, which is 0 if they have not been run together.
    pub fn new(window: u64) -> Self {
        Self {
            window,
            fully_seen: Vec::new(),
            others: Vec::new(),
        }
    }

    /// Adds `cluster` if it is proved never to meet any that is here.
    pub fn add(&mut self, cluster: PeriodicCluster) -> Result<(), Conflict> {
        let (window, is_fully_seen) = (self.window, self.is_fully_seen(&cluster));
        let lists = [&mut self.others, &mut self.fully_seen];
        let mut too_close = Vec::new();
        for list in lists.into_iter().take(if is_fully_seen { 1 } else { 2 }) {
            for index in (0..list.len()).rev() {
                match relation(&cluster, &list[index], window) {
                    Relation::Apart => {}
                    Relation::TooClose => too_close.push(list.swap_remove(index)),
                    Relation::MayCollide => return Err(Conflict::MayCollide),
                }
            }
        }
        if !too_close.is_empty() {
            too_close.push(cluster);
            return Err(Conflict::TooClose(too_close));
        }
        match is_fully_seen {
            true => self.fully_seen.push(cluster),
            false => self.others.push(cluster),
        }
        Ok(())
    }

    /// How many clusters [`Self::add`] would compare `cluster` with.
    pub fn comparisons_for(&self, cluster: &PeriodicCluster) -> usize {
        match self.is_fully_seen(cluster) {
            true => self.others.len(),
            false => self.others.len() + self.fully_seen.len(),
        }
    }

    /// Takes out the clusters that `is_chosen` accepts.
    pub fn extract_if(
        &mut self,
        is_chosen: impl Fn(&mut PeriodicCluster) -> bool + Copy,
    ) -> impl Iterator<Item = PeriodicCluster> {
        let others = self.others.extract_if(.., is_chosen);
        others.chain(self.fully_seen.extract_if(.., is_chosen))
    }

    pub fn into_clusters(mut self) -> Vec<PeriodicCluster> {
        self.others.append(&mut self.fully_seen);
        self.others
    }

    fn is_fully_seen(&self, cluster: &PeriodicCluster) -> bool {
        self.window > 0
            && !cluster.moving_box.is_moving()
            && self.window.is_multiple_of(cluster.period())
    }
}

/// Tries the arguments of the table above on two clusters that do not meet within `window`.
#[inline]
fn relation(a: &PeriodicCluster, b: &PeriodicCluster, window: u64) -> Relation {
    let (box_a, box_b) = (&a.moving_box, &b.moving_box);
    // The first test only saves the arithmetic for the commonest pairs.
    if (box_a.is_moving() || box_b.is_moving()) && !box_a.has_velocity_of(box_b) {
        return match box_a.times_near(box_b, window as i64..=i64::MAX) {
            Some(_) => Relation::MayCollide,
            None => Relation::Apart,
        };
    }
    let is_apart = !box_a.bounds.is_within(INTERACTION_DISTANCE, &box_b.bounds)
        || lcm(a.period(), b.period()).is_some_and(|common| common <= window)
        || window <= 1 && !box_a.is_moving() && !a.envelope_is_near(b);
    match is_apart {
        true => Relation::Apart,
        false => Relation::TooClose,
    }
}
