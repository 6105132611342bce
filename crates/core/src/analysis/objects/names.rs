//! From an apgcode to the name that people use.

use super::name_table::{NAMES, Names};
use crate::analysis::cell_list::{self, Cell, Cycle, ListRule};
use crate::format;
use crate::library::Language;
use crate::meter;
use crate::rule::Rule;

/// No object with a name has a longer period.
const LONGEST_PERIOD: usize = 256;

/// The common name of an object of Life. Under another rule, ask [`has_name`] first.
///
/// ```
/// use lifeloom_core::analysis::{name, plural_name};
/// use lifeloom_core::library::Language;
///
/// assert_eq!(name("xs7_2596", Language::English), Some("loaf"));
/// assert_eq!(name("xs7_2596", Language::Chinese), Some("面包"));
/// assert_eq!(plural_name("xs7_2596", Language::English), Some("loaves"));
/// ```
pub fn name(apgcode: &str, language: Language) -> Option<&'static str> {
    names_of(apgcode).map(|&[_, english, _, chinese]| match language {
        Language::English => english,
        Language::Chinese => chinese,
    })
}

/// The form of [`name`] for more than one, as in "8 blocks".
pub fn plural_name(apgcode: &str, language: Language) -> Option<&'static str> {
    names_of(apgcode).map(|&[_, _, english, chinese]| match language {
        Language::English => english,
        Language::Chinese => chinese,
    })
}

/// Whether an object has a name in Life, and goes through the same phases under `rule`.
pub fn has_name(apgcode: &str, rule: &Rule) -> bool {
    has_name_under(apgcode, &ListRule::new(rule))
}

/// [`has_name`], for a rule that is already prepared.
pub(crate) fn has_name_under(apgcode: &str, list_rule: &ListRule) -> bool {
    let behaves_as_in_life = || {
        phases(apgcode, list_rule).is_some_and(|own| Some(own) == phases(apgcode, ListRule::life()))
    };
    names_of(apgcode).is_some() && (list_rule.is_life() || behaves_as_in_life())
}

fn names_of(apgcode: &str) -> Option<&'static Names> {
    NAMES.iter().find(|row| row[0] == apgcode)
}

/// Every phase of the object with this code, if it is periodic under the rule.
fn phases(apgcode: &str, list_rule: &ListRule) -> Option<Vec<Vec<Cell>>> {
    let pattern = format::read(apgcode.as_bytes()).ok()?.document.pattern;
    meter::finish(async |meter| {
        let cells = cell_list::from_pattern(&pattern, meter).await?;
        let cycle = Cycle::find(cells, false, LONGEST_PERIOD, list_rule, meter).await?;
        Some(cycle.phases)
    })
}
