//! Guesses the hashes that a solution's constants may make, and breaks each.

use super::collision::{Hash, Twins, same_sorted};
use crate::model::random::Random;
use crate::syntax::Constants;

const MAX_HASHES: usize = 8;
/// Smaller numbers are sizes of tables and codes of letters.
const LEAST_MODULUS: u128 = 90;

/// For words of up to `longest` of so many `letters`.
pub fn collisions(
    constants: &Constants,
    letters: usize,
    longest: usize,
    random: &mut Random,
) -> Vec<Twins> {
    let (written, bases) = (moduli(constants), unsigned(&constants.factors));
    let mut hashes = Vec::new();
    for &modulus in written.iter().chain(&[1 << 64, 1 << 32]) {
        let smaller = bases.iter().filter(|base| **base < modulus);
        hashes.extend(smaller.map(|&base| Hash { base, modulus }));
    }
    let mut twins = Vec::new();
    for hash in hashes.iter().take(MAX_HASHES) {
        // A short limit should leave room for a word to put them in.
        let mut lengths = [longest - 2, longest].into_iter();
        twins.extend(lengths.find_map(|length| hash.same_words(letters, length, random)));
        twins.extend(hash.same_by_digits(letters, random).filter(|[one, _]| one.len() <= longest));
        twins.extend(hash.same_both_ways(letters, longest, random));
        twins.extend(hash.same_counts(letters, random));
    }
    // These take a search of the modulus's square root, so only one is tried.
    let Some(modulus) = written.first().and_then(|it| u32::try_from(*it).ok()).map(u64::from)
    else {
        return twins;
    };
    let small = |number: &u128| (number % u128::from(modulus)) as u64;
    let table = Vec::from_iter(unsigned(&constants.table).iter().map(small));
    if table.len() >= letters {
        twins.extend(same_sorted(letters, modulus, |key, letter| key * table[letter], random));
        twins.extend(same_sorted(letters, modulus, |key, letter| key + table[letter], random));
    } else if let Some(base) = bases.iter().map(small).find(|base| *base > 1 && constants.sorts) {
        twins.extend(same_sorted(letters, modulus, |key, at| key * base + at as u64, random));
    }
    twins
}

/// The greatest first. A mask, such as 0xffff, keeps the remainder of the next number.
fn moduli(constants: &Constants) -> Vec<u128> {
    let mut moduli = unsigned(&constants.numbers);
    moduli.retain(|modulus| (LEAST_MODULUS..=1 << 64).contains(modulus));
    let masks = moduli.iter().map(|it| it + 1).filter(|next| next.is_power_of_two());
    moduli.extend(Vec::from_iter(masks));
    moduli.sort_unstable_by(|one, other| other.cmp(one));
    moduli
}

fn unsigned(numbers: &[i128]) -> Vec<u128> {
    numbers.iter().filter_map(|number| u128::try_from(*number).ok()).collect()
}
