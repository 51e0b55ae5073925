//! From wrong boards to the mistake that most likely made them.

use std::collections::{BTreeSet, HashSet};

use super::board::{self, Attack, Square};
use crate::judge::{Diagnosis, Examiner, Observation};
use crate::model::Value;

/// What the general examiners make of boards that are all alike.
const ALIKE: &[&str] = &["duplicates", "shared-list"];

#[derive(Default)]
pub struct Evidence {
    /// The cases that have several boards to find.
    tallies: Vec<Tally>,
}

struct Tally {
    n: usize,
    expected: usize,
    given: usize,
    right: bool,
    /// Every board given is valid, and none is given twice.
    all_valid: bool,
    all_alike: bool,
    no_queens: bool,
    /// Each board repeats one row, which has a queen.
    one_row: bool,
    crowded: bool,
    /// Valid boards whose mirror image is absent.
    unmirrored: usize,
    /// The boards given are just those on which no two queens have the same |r−c|.
    folded: bool,
}

/// The case that is shown, among the others.
struct Shown<'a> {
    case: &'a str,
    tally: Tally,
    others: &'a [Tally],
}

impl Examiner for Evidence {
    fn observe(&mut self, observation: &Observation) {
        if observation.items().0 > 1 {
            self.tallies.push(Tally::of(observation));
        }
    }

    fn conclude(&self, observation: &Observation) -> Vec<Diagnosis> {
        let shown =
            Shown { case: observation.case, tally: Tally::of(observation), others: &self.tallies };
        if let Some(shared) = shown.shared_row().or_else(|| shown.shared_board()) {
            return vec![shared];
        }
        let (n, case) = (shown.tally.n, shown.case);
        let boards = || unexpected(observation).iter().map(|item| board::queens(item, n));
        // With queens to spare, attacks say nothing about the checks.
        let full = boards().flatten().filter(|queens| queens.len() == n);
        let attacks: BTreeSet<_> = full
            .flat_map(|queens| Vec::from_iter(board::attacks(&queens).map(|(_, _, attack)| attack)))
            .collect();
        // A search that lacks a check finds too many boards, and not always the right number.
        let is_search_sound = shown.in_every_case(|tally| tally.given == tally.expected);
        let attacks = attacks.into_iter().map(|attack| unchecked(attack, case, is_search_sound));
        let format = boards().find_map(Result::err).map(|fault| {
            let message = format!("On {case} {fault}. A board is n strings of n characters.");
            Diagnosis::fact("wrong-format", message)
        });
        let shortfall = (shown.never_undone())
            .or_else(|| shown.merged_diagonals())
            .or_else(|| shown.stops_early())
            .or_else(|| shown.missing_mirrors());
        shown.never_removed().into_iter().chain(attacks).chain(shortfall).chain(format).collect()
    }
}

fn unexpected<'a>(observation: &Observation<'a>) -> &'a [&'a Value] {
    observation.mismatch.map_or(&[], |mismatch| &mismatch.unexpected)
}

impl Tally {
    fn of(observation: &Observation) -> Self {
        let (n, (expected, given)) = (board::size(observation.input), observation.items());
        let right = observation.mismatch.is_none();
        let all_valid =
            observation.mismatch.is_none_or(|m| m.unexpected.is_empty() && m.duplicated.is_empty());
        let has_queen =
            |item: &Value| item.find_in_leaves(&|leaf| leaf.as_text()?.find('Q')).is_some();
        let repeats_a_row = |item: &Value| {
            matches!(item.items(), [first, rest @ ..] if n > 1 && rest.len() == n - 1
                && has_queen(first) && rest.iter().all(|row| row == first))
        };
        let is_crowded = |item: &&Value| board::queens(item, n).is_ok_and(|it| it.len() > n);
        let is_short = all_valid && !right;
        let folded = || observation.expected.items().iter().filter(|it| survives_folding(it, n));
        Self {
            n,
            expected,
            given: given.len(),
            right,
            all_valid,
            all_alike: given.iter().all(|item| *item == given[0]),
            no_queens: !given.iter().any(has_queen),
            one_row: given.iter().all(repeats_a_row),
            crowded: unexpected(observation).iter().any(is_crowded),
            unmirrored: if is_short { unmirrored(given, n) } else { 0 },
            folded: is_short && folded().eq(given),
        }
    }
}

impl Shown<'_> {
    /// The shown case passes `test`, as do all that have several boards, of which there is one.
    fn in_every_case(&self, test: impl Fn(&Tally) -> bool) -> bool {
        self.tally.expected > 0
            && self.in_some_case(|tally| tally.expected > 1)
            && !self.in_some_case(|tally| !test(tally))
    }

    fn in_some_case(&self, test: impl Fn(&Tally) -> bool) -> bool {
        self.others.iter().chain([&self.tally]).any(test)
    }

    fn shared_row(&self) -> Option<Diagnosis> {
        self.in_every_case(|tally| tally.given == tally.expected && tally.one_row).then(|| {
            let message = format!(
                "On {} the number of boards is right, but every row of a board is the same. Look \
                 at how you make the board: are its rows all one list?",
                self.case
            );
            Diagnosis::cause("shared-row", message).explaining(ALIKE)
        })
    }

    fn shared_board(&self) -> Option<Diagnosis> {
        let is_shared =
            |it: &Tally| !it.right && it.given == it.expected && (it.all_alike || it.no_queens);
        let copy = "is it a copy, or the one board that the search goes on changing?";
        let seen = match self.tally {
            _ if !self.in_every_case(is_shared) => return None,
            // The answers cannot tell a queen that was taken back from one that was never written.
            Tally { no_queens: true, .. } => format!(
                "no queen is on them. Look at the board that you add to the answer: are the \
                 queens written on it, and {copy}"
            ),
            Tally { given: 1, .. } => return None,
            _ => format!("they are all alike. Look at what you add to the answer: {copy}"),
        };
        let message = format!("On {} the number of boards is right, but {seen}", self.case);
        Some(Diagnosis::cause("shared-board", message).explaining(ALIKE))
    }

    fn never_removed(&self) -> Option<Diagnosis> {
        self.in_every_case(|tally| tally.crowded && tally.given == tally.expected).then(|| {
            let message = format!(
                "On {} the number of boards is right, but they hold more than n queens. Look at \
                 what happens to a queen's square when the search backs out of it.",
                self.case
            );
            Diagnosis::cause("queen-never-removed", message)
        })
    }

    fn never_undone(&self) -> Option<Diagnosis> {
        let is_greedy = |it: &Tally| it.all_valid && it.given == usize::from(greedy_succeeds(it.n));
        let with = |given| self.in_some_case(|tally| tally.expected > 1 && tally.given == given);
        (self.in_every_case(is_greedy) && with(0) && with(1)).then(|| {
            let message = format!(
                "On {} {} board is found. In every case, one is found only if no queen ever has \
                 to move. Look at whether all that you mark on the way down is undone on the way back.",
                self.case,
                if self.tally.given == 0 { "no" } else { "just one" }
            );
            Diagnosis::cause("mark-never-undone", message)
        })
    }

    /// Most sizes have no such board, and finding none could have any cause.
    fn merged_diagonals(&self) -> Option<Diagnosis> {
        (self.in_every_case(|it| it.folded) && self.in_some_case(|it| it.given > 1)).then(|| {
            let message = format!(
                "On {}, as in every case, a board is missing just when two of its queens have the \
                 same |r−c|. Look at how you name a \\ diagonal: r−c and c−r are different ones.",
                self.case
            );
            Diagnosis::cause("merged-diagonals", message)
        })
    }

    fn stops_early(&self) -> Option<Diagnosis> {
        self.in_every_case(|tally| tally.all_valid && tally.given == 1).then(|| {
            let (case, expected) = (self.case, self.tally.expected);
            let fact = format!("On {case} only one of the {expected} boards is returned.");
            // One of two may be half of them, and a search that never backs out finds one too.
            let is_singled_out = self.in_some_case(|tally| tally.expected > 2)
                && self.in_some_case(|tally| !greedy_succeeds(tally.n));
            let advice =
                "Look at what your search does after it has found a board: it should go on.";
            match is_singled_out {
                true => Diagnosis::cause("stops-early", format!("{fact} {advice}")),
                false => Diagnosis::fact("stops-early", fact),
            }
        })
    }

    /// Any sparse choice of boards lacks mirrors, so the choice must also be about the size
    /// that symmetry leaves: a half, a quarter or an eighth.
    fn missing_mirrors(&self) -> Option<Diagnosis> {
        let is_halved = |it: &Tally| {
            it.all_valid && it.given * 8 >= it.expected && it.unmirrored * 5 >= it.given * 3
        };
        self.in_every_case(is_halved).then(|| {
            let message = format!(
                "On {} the boards are valid, but their mirror images are absent, and those count \
                 too. Look at whether the first queen gets to try every column.",
                self.case
            );
            Diagnosis::cause("missing-mirrors", message)
        })
    }
}

fn unchecked(attack: Attack, case: &str, is_search_sound: bool) -> Diagnosis {
    let (kind, line, advice) = match attack {
        Attack::Row => ("unchecked-row", "a row", "how you move on after placing a queen"),
        Attack::Column => ("unchecked-column", "a column", "how you tell that a column is taken"),
        Attack::Diagonal => {
            ("unchecked-diagonal", "a \\ diagonal", "how you check up and to the left of a square")
        }
        Attack::AntiDiagonal => (
            "unchecked-anti-diagonal",
            "a / diagonal",
            "how you check up and to the right of a square",
        ),
    };
    let fact = format!("On {case} two queens share {line}.");
    match is_search_sound {
        true => Diagnosis::fact(kind, fact),
        false => Diagnosis::cause(kind, format!("{fact} Look at {advice}.")),
    }
}

fn survives_folding(item: &Value, n: usize) -> bool {
    let mut taken = HashSet::new();
    board::queens(item, n)
        .is_ok_and(|queens| queens.iter().all(|(r, c)| taken.insert(r.abs_diff(*c))))
}

/// The more numerous of left-right and top-bottom, since a search may go by rows or by columns.
fn unmirrored(boards: &[Value], n: usize) -> usize {
    let boards: HashSet<Vec<Square>> =
        boards.iter().filter_map(|item| board::queens(item, n).ok()).collect();
    let absent = |flip: &dyn Fn(Square) -> Square| {
        let lacks_mirror = |queens: &&Vec<Square>| {
            let mut mirror: Vec<_> = queens.iter().copied().map(flip).collect();
            mirror.sort_unstable();
            !boards.contains(&mirror)
        };
        boards.iter().filter(lacks_mirror).count()
    };
    absent(&|(r, c)| (r, n - 1 - c)).max(absent(&|(r, c)| (n - 1 - r, c)))
}

/// Whether taking the first safe square of each row fills the board.
fn greedy_succeeds(n: usize) -> bool {
    let mut queens = Vec::new();
    (0..n.min(64)).all(|row| {
        let safe = (0..n)
            .map(|c| (row, c))
            .find(|&square| queens.iter().all(|&q| Attack::between(q, square).is_none()));
        safe.map(|square| queens.push(square)).is_some()
    })
}
