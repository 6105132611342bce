//! The fast path for a two-state body: runs of a few cells, packed into a word.
//!
//! In a soup, whether the next byte is a digit, `b` or `o` is unpredictable, and a mispredicted
//! branch costs more than all the other work on that byte. So this loop is branchless: every byte
//! does the same arithmetic, with its meaning looked up in a table.

use std::hint::select_unpredictable;

/// The longest run that is packed. With fewer than 32 cells before it, it still fits in 64 bits.
pub(super) const MAX_RUN: u64 = 32;

/// What a byte does: the count becomes `count * scale + digit`.
#[derive(Clone, Copy)]
struct Effect {
    scale: u8,
    digit: u8,
    is_cell: bool,
    is_live: bool,
}

static EFFECTS: [Effect; 256] = {
    // Any other byte makes the count too large, so one comparison finds both reasons to stop.
    let (scale, digit, is_cell, is_live) = (0, u8::MAX, false, false);
    let other = Effect {
        scale,
        digit,
        is_cell,
        is_live,
    };
    let mut effects = [other; 256];
    let mut digit = 0;
    while digit < 10 {
        effects[(b'0' + digit) as usize] = Effect {
            scale: 10,
            digit,
            ..other
        };
        digit += 1;
    }
    let dead = Effect {
        digit: 0,
        is_cell: true,
        ..other
    };
    effects[b'b' as usize] = dead;
    effects[b'o' as usize] = Effect {
        is_live: true,
        ..dead
    };
    effects
};

/// Reads whole short runs from the start of `text`, and calls `emit` with each 32 cells and their
/// offset. Returns how many bytes and how many cells that was.
#[inline]
pub(super) fn pack<E>(
    text: &[u8],
    mut emit: impl FnMut(u64, u32) -> Result<(), E>,
) -> Result<(usize, u64), E> {
    let (mut word, mut filled, mut offset) = (0u64, 0, 0);
    let (mut count, mut read) = (0, 0);
    for (index, &byte) in text.iter().enumerate() {
        let effect = EFFECTS[usize::from(byte)];
        let next = count * u64::from(effect.scale) + u64::from(effect.digit);
        // A leading zero is left to the caller too.
        if (next > MAX_RUN) | (next == 0) & !effect.is_cell {
            break;
        }
        let length = select_unpredictable(effect.is_cell, count.max(1), 0);
        word |= ((u64::from(effect.is_live) << length) - u64::from(effect.is_live)) << filled;
        read = select_unpredictable(effect.is_cell, index + 1, read);
        (count, filled) = (next, filled + length);
        if filled >= 32 {
            emit(offset, word as u32)?;
            (word, filled, offset) = (word >> 32, filled - 32, offset + 32);
        }
    }
    emit(offset, word as u32)?;
    Ok((read, offset + filled))
}
