//! The parts of a constraint such as `1 <= k <= nums.length <= 10^5`.

use super::pattern;
use crate::model::Type;

/// What a limit is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subject {
    pub name: String,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A parameter that is one number.
    Itself,
    /// Each number in it.
    Items,
    Length,
    InnerLength,
}

impl Subject {
    /// `nums[i]`, `grid[i].length`, `len(s)` or `Node.val`. The last may be about several parameters.
    pub fn read(text: &str, params: &[(String, Type)]) -> Option<Vec<Self>> {
        if text.eq_ignore_ascii_case("node.val") {
            return Some(Self::of_nodes(params, Part::Items)).filter(|all| !all.is_empty());
        }
        let form = pattern(r"^(len\()?(\w+)((?:\[\w+\])*)(\.length|\.size)?(?:\(?\))?$");
        let found = form.captures(text)?;
        let (name, ty) = params.iter().find(|(name, _)| *name == found[2])?;
        let is_text = *ty.leaf() == Type::String;
        let depth = ty.levels() + usize::from(is_text) + usize::from(ty.node().is_some());
        // `edges[i][0]` is about some of the numbers only.
        let indices = Some(&found[3]).filter(|it| !it.contains(|c: char| c.is_ascii_digit()))?;
        let is_length = found.get(1).or(found.get(4)).is_some();
        let part = match indices.matches('[').count() {
            0 if is_length && depth > 0 => Part::Length,
            1 if is_length && depth > 1 => Part::InnerLength,
            _ if is_length || is_text => return None,
            0 if depth == 0 => Part::Itself,
            indices if indices == depth => Part::Items,
            _ => return None,
        };
        Some(vec![Self { name: name.clone(), part }])
    }

    pub fn of_nodes(params: &[(String, Type)], part: Part) -> Vec<Self> {
        let nodes = params.iter().filter(|(_, ty)| ty.node().is_some());
        nodes.map(|(name, _)| Self { name: name.clone(), part }).collect()
    }
}

/// `2 * 10^4` or `2^31 - 1`. With `has_lost_powers`, `104` is 10⁴, as plain copying leaves it.
pub fn number(text: &str, has_lost_powers: bool) -> Option<i64> {
    let text = text.replace([' ', '{', '}', '(', ')'], "").replace('-', "+-");
    let text = text.replace("**", "^").replace(['×', '·', 'x'], "*");
    let power = |text: &str| {
        let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
        let lost = match digits {
            "231" | "232" | "263" => Some(digits.split_at(1)),
            _ => digits.strip_prefix("10").map(|exponent| ("10", exponent)),
        };
        let lost = lost.filter(|(_, exponent)| {
            has_lost_powers
                && !exponent.starts_with('0')
                && exponent.parse().is_ok_and(|it: u32| matches!(it, 2..=18 | 31 | 32 | 63))
        });
        let whole = |it: &str| {
            it.parse().ok().or(Some(it.parse::<f64>().ok().filter(|it| it.abs() < 1e19)? as i128))
        };
        let (base, exponent) = digits.split_once('^').or(lost).unwrap_or((digits, "1"));
        i128::checked_pow(whole(base)?, exponent.parse().ok()?)?.checked_mul(sign)
    };
    let product =
        |text: &str| text.split('*').try_fold(1_i128, |all, it| all.checked_mul(power(it)?));
    let mut terms = text.strip_prefix('+').unwrap_or(&text).split('+');
    terms.try_fold(0_i128, |sum, it| sum.checked_add(product(it)?))?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn powers_are_read_however_they_were_copied() {
        let table = [
            ("10^5", 100_000),
            ("105", 100_000),
            ("2 * 104", 20_000),
            ("-231", i32::MIN.into()),
            ("231 - 1", i32::MAX.into()),
            ("-109", -1_000_000_000),
            ("1e3", 1000),
            ("100", 100),
            ("1000", 1000),
            ("10", 10),
        ];
        for (text, value) in table {
            assert_eq!(number(text, true), Some(value), "{text}");
        }
        assert_eq!(
            [number("105", false), number("n - 1", true), number("", true)],
            [Some(105), None, None]
        );
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn arithmetic_is_exact_or_refused(factor in -99_i64..99, exponent in 0_u32..60, offset in 0_i64..9) {
            let wanted = 10_i64.checked_pow(exponent).and_then(|it| it.checked_mul(factor)?.checked_sub(offset));
            let read = number(&format!("{factor} * 10^{exponent} - {offset}"), false);
            prop_assert!(read == wanted || factor == 0);
        }
    }
}
