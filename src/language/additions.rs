//! What each release added to a language's standard library, as its `newer.txt` lists it.

/// Lines of `RELEASE OWNER...: NAME...`. An owner is a module or a type.
pub struct Additions(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addition<'a> {
    pub since: u32,
    pub owner: &'a str,
    pub name: &'a str,
}

impl Additions {
    /// Those that `release` does not have yet.
    pub fn after(&self, release: u32) -> impl Iterator<Item = Addition<'static>> {
        read(self.0).filter(move |addition| addition.since > release)
    }

    /// The release that gave `owner` the member `name`, if that came after `release`.
    pub fn since(&self, owner: &str, name: &str, release: u32) -> Option<u32> {
        self.after(release).find(|it| (it.owner, it.name) == (owner, name)).map(|it| it.since)
    }
}

fn read(text: &str) -> impl Iterator<Item = Addition<'_>> {
    text.lines().filter_map(row).flat_map(|(since, owners, names)| {
        let of_owner =
            move |owner| names.split(' ').map(move |name| Addition { since, owner, name });
        owners.split(' ').flat_map(of_owner)
    })
}

fn row(line: &str) -> Option<(u32, &str, &str)> {
    let (since, rest) = line.split_once(' ')?;
    let (owners, names) = rest.split_once(": ")?;
    Some((since.parse().ok()?, owners, names))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_line_of_the_tables_is_read() {
        let tables = [
            include_str!("go/newer.txt"),
            include_str!("java/newer.txt"),
            include_str!("javascript/newer.txt"),
            include_str!("python/newer.txt"),
            include_str!("rust/newer.txt"),
        ];
        for line in tables.iter().flat_map(|table| table.lines()) {
            assert!(line.starts_with('#') != row(line).is_some(), "{line}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn each_owner_gets_each_name(
            since in 0..200_u32,
            owners in prop::collection::vec("[A-Za-z.]{1,6}", 1..4),
            names in prop::collection::vec("[a-z_/0-9]{1,6}", 1..4),
        ) {
            let text = format!("# 1 a: b\n{since} {}: {}\n", owners.join(" "), names.join(" "));
            let found = Vec::from_iter(read(&text));
            prop_assert_eq!(found.len(), owners.len() * names.len());
            let last = Addition { since, owner: owners.last().unwrap(), name: &names[0] };
            prop_assert!(found.contains(&last));
        }
    }
}
