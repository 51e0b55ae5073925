//! What kind of mistake an edit mends, in words that do not give the edit away.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Comparison,
    Operator,
    Negation,
    Sign,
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
    Tie,
    TooMuch,
    Incomplete,
    MissingStep,
    MissingCase,
    MissingCopy,
    MissingSort,
    MissingMemory,
    NotFinished,
    NotStored,
    Forgets,
    MissingBase,
    Sentinel,
    EmptyAnswer,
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
    NotUpdated,
    Stride,
    Exchanged,
    Alike,
    NoElse,
    KeptKey,
    FirstOnly,
    Letters,
    Alphabet,
    Quoted,
    NotTheField,
    ShortKey,
    NotAHeap,
    NotReset,
    SetOnce,
    BelowZero,
    NotMarked,
    NotSkipped,
    Again,
    Unchecked,
    LetsThrough,
    NotAskedAgain,
    Unasked,
    OneSided,
    OneWay,
    OneOfMany,
    Stale,
    Shadowed,
    Shared,
    Tied,
    Untied,
    TooSoon,
    Unbraced,
    StandIn,
    NotANumber,
    RunTogether,
    EndOrLength,
    Start,
    Backwards,
    Reversed,
    Overflow,
    Bound,
    Identity,
    Falsy,
    Unset,
    NoStart,
    Unsigned,
    Keys,
    ArrayAsKey,
    Prefilled,
    AsText,
}

impl Mistake {
    /// The file gives right answers, and only takes too long over them.
    pub fn repeats_work(self) -> bool {
        matches!(self, Self::MissingMemory | Self::NotFinished | Self::NotStored | Self::Forgets)
    }

    /// It is a usual cause of a crash.
    pub fn crashes(self) -> bool {
        matches!(self, Self::Unchecked | Self::LetsThrough | Self::Unset)
    }

    /// Whether mending it could change how the time grows for the worse.
    pub fn may_cost_time(self) -> bool {
        use Mistake::*;
        let is_local = matches!(
            self,
            OffByOne
                | Width
                | Overflow
                | Bound
                | Rounding
                | Sentinel
                | Identity
                | NotANumber
                | Unchecked
        );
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
            Self::Sign => ("a value", "$1 has the wrong sign here"),
            Self::Brackets => ("an expression", "$1 is worked out in the wrong order here"),
            Self::OffByOne => ("something", "$1 is off by one here"),
            Self::Constant => ("a constant", "$1 is the wrong value here"),
            Self::Variable => ("one name", "$1 is the wrong variable to use here"),
            Self::Value => ("an expression", "$1 is the wrong value here"),
            Self::Field => ("one name", "$1 is the wrong field to use here"),
            Self::Function => ("one name", "$1 is the wrong function to call here"),
            Self::Rounding => ("a division", "$1 rounds the wrong way here"),
            Self::Width => ("a variable", "$1 has a type here that is too narrow for its values"),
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
            Self::Direction => ("this", "$1 goes in the wrong order here"),
            Self::Comparator => ("", "the order that is set here puts the wrong item first"),
            Self::Tie => ("the rank", "where $1 ties here, things are compared that have no order"),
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
                ("an item", "$1 is not marked as finished $2, so it is explored again and again")
            }
            Self::NotStored => ("the memo", "the result is not stored in $1 $2"),
            Self::Forgets => ("this test", "$1 misses some results that were worked out before"),
            Self::MissingBase => ("a table", "$1 does not get its starting values $2"),
            Self::Sentinel => {
                ("the result", "$1 is returned here even when it still stands for \"no answer\"")
            }
            Self::EmptyAnswer => ("this", "$1 gives the wrong answer for this case"),
            Self::UncutLink => ("a link", "$1 is not cut $2, so it still leads to its old node"),
            Self::ExtraRound => ("this loop", "$1 counts a last round in which nothing happens"),
            Self::IgnoredResult => ("a call", "the result of $1 is not used rightly here"),
            Self::Undo => ("a choice", "$1 is not rightly undone $2"),
            Self::SharedRows => ("", "the rows made here are all one list"),
            Self::Collection => ("this", "$1 is the wrong kind of collection here"),
            Self::Repeats => ("a list", "equal values in $1 are not dealt with $2"),
            Self::UnseenChange => (
                "a variable",
                "$1 is a separate copy here, so a change to it is not seen elsewhere",
            ),
            Self::Repetition => ("", "this is not repeated as often as it should be"),
            Self::Exit => ("", "the code stops, or goes on, at the wrong moment $2"),
            Self::NotUpdated => ("a variable", "$1 is not brought up to date $2"),
            Self::Stride => ("a variable", "$1 changes by the wrong amount here"),
            Self::Exchanged => ("one name", "$1 and another have each other's place here"),
            Self::Alike => ("a test", "$1 compares what two things hold, and not the things"),
            Self::NoElse => ("this test", "nothing is done here for the case that $1 fails"),
            Self::KeptKey => ("a map", "$1 keeps a key that should go $2"),
            Self::FirstOnly => ("this", "$1 deals with the first match only here"),
            Self::Letters => ("a text", "$1 does not treat all characters as it should here"),
            Self::Alphabet => ("", "$1 places are too few here for the characters that can come"),
            Self::NotAHeap => ("a list", "$1 is used as a heap, but is not made into one $2"),
            Self::Quoted => ("a constant", "$1 mixes up a digit and its character here"),
            Self::NotTheField => ("a name", "$1 is not the object's field of that name here"),
            Self::ShortKey => ("the key", "$1 is not all that the stored result depends on"),
            Self::NotReset => ("a variable", "$1 is not set back to its starting value $2"),
            Self::SetOnce => {
                ("a variable", "$1 is set only once, here, but each round needs it afresh")
            }
            Self::BelowZero => ("a variable", "nothing keeps $1 from falling below zero $2"),
            Self::NotMarked => ("an item", "$1 is not marked as seen $2"),
            Self::NotSkipped => ("an item", "nothing checks $2 whether $1 was seen already"),
            Self::Again => ("this step", "$1 is done here even for what is there already"),
            Self::Unchecked => ("a value", "$1 is used here with no check that it is there"),
            Self::LetsThrough => {
                ("this test", "$1 lets through a case that the code below cannot handle")
            }
            Self::NotAskedAgain => ("the loop's test", "$1 may have stopped being true $2"),
            Self::Unasked => {
                ("a fixed answer", "$1 is returned here with something still unchecked")
            }
            Self::OneSided => {
                ("the code", "$1 covers one case here, and another like it is missing")
            }
            Self::OneWay => ("this step", "$1 is done in one direction only"),
            Self::OneOfMany => {
                ("the value", "$1 is only one of the candidates here, and may not be the best")
            }
            Self::Stale => ("a value", "$1 has already changed by the time that it is read here"),
            Self::Shadowed => {
                ("a variable", "$1 is declared again here, so the outer one does not change")
            }
            Self::Shared => {
                ("a value", "$1 is made only once here, so it keeps what earlier calls left in it")
            }
            Self::Tied => ("", "this is skipped when the test before it holds, and should not be"),
            Self::Untied => ("", "this runs even when the test before it holds"),
            Self::TooSoon => ("", "this test takes cases that a later branch should get"),
            Self::Unbraced => {
                ("", "this looks like part of the statement above, but is outside it")
            }
            Self::StandIn => {
                ("a value", "$1 is used as it is here, but must first be looked up or converted")
            }
            Self::NotANumber => ("a value", "$1 is still text here, and not a number"),
            Self::RunTogether => {
                ("", "the pieces that are joined here run together, so different ones look alike")
            }
            Self::EndOrLength => {
                ("an argument", "$1 mixes up the end of a piece and its length here")
            }
            Self::Start => ("this loop", "$1 starts at the wrong place here"),
            Self::Backwards => ("this loop", "$1 runs in the wrong direction"),
            Self::Reversed => ("the result", "$1 is in the wrong order when it is returned here"),
            Self::Overflow => ("a value", "$1 can overflow here"),
            Self::Bound => ("a bound", "$1 is no safe bound here, since a real value can equal it"),
            Self::Identity => (
                "a test",
                "$1 asks whether two objects are the same one, and not whether they are equal",
            ),
            Self::Falsy => ("a value", "$1 counts as missing here even when it is just 0 or empty"),
            Self::Unsigned => ("a value", "$1 has no sign, so it goes wrong here below zero"),
            Self::Prefilled => ("a list", "$1 starts full of zeros here, and not empty"),
            Self::ArrayAsKey => {
                ("this value", "$1 is an array, so as a key it never equals another")
            }
            Self::Keys => ("", "this loop goes through the keys, and not the items"),
            Self::AsText => ("this sort", "$1 compares numbers as text here"),
            Self::NoStart => {
                ("a variable", "$1 does not get the starting value that it needs here")
            }
            Self::Unset => ("a value", "$1 may have no value yet here"),
        }
    }
}
