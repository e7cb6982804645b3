//! Sharing jobs among threads, as far as the system has threads and memory for them.

use core::{hint::black_box, iter};
use std::{
    sync::{Mutex, PoisonError},
    vec::Vec,
};

/// How many threads to use if each needs this much memory, or `None` if there is room for none.
pub(crate) fn thread_count(bytes_each: usize) -> Option<usize> {
    let mut halvings =
        iter::successors(Some(pool_size()), |&count| (count > 1).then_some(count / 2));
    halvings.find(|count| has_room(count.saturating_mul(bytes_each)))
}

/// Lets the workers take jobs until none is left, each on a thread.
pub(crate) fn share<W: Send, J>(
    workers: &mut [W],
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(&mut W, J) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let take_jobs = |worker: &mut W| iter::from_fn(next_job).for_each(|job| work(worker, job));
    #[cfg(feature = "rayon")]
    if workers.len() > 1 {
        use rayon::prelude::*;
        return workers.par_iter_mut().for_each(take_jobs);
    }
    workers.iter_mut().for_each(take_jobs);
}

/// Whether the system would give this much more memory now.
fn has_room(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_given = trial.try_reserve_exact(bytes).is_ok();
    // The compiler may leave out an allocation that nothing uses.
    black_box(trial);
    is_given
}

#[cfg(not(feature = "rayon"))]
fn pool_size() -> usize {
    1
}

#[cfg(feature = "rayon")]
fn pool_size() -> usize {
    static GLOBAL_POOL_RUNS: std::sync::LazyLock<bool> =
        std::sync::LazyLock::new(start_global_pool);

    // On WebAssembly, rayon falls back to the calling thread by itself.
    let is_in_a_pool = rayon::current_thread_index().is_some() || cfg!(target_family = "wasm");
    if is_in_a_pool || *GLOBAL_POOL_RUNS { rayon::current_num_threads() } else { 1 }
}

/// Rayon starts its global pool on first use, and panics if it cannot. Starting it here gives an
/// error instead.
#[cfg(feature = "rayon")]
fn start_global_pool() -> bool {
    use std::{error::Error, io, panic, thread};

    /// Address space to spare for each new thread. Beside its stack, glibc reserves up to 128 MiB for
    /// its heap, and an allocation that fails meanwhile aborts the process.
    const SPARE_BYTES: usize = 192 << 20;

    let spawn = |worker: rayon::ThreadBuilder| {
        if !has_room(SPARE_BYTES) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        thread::Builder::new().spawn(|| worker.run()).map(drop)
    };
    match rayon::ThreadPoolBuilder::new().spawn_handler(spawn).build_global() {
        Ok(()) => true,
        Err(refusal) if refusal.source().is_some() => false,
        // Other code has tried first. Only a panic tells whether it failed.
        Err(_) => panic::catch_unwind(rayon::current_num_threads).is_ok(),
    }
}
