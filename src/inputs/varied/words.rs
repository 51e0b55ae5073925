//! Gives an input other letters, and words that a careless key takes for each other.

use compact_str::CompactString;

use super::arguments::{Argument, leaves_mut};
use super::collision::Twins;
use super::sight::Sight;
use crate::model::random::Random;
use crate::model::{Type, Value};

/// The strings and characters of an input.
pub struct Words<'a> {
    words: Vec<&'a mut CompactString>,
    alphabet: &'a [char],
    /// The most letters that any of them may have.
    pub longest: usize,
    random: &'a mut Random,
}

impl<'a> Words<'a> {
    pub fn of(arguments: Vec<Argument<'a>>, random: &'a mut Random) -> Option<Self> {
        let (mut words, mut alphabet, mut longest) = (Vec::new(), None, 1);
        for Argument { ty, limits, value, .. } in arguments {
            let Some(letters) = &limits.alphabet else { continue };
            alphabet.get_or_insert(&letters[..]);
            let lengths = if ty.levels() == 0 { limits.length } else { limits.inner_length };
            if *ty.leaf() == Type::String {
                longest = longest.max(lengths.map_or(0, |[_, most]| most));
            }
            words.extend(leaves_mut(value).into_iter().filter_map(|leaf| match leaf {
                Value::Text(word) => Some(word),
                _ => None,
            }));
        }
        words.first()?;
        Some(Self { words, alphabet: alphabet?, longest, random })
    }

    /// The start of the alphabet, for as long as each code is the next.
    pub fn letters(&self) -> &'a [char] {
        let follows = |pair: &[char]| pair[0] as u32 + 1 == pair[1] as u32;
        &self.alphabet[..1 + self.alphabet.windows(2).take_while(|pair| follows(pair)).count()]
    }

    /// Gives two letters other names.
    pub fn rename(mut self) -> Option<()> {
        for _ in 0..2 {
            let (old, new) = (self.any_letter()?, self.random.pick(self.alphabet));
            self.exchange(old, new);
        }
        Some(())
    }

    pub fn nudge(mut self) -> Option<()> {
        let (new, at) = (self.any_letter()?, self.random.below(self.words.len()));
        let mut letters = Vec::from_iter(self.words[at].chars());
        let place = self.random.below(letters.len());
        *letters.get_mut(place)? = new;
        *self.words[at] = letters.into_iter().collect();
        Some(())
    }

    /// Puts `text` in: for a letter, for a word, or inside one.
    pub fn place(mut self, text: &str) -> Option<()> {
        text.chars().all(|letter| self.alphabet.contains(&letter)).then_some(())?;
        let (old, at) = (self.any_letter()?, self.random.below(self.words.len()));
        let mut letters = Vec::from_iter(self.words[at].chars());
        match self.random.below(4) {
            0 => self.exchange(old, text.chars().next()?),
            1 => self.map(|word| word.replace(old, text)),
            2 => {
                let (whole, more) = (self.words[at].to_string(), self.random.pick(&[1, 1, 2]));
                self.map(|word| if word == whole { text.repeat(more) } else { word.into() });
            }
            _ => {
                let place = self.random.count(0..=letters.len());
                letters.splice(place..place, text.chars());
                *self.words[at] = letters.into_iter().collect();
            }
        }
        Some(())
    }

    /// Writes one twin wherever the same thing should stand, but the other in one of those places.
    pub fn confuse(mut self, twins: &Twins, sight: Sight) -> Option<()> {
        let letters = self.letters();
        let room = letters.len().checked_sub(*twins.iter().flatten().max()?)?;
        let first = if self.random.one_in(2) { 0 } else { self.random.below(room) };
        let is_backwards = self.random.one_in(3);
        let spelt = |twin: &Vec<usize>| {
            let word = twin.iter().map(|place| letters.get(first + place));
            if is_backwards { word.rev().collect() } else { word.collect::<Option<String>>() }
        };
        let [mut one, mut other] = [spelt(&twins[0])?, spelt(&twins[1])?];
        if self.random.one_in(2) {
            std::mem::swap(&mut one, &mut other);
        }
        if sight == Sight::Blind {
            other.clone_from(&one);
        }
        let at = self.random.below(self.words.len());
        let old = self.words[at].to_string();
        *self.words[at] = match self.random.below(8) {
            0 => {
                let letter = old.chars().nth(self.random.below(old.len()))?;
                self.map(|word| word.replace(letter, &one));
                old.replacen(letter, "\u{ffff}", 1)
                    .replace(letter, &one)
                    .replace('\u{ffff}', &other)
            }
            1 => {
                self.map(|word| format!("{one}{word}"));
                other + &old
            }
            2 => {
                self.map(|word| format!("{word}{one}"));
                old + &other
            }
            3 => {
                self.map(|word| word.replace(&old, &one));
                other
            }
            4 => {
                let partner = self.random.below(self.words.len());
                *self.words[partner] = one.into();
                other
            }
            // Words of a fixed length keep it.
            5 | 6 => {
                let kept = old.chars().count().checked_sub(one.len())?;
                let start = String::from_iter(old.chars().take(kept));
                let rival = self.words[self.random.below(self.words.len())].to_string();
                let [one, other] = [one, other].map(|end| format!("{start}{end}"));
                self.map(|word| match word {
                    _ if word == old => one.clone(),
                    _ if word == rival => other.clone(),
                    _ => word.into(),
                });
                if rival == old { other } else { one }
            }
            _ => one.chars().chain(other.chars().rev()).collect(),
        }
        .into();
        Some(())
    }

    fn any_letter(&mut self) -> Option<char> {
        let word = &self.words[self.random.below(self.words.len())];
        word.chars().nth(self.random.below(word.chars().count()))
    }

    fn exchange(&mut self, one: char, other: char) {
        let renamed = |letter| match letter {
            _ if letter == one => other,
            _ if letter == other => one,
            _ => letter,
        };
        self.map(|word| word.chars().map(renamed).collect());
    }

    fn map(&mut self, change: impl Fn(&str) -> String) {
        self.words.iter_mut().for_each(|word| **word = change(word).into());
    }
}

/// Twins for a key that keeps `count` letters, or whose counts of letters carry over at that.
pub fn long_twins(count: usize, random: &mut Random) -> Twins {
    let run = |letter: usize, more: usize| vec![letter; count + more];
    match random.below(6) {
        0 => [[run(0, 0), vec![2]].concat(), run(1, 1)],
        1 => [[vec![0], run(2, 0)].concat(), run(1, 1)],
        2 => [run(0, 0), vec![1]],
        3 => [run(0, 0), run(1, 0)],
        4 => [1, 2].map(|last| [run(0, 0), vec![last]].concat()),
        _ => [1, 2].map(|first| [vec![first], run(0, 0)].concat()),
    }
}

/// Twins for keys that need no constant: sums of powers, joined counts, and any odd base that wraps.
pub fn usual_twins(longest: usize, random: &mut Random) -> Twins {
    let parity = |place: usize| place.count_ones() as usize % 2;
    match random.below(8) {
        // The two halves of Prouhet's split agree in their first few sums of powers.
        0 | 1 => {
            let places = 0..1 << random.count(2..=4);
            [0, 1].map(|half| places.clone().filter(|place| parity(*place) == half).collect())
        }
        2 => random
            .pick(&[[[1, 11], [11, 1]], [[1, 10], [11, 0]]])
            .map(|[first, second]| [vec![0; first], vec![1; second]].concat()),
        // Two digits, in a base that is too small.
        3 => [vec![0, random.pick(&[1, 1, 2, 9, 10, 16, 25])], vec![1, 0]],
        // Thue and Morse's words. 128 letters are enough for 32 bits, and 1,024 for 64.
        4 if longest >= 128 => {
            let places = 0..if longest >= 1024 && random.one_in(2) { 1024 } else { 128 };
            [0, 1].map(|flip| places.clone().map(|place| parity(place) ^ flip).collect())
        }
        _ => long_twins(random.pick(&[4, 7, 10, 14, 16, 26, 32, 64]), random),
    }
}
