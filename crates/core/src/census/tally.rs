//! The result of a census. It depends only on which soups it covers, not on their order or grouping.

use std::cmp::Reverse;
use std::ops::Range;

use hashbrown::HashMap;

use super::{CensusError, Settings};

/// How often something was seen, and in which soups first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sightings {
    count: u64,
    samples: Vec<u64>,
}

impl Sightings {
    /// The most samples that a plain census keeps.
    pub const MAX_SAMPLES: usize = 5;
    /// The most that one which [follows Catagolue](Settings::catagolue) keeps.
    pub const MAX_CATAGOLUE_SAMPLES: usize = 10;

    /// For [`Tally::from_parts`]. The samples may come in any order.
    pub fn new(count: u64, samples: impl IntoIterator<Item = u64>) -> Self {
        let mut sightings = Self::default();
        sightings.add(count, samples, Self::MAX_SAMPLES);
        sightings
    }

    /// [`Self::new`], with as many samples as a census with these settings keeps.
    pub fn for_settings(
        settings: &Settings,
        count: u64,
        samples: impl IntoIterator<Item = u64>,
    ) -> Self {
        let mut sightings = Self::default();
        sightings.add(count, samples, settings.max_samples());
        sightings
    }

    /// How many there were. One soup can leave several.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The lowest numbers of the soups that had one, in rising order, for [`Settings::soup`].
    pub fn samples(&self) -> &[u64] {
        &self.samples
    }

    fn add(&mut self, count: u64, samples: impl IntoIterator<Item = u64>, max_samples: usize) {
        self.count = self.count.saturating_add(count);
        for soup in samples {
            // Soups mostly come in rising order.
            if self
                .samples
                .get(max_samples - 1)
                .is_some_and(|&last| last < soup)
            {
                continue;
            }
            let place = self.samples.partition_point(|&sample| sample < soup);
            if place < max_samples && self.samples.get(place) != Some(&soup) {
                self.samples.insert(place, soup);
                self.samples.truncate(max_samples);
            }
        }
    }

    fn merge(&mut self, other: &Self, max_samples: usize) {
        self.add(other.count, other.samples.iter().copied(), max_samples);
    }
}

/// The objects that some soups left, by apgcode, and which soups those were.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    settings: Settings,
    /// The soups that are counted, in order. No range is empty, and no two touch.
    ranges: Vec<Range<u64>>,
    objects: HashMap<String, Sightings>,
    unsettled: Sightings,
}

impl Tally {
    /// A tally of no soups.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            ranges: Vec::new(),
            objects: HashMap::new(),
            unsettled: Sightings::default(),
        }
    }

    /// Puts a stored tally together again, unless its parts contradict each other.
    pub fn from_parts(
        settings: Settings,
        ranges: impl IntoIterator<Item = Range<u64>>,
        objects: impl IntoIterator<Item = (String, Sightings)>,
        unsettled: Sightings,
    ) -> Result<Self, CensusError> {
        let ensure = |holds: bool, problem| {
            holds
                .then_some(())
                .ok_or(CensusError::Inconsistent(problem))
        };
        let mut tally = Self::new(settings);
        for range in ranges {
            ensure(!range.is_empty(), "a range of soups is empty")?;
            tally.check_no_overlap(&range)?;
            tally.add_range(range);
        }
        for (apgcode, sightings) in objects {
            ensure(sightings.count > 0, "an object has a count of 0")?;
            let is_new = tally.objects.insert(apgcode, sightings).is_none();
            ensure(is_new, "an object is listed twice")?;
        }
        ensure(
            unsettled.count <= tally.soups(),
            "more soups are unsettled than were searched",
        )?;
        for Sightings { count, samples } in tally.objects.values().chain([&unsettled]) {
            let is_covered = |&soup: &u64| {
                tally
                    .next_range(soup)
                    .is_some_and(|range| range.contains(&soup))
            };
            ensure(
                samples.iter().all(is_covered),
                "a sample is not among the soups searched",
            )?;
            let possible = (*count).min(1)..=(*count).min(tally.settings.max_samples() as u64);
            ensure(
                possible.contains(&(samples.len() as u64)),
                "a count does not fit its samples",
            )?;
        }
        Ok(Self { unsettled, ..tally })
    }

    /// Which series of soups this is about.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The numbers of the soups that are counted, in order.
    pub fn ranges(&self) -> &[Range<u64>] {
        &self.ranges
    }

    /// How many soups are counted, the unsettled ones included.
    pub fn soups(&self) -> u64 {
        self.ranges
            .iter()
            .map(|range| range.end - range.start)
            .sum()
    }

    /// The parts of `soups` that are not counted yet, in order.
    pub fn missing(&self, soups: Range<u64>) -> impl Iterator<Item = Range<u64>> {
        let Range { mut start, end } = soups;
        let later = &self.ranges[self.ranges.partition_point(|range| range.end <= start)..];
        let gaps = later
            .iter()
            .cloned()
            .chain(std::iter::once(end..end))
            .map(move |range| {
                let gap = start..range.start.min(end);
                start = start.max(range.end);
                gap
            });
        gaps.filter(|gap| !gap.is_empty())
    }

    /// Every kind of object with its apgcode: the most common first, and ties by apgcode.
    pub fn objects(&self) -> Vec<(&str, &Sightings)> {
        let objects = self.objects.iter();
        let mut objects = Vec::from_iter(objects.map(|(apgcode, seen)| (apgcode.as_str(), seen)));
        objects.sort_unstable_by_key(|&(apgcode, seen)| (Reverse(seen.count), apgcode));
        objects
    }

    /// One kind of object, if any soup left it.
    pub fn sightings(&self, apgcode: &str) -> Option<&Sightings> {
        self.objects.get(apgcode)
    }

    /// The soups that were given up. None of their objects is counted.
    pub fn unsettled(&self) -> &Sightings {
        &self.unsettled
    }

    /// Adds `other`, which must have the same settings and none of the same soups. After an error
    /// nothing has changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), CensusError> {
        self.settings.check_same(&other.settings)?;
        (other.ranges.iter()).try_for_each(|range| self.check_no_overlap(range))?;
        for range in &other.ranges {
            self.add_range(range.clone());
        }
        let max_samples = self.settings.max_samples();
        for (apgcode, sightings) in &other.objects {
            self.entry(apgcode).merge(sightings, max_samples);
        }
        self.unsettled.merge(&other.unsettled, max_samples);
        Ok(())
    }

    pub(super) fn add_settled(&mut self, soup: u64, apgcodes: impl Iterator<Item: AsRef<str>>) {
        self.add_range(soup..soup + 1);
        let max_samples = self.settings.max_samples();
        for apgcode in apgcodes {
            self.entry(apgcode.as_ref()).add(1, [soup], max_samples);
        }
    }

    pub(super) fn add_unsettled(&mut self, soup: u64) {
        self.add_range(soup..soup + 1);
        self.unsettled.add(1, [soup], self.settings.max_samples());
    }

    fn entry(&mut self, apgcode: &str) -> &mut Sightings {
        self.objects.entry_ref(apgcode).or_default()
    }

    /// The range that holds `soup`, or else the first one after it.
    fn next_range(&self, soup: u64) -> Option<&Range<u64>> {
        (self.ranges).get(self.ranges.partition_point(|range| range.end <= soup))
    }

    fn check_no_overlap(&self, soups: &Range<u64>) -> Result<(), CensusError> {
        match self.next_range(soups.start) {
            Some(range) if range.start < soups.end => Err(CensusError::Overlap {
                first: range.start.max(soups.start),
                last: range.end.min(soups.end) - 1,
            }),
            _ => Ok(()),
        }
    }

    /// Adds a range that overlaps none of the others.
    fn add_range(&mut self, mut soups: Range<u64>) {
        let place = self
            .ranges
            .partition_point(|range| range.end <= soups.start);
        if (self.ranges.get(place)).is_some_and(|next| next.start == soups.end) {
            soups.end = self.ranges.remove(place).end;
        }
        match self.ranges[..place].last_mut() {
            Some(previous) if previous.end == soups.start => previous.end = soups.end,
            _ => self.ranges.insert(place, soups),
        }
    }
}
