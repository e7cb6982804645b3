//! Rayon's pool, as far as the system has threads and memory for it (feature `rayon`).

use core::{error::Error, hint::black_box};
use std::{io, panic, sync::LazyLock, thread, vec::Vec};

/// Address space to spare for each new thread. Beside its stack, glibc reserves up to 128 MiB for its
/// heap, and an allocation that fails meanwhile aborts the process.
const SPARE_BYTES: usize = 192 << 20;

/// The threads of the current pool, or 1 if there can be no pool.
pub(super) fn thread_count() -> usize {
    static GLOBAL_POOL_RUNS: LazyLock<bool> = LazyLock::new(start_global_pool);

    // On WebAssembly, rayon falls back to the calling thread by itself.
    let is_in_a_pool = rayon::current_thread_index().is_some() || cfg!(target_family = "wasm");
    if is_in_a_pool || *GLOBAL_POOL_RUNS { rayon::current_num_threads() } else { 1 }
}

/// Rayon starts its global pool on first use, and panics if it cannot. Starting it here gives an
/// error instead.
fn start_global_pool() -> bool {
    let spawn = |worker: rayon::ThreadBuilder| {
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(SPARE_BYTES).or(Err(io::ErrorKind::OutOfMemory))?;
        // The compiler may leave out an allocation that nothing uses.
        drop(black_box(trial));
        thread::Builder::new().spawn(|| worker.run()).map(drop)
    };
    match rayon::ThreadPoolBuilder::new().spawn_handler(spawn).build_global() {
        Ok(()) => true,
        Err(refusal) if refusal.source().is_some() => false,
        // Other code has tried first. Only a panic tells whether it failed.
        Err(_) => panic::catch_unwind(rayon::current_num_threads).is_ok(),
    }
}
