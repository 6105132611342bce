//! Finding a small decision diagram for a table.
//!
//! The diagram is built from the top. Each condition narrows the set of *masks* (3×3
//! neighbourhoods, as in [`Table`]) that can reach a node, and any earlier value that is right on
//! that set is reused, whatever it gives elsewhere. Several orders of the conditions are tried.

use std::array;

use crate::rule::{Neighbourhood, Table};

/// The numbers of the values: all dead, all live, the cells in the order of a mask's bits, the bits
/// of the count, and then the nodes.
const LIVE: u8 = 1;
pub(super) const FIRST_CELL: u8 = 2;
pub(super) const FIRST_COUNT: u8 = 11;
pub(super) const FIRST_NODE: u8 = 15;
const CENTRE: u8 = FIRST_CELL + 4;

/// The conditions to test first, for each order that is tried. After them, the most informative
/// cell is tested.
const ORDERS: [&[u8]; 4] = [
    // Round the ring. A fixed order of all nine cells is what guarantees at most 141 nodes.
    &[5, 8, 9, 10, 7, 4, 3, 2, CENTRE],
    &[
        FIRST_COUNT + 1,
        FIRST_COUNT + 2,
        FIRST_COUNT,
        FIRST_COUNT + 3,
        CENTRE,
    ],
    &[
        CENTRE,
        FIRST_COUNT + 2,
        FIRST_COUNT + 1,
        FIRST_COUNT,
        FIRST_COUNT + 3,
    ],
    &[],
];

/// A value that is `live` where `condition` is set, and `dead` elsewhere.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub condition: u8,
    pub dead: u8,
    pub live: u8,
}

/// A decision diagram. Each node refers only to inputs and to earlier nodes.
pub(super) struct Plan {
    pub nodes: Vec<Node>,
    pub result: u8,
}

/// A set of masks.
type Masks = [u64; 8];

fn masks(includes: impl Fn(u16) -> bool) -> Masks {
    let word = |word: usize| {
        (0..64).fold(0, |bits, bit| {
            bits | u64::from(includes(64 * word as u16 + bit)) << bit
        })
    };
    array::from_fn(word)
}

impl Plan {
    pub fn candidates(table: &Table) -> Vec<Self> {
        let count = |mask: u16| (mask & Neighbourhood::Moore.mask()).count_ones();
        let input = |value: u8| match value {
            ..FIRST_CELL => masks(|_| value == LIVE),
            FIRST_CELL..FIRST_COUNT => masks(|mask| mask >> (value - FIRST_CELL) & 1 == 1),
            _ => masks(|mask| count(mask) >> (value - FIRST_COUNT) & 1 == 1),
        };
        let (inputs, wanted) = (
            Vec::from_iter((0..FIRST_NODE).map(input)),
            masks(|mask| table.lives(mask)),
        );
        let plans = ORDERS.iter().filter_map(|order| {
            let mut planner = Planner {
                wanted,
                values: inputs.clone(),
                nodes: Vec::new(),
            };
            let result = planner.value_for([u64::MAX; 8], order)?;
            Some(Self {
                nodes: planner.nodes,
                result,
            })
        });
        plans.collect()
    }
}

struct Planner {
    wanted: Masks,
    /// The masks for which each value is set.
    values: Vec<Masks>,
    nodes: Vec<Node>,
}

impl Planner {
    /// A value that is right on the masks that `reach` it, or `None` if the diagram would have more
    /// than 256 values.
    fn value_for(&mut self, reach: Masks, order: &[u8]) -> Option<u8> {
        let mut known = (0..=u8::MAX).take(self.values.len());
        if let Some(known) = known.find(|&value| self.is_right(value, reach)) {
            return Some(known);
        }
        let (condition, rest) = match order {
            [first, rest @ ..] => (*first, rest),
            [] => (self.most_informative_cell(reach)?, order),
        };
        let halves = self.split(reach, condition);
        // The larger half first: its value has more chance of serving the other as well.
        let live_first = size(halves[1]) > size(halves[0]);
        let first = self.value_for(halves[usize::from(live_first)], rest)?;
        let second = self.value_for(halves[usize::from(!live_first)], rest)?;
        let (dead, live) = if live_first {
            (second, first)
        } else {
            (first, second)
        };
        if let Some(enough) = [dead, live]
            .into_iter()
            .find(|&half| self.is_right(half, reach))
        {
            return Some(enough);
        }
        let [tested, no, yes] =
            [condition, dead, live].map(|value| self.values[usize::from(value)]);
        let value = array::from_fn(|i| no[i] & !tested[i] | yes[i] & tested[i]);
        let target = self.values.len().try_into().ok()?;
        self.values.push(value);
        self.nodes.push(Node {
            condition,
            dead,
            live,
        });
        Some(target)
    }

    fn is_right(&self, value: u8, reach: Masks) -> bool {
        let value = self.values[usize::from(value)];
        (0..8).all(|i| (value[i] ^ self.wanted[i]) & reach[i] == 0)
    }

    fn split(&self, reach: Masks, condition: u8) -> [Masks; 2] {
        let tested = self.values[usize::from(condition)];
        [u64::MAX, 0].map(|flip| array::from_fn(|i| reach[i] & (tested[i] ^ flip)))
    }

    /// The cell that leaves the fewest pairs of masks with different answers unseparated.
    fn most_informative_cell(&self, reach: Masks) -> Option<u8> {
        let conflicts = |half: Masks| {
            let live = size(array::from_fn(|i| half[i] & self.wanted[i]));
            live * (size(half) - live)
        };
        (FIRST_CELL..FIRST_COUNT)
            .min_by_key(|&cell| self.split(reach, cell).map(conflicts).iter().sum::<u32>())
    }
}

fn size(masks: Masks) -> u32 {
    masks.iter().map(|word| word.count_ones()).sum()
}
