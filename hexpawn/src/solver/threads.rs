//! A round of a search on all of rayon's threads (feature `rayon`).
//!
//! Every thread runs the whole task, and the first to finish stops the others. They share the table,
//! and keep out of each other's way as [`Search`] picks its moves.

use core::{
    error::Error,
    sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering::Relaxed},
};
use std::{sync::LazyLock, vec::Vec};

use super::{
    order::History,
    rounds::{BATCH, alone},
    search::{Round, Search, Stop},
    table::Table,
};

/// A power of two, and many times the positions that the threads' lines hold.
const BUSY_MARKS: usize = 1 << 13;

/// Stops every thread when it is dropped, even by a panic in the caller's callback.
struct StopAll<'a>(&'a AtomicBool);

impl Drop for StopAll<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// As [`alone`]. Only the calling thread calls `go_on`.
pub(super) fn together<T: Send>(
    table: &Table,
    history: History,
    limit: u64,
    go_on: &mut dyn FnMut(u64) -> bool,
    task: &(impl Fn(&mut Search<'_>) -> Result<T, Stop> + Sync),
) -> Round<T> {
    let threads = thread_count();
    if threads == 1 {
        return alone(table, history, limit, go_on, task);
    }
    let busy = [const { AtomicU32::new(0) }; BUSY_MARKS];
    let (allowed, stopped) = (AtomicU64::new(0), AtomicBool::new(false));

    let work = |go_on: &mut dyn FnMut(u64) -> bool| {
        let _stop_all = StopAll(&stopped);
        let mut allow_more = || {
            let before = allowed.fetch_add(BATCH, Relaxed).min(limit);
            if stopped.load(Relaxed) || !go_on(before) { 0 } else { BATCH.min(limit - before) }
        };
        Search::new(table, history.clone(), &busy, &mut allow_more).run(task)
    };
    let mut helpers: Vec<Option<Round<T>>> = (1..threads).map(|_| None).collect();
    let mut round = rayon::in_place_scope(|scope| {
        for helper in &mut helpers {
            scope.spawn(|_| *helper = Some(work(&mut |_| true)));
        }
        work(go_on)
    });
    for helper in helpers.into_iter().flatten() {
        round.nodes += helper.nodes;
        round.result = round.result.or(helper.result);
    }
    round
}

fn thread_count() -> usize {
    // Rayon starts its global pool on first use, and panics if it cannot. Starting it here gives an
    // error instead. Only the system's refusal has a source; the other says that it runs already.
    static GLOBAL_POOL_RUNS: LazyLock<bool> = LazyLock::new(|| {
        let error = rayon::ThreadPoolBuilder::new().build_global().err();
        error.is_none_or(|error| error.source().is_none())
    });

    // On WebAssembly, rayon falls back to the calling thread by itself.
    let is_in_a_pool = rayon::current_thread_index().is_some() || cfg!(target_family = "wasm");
    if is_in_a_pool || *GLOBAL_POOL_RUNS { rayon::current_num_threads() } else { 1 }
}
