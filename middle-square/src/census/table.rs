//! The landmarks' results, in four bytes each.

/// What becomes of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Fate {
    pub(super) run: usize,
    /// The cycle's index, in order of discovery.
    pub(super) cycle: usize,
    pub(super) on_cycle: bool,
}

/// The next landmark after a first landmark, and the steps to it.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) next: u32,
    /// 0 once the link has been followed.
    pub(super) steps: u32,
}

/// A packed [`Fate`], or 0 to make the reader work it out.
///
/// A value on a cycle gets 0, because a seed that reaches it may have joined the cycle earlier.
/// So does a fate too large to pack.
pub(super) type Entry = u32;

const RUN_BITS: u32 = 19;
const CYCLE_BITS: u32 = Entry::BITS - RUN_BITS;

impl Fate {
    /// The fate of a value `steps` before the one with this entry.
    #[inline]
    pub(super) fn before(entry: Entry, steps: usize) -> Option<Self> {
        let (run, cycle) = (entry % (1 << RUN_BITS), entry >> RUN_BITS);
        (entry != 0).then_some(Self {
            run: run as usize + steps,
            cycle: cycle as usize,
            on_cycle: false,
        })
    }

    #[inline]
    pub(super) fn entry(self) -> Entry {
        let fits = self.run < 1 << RUN_BITS && self.cycle < 1 << CYCLE_BITS;
        if fits && !self.on_cycle { (self.cycle << RUN_BITS | self.run) as Entry } else { 0 }
    }
}

/// Zeroed entries, in huge pages where the system has them: nearly every lookup is on a new page.
#[cfg(target_os = "linux")]
pub(super) struct Table(memmap2::MmapMut);

/// Zeroed entries.
#[cfg(not(target_os = "linux"))]
pub(super) struct Table(std::vec::Vec<Entry>);

impl Table {
    #[cfg(target_os = "linux")]
    pub(super) fn new(entries: u64) -> Option<Self> {
        let bytes = usize::try_from(entries).ok()?.checked_mul(size_of::<Entry>())?;
        let pages = memmap2::MmapMut::map_anon(bytes).ok()?;
        // Only a hint: without huge pages the census is slower, and just as right.
        pages.advise(memmap2::Advice::HugePage).ok();
        Some(Self(pages))
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn new(entries: u64) -> Option<Self> {
        bytemuck::try_zeroed_vec(entries.try_into().ok()?).ok().map(Self)
    }

    pub(super) fn entries(&mut self) -> &mut [Entry] {
        bytemuck::cast_slice_mut(&mut self.0[..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fate_is_packed_whole_or_not_at_all() {
        let largest = Fate { run: 524_287, cycle: 8191, on_cycle: false };
        assert_eq!(Fate::before(largest.entry(), 0), Some(largest));
        for unfit in [
            Fate { run: 524_288, ..largest },
            Fate { cycle: 8192, ..largest },
            Fate { on_cycle: true, ..largest },
        ] {
            assert_eq!(Fate::before(unfit.entry(), 0), None);
        }
    }
}
