//! The soup search, and its reports to the page.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use lifeloom_core::census::{CensusError, Searcher, Settings, Tally};
use lifeloom_core::{Document, Progress, Rule, analysis};
use serde::{Deserialize, Serialize};

use super::{Job, Tool};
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
    pub(super) fn new(mut series: SoupSeries, soups: Option<u32>, random: u64) -> Self {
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
#[derive(Default)]
pub struct SearchJob(Option<Search>);

impl Tool for SearchJob {
    type Task = SearchTask;

    fn set_task(&mut self, task: Option<SearchTask>, events: &mut Vec<Event>) {
        let Some(task) = task else {
            if let Some(search) = self.0.as_mut().filter(|search| search.run.is_some()) {
                search.run = None;
                let census = search.report();
                events.push(Event::Census { census });
            }
            return;
        };
        events.push(match Search::start(task, self.0.as_ref()) {
            Ok(search) => Event::Census {
                census: self.0.insert(search).report(),
            },
            Err(refusal) => Event::SearchRefused { refusal },
        });
    }
}

impl Job for SearchJob {
    fn has_work(&self) -> bool {
        self.0.as_ref().is_some_and(|search| search.run.is_some())
    }

    fn advance(&mut self, now: Duration, fuel: u64, events: &mut Vec<Event>) {
        let Some(search) = &mut self.0 else { return };
        let outcome = search.advance(now, fuel);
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
    tally: Tally,
    /// The types, by apgcode, whose thumbnails the page has been sent since the last start.
    known_types: HashMap<String, ObjectType>,
    /// `None` while the search is stopped.
    run: Option<Run>,
    per_second: u32,
}

/// The state of a search between a start and a stop.
struct Run {
    searcher: Searcher,
    soups_before: u64,
    goal: u64,
    /// When it first worked, and when its next report is due.
    times: Option<(Duration, Duration)>,
}

impl Search {
    /// Goes on from `earlier`, if that has the same series and is short of the task's goal.
    fn start(task: SearchTask, earlier: Option<&Self>) -> Result<Self, SearchRefusal> {
        let (series, goal) = (task.series, task.soups.map_or(u64::MAX, Into::into));
        let settings = settings(&series)?;
        let tally = (earlier.map(|earlier| &earlier.tally))
            .filter(|tally| *tally.settings() == settings && tally.soups() < goal)
            .map_or_else(|| Tally::new(settings.clone()), Tally::clone);
        let rule = settings.rule().to_string();
        Ok(Self {
            series: SoupSeries { rule, ..series },
            run: Some(Run {
                searcher: Searcher::new(settings),
                soups_before: tally.soups(),
                goal,
                times: None,
            }),
            tally,
            known_types: HashMap::new(),
            per_second: 0,
        })
    }

    /// Returns whether a report is due. After a refusal the search has stopped.
    fn advance(&mut self, now: Duration, fuel: u64) -> Result<bool, SearchRefusal> {
        let Some(mut run) = self.run.take() else {
            return Ok(false);
        };
        let (start, next_report) = run.times.get_or_insert((now, now + FIRST_REPORT));
        if now > *start {
            let soups = self.tally.soups() - run.soups_before;
            self.per_second = (soups as f64 / (now - *start).as_secs_f64()).round() as u32;
        }
        if (run.searcher).search(0..run.goal, &mut self.tally, fuel)? == Progress::Reached {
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
        let mut objects = self.tally.objects();
        let kinds = objects.len() as u32;
        // Of two that were seen equally often, the one that took longer to turn up is the rarer.
        objects.sort_by_key(|(_, seen)| (seen.count(), Reverse(seen.samples().first())));
        let rule = self.tally.settings().rule();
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
            soups: self.tally.soups().into(),
            per_second: self.per_second,
            unsettled: self.tally.unsettled().count().into(),
            kinds,
        }
    }
}

fn settings(series: &SoupSeries) -> Result<Settings, SearchRefusal> {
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
