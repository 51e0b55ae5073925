//! The pictures of a walkthrough. Each keeps one place, as large as it ever needs, so that nothing
//! jumps as they come, go and grow.

use colored::Colorize;

use super::cells::marked;
use super::lay_out::{Room, draw, title};
use super::nodes;
use crate::coach::picture::{Form, Picture};
use crate::layout::page::{pad, width_of};
use crate::model::text::{count, shorten, with_commas};

const GUTTER: usize = 3;
/// A row of cells and its pointers.
const MIN_HEIGHT: usize = 3;

/// Of all the pictures, in the order that the frames have them.
fn names<'a>(frames: &[&'a [Picture]]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for pictures in frames {
        let mut next = names.len();
        for name in pictures.iter().rev().map(|it| it.name.as_str()) {
            match names.iter().position(|it| *it == name) {
                Some(at) => next = at,
                None => names.insert(next, name),
            }
        }
    }
    names
}

fn is_scalar(frames: &[&[Picture]], name: &str) -> bool {
    frames.iter().copied().flatten().all(|it| it.name != name || it.drawing.form == Form::Plain)
}

/// For each place on the stage, the names of its pictures. Neighbours that are never seen together
/// share one, and the scalars come last.
pub fn cast<'a>(frames: &[&'a [Picture]]) -> Vec<Vec<&'a str>> {
    let mut names = names(frames);
    names.sort_by_key(|name| is_scalar(frames, name));
    let mut cast = Vec::<Vec<&str>>::new();
    for name in names {
        let with_it = frames.iter().copied().filter(|all| all.iter().any(|it| it.name == name));
        let can_share = |others: &[&str]| {
            is_scalar(frames, others[0]) == is_scalar(frames, name)
                && !with_it.clone().flatten().any(|it| others.contains(&it.name.as_str()))
        };
        match cast.last_mut() {
            Some(others) if can_share(others) => others.push(name),
            _ => cast.push(vec![name]),
        }
    }
    cast
}

/// What one place holds in every frame.
struct Block {
    /// For each frame.
    titles: Vec<String>,
    is_scalar: bool,
    /// Empty where it has no value.
    frames: Vec<Vec<String>>,
    width: usize,
    height: usize,
}

#[derive(Clone, Copy)]
struct Place {
    left: usize,
    right: usize,
    top: usize,
    bottom: usize,
    /// The columns for the title.
    margin: usize,
}

pub struct Stage {
    blocks: Vec<Block>,
    places: Vec<Place>,
    room: Room,
}

impl Stage {
    /// It leaves `spare` lines of the room unused, if that crops no picture.
    pub fn new(frames: &[&[Picture]], room: Room, spare: usize) -> Self {
        let cast = cast(frames);
        let mut tallest = room.height.max(MIN_HEIGHT);
        loop {
            let blocks = blocks(frames, &cast, Room { height: tallest, ..room });
            let ways = [(true, 1), (true, 0), (false, 1), (false, 0)];
            let ways = ways.map(|(is_stacked, gap)| arrange(&blocks, room.width, is_stacked, gap));
            let best = ways.into_iter().min_by_key(|it| (height(it) + spare).max(room.height));
            let places = best.unwrap_or_default();
            let drawn = blocks.iter().map(|it| it.height).max().unwrap_or(0);
            if height(&places) <= room.height || drawn <= MIN_HEIGHT {
                return Self { blocks, places, room };
            }
            tallest = drawn - 1;
        }
    }

    /// As many in every frame. The last names any picture for which there is no room.
    pub fn lines(&self, frame: usize) -> Vec<String> {
        let is_full = height(&self.places) > self.room.height;
        let rows = if is_full { self.room.height - 1 } else { height(&self.places) };
        let (mut lines, mut left_out) = (vec![String::new(); rows], Vec::new());
        let mut placed = Vec::from_iter(self.blocks.iter().zip(&self.places));
        placed.sort_by_key(|(_, place)| place.left);
        for (block, place) in placed.into_iter().filter(|it| !it.0.frames[frame].is_empty()) {
            if place.bottom > rows {
                left_out.push(&block.titles[frame]);
                continue;
            }
            for (at, text) in block.frames[frame].iter().enumerate() {
                let title = pad(if at == 0 { &block.titles[frame] } else { "" }, place.margin);
                let line = &mut lines[place.top + at];
                *line = format!("{}{}{text}", pad(line, place.left), title.cyan());
            }
        }
        if is_full {
            let plea = format!("A taller window would also show {}", with_commas(&left_out));
            let plea = if left_out.is_empty() { "" } else { &plea };
            lines.push(shorten(plea, self.room.width).dimmed().to_string());
        }
        lines
    }
}

fn blocks(frames: &[&[Picture]], cast: &[Vec<&str>], room: Room) -> Vec<Block> {
    let titles = frames.iter().copied().flatten().map(|it| width_of(&title(it, room.width)));
    let inner = Room { width: room.width - titles.max().unwrap_or(0) - 1, ..room };
    let block = |names: &Vec<&str>| {
        let is_here = |it: &&Picture| names.contains(&it.name.as_str());
        let shown = Vec::from_iter(frames.iter().map(|all| all.iter().find(is_here)));
        let all = Vec::from_iter(shown.iter().flatten().copied());
        let columns = nodes::columns(&all);
        let lines = |it: &Option<&Picture>| it.map_or(Vec::new(), |it| drawn(it, &columns, inner));
        let frames = Vec::from_iter(shown.iter().map(lines));
        let titles = shown.iter().map(|it| it.map_or(String::new(), |it| title(it, room.width)));
        Block {
            titles: titles.collect(),
            is_scalar: all.iter().all(|it| it.drawing.form == Form::Plain),
            width: frames.iter().flatten().map(|line| width_of(line)).max().unwrap_or(0),
            height: frames.iter().map(Vec::len).max().unwrap_or(0),
            frames,
        }
    };
    cast.iter().map(block).collect()
}

fn drawn(picture: &Picture, columns: &[usize], Room { width, height }: Room) -> Vec<String> {
    if let (Form::Plain, [text]) = (&picture.drawing.form, &picture.drawing.cells[..]) {
        let text = shorten(text, width - 2);
        let pair = if text.starts_with('[') { ['«', '»'] } else { ['[', ']'] };
        let is_changed = picture.emphasis.is_changed;
        return vec![if is_changed { marked(&text, Some(pair)) } else { format!(" {text} ") }];
    }
    let steady = nodes::steady_tree(picture, columns, width);
    let mut lines = steady.unwrap_or_else(|| draw(picture, width, height));
    if lines.len() > height {
        let rest = count(lines.split_off(height - 1).len(), "more line");
        lines.push(shorten(&format!(" … {rest}"), width).dimmed().to_string());
    }
    lines
}

/// Each goes as high as it can, and then as far left. In a stack, only scalars share a line.
fn arrange(blocks: &[Block], width: usize, is_stacked: bool, gap: usize) -> Vec<Place> {
    let own = |block: &Block| block.titles.iter().map(|it| width_of(it)).max().unwrap_or(0) + 1;
    let shared = blocks.iter().map(own).max().unwrap_or(0);
    let mut places = Vec::<Place>::new();
    for block in blocks {
        let at = |left: usize| {
            let margin = if left == 0 { shared } else { own(block) };
            let is_alone = is_stacked && !block.is_scalar;
            let right = if is_alone { left + width } else { left + margin + block.width };
            let above = places.iter().zip(blocks);
            let above =
                above.filter(|(it, _)| it.left < right + GUTTER && left < it.right + GUTTER);
            let ends = above.map(|(it, other)| it.bottom + if other.is_scalar { 0 } else { gap });
            let top = ends.max().unwrap_or(0);
            Place { left, right, top, bottom: top + block.height, margin }
        };
        let beside = places.iter().map(|it| at(it.right + GUTTER)).filter(|it| it.right <= width);
        let best = beside.chain([at(0)]).min_by_key(|it| (it.top, it.left));
        places.extend(best);
    }
    places
}

fn height(places: &[Place]) -> usize {
    places.iter().map(|it| it.bottom).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::coach::picture::data::Drawing;
    use crate::coach::picture::{Emphasis, Pointer};
    use crate::layout::page::Page;

    fn picture(name: &str, form: Form, cells: usize) -> Picture {
        let cells = (0..cells).map(|it| it.to_string()).collect();
        let drawing =
            Drawing { form, cells, is_shortened: false, row_labels: vec![], column_labels: vec![] };
        Picture { name: name.into(), drawing, emphasis: Emphasis::default() }
    }

    fn shown(frames: &[Vec<Picture>], height: usize) -> Vec<String> {
        let frames = Vec::from_iter(frames.iter().map(Vec::as_slice));
        let stage = Stage::new(&frames, Room { width: 78, height }, 0);
        let text = |frame| {
            let mut page = Page::with_width(78);
            stage.lines(frame).iter().for_each(|line| page.line(line));
            page.uncoloured()
        };
        (0..frames.len()).map(text).collect()
    }

    #[test]
    fn scalars_share_a_line_and_a_late_picture_has_its_place_from_the_start() {
        let [a, b] = ["a", "b"].map(|name| picture(name, Form::Plain, 1));
        let mut changed = b.clone();
        changed.emphasis.is_changed = true;
        let frames = [vec![b], vec![picture("row", Form::List, 2), a, changed]];
        assert_eq!(shown(&frames, 9), ["\n\n          b  0\n", "row  0  1\n\na    0    b [0]\n"]);
    }

    #[test]
    fn pictures_that_never_meet_share_a_place() {
        let frames = ["given", "sorted"].map(|name| vec![picture(name, Form::List, 2)]);
        assert_eq!(shown(&frames, 9), ["given   0  1\n", "sorted  0  1\n"]);
    }

    #[test]
    fn a_pointer_or_a_mark_moves_no_node() {
        let children = vec![[Some(1), Some(2)], [None; 2], [None; 2]];
        let frames = [0, 1].map(|cell| {
            let mut tree = picture("t", Form::Tree { children: children.clone() }, 3);
            tree.emphasis.pointers.push(Pointer("node".into(), cell));
            tree.emphasis.read.push(cell);
            vec![tree]
        });
        let expected = [
            "t    ┌── (0) ─┐\n     1  ↑node 2\n\n",
            "t    ┌─── 0 ──┐\n    (1)       2\n   ↑node\n",
        ];
        assert_eq!(shown(&frames, 9), expected);
    }

    fn any_form() -> impl Strategy<Value = (Form, usize)> {
        prop_oneof![
            Just((Form::Plain, 1)),
            (0..40usize).prop_map(|cells| (Form::List, cells)),
            (1..40usize).prop_map(|cells| (Form::Heap, cells)),
            (1..20usize).prop_map(|cells| (Form::Graph { edges: Vec::new() }, cells)),
            (1..20usize, 1..20usize)
                .prop_map(|(rows, columns)| (Form::Table { columns }, rows * columns)),
        ]
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 32, ..crate::model::seeded() })]

        #[test]
        fn every_picture_is_drawn_or_named_and_keeps_its_place(
            forms in prop::collection::vec([any_form(), any_form()], 1..8),
            height in 4..16usize,
        ) {
            let named = || forms.iter().zip('A'..).map(|(pair, name)| (pair, format!("_{name}")));
            let frame = |at: usize| {
                named().map(|(pair, name)| picture(&name, pair[at].0.clone(), pair[at].1)).collect()
            };
            let texts = shown(&[frame(0), frame(1)], height);
            for (_, name) in named() {
                let place = |text: &String| {
                    let found = |(row, line): (usize, &str)| Some((row, width_of(line.split_once(&name)?.0)));
                    text.lines().filter(|it| !it.starts_with("A taller")).enumerate().find_map(found)
                };
                prop_assert!(texts.iter().all(|it| it.contains(&name)), "{}", texts[0]);
                prop_assert_eq!(place(&texts[0]), place(&texts[1]));
            }
            for text in texts {
                prop_assert!(text.lines().count() <= height && text.lines().all(|it| width_of(it) <= 78));
            }
        }
    }
}
