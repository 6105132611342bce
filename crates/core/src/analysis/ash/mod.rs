//! Ash: periodic clusters of cells that never meet. The analysis and the census both prove here
//! that a pattern has settled, and differ only in how they choose the clusters.

mod moving_box;
mod periodic_cluster;
mod proof;

pub(crate) use moving_box::{INTERACTION_DISTANCE, MovingBox};
pub(crate) use periodic_cluster::{PeriodicCluster, PeriodicShape, objects_of};
pub(crate) use proof::{Ash, Conflict};
