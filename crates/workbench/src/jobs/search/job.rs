//! Starting and stopping a soup search, and its reports to the page.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use lifeloom_core::census::{CensusError, Settings};
use lifeloom_core::{Document, Rule, analysis};
use serde::{Deserialize, Serialize};

use super::queue::BatchQueue;
use super::run::Run;
use super::workers::{NoWorkers, SearchWorkers};
use crate::jobs::{Job, Tool};
use crate::protocol::{
    Census, Decimal, Event, Find, ObjectCount, ObjectType, SearchRefusal, SoupSeries,
};

const MAX_FINDS: usize = 500;
const FIRST_REPORT: Duration = Duration::from_millis(100);
const REPORT_INTERVAL: Duration = Duration::from_millis(500);
/// A seed that is picked for the user has at most nine digits, to be easy to pass on.
const PICKED_SEEDS: u64 = 1_000_000_000;

/// Soups to search.
#[derive(Serialize, Deserialize)]
pub struct SearchTask {
    series: SoupSeries,
    /// How many to count in all, if there is a limit.
    soups: Option<u32>,
}

impl SearchTask {
    pub(crate) fn new(mut series: SoupSeries, soups: Option<u32>, random: u64) -> Self {
        if series.seed.is_empty() {
            let scrambled = random.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16;
            series.seed = (scrambled % PICKED_SEEDS).to_string();
        }
        Self { series, soups }
    }
}

/// The soup with a number, if the series can be searched.
pub(crate) fn soup(series: &SoupSeries, index: &Decimal) -> Option<Document> {
    Some(settings(series).ok()?.soup((&index.0).try_into().ok()?))
}

/// Searches soups. A stopped search keeps its counts, so that it can be resumed.
pub struct SearchJob {
    search: Option<Search>,
    workers: Box<dyn SearchWorkers>,
}

impl SearchJob {
    /// A job that shares the soups with `workers`. The default one searches alone.
    pub fn with_workers(workers: impl SearchWorkers + 'static) -> Self {
        Self {
            search: None,
            workers: Box::new(workers),
        }
    }
}

impl Default for SearchJob {
    fn default() -> Self {
        Self::with_workers(NoWorkers)
    }
}

impl Tool for SearchJob {
    type Task = SearchTask;

    fn set_task(&mut self, task: Option<SearchTask>, events: &mut Vec<Event>) {
        let Some(task) = task else {
            if let Some(search) = self.search.as_mut().filter(|search| search.run.is_some()) {
                self.workers.stop();
                search.run = None;
                let census = search.report();
                events.push(Event::Census { census });
            }
            return;
        };
        events.push(match Search::start(task, self.search.as_ref()) {
            Ok(search) => {
                self.workers.stop();
                let census = self.search.insert(search).report();
                Event::Census { census }
            }
            Err(refusal) => Event::SearchRefused { refusal },
        });
    }
}

impl Job for SearchJob {
    fn has_work(&self) -> bool {
        self.search
            .as_ref()
            .is_some_and(|search| search.run.is_some())
    }

    fn advance(&mut self, now: Duration, fuel: u64, events: &mut Vec<Event>) {
        let Some(search) = &mut self.search else {
            return;
        };
        let outcome = search.advance(now, fuel, &mut *self.workers);
        if search.run.is_none() {
            self.workers.stop();
        }
        if outcome != Ok(false) {
            let census = search.report();
            events.push(Event::Census { census });
        }
        if let Err(refusal) = outcome {
            events.push(Event::SearchRefused { refusal });
        }
    }
}

struct Search {
    series: SoupSeries,
    queue: BatchQueue,
    /// The types, by apgcode, whose thumbnails the page has been sent since the last start.
    known_types: HashMap<String, ObjectType>,
    /// `None` while the search is stopped.
    run: Option<Run>,
    /// How many soups were counted at the last start.
    soups_before: u64,
    /// When it first worked since then, and when its next report is due.
    times: Option<(Duration, Duration)>,
    per_second: u32,
}

impl Search {
    /// Goes on from `earlier`, if that has the same series and is short of the task's goal.
    fn start(task: SearchTask, earlier: Option<&Self>) -> Result<Self, SearchRefusal> {
        let (series, goal) = (task.series, task.soups.map_or(u64::MAX, Into::into));
        let settings = settings(&series)?;
        let queue = match earlier.map(|earlier| (&earlier.queue, earlier.queue.counted())) {
            Some((queue, tally)) if *tally.settings() == settings && tally.soups() < goal => {
                queue.resumed(goal)
            }
            _ => BatchQueue::new(settings.clone(), goal),
        };
        let rule = settings.rule().to_string();
        Ok(Self {
            run: Some(Run::new(series.clone(), settings)),
            series: SoupSeries { rule, ..series },
            soups_before: queue.counted().soups(),
            queue,
            known_types: HashMap::new(),
            times: None,
            per_second: 0,
        })
    }

    /// Returns whether a report is due. After a refusal the search has stopped.
    fn advance(
        &mut self,
        now: Duration,
        fuel: u64,
        workers: &mut dyn SearchWorkers,
    ) -> Result<bool, SearchRefusal> {
        let Some(mut run) = self.run.take() else {
            return Ok(false);
        };
        let (start, next_report) = self.times.get_or_insert((now, now + FIRST_REPORT));
        if now > *start {
            let soups = self.queue.counted().soups() - self.soups_before;
            self.per_second = (soups as f64 / (now - *start).as_secs_f64()).round() as u32;
        }
        run.advance(&mut self.queue, workers, fuel)?;
        if self.queue.is_finished() {
            return Ok(true);
        }
        let is_due = now >= *next_report;
        if is_due {
            *next_report = now + REPORT_INTERVAL;
        }
        self.run = Some(run);
        Ok(is_due)
    }

    fn report(&mut self) -> Census {
        let tally = self.queue.counted();
        let mut objects = tally.objects();
        let kinds = objects.len() as u32;
        // Of two that were seen equally often, the one that took longer to turn up is the rarer.
        objects.sort_by_key(|(_, seen)| (seen.count(), Reverse(seen.samples().first())));
        let rule = tally.settings().rule();
        let finds = objects.iter().take(MAX_FINDS).map(|&(apgcode, seen)| {
            let mut thumbnail = None;
            let object_type = self.known_types.entry(apgcode.into()).or_insert_with(|| {
                let object_type = ObjectType::new(apgcode, analysis::has_name(apgcode, rule));
                thumbnail = Some(object_type.thumbnail());
                object_type
            });
            Find {
                soup: seen.samples().first().copied().unwrap_or(0).into(),
                objects: ObjectCount {
                    object_type: object_type.clone(),
                    count: seen.count().into(),
                    thumbnail,
                },
            }
        });
        Census {
            finds: finds.collect(),
            series: self.series.clone(),
            searching: self.run.is_some(),
            soups: tally.soups().into(),
            per_second: self.per_second,
            unsettled: tally.unsettled().count().into(),
            kinds,
        }
    }
}

pub(super) fn settings(series: &SoupSeries) -> Result<Settings, SearchRefusal> {
    let rule = series.rule.parse::<Rule>();
    let rule = rule.map_err(|error| SearchRefusal::BadRule {
        mistake: error.into(),
    })?;
    Ok(Settings::new(rule, series.symmetry.into(), &series.seed)?)
}

impl From<CensusError> for SearchRefusal {
    fn from(error: CensusError) -> Self {
        match error {
            CensusError::ManyStates(states) => Self::ManyStates {
                states: states.into(),
            },
            CensusError::NotLifeLike => Self::NotLifeLike,
            CensusError::BoundedGrid => Self::BoundedGrid,
            CensusError::Explodes {
                unsettled, tried, ..
            } => Self::Explodes {
                unsettled: unsettled as u32,
                tried: tried as u32,
            },
            other => Self::Other {
                detail: other.to_string(),
            },
        }
    }
}
