//! Makes pairs of words that a given hash cannot tell apart. A word is a list of places in an alphabet.

use std::collections::HashMap;

use crate::model::random::Random;

pub type Twins = [Vec<usize>; 2];

/// Each round of the search takes about ten bits off the remainders.
const POOL: usize = 1024;
const ROUNDS: usize = 9;
const LONGEST: usize = 26;

type Digits = [i8; LONGEST];

/// The sum of each letter times a power of `base`.
#[derive(Clone, Copy, Debug)]
pub struct Hash {
    pub base: u128,
    /// At most 2^64.
    pub modulus: u128,
}

impl Hash {
    /// Equally long, and no longer than `longest`. The first letter has the highest power.
    pub fn same_words(self, letters: usize, longest: usize, random: &mut Random) -> Option<Twins> {
        let mut weights = self.powers(self.length_for(letters).min(longest));
        weights.reverse();
        Some(words(self.cancelling(&weights, letters, random)?, letters, random))
    }

    /// Words that differ by the digits of the modulus itself, which makes them as short as can be.
    pub fn same_by_digits(self, letters: usize, random: &mut Random) -> Option<Twins> {
        let rests = std::iter::successors(Some(self.modulus), |rest| rest.checked_div(self.base));
        let digits = rests.take_while(|rest| *rest > 0).take(LONGEST).map(|it| it % self.base);
        let small = digits.map(|digit| (digit < letters as u128).then_some(digit as i32));
        let mut differences: Vec<i32> = small.collect::<Option<_>>()?;
        differences.reverse();
        Some(words(differences, letters, random))
    }

    /// A palindrome, and a word that is none but has one hash in both directions.
    pub fn same_both_ways(self, letters: usize, most: usize, random: &mut Random) -> Option<Twins> {
        let half = self.length_for(letters).min(most / 2);
        let powers = self.powers(2 * half);
        let weight = |at| (powers[at] + self.modulus - powers[2 * half - 1 - at]) % self.modulus;
        let weights = Vec::from_iter((0..half).map(weight));
        let [start, end] = words(self.cancelling(&weights, letters, random)?, letters, random);
        let mirrored = |end: &[usize]| start.iter().chain(end.iter().rev()).copied().collect();
        Some([mirrored(&start), mirrored(&end)])
    }

    /// Equally long, no anagrams, and equal in a hash that gives each letter a power of its own.
    pub fn same_counts(self, letters: usize, random: &mut Random) -> Option<Twins> {
        let powers = self.powers(letters.min(self.length_for(letters) + 1));
        // Each is what a letter adds in place of the first.
        let weights = powers[1..].iter().map(|power| (power + self.modulus - 1) % self.modulus);
        let others = self.cancelling(&Vec::from_iter(weights), LONGEST, random)?;
        let counts = [-others.iter().sum::<i32>()].into_iter().chain(others);
        let mut twins = Twins::default();
        for (letter, count) in counts.enumerate() {
            twins[usize::from(count < 0)].extend(vec![letter; count.unsigned_abs() as usize]);
        }
        Some(twins)
    }

    fn length_for(self, letters: usize) -> usize {
        let bits_a_letter = letters.max(4).ilog2() as usize - 1;
        (self.modulus.ilog2() as usize / bits_a_letter + 3).min(LONGEST)
    }

    fn powers(self, count: usize) -> Vec<u128> {
        let next = |power: &u128| Some(power * (self.base % self.modulus) % self.modulus);
        std::iter::successors(Some(1), next).take(count).collect()
    }

    /// A factor for each weight, all nearer to 0 than `bound` and not all 0, whose sum is nothing.
    /// Among many sums the neighbours are close, so their differences are smaller sums.
    fn cancelling(self, weights: &[u128], bound: usize, random: &mut Random) -> Option<Vec<i32>> {
        // A short word needs larger steps in order to have enough sums.
        let mut varieties = [2, 4, 7, 10].into_iter().filter(|variety| *variety <= bound);
        varieties.find_map(|variety| self.cancelling_from(variety, weights, bound, random))
    }

    fn cancelling_from(
        self,
        variety: usize,
        weights: &[u128],
        bound: usize,
        random: &mut Random,
    ) -> Option<Vec<i32>> {
        let mut draw = || {
            let mut digits = Digits::default();
            digits[..weights.len()].fill_with(|| random.below(variety) as i8);
            let terms = weights.iter().zip(digits).map(|(weight, it)| weight * it as u128);
            (terms.sum::<u128>() % self.modulus, digits)
        };
        let mut pool = Vec::from_iter((0..POOL).map(|_| draw()));
        let is_small =
            |digits: &Digits| digits.iter().all(|it| (it.unsigned_abs() as usize) < bound);
        for _ in 0..ROUNDS {
            pool.sort_unstable();
            pool.dedup();
            pool.truncate(POOL);
            let pairs = pool.iter().zip(&pool[1..]).chain(pool.iter().zip(pool.get(2..)?));
            let differences = pairs.map(|((less, one), (more, other))| {
                (more - less, std::array::from_fn(|at| other[at] - one[at]))
            });
            pool = differences.filter(|(_, digits)| is_small(digits)).collect();
            if let Some((_, digits)) = pool.iter().find(|(sum, _)| *sum == 0) {
                return Some(digits[..weights.len()].iter().map(|it| i32::from(*it)).collect());
            }
            pool.first()?;
        }
        None
    }
}

/// Two words with their letters in order, and one `key` below `modulus`, by the birthday paradox.
pub fn same_sorted(
    letters: usize,
    modulus: u64,
    key: impl Fn(u64, usize) -> u64,
    random: &mut Random,
) -> Option<Twins> {
    const LENGTH: usize = 14;
    let mut seen = HashMap::new();
    (0..4 * modulus.isqrt()).find_map(|_| {
        let mut word: [u8; LENGTH] = std::array::from_fn(|_| random.below(letters) as u8);
        word.sort_unstable();
        let whole =
            word.iter().fold(1, |so_far, letter| key(so_far, usize::from(*letter)) % modulus);
        let other = seen.insert(whole, word).filter(|other| *other != word)?;
        Some([word, other].map(|word| word.map(usize::from).to_vec()))
    })
}

/// Two words whose letters lie so far apart.
fn words(differences: Vec<i32>, letters: usize, random: &mut Random) -> Twins {
    let mut twins = Twins::default();
    for difference in differences {
        let gap = difference.unsigned_abs() as usize;
        let (lower, higher) = (random.below(letters - gap), usize::from(difference < 0));
        twins[higher].push(lower + gap);
        twins[1 - higher].push(lower);
    }
    twins
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorted_words_are_found_with_one_key() {
        let key = |so_far, letter| (so_far * 131 + letter as u64) % 1_000_003;
        let twins = same_sorted(26, 1_000_003, key, &mut Random::new(1)).expect("words");
        assert!(twins[0] != twins[1] && twins.iter().all(|word| word.is_sorted()));
        let [one, other] = twins.map(|word| word.into_iter().fold(0, key));
        assert_eq!(one, other);
    }

    #[test]
    fn the_usual_hashes_are_all_broken() {
        let moduli = [10_007, 1_000_000_007, 998_244_353, 1 << 32, (1 << 61) - 1, 1 << 64];
        for (base, modulus) in [26, 31, 131, 911_382_323].map(|it| moduli.map(|m| (it, m))).concat()
        {
            let (hash, random) = (Hash { base, modulus }, &mut Random::new(1));
            let rolled = |word: &[usize]| {
                word.iter().fold(0, |sum, letter| (sum * base + *letter as u128 + 97) % modulus)
            };
            let [one, other] = hash.same_words(26, 100, random).expect("words");
            assert!(one != other && rolled(&one) == rolled(&other), "{hash:?}");
            assert!(one.iter().chain(&other).all(|letter| *letter < 26));

            let [_, word] = hash.same_both_ways(26, 100, random).expect("a false palindrome");
            let back = Vec::from_iter(word.iter().rev().copied());
            assert!(word != back && rolled(&word) == rolled(&back), "{hash:?}");

            let powers = hash.powers(26);
            let summed = |word: &[usize]| word.iter().map(|it| powers[*it]).sum::<u128>() % modulus;
            let [one, other] = hash.same_counts(26, random).expect("counts");
            assert!(one != other && one.len() == other.len() && summed(&one) == summed(&other));
        }
    }
}
