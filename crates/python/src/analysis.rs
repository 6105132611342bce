//! Analysing a pattern, for `Pattern.analyze`.

use lifeloom_core::Document;
use lifeloom_core::analysis::{Analyzer, Tally};
use lifeloom_core::library::Language::English;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::integer::Integer;
use crate::interrupt::{SLICE_FUEL, Signals};
use crate::memory::default_memory_limit;

/// The fields of `lifeloom.Analysis`.
pub fn analyze<'py>(
    py: Python<'py>,
    document: &Document,
    limit: u64,
) -> PyResult<Bound<'py, PyDict>> {
    let analysis = py.detach(|| {
        let mut analyzer = Analyzer::new(document);
        analyzer.set_memory_limit(default_memory_limit());
        analyzer.set_limit(limit);
        let mut signals = Signals::new();
        loop {
            match analyzer.advance(SLICE_FUEL) {
                Some(analysis) => return PyResult::Ok(analysis),
                None => signals.check()?,
            }
        }
    })?;
    let counts = |tallies: &[Tally]| {
        let pairs = tallies.iter().map(|tally| (&tally.apgcode, tally.count));
        pairs.into_py_dict(py)
    };
    let names = (analysis.objects.iter().chain(&analysis.emits))
        .filter_map(|tally| Some((&tally.apgcode, tally.name(English)?)));
    let (dx, dy) = analysis.displacement.unzip();

    let fields = PyDict::new(py);
    fields.set_item("kind", analysis.kind.id())?;
    fields.set_item("period", analysis.period)?;
    fields.set_item("dx", dx)?;
    fields.set_item("dy", dy)?;
    fields.set_item("settles_at", analysis.settles_at.clone().map(Integer::of))?;
    fields.set_item("apgcode", &analysis.apgcode)?;
    fields.set_item("name", analysis.name(English))?;
    fields.set_item("objects", counts(&analysis.objects)?)?;
    fields.set_item("emits", counts(&analysis.emits)?)?;
    fields.set_item("names", names.into_py_dict(py)?)?;
    fields.set_item("other_cells", Integer::of(analysis.other_cells.clone()))?;
    fields.set_item("generations_run", analysis.generations_run)?;
    Ok(fields)
}
