//! What a host decides for a workbench.

use lifeloom_core::Document;
use lifeloom_core::format::RuleLibrary;

use crate::limits::Limits;

/// What a host decides for a workbench.
#[derive(Clone)]
pub struct Settings {
    seed: u64,
    limits: Limits,
    document: Option<Document>,
    rules: RuleLibrary,
}

impl Settings {
    /// The same `seed` gives the same soups, and the same ids to new boards, so each tab should have
    /// its own. The memory limit holds for a board's engine.
    pub fn new(seed: u64, memory_limit_bytes: usize) -> Self {
        Self {
            seed,
            limits: Limits {
                memory_bytes: memory_limit_bytes,
                coordinate_bits: u64::MAX,
            },
            document: None,
            rules: RuleLibrary::default(),
        }
    }

    /// Refuses files, edits and seeks that need coordinates of more than so many bits. The tree
    /// algorithms recurse once for each bit, and a host's stack may be small.
    #[must_use]
    pub fn with_coordinate_bits(mut self, bits: u64) -> Self {
        self.limits.coordinate_bits = bits;
        self
    }

    /// Makes this pattern, paused, the first screen.
    #[must_use]
    pub fn with_document(self, document: Document) -> Self {
        Self {
            document: Some(document),
            ..self
        }
    }

    /// Looks for rule files in `rules`, after those that the page has sent.
    #[must_use]
    pub fn with_rules(self, rules: RuleLibrary) -> Self {
        Self { rules, ..self }
    }

    /// The memory limit that it was made with.
    pub fn memory_limit_bytes(&self) -> usize {
        self.limits.memory_bytes
    }

    pub(crate) fn rules(&self) -> &RuleLibrary {
        &self.rules
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits
    }

    /// Another number at each call, and in all likelihood one that no other tab gets.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1);
        self.seed
    }

    /// The pattern for the first screen, which is shown only once.
    pub(crate) fn take_document(&mut self) -> Option<Document> {
        self.document.take()
    }
}
