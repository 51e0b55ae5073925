//! The ways that people name a problem: on a command line, and in the name of a file.

use super::entry::Entry;

const NUMERALS: [(&str, &str); 3] = [("2", "ii"), ("3", "iii"), ("4", "iv")];
/// What people join to a problem's number.
const LABELS: &str = "lc leet leetcode no prob problem question solution task ex exercise";
/// After any other word, a single digit is more likely to count attempts.
const LABELS_OF_A_DIGIT: [&str; 6] = ["", "p", "q", "lc", "leet", "leetcode"];

/// Whether `word` is a problem's page on the website.
pub fn is_address(word: &str) -> bool {
    let host = word.trim_start_matches("https://").trim_start_matches("http://");
    host.trim_start_matches("www.").starts_with("leetcode")
        && host.split('/').next().is_some_and(|name| name.contains('.'))
        && host.contains("/problems/")
}

/// `name` as the website's address would have it.
pub(super) fn slug(name: &str) -> String {
    let page = name.split_once("/problems/").map_or(name, |(_, page)| page);
    let page = page.trim_start_matches('#').split(['/', '?', '#']).next().unwrap_or_default();
    page.to_lowercase().replace(['_', ' '], "-")
}

/// `NQueens2` is `n`, `queens` and `ii`.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in crate::model::snake_case(name).chars() {
        if spaced.ends_with(|last: char| last.is_ascii_digit() != letter.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    let spelt = |word| NUMERALS.iter().find(|(digit, _)| *digit == word).map_or(word, |it| it.1);
    let words = spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| spelt(word).to_owned()).collect()
}

/// The problems among `entries` that a file or a folder called `name` is named after.
pub(super) fn named_by<'a>(name: &str, entries: &[&'a Entry]) -> Vec<&'a Entry> {
    let own = words(name);
    let longest = |entry: &Entry| {
        // A plain word such as `permute` may be in a file's name for any reason.
        let function = Some(&entry.function)
            .filter(|name| words(name).len() > 1 && rivals(entry, entries).next().is_none());
        let names = [&entry.id, &entry.title].into_iter().chain(&entry.slug).chain(function);
        let names = names.map(String::as_str).chain(entry.other_slugs.split_whitespace());
        (names.map(|name| words(name).concat()).chain(up_to_numeral(&entry.id)))
            .filter(|name| holds(&own, name))
            .map(|it| it.len())
            .max()
    };
    let best = entries.iter().filter_map(|entry| longest(entry)).max();
    let label = name.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
    // A digit after a name is its numeral, and not the number of another problem.
    let numbers: Vec<u32> = (name.split(|c: char| !c.is_ascii_digit()))
        .filter(|digits| digits.len() > 1 || best.is_none() && LABELS_OF_A_DIGIT.contains(&&*label))
        .flat_map(str::parse)
        .collect();
    let has_number = |entry: &Entry| entry.leetcode.is_some_and(|it| numbers.contains(&it));
    let is_named = |entry: &&Entry| best.is_some() && longest(entry) == best || has_number(entry);
    let mut named: Vec<_> = entries.iter().copied().filter(is_named).collect();
    // Problems that share a function are told apart by their other names.
    if named.iter().any(|entry| has_number(entry) && longest(entry) == best) {
        named.retain(|entry| has_number(entry));
    }
    // `two_sum_sorted` holds one problem's name, and a word that only the other has.
    if let [only] = named[..]
        && !has_number(only)
    {
        let is_telling = |word: &String| word.len() > 4 && !words(&only.id).contains(word);
        let is_hinted =
            |rival: &&Entry| words(&rival.id).iter().any(|it| is_telling(it) && own.contains(it));
        named.extend(
            rivals(only, entries).filter(is_hinted).filter(|it| it.id.len() > only.id.len()),
        );
    }
    named
}

/// The other problems with the same function.
fn rivals<'a>(entry: &Entry, entries: &[&'a Entry]) -> impl Iterator<Item = &'a Entry> {
    entries.iter().copied().filter(|it| it.function == entry.function && it.id != entry.id)
}

/// People shorten `two-sum-ii-input-array-is-sorted` to this.
pub(super) fn up_to_numeral(id: &str) -> Option<String> {
    let words = words(id);
    let at = words.iter().skip(1).position(|word| NUMERALS.iter().any(|it| it.1 == word))?;
    Some(words[..at + 2].concat())
}

/// Whether each digit stands as a person would write it, and not as in a hash or a temporary name.
pub(super) fn has_only_written_numbers(name: &str) -> bool {
    let is_label = |word: &str| LABELS.split(' ').any(|label| label.eq_ignore_ascii_case(word));
    name.split(|c: char| !c.is_ascii_alphanumeric()).all(|word| {
        let before = word.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
        let after = word[before.len()..].trim_start_matches(|c: char| c.is_ascii_digit());
        before == word
            || (before.len() <= 1 || is_label(before)) && (after.is_empty() || is_label(after))
    })
}

/// Whether a run of `words` spells `name`, with no numeral after it to make it another problem.
fn holds(words: &[String], name: &str) -> bool {
    (0..words.len()).any(|start| {
        let (mut rest, mut later) = (name, words[start..].iter());
        while !rest.is_empty() {
            match later.next().and_then(|word| rest.strip_prefix(word.as_str())) {
                Some(after) => rest = after,
                None => return false,
            }
        }
        later.next().is_none_or(|next| NUMERALS.iter().all(|(_, numeral)| numeral != next))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn robber(id: &str, number: u32) -> Entry {
        let (title, function) = (id.to_uppercase(), "rob".into());
        Entry {
            id: id.into(),
            title,
            leetcode: Some(number),
            slug: None,
            function,
            aliases: String::new(),
            other_slugs: String::new(),
            parameters: 1,
            is_class: false,
            has_older_form: false,
        }
    }

    #[test]
    fn numbers_slugs_and_numerals_are_names() {
        let (first, second) = (robber("house-robber", 198), robber("house-robber-ii", 213));
        let table: [(&[&str], &[u32]); 4] = [
            (
                &["house_robber", "HouseRobber", "0198", "198.house-robber", "house_robber_1"],
                &[198],
            ),
            (&["house_robber_2", "HouseRobberII", "houserobber2", "lc213", "213_rob"], &[213]),
            (&["solution", "rob", "house_robber_3", "warehouse_robber", "2130"], &[]),
            (&["198_house_robber_ii"], &[198, 213]),
        ];
        for (names, numbers) in table {
            for name in names {
                let found = named_by(name, &[&first, &second]);
                assert_eq!(
                    Vec::from_iter(found.iter().flat_map(|it| it.leetcode)),
                    numbers,
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_number_among_random_letters_was_not_written_by_a_person() {
        for name in ["78", "lc78", "P0078", "0078-subsets", "Problem78", "78Solution", "week_2"] {
            assert!(has_only_written_numbers(name), "{name}");
        }
        for name in [".tmpAb78Cd", ".tmp78", "tmp.78XyzAbCdEf", "tmpk_x78q1", "a3f78c9", "78a90"] {
            assert!(!has_only_written_numbers(name), "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_page_of_a_problem_has_its_slug(name in "[a-z0-9-]{1,20}", rest in "(/|/description/|/solutions/1/a)?(\\?é=1|#x)?") {
            let address = format!("https://leetcode.com/problems/{name}{rest}");
            prop_assert!(is_address(&address));
            prop_assert_eq!(slug(&address), name);
        }
    }
}
