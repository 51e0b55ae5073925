//! What a statement's sentences say about the answer: its order, and whether others are right too.

use super::literal::Reader;
use super::pattern;
use crate::model::{Order, Value};

/// Words that free some order.
const FREE: &str = r"\bin (any|either|whatever|no particular|(an |any )?arbitrary) order|\bany order(ing)? (is|will|would)\b|\border\b.{0,80}\b((does not|doesn't|do not|don't|won't|will not) matter|(is not|isn't) important|is (irrelevant|unimportant|ignored)|(may|can) be (changed|arbitrary))|\b(not|n't) (matter|care about) (in )?(the|what|which) order|\bregardless of (the |their )?order";
/// The answer, or a part of it.
const ANSWER: &str =
    r"\b(return\w*|answers?|outputs?|results?|print\w*|listed|arranged|appear|come)\b";
/// In "return the list after applying the queries in any order", it is the steps that are free.
const STEPS: &str = r"\b(perform|appl[yi]|process|visit|execut|remov|delet|swap|mov[ei]|pick|choos|chosen|tak(e|ing)|complet|given|merg|concatenat|operations|queries|steps)\w*";
/// Words for what is inside the answer's items.
const INSIDE: &str = r"\b(in|within|inside|of|per) (each|every|either|both)\b|\b(within|inside) (a|an|the|one) |\bin (the|these|those) (two |three )?(inner |sub-?)?(lists|arrays|groups|rows|pairs)\b|\binner\b|\b(each|every) (sub-?)?(list|array|group|row|pair|level|triplet|subset|combination)('s \w+)? (may|can|in)\b|\b(their|its) (elements|items|members|numbers|values)\b";
/// Words for the items themselves, in a sentence that also speaks of their insides.
const OUTSIDE: &str = r"\b(lists|arrays|groups|rows|pairs|subsets|triplets|combinations|answer|output|result),? (and|or|as well as)\b|\b(and|or|as well as) (the order of |of )?the (outer \w+|lists|arrays|groups|rows|pairs|subsets|triplets|combinations)\b|\bthemselves\b|\bouter\b";
const ORDERED: &str = r"\b(sorted|(in|de)creasing|[ad]e?scending|lexicographic\w*|alphabetical\w*|(same|original|relative|this) order)\b";
/// Within a subset or a group, order hardly ever matters.
const SETS: &str = r"\b(subsets|power set|(unique|possible|valid) combinations|triplets|quadruplets|anagrams|groups of)\b";

/// The learner may choose the answer.
const ANY: &str = r"\b(return|output|print|report)s? (\w+ ){0,3}?(any|either|whichever)\b( one)?( of (them|these|those|the \w+)\b| such\b| valid\b| correct\b| possible\b|$)|\b(return|output|print|report)s? ((the|an?) (index|position|value)\w* (of|to) )?(any|either one)\b|\b(any|either)\b.{0,60}\b(will do|(is|are|be) (also )?(considered )?(accepted|acceptable|fine|correct|ok|okay)$)|\baccepts? any\b";
const SEVERAL: &str = r"\b(multiple|several|many|more than one) (\w+ )?(answers?|solutions?)\b|\banswer (is not|may not be|need not be|isn't) unique";
/// The statement settles which of them is wanted.
const SETTLED: &str = r"\b(smallest|largest|least|greatest|lowest|highest|shortest|longest|minimum|maximum|first|last|earliest|latest|leftmost|rightmost|lexicographic\w*|all|number of|but|however)\b";
/// An explanation names a second answer.
const ALSO: &str = r"\balso (be )?(considered )?(an? )?(accepted|acceptable|correct|(valid|possible) (answer|output|solution))|\b(an)?other (accepted|valid|correct) (answer|output)";

/// In lower case, without emphasis. Each ends at a full stop, a semicolon or an empty line.
pub struct Sentences(Vec<String>);

impl Sentences {
    pub fn of(text: &str) -> Self {
        let text = text.to_lowercase().replace(['*', '_', '`'], "").replace('’', "'");
        let ends = pattern(r"[.!?;](\s|$)|\n\s*\n|\n\s*(example \d|input|output|constraints)\s*:");
        let on_one_line = |sentence: &str| Vec::from_iter(sentence.split_whitespace()).join(" ");
        Self(ends.split(&text).map(on_one_line).collect())
    }

    /// For an answer that is `levels` lists deep.
    pub fn order(&self, levels: usize) -> Order {
        let [free, inside, outside, ordered, sets] =
            [FREE, INSIDE, OUTSIDE, ORDERED, SETS].map(pattern);
        let (mut outer, mut inner, mut is_ordered_inside) = (false, false, false);
        let turn = pattern(r",? \b(but|while|whereas|although|though)\b|, (and|with) each\b");
        for clause in self.0.iter().flat_map(|sentence| clauses(sentence, &turn)) {
            let is_inside = levels > 1 && inside.is_match(clause);
            let Some(words) = free.find(clause) else {
                is_ordered_inside |=
                    (is_inside || clause.contains("each ")) && ordered.is_match(clause);
                continue;
            };
            if frees_the_answer(&clause[..words.start()], words.as_str(), is_inside) {
                inner |= is_inside;
                outer |= !is_inside || outside.is_match(clause);
            }
        }
        inner |= outer && !is_ordered_inside && self.0.iter().any(|it| sets.is_match(it));
        match (outer && levels > 0, inner && levels > 1) {
            (false, false) => Order::Fixed,
            (true, false) => Order::Outer,
            (false, true) => Order::Inner,
            (true, true) => Order::All,
        }
    }

    /// `is_known` tells whether a list is an example's answer, in an order that is free.
    pub fn allow_several_answers(&self, is_known: impl Fn(Value) -> bool) -> bool {
        let [any, several, settled, also] = [ANY, SEVERAL, SETTLED, ALSO].map(pattern);
        let about_order = pattern(r"\b(any|either) order(ing)?\b");
        self.0.iter().any(|sentence| {
            let sentence = about_order.replace_all(sentence, "");
            let is_reordering = || first_list(&sentence).is_some_and(&is_known);
            let is_open = |found: regex_lite::Match| !settled.is_match(&sentence[found.end()..]);
            any.is_match(&sentence)
                || several.find(&sentence).is_some_and(is_open)
                || also.find(&sentence).is_some_and(is_open) && !is_reordering()
        })
    }
}

/// Each but the first starts with the words at which the sentence turns.
fn clauses<'a>(sentence: &'a str, turn: &regex_lite::Regex) -> Vec<&'a str> {
    let turns = turn.find_iter(sentence).map(|it| it.start());
    let cuts = Vec::from_iter([0].into_iter().chain(turns).chain([sentence.len()]));
    cuts.windows(2).map(|cut| &sentence[cut[0]..cut[1]]).collect()
}

/// `before` leads up to the `words` that free an order.
fn frees_the_answer(before: &str, words: &str, is_inside: bool) -> bool {
    let is_denied = pattern(r"\b(not|cannot|can't|never) (\w+ ){0,4}$").is_match(before);
    let subject = pattern(ANSWER).find_iter(before).last();
    let between = &before[subject.map_or(0, |it| it.end())..];
    let are_steps = pattern(STEPS).is_match(&format!("{between} {words}"))
        && (subject.is_none() || pattern(r"\b(after|if|by|when|you)\b").is_match(between))
        && !between.ends_with(", ");
    let is_predicate = pattern(r"\b(may|can) be $|^\W*$").is_match(before);
    let is_about_it = subject.is_some() || is_inside || is_predicate || !words.starts_with("in ");
    is_about_it && !is_denied && !are_steps
}

fn first_list(sentence: &str) -> Option<Value> {
    let explanation = sentence.rsplit("explanation").next()?;
    Reader { rest: &explanation[explanation.find('[')?..] }.value().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_words_free_the_level_that_they_mean() {
        let outer = [
            "You may return the answer in **any\norder**.",
            "Return the pairs in any order.",
            "The order of the output does not matter.",
            "Any order is fine.",
            "Return the words that can be taken from the box, in any order.",
            "Return the subsets in any order, but each subset must be sorted.",
            "The rows can be in any order. The names in each row are in alphabetical order.",
        ];
        let inner = [
            "You may return the numbers in each list in any order.",
            "The values in the lists may be returned in any order.",
            "The order within each group doesn't matter.",
            "Each row may be in any order.",
            "Return the levels from the top, but the nodes of each level can come in any order.",
            "For each query, return its divisors; the inner lists can be in any order.",
        ];
        let all = [
            "Return all subsets. You may return them in any order.",
            "Return the groups, and the words in each group, in any order.",
            "The order of the teams does not matter. The order within a team does not matter.",
            "The names in each row, and the rows themselves, may be in any order.",
        ];
        let fixed = [
            "Return the rows.",
            "You may perform the operations in any order. Return the rows.",
            "Return the grid after applying the queries in any order.",
            "The edges are given in any order.",
            "You cannot return them in any order.",
            "The order in which you process the queries does not matter.",
        ];
        let table = [
            (Order::Outer, &outer[..]),
            (Order::Inner, &inner),
            (Order::All, &all),
            (Order::Fixed, &fixed),
        ];
        for (order, texts) in table {
            for text in texts {
                assert_eq!(Sentences::of(text).order(2), order, "{text}");
            }
        }
        let flat = Sentences::of("Return the length of each word, in any order.");
        assert_eq!([flat.order(0), flat.order(1)], [Order::Fixed, Order::Outer]);
    }

    #[test]
    fn several_answers_are_allowed_only_where_the_choice_is_left_open() {
        let table = [
            ("If there are several, return the index of any of them.", true),
            ("Return any valid arrangement.", true),
            ("Return any peak.", true),
            ("If two are equally long, either will do.", true),
            ("Any of them will be accepted.", true),
            ("There may be more than one answer.", true),
            ("Explanation: [5,1] is also a valid answer.", true),
            ("Explanation: [2,1] is also accepted.", false),
            ("If there are multiple answers, return the smallest.", false),
            ("If any of them is negative, return -1.", false),
            ("Return the length of the longest of any valid paths.", false),
            ("Return true if any value repeats.", false),
            ("Return them in any order. Any order is accepted.", false),
        ];
        for (text, is_open) in table {
            let is_known = |list: Value| list.to_string() == "[2,1]";
            assert_eq!(Sentences::of(text).allow_several_answers(is_known), is_open, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, ..crate::model::seeded() })]

        #[test]
        fn no_level_is_freed_that_the_answer_lacks(text in "(return |in any order|in each |, but |subsets|[.é\\[ \n]){0,12}") {
            let sentences = Sentences::of(&text);
            prop_assert_eq!(sentences.order(0), Order::Fixed);
            prop_assert!(!sentences.order(1).frees_inner());
        }
    }
}
