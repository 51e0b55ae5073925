//! A few residents of one kind, each tended by a thread, and the steps that wait for them.

use std::collections::VecDeque;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::resident::{Post, Resident};
use super::step::{Done, Step};
use crate::process::{Cancel, Interrupted, Stop, Stopwatch};

pub(super) const MOST_RESIDENTS: usize = 2;
/// A step that has waited this long for a busy resident calls for another.
const CROWDED: Duration = Duration::from_millis(500);
/// One that has waited this long for its turn is run cold.
const HOPELESS: Duration = Duration::from_secs(5);
/// After so many in a row, this toolchain is taken to have no resident.
const FAILED_STARTS: u32 = 3;
/// A compiler is slow until its runtime has compiled it, so it rehearses up to this many steps.
const STEPS_TO_WARM: u32 = 5;
/// How long a resident is idle before it rehearses, or looks whether it is cancelled.
const LULL: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(5);

pub struct Pool {
    pub(super) post: Post,
    cancel: Cancel,
    state: Mutex<State>,
    has_changed: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Order>,
    threads: Vec<JoinHandle<()>>,
    /// With those that are starting.
    residents: usize,
    /// Those of them that are in a run's step.
    busy: usize,
    failed_starts: u32,
    /// One that is known to succeed, for rehearsals.
    sample: Option<Arc<Step>>,
}

struct Order {
    /// It lives for as long as somebody waits for it.
    step: Weak<Step>,
    reply: Sender<Done>,
}

impl Pool {
    pub(super) fn new(post: Post, cancel: Cancel) -> Arc<Self> {
        Arc::new(Self { post, cancel, state: Mutex::default(), has_changed: Condvar::new() })
    }

    /// Starts the first resident, if there is none.
    pub(super) fn open(self: &Arc<Self>) {
        self.grow_to(1, &mut self.state());
    }

    /// Waits until they are gone. It must have been cancelled.
    pub(super) fn close(&self) {
        let threads = std::mem::take(&mut self.state().threads);
        self.has_changed.notify_all();
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }

    /// Offers a step that has succeeded elsewhere, for a new resident to warm up on.
    pub fn rehearse(&self, step: impl FnOnce() -> Step) {
        self.state().sample.get_or_insert_with(|| step().into());
    }

    /// `None` if the step must be run cold.
    pub fn run(self: &Arc<Self>, step: Step, cancel: &Cancel) -> Result<Option<Done>, Interrupted> {
        let (step, (reply, outcome), began) = (Arc::new(step), mpsc::channel(), Stopwatch::start());
        let own = Arc::downgrade(&step);
        self.state().waiting.push_back(Order { step: own.clone(), reply });
        self.has_changed.notify_one();
        loop {
            cancel.check()?;
            let (waited, mut state) = (began.elapsed(), self.state());
            if let Some(at) = state.waiting.iter().position(|order| order.step.ptr_eq(&own)) {
                let is_crowded = waited > CROWDED && state.busy == state.residents;
                self.grow_to(if is_crowded { MOST_RESIDENTS } else { 1 }, &mut state);
                if state.residents == 0 || waited > HOPELESS {
                    state.waiting.remove(at);
                }
            }
            drop(state);
            match outcome.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                received => return Ok(received.ok()),
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds one resident at most.
    fn grow_to(self: &Arc<Self>, wanted: usize, state: &mut State) {
        let may_start = state.failed_starts < FAILED_STARTS && self.cancel.check().is_ok();
        let pool = Arc::clone(self);
        if may_start
            && state.residents < wanted
            && let Ok(thread) = thread::Builder::new().spawn(move || pool.tend())
        {
            state.threads.push(thread);
            state.residents += 1;
        }
    }

    /// Keeps one resident running, until none will start.
    fn tend(&self) {
        while let Ok(resident) = Resident::start(&self.post, &self.cancel) {
            self.state().failed_starts = 0;
            self.serve(resident);
        }
        let mut state = self.state();
        state.failed_starts += 1;
        state.residents -= 1;
    }

    /// Returns when the resident must be replaced, or is cancelled.
    fn serve(&self, mut resident: Resident) {
        let mut steps = 0;
        while self.cancel.check().is_ok() {
            let is_idle =
                |state: &mut State| state.waiting.is_empty() && self.cancel.check().is_ok();
            let woken = self.has_changed.wait_timeout_while(self.state(), LULL, is_idle);
            let mut state = woken.unwrap_or_else(PoisonError::into_inner).0;
            let (step, reply) = match state.waiting.pop_front() {
                Some(Order { step, reply }) => (step.upgrade(), Some(reply)),
                None => (state.sample.clone().filter(|_| steps < STEPS_TO_WARM), None),
            };
            let Some(step) = step else { continue };
            state.busy += usize::from(reply.is_some());
            drop(state);
            let done =
                resident.take(&step, || reply.is_none() || Arc::strong_count(&step) > 1).ok();
            steps += 1;
            let stop = done.as_ref().map(|done| done.stop);
            let is_fit = matches!(stop, Some(Stop::Exited(_)))
                && resident.peak_memory() <= self.post.most_memory;
            let mut state = self.state();
            state.busy -= usize::from(reply.is_some());
            if is_fit && stop == Some(Stop::Exited(0)) {
                state.sample.get_or_insert(step);
            } else if reply.is_none() {
                // Or each successor would end in the same way.
                state.sample = None;
            }
            drop(state);
            if let Some((reply, done)) = reply.zip(done) {
                let _ = reply.send(done);
            }
            if !is_fit {
                return;
            }
        }
    }
}
