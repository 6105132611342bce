//! Splitting a cycle into the smallest parts that each behave alone as they do together.
//!
//! Cells that touch, or of which one helps to make the other, belong to one *island*; this runs
//! through all phases, so the halves of a beacon are one island. Islands can then affect each other
//! in one way only: by crowding a dead cell, so that it is not born. Each such *contact* is a
//! constraint. A set of islands can stand alone if, at every contact, its own cells cause no birth.
//!
//! So a bi-block splits, because neither block would give birth between them, and a block on a
//! table does not, because the table would. Where that is not settled pair by pair, a search assigns
//! the islands to two, three or four sets, as some pseudo still lifes need.

use std::collections::BTreeSet;

use crate::analysis::cell_list::{Cell, Cycle, ListRule, for_each_site};
use crate::analysis::union_find::{UnionFind, grouped};
use crate::meter::Meter;
use crate::rule::Table;
use crate::sort;

const MAX_SETS: u32 = 4;
/// A search that takes more steps is given up, and the islands stay together.
const MAX_SEARCH_STEPS: u32 = 1 << 16;

/// The parts of `cycle` that cannot be split further, each where it lies. `None` if it is one.
pub(super) async fn separate(
    cycle: &Cycle,
    list_rule: &ListRule,
    meter: &Meter,
) -> Option<Vec<Cycle>> {
    let mut pending = split(cycle, list_rule, meter).await?;
    let mut parts = Vec::new();
    while let Some(part) = pending.pop() {
        match split(&part, list_rule, meter).await {
            Some(smaller) => pending.extend(smaller),
            None => parts.push(part),
        }
    }
    sort::by_key(&mut parts, |part| part.phases[0][0]);
    Some(parts)
}

/// [`split_first_phase`], with each part run through its own period.
async fn split(cycle: &Cycle, list_rule: &ListRule, meter: &Meter) -> Option<Vec<Cycle>> {
    let mut parts = Vec::new();
    for cells in split_first_phase(cycle, list_rule, meter).await? {
        let (is_odd, period) = (cycle.is_odd(0), cycle.period());
        parts.push(Cycle::find(cells, is_odd, period, list_rule, meter).await?);
    }
    Some(parts)
}

/// Splits the first phase of `cycle` once, into two or more parts that each behave alone as they do
/// in it. Its objects are those of the parts.
pub(crate) async fn split_first_phase(
    cycle: &Cycle,
    list_rule: &ListRule,
    meter: &Meter,
) -> Option<Vec<Vec<Cell>>> {
    let (islands, count) = islands(cycle, list_rule, meter).await;
    if count == 1 {
        return None;
    }
    let contacts = contacts(cycle, &islands, list_rule, meter).await;
    let sets = partition(contacts, count, meter).await?;
    let first = &cycle.phases[0];
    let numbers = Vec::from_iter(islands[..first.len()].iter().map(|&at| sets[at as usize]));
    let mut parts = grouped(first.iter().copied(), &numbers, count);
    parts.retain(|cells| !cells.is_empty());
    Some(parts)
}

/// The island of each cell, phase after phase, and the number of islands.
async fn islands(cycle: &Cycle, list_rule: &ListRule, meter: &Meter) -> (Vec<u32>, usize) {
    let total = cycle.total_cells();
    let (mut sets, mut start) = (UnionFind::new(total), 0);
    for (phase, cells) in cycle.phases.iter().enumerate() {
        // The last phase leads to the first, whose cells come in the same order wherever they are.
        let mut child = (start + cells.len()) % total;
        list_rule.step_and_visit(cells, cycle.is_odd(phase), |site, adds_cell| {
            let centre = site.centre().map(|index| start + index);
            if let Some(member) = adds_cell.then_some(child).or(centre) {
                site.for_each_cell(list_rule.input_mask(), |index, _| {
                    sets.join(member, start + index);
                });
            }
            child += usize::from(adds_cell);
        });
        start += cells.len();
        meter.burn(2 * cells.len()).await;
    }
    sets.numbered()
}

/// A cell that stays dead between several islands.
struct Contact<'a> {
    /// Each island in the cell's neighbourhood, in order, with the mask of its live cells there.
    neighbours: Vec<(u32, u16)>,
    table: &'a Table,
}

impl Contact<'_> {
    /// Whether no set would give birth here alone, if each island were in the set given for it.
    fn allows(&self, set_of: impl Fn(u32) -> u32) -> bool {
        self.neighbours.iter().all(|&(island, _)| {
            let same_set =
                (self.neighbours.iter()).filter(|other| set_of(other.0) == set_of(island));
            !self.table.lives(same_set.map(|other| other.1).sum())
        })
    }

    /// Whether some of the islands would give birth here without the others.
    fn matters(&self) -> bool {
        (1..1u32 << self.neighbours.len()).any(|chosen| {
            let neighbours = (0..)
                .zip(&self.neighbours)
                .filter(|(i, _)| chosen >> i & 1 == 1);
            self.table
                .lives(neighbours.map(|(_, neighbour)| neighbour.1).sum())
        })
    }
}

/// The neighbours in order, with the masks of one island put together.
fn merged(mut neighbours: Vec<(u32, u16)>) -> Vec<(u32, u16)> {
    crate::sort::ascending(&mut neighbours);
    neighbours.dedup_by(|later, kept| {
        let is_same = later.0 == kept.0;
        kept.1 |= if is_same { later.1 } else { 0 };
        is_same
    });
    neighbours
}

/// The distinct contacts in all phases of `cycle` that constrain its islands.
async fn contacts<'a>(
    cycle: &Cycle,
    mut islands: &[u32],
    list_rule: &'a ListRule,
    meter: &Meter,
) -> Vec<Contact<'a>> {
    let mut found = BTreeSet::new();
    for (phase, cells) in cycle.phases.iter().enumerate() {
        for_each_site(cells, |site| {
            let (seen, mut all, mut any) = (site.live & list_rule.input_mask(), u32::MAX, 0);
            site.for_each_cell(seen, |index, _| {
                (all, any) = (all & islands[index], any | islands[index]);
            });
            if seen != 0 && all != any {
                let mut neighbours = Vec::new();
                site.for_each_cell(seen, |index, bit| neighbours.push((islands[index], bit)));
                found.insert((merged(neighbours), cycle.is_odd(phase)));
            }
        });
        islands = &islands[cells.len()..];
        meter.burn(2 * cells.len()).await;
    }
    let contacts = found.into_iter().map(|(neighbours, is_odd)| Contact {
        neighbours,
        table: list_rule.table(is_odd),
    });
    contacts.filter(Contact::matters).collect()
}

/// A set for each of `count` islands, such that there are several and every contact allows them.
async fn partition(
    mut contacts: Vec<Contact<'_>>,
    count: usize,
    meter: &Meter,
) -> Option<Vec<u32>> {
    let (joined, count) = join_dependent_pairs(&mut contacts, count, meter).await;
    if count == 1 {
        return None;
    }
    let mut linked = UnionFind::new(count);
    for pair in contacts
        .iter()
        .flat_map(|contact| contact.neighbours.windows(2))
    {
        linked.join(pair[0].0 as usize, pair[1].0 as usize);
    }
    let sets = match linked.numbered() {
        _ if (contacts.iter()).all(|contact| contact.allows(|island| island)) => {
            return Some(joined);
        }
        (groups, 2..) => groups,
        _ => search(&contacts, count, meter).await?,
    };
    Some(joined.iter().map(|&island| sets[island as usize]).collect())
}

/// Makes one island of any two that meet alone at a contact and need each other there. Gives each
/// island's new number, which the contacts then use, and how many islands are left.
async fn join_dependent_pairs(
    contacts: &mut Vec<Contact<'_>>,
    count: usize,
    meter: &Meter,
) -> (Vec<u32>, usize) {
    let mut joined = UnionFind::new(count);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for contact in contacts.iter_mut() {
            renumber(contact, |island| joined.find(island as usize) as u32);
            if let [(a, _), (b, _)] = contact.neighbours[..]
                && !contact.allows(|island| island)
            {
                has_changed |= joined.join(a as usize, b as usize);
            }
        }
        meter.burn(contacts.len()).await;
    }
    let (numbers, count) = joined.numbered();
    contacts.retain_mut(|contact| {
        renumber(contact, |island| numbers[island as usize]);
        contact.matters()
    });
    (numbers, count)
}

fn renumber(contact: &mut Contact<'_>, mut new_number: impl FnMut(u32) -> u32) {
    for neighbour in &mut contact.neighbours {
        neighbour.0 = new_number(neighbour.0);
    }
    contact.neighbours = merged(std::mem::take(&mut contact.neighbours));
}

/// Assigns the islands to as few sets as possible, but more than one, by backtracking.
async fn search(contacts: &[Contact<'_>], count: usize, meter: &Meter) -> Option<Vec<u32>> {
    let last_islands = Vec::from_iter(
        contacts
            .iter()
            .map(|at| at.neighbours[at.neighbours.len() - 1].0),
    );
    let completed_by = grouped(contacts, &last_islands, count);
    for max_sets in 2..=MAX_SETS {
        // For each island assigned so far: its set, and the highest set before it.
        let mut assigned = vec![(0, 0), (0, 0)];
        for _ in 0..MAX_SEARCH_STEPS {
            let due = &completed_by[assigned.len() - 1];
            meter.burn(due.len() + 1).await;
            let (set, highest) = assigned[assigned.len() - 1];
            if (due.iter()).all(|contact| contact.allows(|island| assigned[island as usize].0)) {
                if assigned.len() < count {
                    assigned.push((0, highest.max(set)));
                    continue;
                } else if highest.max(set) > 0 {
                    return Some(assigned.iter().map(|choice| choice.0).collect());
                }
            }
            while (assigned.pop_if(|&mut (set, highest)| set > highest || set + 1 == max_sets))
                .is_some()
            {}
            match &mut assigned[..] {
                [_, .., last] => last.0 += 1,
                _ => break,
            }
        }
    }
    None
}
