//! Reading a `@TABLE`: three settings, and then variables and rows.

use hashbrown::HashMap;

use super::fault::{self, FaultAt, MAX_ROWS, MAX_VARIABLES, RuleFault, excerpt};
use super::row::{Row, Symmetry, Variable, VariableId};
use super::sections::Section;
use crate::rule::Neighbourhood;

/// A value of `neighborhood`.
struct Ring {
    name: &'static str,
    /// The neighbours in the order of a row, as places in a 3×3 square in reading order.
    cells: &'static [usize],
    /// Its `symmetries` besides `none` and `permute`, each with its number of turns.
    symmetries: &'static [(&'static str, usize)],
}

#[rustfmt::skip]
const RINGS: [Ring; 4] = [
    Ring {
        name: "vonNeumann",
        cells: &[1, 5, 7, 3],
        symmetries: &[("rotate4", 4), ("rotate4reflect", 4), ("reflect_horizontal", 1)],
    },
    Ring {
        name: "Moore",
        cells: &[1, 2, 5, 8, 7, 6, 3, 0],
        symmetries: &[
            ("rotate4", 4), ("rotate4reflect", 4), ("reflect_horizontal", 1),
            ("rotate8", 8), ("rotate8reflect", 8),
        ],
    },
    Ring {
        name: "hexagonal",
        cells: &[1, 5, 8, 7, 3, 0],
        symmetries: &[("rotate2", 2), ("rotate3", 3), ("rotate6", 6), ("rotate6reflect", 6)],
    },
    // Swapping west and east is half a turn of this ring.
    Ring { name: "oneDimensional", cells: &[3, 5], symmetries: &[("reflect", 2)] },
];

impl Ring {
    fn named(name: &str) -> Result<&'static Self, RuleFault> {
        let all = || RINGS.each_ref().map(|ring| ring.name).join(", ");
        let found = RINGS.iter().find(|ring| ring.name == name);
        found.ok_or_else(|| RuleFault::BadValue(excerpt(name), all()))
    }

    fn symmetry(&self, name: &str) -> Result<Symmetry, RuleFault> {
        let known = || [("none", 1), ("permute", 1)].iter().chain(self.symmetries);
        let all = || Vec::from_iter(known().map(|it| it.0)).join(", ");
        let found = known().find(|it| it.0 == name);
        let &(_, turns) = found.ok_or_else(|| RuleFault::BadValue(excerpt(name), all()))?;
        Ok(match name {
            "permute" => Symmetry::AnyOrder,
            _ => Symmetry::of_ring(self.cells.len(), turns, name.contains("reflect")),
        })
    }
}

pub(super) struct RuleTable {
    pub states: u16,
    /// The neighbours in the order of a row, as places in a 3×3 square in reading order.
    pub neighbours: &'static [usize],
    pub symmetry: Symmetry,
    pub variables: Vec<Variable>,
    pub rows: Vec<Row>,
    /// The number in the file of the section's first line.
    pub first_line: usize,
}

impl RuleTable {
    pub fn parse(section: &Section<'_>) -> Result<Self, FaultAt> {
        let mut reader = Reader::default();
        for (text, line) in section.lines() {
            (reader.read_line(text, line)).map_err(|fault| (fault, line))?;
        }
        let first_line = section.first_line;
        Ok((reader.finish(first_line)).map_err(|fault| (fault, first_line))?)
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        match self.neighbours.len() {
            8 => Neighbourhood::Moore,
            6 => Neighbourhood::Hexagonal,
            _ => Neighbourhood::VonNeumann,
        }
    }

    /// The row that decides the middle of a 3×3 square, and the new state. This is the definition
    /// of a table: the tree that it compiles to is tested against it.
    pub fn first_match(&self, square: [u8; 9]) -> Option<(&Row, u8)> {
        let neighbours = Vec::from_iter(self.neighbours.iter().map(|&cell| square[cell]));
        self.rows.iter().find_map(|row| {
            let numbers = 0..row.choices(&self.variables);
            let mut choices = numbers.map(|number| row.choice(number, &self.variables));
            let matching = choices.find(|choice| {
                let sets = &choice.inputs[1..=neighbours.len()];
                choice.inputs[0].contains(square[4]) && self.symmetry.matches(sets, &neighbours)
            });
            Some((row, matching?.output))
        })
    }
}

#[derive(Default)]
struct Reader<'a> {
    states: Option<u16>,
    ring: Option<&'static Ring>,
    symmetry: Option<Symmetry>,
    variables: Vec<Variable>,
    /// The latest definition of each name.
    ids: HashMap<&'a str, VariableId>,
    rows: Vec<Row>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, text: &'a str, line: usize) -> Result<(), RuleFault> {
        if let Some((key, value)) = text.split_once(':')
            && self.read_setting(&key.trim().to_ascii_lowercase(), value.trim())?
        {
            return Ok(());
        }
        let (states, ring) = self.settings()?;
        if self.variables.is_empty() {
            self.variables = (0..states).map(|state| Variable::of(state as u8)).collect();
        }
        if self.rows.len() == MAX_ROWS || self.variables.len() > MAX_VARIABLES + usize::from(states)
        {
            return Err(RuleFault::TooManyRows);
        }
        match text.split_once([' ', '\t']) {
            Some((word, rest)) if word.eq_ignore_ascii_case("var") => self.read_variable(rest),
            _ => self.read_row(text, line, ring.cells.len() + 2),
        }
    }

    /// Returns whether `key` is a setting's.
    fn read_setting(&mut self, key: &str, value: &str) -> Result<bool, RuleFault> {
        // Only the symmetries can change once a variable or a row has been read.
        let is_late = !self.variables.is_empty();
        let is_changed = match key {
            "n_states" => {
                let states = fault::parse_state_count(value)?;
                self.states.replace(states) != Some(states)
            }
            "neighborhood" => {
                let before = self.ring.replace(Ring::named(value)?);
                let is_changed = before.is_none_or(|ring| ring.name != value);
                self.symmetry.take_if(|_| is_changed);
                is_changed
            }
            "symmetries" => {
                self.symmetry = Some(self.ring()?.symmetry(value)?);
                false
            }
            _ => return Ok(false),
        };
        match is_late && is_changed {
            true => Err(RuleFault::Expected("0,1,0,0,0,1")),
            false => Ok(true),
        }
    }

    fn ring(&self) -> Result<&'static Ring, RuleFault> {
        self.ring.ok_or(RuleFault::Expected("neighborhood:Moore"))
    }

    /// The number of states and the neighbourhood, once all three settings have been read.
    fn settings(&self) -> Result<(u16, &'static Ring), RuleFault> {
        let states = self.states.ok_or(RuleFault::Expected("n_states:3"))?;
        match (self.ring()?, &self.symmetry) {
            (ring, Some(_)) => Ok((states, ring)),
            _ => Err(RuleFault::Expected("symmetries:none")),
        }
    }

    /// Reads `a={1,2}`.
    fn read_variable(&mut self, text: &'a str) -> Result<(), RuleFault> {
        let mut words = words(text, &[' ', '\t', ',', '=', '{', '}']);
        let (name, mut variable) = (words.next(), Variable::default());
        for word in words {
            variable.append(&self.variables[self.look_up(word)? as usize]);
        }
        let name = name.filter(|_| !variable.list.is_empty());
        let name = name.ok_or(RuleFault::Expected("var a={1,2}"))?;
        self.ids.insert(name, self.variables.len() as VariableId);
        self.variables.push(variable);
        Ok(())
    }

    fn read_row(&mut self, text: &'a str, line: usize, expected: usize) -> Result<(), RuleFault> {
        let words = words(text, &[' ', '\t', ',']);
        let is_digits = self.states <= Some(10) && self.ids.is_empty() && !text.contains(',');
        let words: Vec<&str> = match is_digits {
            true => (words.flat_map(|word| word.split_inclusive(|_| true)))
                .take(expected)
                .collect(),
            false => words.take(expected).collect(),
        };
        let entries: Result<Vec<_>, _> = words.iter().map(|word| self.look_up(word)).collect();
        let (entries, found) = (entries?, words.len());
        if found < expected {
            return Err(RuleFault::EntryCount { expected, found });
        }
        let has_choice = |at: usize| self.variables[entries[at] as usize].list.len() > 1;
        let times_before = |at: usize| {
            entries[..at]
                .iter()
                .filter(|&&id| id == entries[at])
                .count()
        };
        let output = found - 1;
        if has_choice(output) && times_before(output) == 0 {
            return Err(RuleFault::UnboundOutput(excerpt(words[output])));
        }
        let mut bound =
            Vec::from_iter((0..found).filter(|&at| has_choice(at) && times_before(at) == 1));
        crate::sort::by_key(&mut bound, |&at| words[at]);
        let bound = bound.into_iter().map(|at| entries[at]).collect();
        self.rows.push(Row {
            line,
            entries,
            bound,
        });
        Ok(())
    }

    /// The variable called `word`, or else the state that it spells.
    fn look_up(&self, word: &str) -> Result<VariableId, RuleFault> {
        if let Some(&id) = self.ids.get(word) {
            return Ok(id);
        }
        let state = (word.parse()).map_err(|_| RuleFault::UnknownVariable(excerpt(word)))?;
        Ok(fault::check_state(state, self.states.unwrap_or(0))?.into())
    }

    fn finish(self, first_line: usize) -> Result<RuleTable, RuleFault> {
        let (states, ring) = self.settings()?;
        Ok(RuleTable {
            states,
            neighbours: ring.cells,
            symmetry: self.symmetry.unwrap_or(Symmetry::AnyOrder),
            variables: self.variables,
            rows: self.rows,
            first_line,
        })
    }
}

fn words<'a>(text: &'a str, separators: &'static [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).filter(|word| !word.is_empty())
}
