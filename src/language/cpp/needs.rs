//! Parts of C++23 that the website has and common compilers lack.

use regex_lite::Regex;

use super::types::Cpp;
use crate::language::Complaint;
use crate::language::backend::Needs;
use crate::language::libraries::Lacking;
use crate::language::toolchain::Toolchain;
use crate::syntax::Source;

pub struct Feature {
    /// The macro that says that a compiler has it.
    pub test: &'static str,
    /// Matches code that uses it.
    pattern: &'static str,
    needs: &'static str,
}

const fn feature(test: &'static str, pattern: &'static str, needs: &'static str) -> Feature {
    Feature { test, pattern, needs }
}

#[rustfmt::skip]
pub const FEATURES: [Feature; 15] = [
    feature("__cpp_explicit_this_parameter", r"(?:^\s*|\(\s*)(this\s+\w+\s*&*)", "g++ 14 or clang 18"),
    feature("__cpp_static_call_operator", r"(static\b.*operator\s*\(\))", "g++ 13 or clang 16"),
    feature("__cpp_lib_ranges", r"\b(ranges::|views::)", "g++ 10"),
    feature("__cpp_lib_format", r#"(\bformat(?:\("|>))"#, "g++ 13"),
    feature("__cpp_lib_print", r#"(\bprint(?:ln)?(?:\("|>))"#, "g++ 14"),
    feature("__cpp_lib_generator", r"(\bgenerator[<>])", "g++ 14"),
    feature("__cpp_lib_ranges_to_container", r"(ranges::to)\b", "g++ 14"),
    feature("__cpp_lib_ranges_zip", r"(views::(?:zip|adjacent|pairwise)\w*)", "g++ 13"),
    feature("__cpp_lib_ranges_enumerate", r"(views::enumerate)", "g++ 13"),
    feature("__cpp_lib_ranges_chunk", r"(views::(?:chunk|slide|stride|join_with)\w*)", "g++ 13"),
    feature("__cpp_lib_ranges_cartesian_product", r"(views::(?:cartesian_product|repeat))", "g++ 13"),
    feature("__cpp_lib_ranges_fold", r"(ranges::fold_\w+)", "g++ 13"),
    feature("__cpp_lib_ranges_contains", r"(ranges::contains\w*)", "g++ 13"),
    feature("__cpp_lib_ranges_iota", r"(ranges::iota)\b", "g++ 13"),
    feature("__cpp_lib_ranges_find_last", r"(ranges::find_last\w*)", "g++ 13"),
];

impl Needs for Cpp {
    /// Only where the first error is on the line of the feature, so that a slip stays the learner's.
    fn lacking_to_build(
        &self,
        source: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Lacking> {
        let number = complaint.line?;
        let code = source.text.lines().nth(number - 1)?.split("//").next()?;
        FEATURES.iter().filter(|it| toolchain.fact(it.test).is_empty()).find_map(|it| {
            let used = Regex::new(it.pattern).ok()?.captures(code)?;
            Some(Lacking(format!(
                "the C++ compiler is too old for `{}` on line {number}, which the website accepts.\n\
                 It is {}. Put {}, or a newer one, on PATH or in CXX.",
                used[1].trim_end_matches(['(', '"', '<', '>', ' ']),
                toolchain.version,
                it.needs
            )))
        })
    }
}
