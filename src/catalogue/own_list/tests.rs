use proptest::prelude::*;

use super::*;

fn read(text: &str) -> OwnList {
    OwnList::parse("list", text, &Pack::BuiltIn).unwrap()
}

fn said(text: &str) -> String {
    read(text).notes("list").join("\n")
}

#[test]
fn a_list_is_the_same_however_it_is_kept() {
    let ways = [
        "coin-change\n3sum\npowx-n",
        "322\n15\n50\n322",
        "322, 15, 50",
        "322 15 50",
        "#322\nLC 15\nleetcode-0050",
        "322.0\n15.0\n50.0",
        "coin change; 3 sum; Pow(x, n)",
        "322. Coin Change\n15. 3Sum\n50. Pow(x, n)",
        "322. 零钱兑换\n15. 三数之和\n50. Pow(x, n)",
        "322 Coin Chnage\n15 # redo\n50 (medium)",
        "1. Coin Change\n2. 3Sum\n3. Pow(x, n)",
        "1. 322\n1. 15\n1. 50",
        "1) [x] 322. Coin Change\n2) [ ] 15. 3Sum\n3) [ ] 50",
        "0322-coin-change\n0015-3sum\n0050-powx-n",
        "Coin Change 45.1% Medium\n3Sum - hard for me\nWeek 2: Pow(x, n) ✅",
        "https://leetcode.com/problems/coin-change/description/?envType=a\n\
         leetcode.cn/problems/3sum\n<https://leetcode.com/problems/powx-n/>",
        "# My list\n\n## Binary Search\n- [x] **Coin Change** (medium), again\n\
         * [ ] [3Sum](https://leetcode.com/problems/3sum/)\n\n---\nMaths:\n  - `powx-n`",
        "## 322. Coin Change\n## 15. 3Sum\n## 50. Pow(x, n)",
        "| # | Problem | Done |\n|--|:--|--|\n| 1 | Coin Change | No |\n| 2 | 3Sum | |\n\n\
         ## More\n| # | Problem |\n|-|-|\n| 1 | Pow(x, n) |",
        "Problem\nCoin Change\n3Sum\n\"Pow(x, n)\"",
        "Spring 2027,,\n,,\nNo,Topic,Title\n1,Binary Search,Coin Change\n2,,3Sum\n3,,\"Pow(x, n)\"",
        "sep=;\nTitle;Notes\nCoin Change;\"like\nTwo Sum\"\n3Sum;Two Sum\nPow(x, n);1",
        "Number\tDifficulty\tTopic\n322\tMedium\tDynamic Programming\n15\tMedium\t\n50\t\t",
        "LeetCode ID,#,Attempts\n322,1,2\n15,2,1\n50,3,1",
        "Nr;Aufgabe;Level\n1;Coin Change;2\n2;3Sum;1\n3;Pow(x, n);1",
        "1,Coin Change,Medium\n2,3Sum,Medium\n3,\"Pow(x, n)\",Medium",
        "1,322,todo\n2,15,todo\n3,50,done",
        "Number,Topic,Tries\n322,DP,2\n15,Binary Search,3\n50,Graphs,1",
        "Date,LC #,Time (min),Rounds\n12/1/2026,322,25,2\n12/2/2026,15,40,1\n12/3/2026,50,20,3",
        "Problem,Done,,Problem,Done\nCoin Change,x,,3Sum,\n\"Pow(x, n)\",,,,",
        "Day,Problem 1,Problem 2\n1,Coin Change,3Sum\n2,powx-n,",
        "322. Coin Change\n55.3%\nMed.\n\n15. 3Sum\n45.6%\nMed.\n50. Pow(x, n)\n57.3%",
        "1\nCoin Change\nMedium·25 mins\n2\n3Sum\nMedium·30 mins\n3\nPow(x, n)",
        "dp: 322\narrays: 15, 50",
        "Day 1: Coin Change -> 3Sum\nDay 2 - Pow(x, n), took 45 min, 2 tries",
        "2026-12-01 Coin\u{a0}Change Problem\n12/02 3Sum (see Two Sum)\nTODO powx_n.py",
        "- [ ] [[322. Coin Change|Coin Change]] 📅 2027-01-03 #dp\n- [/] ~~3Sum~~\n- [[50]]",
        "Binary Search,Coin Change\nBinary Search,3Sum\nBinary Search,powx-n",
    ];
    for way in ways {
        assert_eq!(read(way).ids, ["coin-change", "3sum", "powx-n"], "{way}");
        assert_eq!(said(way), "", "{way}");
    }
}

#[test]
fn no_problem_of_a_line_is_lost() {
    assert_eq!(read("arrays: 1, 217").ids, ["two-sum", "contains-duplicate"]);
    for both in ["House Robber I & II", "- House Robber I and II", "DP: House Robber I/II"] {
        assert_eq!(read(both).ids, ["house-robber", "house-robber-ii"], "{both}");
    }
}

#[test]
fn every_problem_is_found_by_its_title_number_and_address() {
    for problem in Pack::BuiltIn.outlines().unwrap() {
        let (title, number) = (&problem.title, problem.leetcode.unwrap());
        let slug = problem.slug.as_ref().unwrap_or(&problem.id);
        let text = format!(
            "{title}\n{number}\n{number}. {title}\n{}\nhttps://leetcode.com/problems/{slug}/",
            slug.replace('-', " ")
        );
        let list = read(&text);
        assert_eq!((&list.ids[..], list.notes("").len()), (&[problem.id][..], 0), "{text}");
    }
}

#[test]
fn a_problem_that_kata_lacks_is_named_and_never_taken_for_another() {
    let others = [
        "560",
        "560. Subarray Sum Equals K",
        "Subarray Sum Equals K",
        "subarray-sum-equals-k",
        "https://leetcode.com/problems/two-sum-iv-input-is-a-bst/",
        "Two Sum IV - Input is a BST",
        "Word Break II",
        "Word Ladder - II",
        "Unique Paths (III)",
        "[Combination Sum](https://leetcode.com/problems/combination-sum-iv/)",
        "Title,Link\nCombination Sum,https://leetcode.com/problems/combination-sum-iv/",
        "Binary Search: Find Peak Element",
        "2 Keys Keyboard",
        "3. Subarray Sum Equals K",
        "#,Title\n1,Subarray Sum Equals K\n2,Path Sum",
        "1,Subarray Sum Equals K,Medium\n2,Path Sum,Easy",
    ];
    for other in others {
        assert_eq!(read(other).ids, [""; 0], "{other}");
        assert!(said(other).contains("kata lacks") && said(other).contains("paste"), "{other}");
    }
    assert!(said("Coin Change, Majority Element").contains("Majority Element (line 1)"));
    assert!(said("Best Time to Buy and Sell Stock IV").contains("Buy and Sell Stock IV (line 1"));
    assert!(said("two-sum\n\n560").contains("560 (line 3)"));
    assert!(said("Title,Notes\n\n\nPath Sum,x").contains("Path Sum (line 4"));
}

#[test]
fn a_line_that_names_nothing_is_said() {
    let table = [
        ("two-sum\nbuy milk", "list:2: \"buy milk\" names no problem"),
        ("Coin Chnage", "did you mean coin-change?"),
        ("01 Matrix", "\"01 Matrix\" names no problem"),
        ("two-sum, 3sum, soon", "\"soon\" names no problem"),
        ("1. two-sum\n2. 3sum\n3. 零钱兑换", "list:3:"),
        ("# two-sum", "two-sum is in a comment"),
        ("num islands", "did you mean number-of-islands?"),
        ("3 problems a day, 20 minutes each", "names no problem"),
        ("Sqrt(x), binary search", "names no problem"),
        (
            "Stack\nMin Stack\nBinary Search\nKoko Eating Bananas",
            "list:3: this was taken for a topic",
        ),
        ("a\x1b[2Jb", "a\\x1b[2Jb"),
        (&"soon\n".repeat(23), "nor do 3 more, on lines 21, 22, 23"),
    ];
    for (text, words) in table {
        assert!(said(text).contains(words), "{text}: {}", said(text));
    }
    let open = OwnList::parse("list", "Title,Notes\nTwo Sum,\"a\n3Sum,b", &Pack::BuiltIn);
    assert!(open.unwrap_err().to_string().starts_with("list:2: a quote opens"));
}

#[test]
fn a_problem_that_is_called_as_a_topic_is_told_from_a_heading() {
    let table = [
        ("Two Sum\nBinary Search", true),
        ("## Stack\n## Binary Search\n- Binary Search", true),
        ("**Stack**\n**Binary Search**\n- [ ] Binary Search", true),
        ("Stack\nBinary Search\tEasy", true),
        ("Stack\nBinary Search", false),
        ("- Sliding Window\n- Binary Search\n  - Koko Eating Bananas", false),
        ("Problem,Done\nTwo Pointers,\nBinary Search,", false),
        ("Binary Search:\nFirst Bad Version - binary search", false),
    ];
    for (text, is_the_problem) in table {
        assert_eq!(read(text).ids.contains(&"binary-search".into()), is_the_problem, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..crate::model::seeded() })]

    #[test]
    fn any_text_is_read_or_refused(text in "(Title|#|Two Sum|[0-9]{1,11}|[-,;|\t\n \"\\[\\]():.é皇x])*") {
        if let Ok(list) = OwnList::parse("list", &text, &Pack::BuiltIn) {
            let lines = 1..=text.lines().count();
            prop_assert!(list.lacking.iter().chain(&list.unread).all(|it| lines.contains(&it.0)));
        }
    }
}
