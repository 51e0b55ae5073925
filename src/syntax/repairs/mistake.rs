//! What kind of mistake an edit mends, in words that do not give the edit away.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Comparison,
    Operator,
    Negation,
    Brackets,
    OffByOne,
    Constant,
    Variable,
    Value,
    Field,
    Function,
    Rounding,
    Width,
    Condition,
    Overwritten,
    LostLarger,
    LostSmaller,
    Swapped,
    Misplaced,
    Direction,
    Comparator,
    TooMuch,
    Incomplete,
    MissingStep,
    MissingCase,
    MissingCopy,
    MissingSort,
    MissingMemory,
    NotFinished,
    NotStored,
    MissingBase,
    Sentinel,
    UncutLink,
    ExtraRound,
    IgnoredResult,
    Undo,
    SharedRows,
    Collection,
    Repeats,
    UnseenChange,
    Repetition,
    Exit,
}

impl Mistake {
    /// The file gives right answers, and only takes too long over them.
    pub fn repeats_work(self) -> bool {
        matches!(self, Self::MissingMemory | Self::NotFinished | Self::NotStored)
    }

    /// Whether mending it could change how the time grows for the worse.
    pub fn may_cost_time(self) -> bool {
        let is_local =
            matches!(self, Self::OffByOne | Self::Width | Self::Rounding | Self::Sentinel);
        !is_local && !self.repeats_work()
    }

    /// It can end a loop too soon, so that a slow idea looks fast.
    pub fn may_skip_work(self) -> bool {
        matches!(self, Self::Comparison | Self::Repetition | Self::Exit | Self::Misplaced)
    }

    /// What to call the code that it is about, where that is too long to quote, and the sentence.
    /// In that, `$1` is the code, and `$2` is "here", or the side on which a statement is missing.
    pub(super) fn sentence(self) -> (&'static str, &'static str) {
        match self {
            Self::Comparison => ("a test", "$1 makes the wrong comparison here"),
            Self::Operator => ("an expression", "$1 has the wrong operator here"),
            Self::Negation => ("a test", "$1 is the opposite of what is meant here"),
            Self::Brackets => ("an expression", "$1 is worked out in the wrong order here"),
            Self::OffByOne => ("something", "$1 is off by one here"),
            Self::Constant => ("a constant", "$1 is the wrong value here"),
            Self::Variable => ("one name", "$1 is the wrong variable to use here"),
            Self::Value => ("an expression", "$1 is the wrong value here"),
            Self::Field => ("one name", "$1 is the wrong field to use here"),
            Self::Function => ("one name", "$1 is the wrong function to call here"),
            Self::Rounding => ("a division", "$1 rounds the wrong way here"),
            Self::Width => ("", "a type here is too narrow for its values"),
            Self::Condition => ("this test", "$1 is not the right condition here"),
            Self::Overwritten => {
                ("a variable", "$1 is overwritten here, though its old value is still needed")
            }
            Self::LostLarger => {
                ("a variable", "$1 is overwritten here, though its old value may be the larger one")
            }
            Self::LostSmaller => (
                "a variable",
                "$1 is overwritten here, though its old value may be the smaller one",
            ),
            Self::Swapped => ("the code", "two things in $1 are the wrong way round here"),
            Self::Misplaced => ("this step", "$1 is in the wrong place"),
            Self::Direction => ("this", "$1 goes in the wrong order"),
            Self::Comparator => ("", "the order that is set here puts the wrong item first"),
            Self::TooMuch => ("the code", "$1 does something here that should not be done"),
            Self::Incomplete => ("an expression", "$1 lacks a part here"),
            Self::MissingStep => ("", "a step is missing $2"),
            Self::MissingCase => ("", "an edge case is not dealt with $2"),
            Self::MissingCopy => ("something", "$1 is shared here, and should be copied"),
            Self::MissingSort => ("a list", "$1 is not sorted $2"),
            Self::MissingMemory => {
                ("this function", "$1 works out the same results again and again")
            }
            Self::NotFinished => {
                ("an item", "$1 is not marked as finished here, so it is explored again and again")
            }
            Self::NotStored => ("the memo", "the result is not stored in $1 $2"),
            Self::MissingBase => ("a table", "$1 does not get its starting values $2"),
            Self::Sentinel => {
                ("the result", "$1 is returned here even when it still stands for \"no answer\"")
            }
            Self::UncutLink => ("a link", "$1 is not cut $2, so it still leads to its old node"),
            Self::ExtraRound => ("this loop", "$1 counts a last round in which nothing happens"),
            Self::IgnoredResult => ("a call", "the result of $1 is not used rightly here"),
            Self::Undo => ("a choice", "$1 is not rightly undone $2"),
            Self::SharedRows => ("", "the rows made here are all one list"),
            Self::Collection => ("this", "$1 is the wrong kind of collection here"),
            Self::Repeats => ("a list", "equal values in $1 are not dealt with here"),
            Self::UnseenChange => {
                ("a variable", "a change to $1 here is not seen outside the function")
            }
            Self::Repetition => ("", "this is not repeated as often as it should be"),
            Self::Exit => ("", "the code stops, or goes on, at the wrong moment $2"),
        }
    }
}
