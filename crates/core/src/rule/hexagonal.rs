//! The letters for the arrangements of six neighbours, up to rotation and reflection: `o`, `m` and
//! `p`, as chemists call the places on a benzene ring ortho, meta and para.

/// The neighbours as bits of a mask, in a circle: north, east, south-east, south, west, north-west.
const RING: [u16; 6] = [128, 8, 1, 2, 32, 256];

/// The arrangements `o`, `m` and `p` of two, three and four neighbours. North is the highest bit.
const EXAMPLES: [[u8; 3]; 3] = [
    [0b110000, 0b101000, 0b100100],
    [0b111000, 0b110100, 0b101010],
    [0b111100, 0b111010, 0b110110],
];

/// The letters for `count` neighbours, each with an arrangement. Only 2, 3 and 4 have any.
pub(super) fn letters(count: u8) -> impl Iterator<Item = (u8, u16)> {
    let examples = EXAMPLES.get(usize::from(count).wrapping_sub(2));
    let masks = (examples.into_iter().flatten())
        .map(|example| mask_of(|place| example >> (5 - place) & 1 == 1));
    b"omp".iter().copied().zip(masks)
}

/// The neighbours in `mask` in all twelve orientations.
pub(super) fn orientations(mask: u16) -> impl Iterator<Item = u16> {
    // Five steps forwards are one step back, which mirrors the ring.
    [1, 5].into_iter().flat_map(move |step| {
        (0..6).map(move |turn| mask_of(|place| mask & RING[(turn + step * place) % 6] != 0))
    })
}

/// The mask of those places of the ring that are live.
fn mask_of(is_live: impl Fn(usize) -> bool) -> u16 {
    let places = (0..RING.len()).filter(|&place| is_live(place));
    places.map(|place| RING[place]).sum()
}
