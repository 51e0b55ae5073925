//! From wrong boards to the mistake that most likely made them.

use std::collections::{BTreeMap, HashSet};

use super::board::{self, Attack, Square};
use crate::judge::{Diagnosis, Examiner, Observation};
use crate::model::Value;

#[derive(Default)]
pub struct Evidence {
    /// The first case in which each attack was seen.
    attacks: BTreeMap<Attack, String>,
    bad_format: Option<String>,
    /// The cases that have boards to find.
    tallies: Vec<Tally>,
}

struct Tally {
    case: String,
    n: usize,
    expected: usize,
    given: usize,
    right: bool,
    /// Every board given is valid, and none is given twice.
    all_valid: bool,
    all_alike: bool,
    no_queens: bool,
    crowded: bool,
    /// Valid boards whose mirror image is absent.
    unmirrored: usize,
}

impl Examiner for Evidence {
    fn observe(&mut self, observation: &Observation) {
        let (n, case) = (board::size(observation.input), observation.case);
        let (expected, given) = observation.items();
        let unexpected = observation.mismatch.map_or(&[][..], |mismatch| &mismatch.unexpected);
        let mut crowded = false;
        for item in unexpected {
            match board::queens(item, n) {
                Err(fault) => {
                    self.bad_format.get_or_insert_with(|| format!("On {case} {fault}"));
                }
                // With queens to spare, attacks say nothing about the checks.
                Ok(queens) if queens.len() != n => crowded |= queens.len() > n,
                Ok(queens) => board::attacks(&queens).for_each(|(_, _, attack)| {
                    self.attacks.entry(attack).or_insert_with(|| case.to_owned());
                }),
            }
        }
        if expected == 0 {
            return;
        }
        let right = observation.mismatch.is_none();
        let all_valid =
            observation.mismatch.is_none_or(|m| m.unexpected.is_empty() && m.duplicated.is_empty());
        let is_queen = |leaf: &Value| leaf.as_text()?.find('Q');
        self.tallies.push(Tally {
            case: case.to_owned(),
            n,
            expected,
            given: given.len(),
            right,
            all_valid,
            all_alike: given.iter().all(|item| *item == given[0]),
            no_queens: given.iter().all(|item| item.find_in_leaves(&is_queen).is_none()),
            crowded,
            unmirrored: if all_valid && !right { unmirrored(given, n) } else { 0 },
        });
    }

    fn conclude(&self) -> Vec<Diagnosis> {
        if let Some(shared) = self.shared_board() {
            return vec![shared];
        }
        let attacks = self.attacks.iter().map(|(attack, case)| unchecked(*attack, case));
        let format = self.bad_format.as_ref().map(|fault| {
            let advice =
                "A board is n strings of n characters; look at how you turn yours into that.";
            Diagnosis::new("wrong-format", format!("{fault}. {advice}"))
        });
        let shortfall =
            self.never_undone().or_else(|| self.stops_early()).or_else(|| self.missing_mirrors());
        self.never_removed().into_iter().chain(attacks).chain(shortfall).chain(format).collect()
    }
}

impl Evidence {
    /// The first case with several boards, if all such cases pass `test`.
    fn in_every_case(&self, test: impl Fn(&Tally) -> bool) -> Option<&Tally> {
        let mut telling = self.tallies.iter().filter(|tally| tally.expected > 1);
        telling.clone().all(test).then(|| telling.next())?
    }

    fn shared_board(&self) -> Option<Diagnosis> {
        let tally = self
            .in_every_case(|t| !t.right && t.given == t.expected && (t.all_alike || t.no_queens))?;
        let message = format!(
            "On {} the number of boards is right, but they are all {}. Look at what you add to the \
             answer: is it a copy, or the one board that the search goes on changing?",
            tally.case,
            if tally.no_queens { "empty" } else { "alike" },
        );
        Some(Diagnosis {
            explains: &["duplicates", "shared-list"],
            ..Diagnosis::new("shared-board", message)
        })
    }

    fn never_removed(&self) -> Option<Diagnosis> {
        let tally = self.in_every_case(|tally| tally.crowded && tally.given == tally.expected)?;
        let message = format!(
            "On {} the number of boards is right, but they hold more than n queens. Look at what \
             happens to a queen's square when the search backs out of it.",
            tally.case
        );
        Some(Diagnosis::new("queen-never-removed", message))
    }

    fn never_undone(&self) -> Option<Diagnosis> {
        self.in_every_case(|tally| {
            tally.all_valid && tally.given == usize::from(greedy_succeeds(tally.n))
        })?;
        let with =
            |given| self.tallies.iter().find(|tally| tally.expected > 1 && tally.given == given);
        let message = format!(
            "A board is found on {}, where no queen ever has to move, and none on {}, where one \
             does. Look at whether everything that you mark on the way down is undone on the way back.",
            with(1)?.case,
            with(0)?.case
        );
        Some(Diagnosis::new("mark-never-undone", message))
    }

    fn stops_early(&self) -> Option<Diagnosis> {
        let tally = self.in_every_case(|tally| tally.all_valid && tally.given == 1)?;
        let message = format!(
            "On {} only one of the {} boards is returned. Look at what your search does after it \
             has found a board: it should go on.",
            tally.case, tally.expected
        );
        Some(Diagnosis::new("stops-early", message))
    }

    /// Any sparse choice of boards lacks mirrors, so the choice must also be about the size
    /// that symmetry leaves: a half, a quarter or an eighth.
    fn missing_mirrors(&self) -> Option<Diagnosis> {
        let tally = self.in_every_case(|t| {
            t.all_valid && t.given * 8 >= t.expected && t.unmirrored * 5 >= t.given * 3
        })?;
        let message = format!(
            "On {} the boards are valid, but their mirror images are absent, and those count too. \
             Look at whether the first queen gets to try every column.",
            tally.case
        );
        Some(Diagnosis::new("missing-mirrors", message))
    }
}

fn unchecked(attack: Attack, case: &str) -> Diagnosis {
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
    Diagnosis::new(kind, format!("On {case} two queens share {line}. Look at {advice}."))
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
