//! Parts of C++20 and C++23 that the website has and common compilers lack.

pub struct Feature {
    /// The macro that says that a compiler has it.
    pub test: &'static str,
    /// Matches code that uses it. The group is its name.
    pub pattern: &'static str,
    pub needs: &'static str,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Syntax,
    Name,
    /// Of the standard types that this matches.
    Member(&'static str),
}

const fn syntax(test: &'static str, pattern: &'static str, needs: &'static str) -> Feature {
    Feature { test, pattern, needs, kind: Kind::Syntax }
}

const fn name(test: &'static str, pattern: &'static str, needs: &'static str) -> Feature {
    Feature { test, pattern, needs, kind: Kind::Name }
}

const fn member(owners: &'static str, feature: Feature) -> Feature {
    Feature { kind: Kind::Member(owners), ..feature }
}

const STRINGS: &str = "(basic_)?string(_view)?";
const TABLES: &str = "(unordered_)?(multi)?(map|set)";
const CONTAINERS: &str =
    "vector|deque|list|stack|queue|priority_queue|(basic_)?string|(unordered_)?(multi)?(map|set)";

#[rustfmt::skip]
pub const FEATURES: [Feature; 42] = [
    syntax("__cpp_explicit_this_parameter", r"(?:^\s*|\(\s*)(this\s+\w+\s*&*)", "g++ 14 or clang 18"),
    syntax("__cpp_static_call_operator", r"(static\b.*operator\s*\(\))", "g++ 13 or clang 16"),
    syntax("__cpp_multidimensional_subscript", r"(operator\s*\[\])\s*\([^),]*,", "g++ 12 or clang 15"),
    syntax("__cpp_if_consteval", r"\b(if\s+!?consteval)\b", "g++ 12 or clang 14"),
    syntax("__cpp_auto_cast", r"[=(,]\s*(auto)\s*[({]", "g++ 12 or clang 15"),
    syntax("__cpp_size_t_suffix", r"\b(\d+(?:[uU]?[zZ]|[zZ][uU]))\b", "g++ 11 or clang 13"),
    syntax("__cpp_impl_three_way_comparison", r"(<=>)", "g++ 10"),
    syntax("__cpp_concepts", r"\b(concept|requires)\s", "g++ 10"),
    name("__cpp_lib_ranges", r"\b(ranges|views)(?:::|>)", "g++ 10"),
    name("__cpp_lib_span", r"\b(span)[<>]", "g++ 10"),
    name("__cpp_lib_bitops", r"\b(popcount|count[lr]_(?:zero|one)|rot[lr])\(", "g++ 10"),
    name("__cpp_lib_int_pow2", r"\b(bit_(?:width|ceil|floor)|has_single_bit)\(", "g++ 10"),
    name("__cpp_lib_erase_if", r"\b(erase_if)\(", "g++ 10"),
    name("__cpp_lib_interpolate", r"\b(midpoint|lerp)\(", "g++ 10"),
    name("__cpp_lib_ssize", r"\b(ssize)\(", "g++ 10"),
    name("__cpp_lib_shift", r"\b(shift_(?:left|right))\(", "g++ 10"),
    name("__cpp_lib_bit_cast", r"\b(bit_cast)<", "g++ 11"),
    name("__cpp_lib_to_underlying", r"\b(to_underlying)\(", "g++ 11"),
    name("__cpp_lib_byteswap", r"\b(byteswap)\(", "g++ 12"),
    name("__cpp_lib_unreachable", r"\b(unreachable)\(\)", "g++ 12"),
    name("__cpp_lib_expected", r"\b(expected)[<>]", "g++ 12"),
    name("__cpp_lib_move_only_function", r"\b(move_only_function)<", "g++ 12"),
    name("__cpp_lib_format", r#"\b(v?format|format_to)(?:\("|\(back_inserter|>)"#, "g++ 13"),
    name("__cpp_lib_ranges_zip", r"(views::(?:zip|adjacent|pairwise)(?:_transform)?)\b", "g++ 13"),
    name("__cpp_lib_ranges_enumerate", r"(views::enumerate)\b", "g++ 13"),
    name("__cpp_lib_ranges_chunk", r"(views::(?:chunk|chunk_by|slide|stride|join_with))\b", "g++ 13"),
    name("__cpp_lib_ranges_cartesian_product", r"(views::(?:cartesian_product|repeat))\b", "g++ 13"),
    name("__cpp_lib_ranges_as_rvalue", r"(views::as_(?:rvalue|const))\b", "g++ 13"),
    name("__cpp_lib_ranges_fold", r"(ranges::fold_(?:left|left_first|right|right_last)(?:_with_iter)?)\b", "g++ 13"),
    name("__cpp_lib_ranges_contains", r"(ranges::contains(?:_subrange)?)\b", "g++ 13"),
    name("__cpp_lib_ranges_iota", r"(ranges::iota)\b", "g++ 13"),
    name("__cpp_lib_ranges_find_last", r"(ranges::find_last(?:_if|_if_not)?)\b", "g++ 13"),
    name("__cpp_lib_print", r#"\b(print(?:ln)?)(?:\((?:"|\)|cout|cerr|std)|>)"#, "g++ 14"),
    name("__cpp_lib_generator", r"\b(generator)[<>]", "g++ 14"),
    name("__cpp_lib_ranges_to_container", r"(ranges::to)\b", "g++ 14"),
    name("__cpp_lib_flat_map", r"\b(flat_(?:multi)?(?:map|set))[<>]", "g++ 15"),
    name("__cpp_lib_containers_ranges", r"\b(from_range)\b", "g++ 15"),
    name("__cpp_lib_ranges_starts_ends_with", r"(ranges::(?:starts|ends)_with)\b", "g++ 16"),
    member(STRINGS, name("__cpp_lib_starts_ends_with", r"[.>]((?:starts|ends)_with)\(", "g++ 10")),
    member(TABLES, name("__cpp_lib_erase_if", r"[.>](contains)\(", "g++ 10")),
    member(STRINGS, name("__cpp_lib_string_contains", r"[.>](contains)\(", "g++ 11")),
    member(CONTAINERS, name("__cpp_lib_containers_ranges", r"[.>]((?:append|prepend|insert|assign|push)_range)\(", "g++ 15")),
];
