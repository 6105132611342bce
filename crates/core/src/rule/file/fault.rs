//! What can be wrong with a rule file, and the limits on one. `docs/rule-files.md` lists these numbers.

pub(crate) const MAX_RULE_FILE_BYTES: usize = 8 << 20;
pub(super) const MAX_ROWS: usize = 250_000;
pub(super) const MAX_VARIABLES: usize = 50_000;
/// A tree has an entry for each node and state.
pub(super) const MAX_TREE_ENTRIES: usize = 1 << 23;
/// The work that compiling a table may take. A step takes about a nanosecond.
pub(super) const MAX_COMPILE_STEPS: u64 = 300_000_000;
/// The most rows that a table may stand for, if its tree is past those limits.
pub(super) const MAX_EXPANDED_ROWS: usize = 50_000;

/// Why a rule file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleFault {
    /// The file could not be read, or is not text. The string gives the cause.
    #[error("{0}")]
    Unreadable(String),
    /// The file is larger than the limit.
    #[error("the file is larger than the limit of {} MiB", MAX_RULE_FILE_BYTES >> 20)]
    TooLarge,
    /// The file has neither a table nor a tree.
    #[error("there is no @TABLE and no @TREE")]
    NoDefinition,
    /// A line is missing, or is not what must stand there. The string is an example of that.
    #[error("expected a line such as {0}")]
    Expected(&'static str),
    /// A setting's value is not one of those that the second string lists.
    #[error("{0:?} is not allowed here; expected {1}")]
    BadValue(String, String),
    /// A word is neither a number nor a variable that is defined above.
    #[error("{0:?} is not a state, and no variable above has this name")]
    UnknownVariable(String),
    /// A number is not one of the rule's states.
    #[error("there is no state {state}: the states are 0 to {}", states - 1)]
    #[non_exhaustive]
    NoSuchState {
        /// The number.
        state: u32,
        /// How many states the rule has.
        states: u16,
    },
    /// A row of a table, or a node of a tree, has too few entries or too many.
    #[error("expected {expected} entries, but found {found}")]
    #[non_exhaustive]
    EntryCount {
        /// How many there must be.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// A row ends in a variable that does not say which state to take.
    #[error("the new state is the variable {0:?}, which stands nowhere else in the row")]
    UnboundOutput(String),
    /// A node of a tree refers to one that is not above it in the file and one level below it.
    #[error("node {0} is not an earlier node of the next level down")]
    NoSuchNode(u32),
    /// A tree has fewer nodes or more than it says, or its last is not a root.
    #[error("expected {0} nodes, the last of them the root; the file may be cut off")]
    NodeCount(u32),
    /// A cell of state 0 among cells of state 0 changes.
    #[error("empty space changes under this rule, and so would fill the whole plane at once")]
    EmptySpaceChanges,
    /// A table has more rows or variables than the limit.
    #[error("a table cannot have more than {MAX_ROWS} rows, or {MAX_VARIABLES} variables")]
    TooManyRows,
    /// A table takes more time or memory to compile than the limit.
    #[error("the table is too complex to compile within the limits of time and memory")]
    TooComplex,
}

/// A fault, with the number of its line if it has one.
#[derive(Debug)]
pub(crate) struct FaultAt {
    pub fault: RuleFault,
    pub line: Option<usize>,
}

impl From<RuleFault> for FaultAt {
    fn from(fault: RuleFault) -> Self {
        (fault, None).into()
    }
}

impl<L: Into<Option<usize>>> From<(RuleFault, L)> for FaultAt {
    fn from((fault, line): (RuleFault, L)) -> Self {
        let line = line.into();
        Self { fault, line }
    }
}

/// The start of a word from a file, for a message.
pub(super) fn excerpt(word: &str) -> String {
    word.chars().take(40).collect()
}

/// The value of `n_states` or `num_states`.
pub(super) fn parse_state_count(value: &str) -> Result<u16, RuleFault> {
    let states = value.parse().ok().filter(|count| (2..=256).contains(count));
    states.ok_or_else(|| RuleFault::BadValue(excerpt(value), "2 … 256".into()))
}

pub(super) fn check_state(state: u32, states: u16) -> Result<u8, RuleFault> {
    match state < states.into() {
        true => Ok(state as u8),
        false => Err(RuleFault::NoSuchState { state, states }),
    }
}
