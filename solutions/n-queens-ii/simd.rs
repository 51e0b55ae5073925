// The bitmask search, on hundreds of partial boards at a time.
//
// Boards wait on stacks, one for each number of rows left. A step takes a
// vector of boards and puts a queen on the lowest free square of each. Boards
// with squares still to try are packed back onto their stack, and children
// that are worth exploring onto the next one. So the lanes stay full, and no
// branch depends on a single board.
//
// The arithmetic is plain loops over lanes, which the compiler vectorises once
// for each instruction set. Only the packing needs intrinsics, and those of
// AVX-512 need Rust 1.89.
impl Solution {
    pub fn total_n_queens(n: i32) -> i32 {
        let count = PATHS.iter().find_map(|(_, path)| path(n as usize));
        count.expect("the portable path runs anywhere") as i32
    }
}

/// Counts the boards of size n, unless this processor lacks the instructions.
pub type Path = fn(usize) -> Option<u32>;

/// Fastest first.
pub const PATHS: &[(&str, Path)] = &[
    #[cfg(target_arch = "x86_64")]
    ("AVX-512", x86::avx512),
    #[cfg(target_arch = "x86_64")]
    ("AVX2", x86::avx2),
    ("portable", portable),
];

/// Boards advanced in one go: a multiple of every path's lanes, and few enough
/// that the busy stacks stay in the first-level cache.
const BATCH: usize = 512;
/// A stack is fed only while it holds less than a batch, and gains at most one.
/// The rest is room to read or write a whole vector at the top.
const CAPACITY: usize = 2 * BATCH + 32;

/// Partial boards, as four rows of masks: the columns with no queen, the two
/// sets of attacked diagonals, and the squares of the current row still to try.
/// 16 bits are enough, since a diagonal that leaves the board never returns.
type Boards<const N: usize> = [[u16; N]; 4];
const OPEN: usize = 0;
const DIAGS: usize = 1;
const ANTIS: usize = 2;
const FREE: usize = 3;

#[derive(Clone)]
#[repr(C, align(64))]
struct Stack {
    boards: Boards<CAPACITY>,
    len: usize,
}

/// Copies the boards that have a free square to the given place, without gaps,
/// and says how many there were. It may overwrite a whole vector's worth.
trait Pack<const L: usize>: Fn(&Boards<L>, &mut Boards<CAPACITY>, usize) -> usize {}
impl<const L: usize, F: Fn(&Boards<L>, &mut Boards<CAPACITY>, usize) -> usize> Pack<L> for F {}

// The search is inlined whole into each path, so that it is compiled with that
// path's instructions. L is the number of lanes.
#[inline(always)]
fn count_boards<const L: usize>(n: usize, pack: impl Pack<L>) -> u32 {
    assert!((1..=16).contains(&n), "a row must fit a 16-bit lane");
    if n < 3 {
        return u32::from(n == 1);
    }
    let mut stacks = vec![Stack { boards: [[0; CAPACITY]; 4], len: 0 }; n + 1];
    // A board that starts in one half of the first row mirrors one that starts
    // in the other. The middle square of an odd row is its own mirror image.
    let (half, middle) = ((1 << (n / 2)) - 1, (n as u16 % 2) << (n / 2));
    let mut total = 0;
    for (first_row, weight) in [(half, 2), (middle, 1)] {
        let empty = [u16::MAX >> (16 - n), 0, 0, first_row];
        for (masks, mask) in stacks[n].boards.iter_mut().zip(empty) {
            masks[0] = mask;
        }
        // Every board on a stack must have a free square.
        stacks[n].len = usize::from(first_row != 0);
        total += weight * drain(&mut stacks, &pack);
    }
    total
}

/// Empties the stacks, and counts the full boards that come of them.
#[inline(always)]
fn drain<const L: usize>(stacks: &mut [Stack], pack: &impl Pack<L>) -> u32 {
    let mut count = 0;
    // The highest stack still in use. Nothing feeds it, so only it has to make
    // do with less than a full batch.
    let mut top = stacks.len() - 1;
    let mut rows = top;
    while top >= 3 {
        let (below, above) = stacks.split_at_mut(rows);
        let (stack, next) = (&mut above[0], &mut below[rows - 1]);
        if next.len >= BATCH {
            rows -= 1;
        } else if stack.len < BATCH && rows < top {
            rows += 1;
        } else if stack.len == 0 {
            top -= 1;
            rows = top;
        } else if rows == 3 {
            count += finish::<L>(stack);
        } else {
            advance(stack, next, pack);
        }
    }
    count
}

impl Stack {
    /// Takes up to a batch off the top, and says where it lies.
    #[inline(always)]
    fn pop_batch<const L: usize>(&mut self) -> std::ops::Range<usize> {
        let end = self.len;
        self.len = end.saturating_sub(BATCH);
        if end < BATCH {
            // Spare lanes get a board with no open column, which has no children.
            for masks in &mut self.boards {
                masks[end..end + L].fill(0);
            }
        }
        self.len..end
    }

    #[inline(always)]
    fn load<const L: usize>(&self, at: usize) -> Boards<L> {
        let mut boards = [[0; L]; 4];
        for (to, from) in boards.iter_mut().zip(&self.boards) {
            to.copy_from_slice(&from[at..at + L]);
        }
        boards
    }
}

/// Tries one more square on each board of a batch.
#[inline(always)]
fn advance<const L: usize>(stack: &mut Stack, next: &mut Stack, pack: &impl Pack<L>) {
    let batch = stack.pop_batch::<L>();
    let (mut kept, mut born) = (stack.len, next.len);
    let mut upcoming = stack.load::<L>(batch.start);
    for at in batch.step_by(L) {
        // Loading a step early keeps the load from waiting on this step's stores.
        let mut boards = std::mem::replace(&mut upcoming, stack.load(at + L));
        let mut children = [[0; L]; 4];
        for lane in 0..L {
            let bit = lowest(boards[FREE][lane]);
            boards[FREE][lane] ^= bit;
            let open = boards[OPEN][lane] ^ bit;
            let diags = (boards[DIAGS][lane] | bit) << 1;
            let antis = (boards[ANTIS][lane] | bit) >> 1;
            children[OPEN][lane] = open;
            children[DIAGS][lane] = diags;
            children[ANTIS][lane] = antis;
            children[FREE][lane] = worth_trying(open, diags, antis);
        }
        // `kept` never passes `at`, so this overwrites no unread board.
        kept += pack(&boards, &mut stack.boards, kept);
        born += pack(&children, &mut next.boards, born);
    }
    (stack.len, next.len) = (kept, born);
}

/// The free squares of a row, less those that plainly doom one of the next two.
#[inline(always)]
fn worth_trying(open: u16, diags: u16, antis: u16) -> u16 {
    let free = |ahead: u32| open & !(diags << ahead | antis >> ahead);
    // A row with one free square must have its queen there, and she attacks
    // upwards too.
    let ruled_out = |ahead: u32| {
        let squares = free(ahead);
        let forced = squares & squares.wrapping_sub(1) == 0;
        if forced {
            squares | squares << ahead | squares >> ahead
        } else {
            0
        }
    };
    // `&` where `&&` would do, here and below, because a lane cannot branch.
    if (free(1) != 0) & (free(2) != 0) {
        free(0) & !(ruled_out(1) | ruled_out(2))
    } else {
        0
    }
}

/// Counts the ways to fill the last three rows of a batch, storing nothing.
#[inline(always)]
fn finish<const L: usize>(stack: &mut Stack) -> u32 {
    let mut counts = [0u16; L];
    for at in stack.pop_batch::<L>().step_by(L) {
        let [open, diags, antis, free] = stack.load::<L>(at);
        for lane in 0..L {
            let (open, first) = (open[lane], free[lane]);
            let second = open & !(diags[lane] << 1 | antis[lane] >> 1);
            let third = open & !(diags[lane] << 2 | antis[lane] >> 2);
            // Three columns are open. Give each in turn to the second row...
            let a = lowest(open);
            let b = lowest(open ^ a);
            for queen in [a, b, open ^ a ^ b] {
                // ...and the other two, either way round, to the first and third.
                let others = open ^ queen;
                let (x, y) = (lowest(others), others ^ lowest(others));
                let apart = others & (queen << 1 | queen >> 1) == 0;
                let fits = (second & queen != 0) & apart & (x << 2 != y);
                counts[lane] += u16::from(fits & ((first & x) | (third & y) == others));
                counts[lane] += u16::from(fits & ((first & y) | (third & x) == others));
            }
        }
    }
    counts.into_iter().map(u32::from).sum()
}

#[inline(always)]
fn lowest(mask: u16) -> u16 {
    mask & mask.wrapping_neg()
}

fn portable(n: usize) -> Option<u32> {
    Some(count_boards(n, |boards: &Boards<16>, to: &mut Boards<CAPACITY>, at| {
        let mut end = at;
        for lane in 0..16 {
            // Always copying is cheaper than a branch that cannot be predicted.
            for (to, from) in to.iter_mut().zip(boards) {
                to[end] = from[lane];
            }
            end += usize::from(boards[FREE][lane] != 0);
        }
        end - at
    }))
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use super::{count_boards, Boards, CAPACITY, FREE};
    use std::arch::x86_64::*;

    pub fn avx512(n: usize) -> Option<u32> {
        let supported = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("popcnt");
        // SAFETY: the processor has the features that the function enables.
        supported.then(|| unsafe { count_avx512(n) })
    }

    pub fn avx2(n: usize) -> Option<u32> {
        let supported = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        // SAFETY: the processor has the features that the function enables.
        supported.then(|| unsafe { count_avx2(n) })
    }

    #[target_feature(enable = "avx512bw,avx512vbmi2,popcnt")]
    fn count_avx512(n: usize) -> u32 {
        count_boards(n, |boards: &Boards<32>, to: &mut Boards<CAPACITY>, at| {
            // SAFETY: 32 masks are the 64 bytes that are read.
            let load = |masks: &[u16; 32]| unsafe { _mm512_loadu_si512(masks.as_ptr().cast()) };
            let free = load(&boards[FREE]);
            let live = _mm512_test_epi16_mask(free, free);
            for (to, from) in to.iter_mut().zip(boards) {
                let packed = _mm512_maskz_compress_epi16(live, load(from));
                // SAFETY: the slice is the 64 bytes that are written.
                unsafe { _mm512_storeu_si512(to[at..at + 32].as_mut_ptr().cast(), packed) };
            }
            live.count_ones() as usize
        })
    }

    /// AVX2 cannot compress, but it can shuffle the bytes of eight lanes. For
    /// each set of live lanes, this is the shuffle that moves them to the front.
    static SHUFFLES: [[u16; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut live = 0;
        while live < 256 {
            let (mut rest, mut to) = (live, 0);
            while rest != 0 {
                let byte = 2 * usize::trailing_zeros(rest) as u16;
                table[live][to] = byte | (byte + 1) << 8;
                rest &= rest - 1;
                to += 1;
            }
            live += 1;
        }
        table
    };

    #[target_feature(enable = "avx2,popcnt")]
    fn count_avx2(n: usize) -> u32 {
        count_boards(n, |boards: &Boards<16>, to: &mut Boards<CAPACITY>, at| {
            // SAFETY: 16 masks are the 32 bytes that are read.
            let load = |masks: &[u16; 16]| unsafe { _mm256_loadu_si256(masks.as_ptr().cast()) };
            let dead = _mm256_cmpeq_epi16(load(&boards[FREE]), _mm256_setzero_si256());
            let live = !_mm256_movemask_epi8(_mm256_packs_epi16(dead, dead));
            let (low, high) = (usize::from(live as u8), usize::from((live >> 16) as u8));
            // SAFETY: each entry is the 16 bytes that are read from it.
            let shuffle = unsafe {
                _mm256_loadu2_m128i(SHUFFLES[high].as_ptr().cast(), SHUFFLES[low].as_ptr().cast())
            };
            let split = low.count_ones() as usize;
            for (to, from) in to.iter_mut().zip(boards) {
                let packed = _mm256_shuffle_epi8(load(from), shuffle);
                let to = to[at..at + 16].as_mut_ptr();
                // SAFETY: each half is 8 masks and `split` is at most 8, so both
                // land within the slice of 16.
                unsafe {
                    _mm_storeu_si128(to.cast(), _mm256_castsi256_si128(packed));
                    _mm_storeu_si128(to.add(split).cast(), _mm256_extracti128_si256::<1>(packed));
                }
            }
            split + high.count_ones() as usize
        })
    }
}
