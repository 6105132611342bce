//! Objects: the still lifes, oscillators and spaceships that Catagolue counts.

use std::sync::{Arc, OnceLock};

use super::apgcode;
use super::names;
use super::separation;
use crate::analysis::cell_list::{self, Cell, Cycle, ListRule, Offset};
use crate::library::Language;
use crate::meter::Meter;
use crate::pattern::{Pattern, Point};

/// A still life, an oscillator or a spaceship that cannot be split into smaller ones.
#[derive(Clone, Debug)]
pub struct Object {
    apgcode: Arc<str>,
    has_name: bool,
    period: u32,
    displacement: Offset,
    /// Its cells, where they are.
    pub(in crate::analysis) list: Vec<Cell>,
    /// The cells of `list`, made into a pattern when they are first asked for.
    pattern: OnceLock<Pattern>,
}

impl Object {
    async fn new(cycle: &Cycle, list_rule: &ListRule, meter: &Meter) -> Self {
        let apgcode = apgcode::canonical(cycle, list_rule, meter).await;
        Self {
            has_name: names::has_name_under(&apgcode, list_rule),
            apgcode: apgcode.into(),
            period: cycle.period() as u32,
            displacement: cycle.displacement,
            list: cycle.phases[0].clone(),
            pattern: OnceLock::new(),
        }
    }

    pub(in crate::analysis) fn moved(&self, by: Offset) -> Self {
        Self {
            apgcode: self.apgcode.clone(),
            list: cell_list::moved(&self.list, by).collect(),
            pattern: OnceLock::new(),
            ..*self
        }
    }

    /// The same object, when it has these cells.
    pub(in crate::analysis) fn in_phase(&self, list: Vec<Cell>) -> Self {
        Self {
            list,
            pattern: OnceLock::new(),
            ..self.clone()
        }
    }

    /// How far it moves in some `generations` that are a multiple of its period.
    pub(in crate::analysis) fn displacement_in(&self, generations: u64) -> Offset {
        let periods = (generations / u64::from(self.period)) as i64;
        (periods * self.displacement.0, periods * self.displacement.1)
    }

    /// Moves [`Self::cells`] by an offset that is too large for a list.
    pub(in crate::analysis) fn place_origin_at(&mut self, origin: &Point) {
        self.pattern = self.cells().translated(origin).unwrap_or_default().into();
    }

    /// Catagolue's canonical name for it, which is the same in every phase and orientation.
    pub fn apgcode(&self) -> &str {
        &self.apgcode
    }

    /// Its common name, if it has one in Life and behaves under its own rule as it does there.
    pub fn name(&self, language: Language) -> Option<&'static str> {
        names::name(&self.apgcode, language).filter(|_| self.has_name)
    }

    /// The least number of generations after which it has its shape again: 1 for a still life.
    pub fn period(&self) -> u32 {
        self.period
    }

    /// How far it moves in one period, to the right and downwards.
    pub fn displacement(&self) -> (i64, i64) {
        self.displacement
    }

    /// Its cells, where they are.
    pub fn cells(&self) -> &Pattern {
        (self.pattern).get_or_init(|| cell_list::to_pattern(self.list.iter().copied()))
    }
}

/// The objects that make up a cycle.
pub(crate) async fn of_cycle(cycle: &Cycle, list_rule: &ListRule, meter: &Meter) -> Vec<Object> {
    let parts = separation::separate(cycle, list_rule, meter).await;
    let mut objects = Vec::new();
    for part in parts.as_deref().unwrap_or(std::slice::from_ref(cycle)) {
        objects.push(Object::new(part, list_rule, meter).await);
    }
    objects
}
