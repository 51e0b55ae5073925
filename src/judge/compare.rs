//! Normal form, and the multiset difference of two answers.

use std::cmp::Ordering;

use super::Flaw;
use crate::model::{NodeKind, Order, Signature, Type, Value};

/// Absolute or relative, as on LeetCode.
const TOLERANCE: f64 = 1e-5;
/// Pairing doubles that sorted differently takes cubic time at worst, so longer lists go without.
const MAX_PAIRED: usize = 400;

/// How a normalised answer differs from the expected one.
pub struct Mismatch<'a> {
    pub expected: &'a Value,
    pub actual: &'a Value,
    pub missing: Vec<&'a Value>,
    pub unexpected: Vec<&'a Value>,
    /// Copies of an expected item beyond those expected.
    pub duplicated: Vec<&'a Value>,
    /// What is wrong with it, where a comparison cannot tell: a link, or the checker's word.
    pub flaw: Option<Flaw>,
}

impl<'a> Mismatch<'a> {
    pub fn new(expected: &'a Value, actual: &'a Value, flaw: Option<Flaw>) -> Self {
        let (missing, unexpected, duplicated) = Default::default();
        Self { expected, actual, missing, unexpected, duplicated, flaw }
    }

    /// Those that are not empty, with their labels.
    pub fn groups(&self) -> Vec<(&'static str, &[&'a Value])> {
        let all = [
            ("missing", &self.missing[..]),
            ("unexpected", &self.unexpected),
            ("duplicated", &self.duplicated),
        ];
        all.into_iter().filter(|(_, items)| !items.is_empty()).collect()
    }
}

/// For a list of calls, `order` holds within each result.
pub fn normalise_answer(answer: &mut Value, signature: &Signature, input: &[Value], order: Order) {
    match (signature.plan.called_class(), answer) {
        (Some(_), Value::List(results)) => {
            for (result, call) in results.iter_mut().zip(signature.calls(input)) {
                call.function.returns.iter().for_each(|ty| normalise(result, ty, order));
            }
        }
        (_, answer) => normalise(answer, &signature.answer, order),
    }
}

/// Sorts the levels whose order is free, and only those.
pub(super) fn normalise(value: &mut Value, ty: &Type, order: Order) {
    match (&mut *value, ty.element()) {
        (Value::List(items), Some(element)) => {
            items.iter_mut().for_each(|item| normalise(item, element, order.of_items()));
            if order.frees_outer() {
                items.sort_unstable();
            }
        }
        (Value::List(rows), None) if *ty == Type::Node(NodeKind::Graph) => {
            rows.iter_mut().for_each(|row| normalise(row, &Type::array_of(Type::Int), Order::All));
        }
        // JavaScript and Python may write a whole double without its point.
        (Value::Int(number), None) if *ty == Type::Double => *value = Value::Double(*number as f64),
        _ => {}
    }
}

/// `None` if the answer is right. Both values must be normalised.
pub fn compare<'a>(
    expected: &'a Value,
    actual: &'a Value,
    ty: &Type,
    order: Order,
) -> Option<Mismatch<'a>> {
    if alike(expected, actual, Order::Fixed)
        || *ty.leaf() == Type::Double && alike(expected, actual, order)
    {
        return None;
    }
    let mut mismatch = Mismatch::new(expected, actual, None);
    if ty.element().is_none_or(|element| *element == Type::Any) {
        return Some(mismatch);
    }
    let sorted = |value: &'a Value| {
        let mut items: Vec<&Value> = value.items().iter().collect();
        items.sort();
        items.into_iter().peekable()
    };
    let (mut wanted, mut given) = (sorted(expected), sorted(actual));
    let mut last_matched = None;
    while let Some(&item) = given.peek() {
        let standing =
            wanted.peek().map_or(Ordering::Greater, |next| match alike(next, item, Order::Fixed) {
                true => Ordering::Equal,
                false => next.cmp(&item),
            });
        match standing {
            Ordering::Less => mismatch.missing.extend(wanted.next()),
            Ordering::Equal => (last_matched, _) = (wanted.next(), given.next()),
            Ordering::Greater
                if last_matched.is_some_and(|last| alike(last, item, Order::Fixed)) =>
            {
                mismatch.duplicated.extend(given.next());
            }
            Ordering::Greater => mismatch.unexpected.extend(given.next()),
        }
    }
    mismatch.missing.extend(wanted);
    Some(mismatch)
}

/// Equal within tolerance. Nearly equal doubles can sort either way, so where `order` is
/// free, items are paired up without regard to their positions.
pub(super) fn alike(expected: &Value, actual: &Value, order: Order) -> bool {
    match (expected, actual) {
        (Value::Double(a), Value::Double(b)) => (a - b).abs() <= TOLERANCE * a.abs().max(1.0),
        (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            let fits = |i: usize, j: usize| alike(&a[i], &b[j], order.of_items());
            (0..a.len()).all(|at| fits(at, at))
                || order.frees_outer() && a.len() <= MAX_PAIRED && can_pair(a.len(), &fits)
        }
        _ => expected == actual,
    }
}

/// Whether a perfect matching exists, by augmenting paths.
fn can_pair(size: usize, fits: &dyn Fn(usize, usize) -> bool) -> bool {
    fn place(
        i: usize,
        fits: &dyn Fn(usize, usize) -> bool,
        owners: &mut [Option<usize>],
        seen: &mut [bool],
    ) -> bool {
        for j in 0..owners.len() {
            if !seen[j] && fits(i, j) {
                seen[j] = true;
                if owners[j].is_none_or(|owner| place(owner, fits, owners, seen)) {
                    owners[j] = Some(i);
                    return true;
                }
            }
        }
        false
    }
    let mut owners = vec![None; size];
    (0..size).all(|i| place(i, fits, &mut owners, &mut vec![false; size]))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::catalogue::Pack;

    /// Missing, unexpected and duplicated, or `None` if accepted.
    fn judge(ty: &str, order: Order, mut expected: Value, mut actual: Value) -> Option<[usize; 3]> {
        let ty = Type::parse(ty).unwrap();
        normalise(&mut expected, &ty, order);
        normalise(&mut actual, &ty, order);
        compare(&expected, &actual, &ty, order)
            .map(|m| [m.missing.len(), m.unexpected.len(), m.duplicated.len()])
    }

    fn judge_json(ty: &str, order: Order, expected: &str, actual: &str) -> Option<[usize; 3]> {
        judge(
            ty,
            order,
            serde_json::from_str(expected).unwrap(),
            serde_json::from_str(actual).unwrap(),
        )
    }

    fn boards() -> Vec<Value> {
        let cases = Pack::BuiltIn.cases(&Pack::BuiltIn.problem("n-queens").unwrap()).unwrap();
        cases[7].expected.as_ref().unwrap().as_list().unwrap().to_vec()
    }

    fn judge_boards(answer: Vec<Value>) -> Option<[usize; 3]> {
        judge("list<list<string>>", Order::Outer, Value::List(boards()), Value::List(answer))
    }

    #[test]
    fn each_order_frees_only_its_levels() {
        let accepts = |order, actual| judge_json("int[][]", order, "[[1,2],[3]]", actual).is_none();
        assert!(!accepts(Order::Fixed, "[[3],[1,2]]"));
        assert!(accepts(Order::Outer, "[[3],[1,2]]"));
        assert!(!accepts(Order::Outer, "[[3],[2,1]]"));
        assert!(accepts(Order::Inner, "[[2,1],[3]]"));
        assert!(!accepts(Order::Inner, "[[3],[1,2]]"));
        assert!(accepts(Order::All, "[[3],[2,1]]"));
        assert!(!accepts(Order::All, "[[3,2],[1]]"));
    }

    #[test]
    fn tolerance_is_for_finite_doubles_only() {
        let accepts =
            |ty, expected, actual| judge_json(ty, Order::Outer, expected, actual).is_none();
        assert!(accepts("double", "1000000.0", "1000001"));
        assert!(!accepts("double", "1.0", "1.0001"));
        assert!(!accepts("double", "1.0", r#"{"other":"NaN"}"#));
        assert!(!accepts("int", "1000000", "1000001"));
        assert!(!accepts("int", "2", "2.0"));
        assert!(!accepts("int", "1", "true"));
        assert!(accepts("double[][]", "[[1.0,5],[1.0,7]]", "[[1.000001,5],[1.0,7]]"));
        assert!(!accepts("double[][]", "[[1.0,5],[1.0,7]]", "[[1.000001,7],[1.0,7]]"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 48, ..crate::model::seeded() })]

        #[test]
        fn any_shuffle_is_accepted(answer in Just(boards()).prop_shuffle()) {
            prop_assert_eq!(judge_boards(answer), None);
        }

        #[test]
        fn a_dropped_board_is_missing(mut answer in Just(boards()).prop_shuffle()) {
            answer.pop();
            prop_assert_eq!(judge_boards(answer), Some([1, 0, 0]));
        }

        #[test]
        fn a_doubled_board_is_duplicated(mut answer in Just(boards()).prop_shuffle(), replaces: bool) {
            answer.truncate(answer.len() - usize::from(replaces));
            answer.push(answer[0].clone());
            prop_assert_eq!(judge_boards(answer), Some([usize::from(replaces), 0, 1]));
        }

        #[test]
        fn an_altered_board_is_unexpected(mut answer in Just(boards()).prop_shuffle(), row: Index, column: Index) {
            let Value::List(rows) = &mut answer[0] else { unreachable!() };
            let row = row.get_mut(rows);
            let mut squares: Vec<char> = row.as_text().unwrap().chars().collect();
            let square = column.get_mut(&mut squares);
            *square = if *square == 'Q' { '.' } else { 'Q' };
            *row = Value::Text(squares.into_iter().collect());
            prop_assert_eq!(judge_boards(answer), Some([1, 1, 0]));
        }
    }
}
