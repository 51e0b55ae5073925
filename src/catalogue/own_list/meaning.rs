//! What a row of a list means. That depends on the other rows: on whether their numbers are the
//! website's or only count them, and on whether they have topics for headings.

use std::collections::HashSet;

use super::names::Names;
use super::pieces::Piece;
use super::rows::{Form, Row};

pub enum Meant {
    Problem(String),
    /// A problem, going by its form, that the pack does not have.
    Lacking(String),
    /// Words that name nothing.
    Nothing(String),
    /// A problem's title, where it is more likely a topic's.
    Heading(String),
}

pub struct ReadRow<'a> {
    pub row: &'a Row,
    pub pieces: Vec<Piece>,
}

pub struct Habits<'a> {
    names: &'a Names<'a>,
    /// The numbers that start its rows only count them.
    is_counted: bool,
    /// So do those that have a line to themselves.
    has_counting_lines: bool,
    /// Wherever a known title has a number, it is that problem's.
    is_trusted: bool,
    /// What stands before its headings that name a topic.
    heading_leads: HashSet<&'a str>,
}

fn counts(numbers: &[u32]) -> bool {
    let steps = numbers.windows(2).filter(|pair| pair[1] <= 1 || pair[1] - 1 == pair[0]).count();
    steps > 0 && 2 * steps >= numbers.len()
}

impl ReadRow<'_> {
    fn telling(&self) -> Vec<&Piece> {
        self.pieces.iter().filter(|piece| **piece != Piece::Noise).collect()
    }

    /// The number that it starts with, unless that has a label.
    fn leading(&self) -> Option<u32> {
        match self.telling().first()? {
            Piece::Number { number, is_labelled: false, .. } => Some(*number),
            _ => None,
        }
    }

    fn is_only_a_number(&self) -> bool {
        self.pieces.len() == 1 && self.leading().is_some()
    }

    fn is_only_topics(&self) -> bool {
        let is_topic = |piece: &&Piece| matches!(piece, Piece::Topic(_));
        self.pieces.first().is_some_and(|first| is_topic(&first))
            && self.telling().iter().all(is_topic)
    }
}

impl<'a> Habits<'a> {
    pub fn of(rows: &[ReadRow<'a>], names: &'a Names<'a>) -> Self {
        let (alone, leading): (Vec<_>, Vec<_>) = rows.iter().partition(|it| it.is_only_a_number());
        let numbers = |rows: &[&ReadRow]| Vec::from_iter(rows.iter().filter_map(|it| it.leading()));
        let is_titled = |it: &ReadRow| {
            it.pieces.iter().any(|piece| matches!(piece, Piece::Known(_) | Piece::Title(_)))
        };
        let before_titles =
            rows.windows(2).filter(|pair| pair[0].is_only_a_number() && is_titled(&pair[1]));
        let agreements = Vec::from_iter(rows.iter().filter_map(|it| match it.telling()[..] {
            [.., Piece::Number { number, .. }, Piece::Known(id)] => {
                Some(names.numbered(*number) == Some(id))
            }
            _ => None,
        }));
        let headings =
            rows.iter().filter(|it| it.is_only_topics() && it.pieces[0] == Piece::Topic(None));
        let headings = headings.filter(|it| it.row.form != Form::Heading);
        Self {
            names,
            is_counted: counts(&numbers(&leading)),
            has_counting_lines: counts(&numbers(&alone)) && 2 * before_titles.count() > alone.len(),
            is_trusted: agreements.len() > 1 && !agreements.contains(&false),
            heading_leads: headings.map(|it| &*it.row.lead).collect(),
        }
    }

    /// An address counts for more than a title, and a title for more than a number.
    pub fn meaning(&self, read: &ReadRow) -> Vec<Meant> {
        let mut pieces = read.telling();
        let is_a_place = if read.is_only_a_number() {
            self.has_counting_lines
        } else {
            self.is_counted
                && (!self.is_trusted || matches!(pieces[..], [_, Piece::Number { .. }, ..]))
        };
        if is_a_place && read.leading().is_some() {
            pieces.remove(0);
        }
        let is_title = |piece: &&Piece| matches!(piece, Piece::Known(_) | Piece::Title(_));
        let has_address = pieces.iter().any(|it| matches!(it, Piece::Address(_)));
        if has_address
            && read.row.form == Form::Table
            && pieces.iter().copied().filter(is_title).count() < 2
        {
            pieces.retain(|piece| matches!(piece, Piece::Address(_)));
        }
        if pieces.iter().any(|it| matches!(it, Piece::Known(_) | Piece::Address(_))) {
            return self.with_a_name(read, &pieces);
        }
        self.by_number(read, &pieces).unwrap_or_else(|| self.without_a_name(read, &pieces))
    }

    fn of_number(&self, number: u32) -> Meant {
        self.names
            .numbered(number)
            .map_or(Meant::Lacking(number.to_string()), |id| Meant::Problem(id.into()))
    }

    fn with_a_name(&self, read: &ReadRow, pieces: &[&Piece]) -> Vec<Meant> {
        // In `two-sum, 15, soon` each is meant as a problem. After a title they are about it.
        let is_terse = read.row.form != Form::Table
            && read.row.cells.len() > 1
            && !read.pieces.contains(&Piece::Noise)
            && !read
                .row
                .cells
                .iter()
                .any(|cell| cell.contains(|c: char| c.is_uppercase() || c == ' '));
        let meant = |(at, piece): (usize, &&Piece)| match piece {
            Piece::Known(id) | Piece::Address(Ok(id)) => Some(Meant::Problem(id.clone())),
            Piece::Title(name) | Piece::Address(Err(name)) => Some(Meant::Lacking(name.clone())),
            Piece::Number { number, .. } if is_terse => Some(self.of_number(*number)),
            Piece::Number { number, is_labelled: true, .. }
                if at > 0 && read.row.form != Form::Table =>
            {
                let is_own = pieces.iter().any(
                    |it| matches!(it, Piece::Known(id) if self.names.numbered(*number) == Some(id)),
                );
                (!is_own).then(|| Meant::Nothing(number.to_string()))
            }
            Piece::Topic(Some(id)) if is_terse => Some(Meant::Problem(id.clone())),
            Piece::Topic(Some(id))
                if at > 0
                    && read.row.form == Form::Line
                    && !read.pieces.contains(&Piece::Noise) =>
            {
                Some(Meant::Heading(id.clone()))
            }
            Piece::Remark(words) if is_terse => Some(Meant::Nothing(words.clone())),
            _ => None,
        };
        pieces.iter().enumerate().filter_map(meant).collect()
    }

    /// `None` where its first number may be something else, as in "132 Pattern" or "3 problems a day".
    fn by_number(&self, read: &ReadRow, pieces: &[&Piece]) -> Option<Vec<Meant>> {
        let start = pieces.iter().take_while(|piece| matches!(piece, Piece::Topic(None))).count();
        let [Piece::Number { number, is_labelled, is_joined }, rest @ ..] = &pieces[start..] else {
            return None;
        };
        let numbers = rest
            .iter()
            .map(|it| if let Piece::Number { number, .. } = it { Some(*number) } else { None });
        let has_columns = read.row.form == Form::Table || read.pieces[1..].contains(&Piece::Noise);
        if let Some(others) = numbers.collect::<Option<Vec<_>>>().filter(|_| !has_columns) {
            return Some(
                [*number].into_iter().chain(others).map(|it| self.of_number(it)).collect(),
            );
        }
        let id = self.names.numbered(*number);
        let fits = match rest.first() {
            Some(Piece::Title(words) | Piece::Remark(words)) => {
                let is_remark = !is_joined
                    && words.starts_with(|c: char| c.is_ascii_lowercase())
                    && matches!(rest[0], Piece::Remark(_));
                let is_foreign = !words.contains(|c: char| c.is_ascii_alphabetic());
                let is_vouched = *is_labelled && matches!(rest[0], Piece::Remark(_))
                    || self.is_trusted && !is_joined;
                is_remark
                    || is_foreign
                    || is_vouched
                    || id.is_some_and(|id| self.names.is_like(words, id))
            }
            Some(Piece::Topic(_)) => *is_labelled || !is_joined,
            _ => true,
        };
        match (id, rest.first()) {
            (None, Some(Piece::Title(title))) => {
                Some(vec![Meant::Lacking(format!("{number}. {title}"))])
            }
            _ => fits.then(|| vec![self.of_number(*number)]),
        }
    }

    fn without_a_name(&self, read: &ReadRow, pieces: &[&Piece]) -> Vec<Meant> {
        let has_words =
            pieces.iter().any(|it| matches!(it, Piece::Remark(_) | Piece::Number { .. }));
        let mut titles = pieces
            .iter()
            .filter_map(|it| if let Piece::Title(title) = it { Some(title) } else { None });
        match pieces {
            [] => Vec::new(),
            [Piece::Topic(Some(id)), ..]
                if !pieces.iter().any(|it| matches!(it, Piece::Title(_))) =>
            {
                let is_heading =
                    read.pieces.len() == 1 && self.heading_leads.contains(&*read.row.lead);
                vec![if is_heading || read.row.form == Form::Heading {
                    Meant::Heading(id.clone())
                } else {
                    Meant::Problem(id.clone())
                }]
            }
            _ if read.row.cells.len() > 1 && titles.clone().next().is_some() => {
                titles.map(|it| Meant::Lacking(it.clone())).collect()
            }
            _ => match titles.next() {
                Some(title) => vec![Meant::Lacking(title.clone())],
                None => {
                    Vec::from_iter(has_words.then(|| Meant::Nothing(read.row.cells.join(", "))))
                }
            },
        }
    }
}
