//! Animated GIF. After the first, a frame holds only the rectangle in which something changed.

use std::borrow::Cow;

use ::gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{PIXELS_PER_FUEL, check_length};
use crate::meter::Meter;
use crate::picture::PictureError;
use crate::picture::layout::Layout;
use crate::picture::palette::Palette;
use crate::picture::rasterizer::Stencil;
use crate::picture::scene::Scene;

pub(in crate::picture) struct Animation<'a> {
    encoder: Encoder<Vec<u8>>,
    layout: &'a Layout,
    stencil: Stencil<'a>,
    hundredths: u16,
    /// The transparent ink for pixels that stay as they were, if such pixels come in long runs.
    unchanged: Option<u8>,
    /// The inks on show, row by row. Empty before the first frame.
    shown: Vec<u8>,
}

impl<'a> Animation<'a> {
    pub fn new(
        layout: &'a Layout,
        palette: &Palette,
        delay_ms: u32,
        camera_moves: bool,
    ) -> Result<Self, PictureError> {
        let mut inks = palette.inks();
        let unchanged = (!camera_moves && layout.lattice.is_detailed()).then_some(inks.len() as u8);
        inks.push(inks[0]);
        let (width, height) = (layout.width as u16, layout.height as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, inks.as_flattened())
            .map_err(PictureError::encoding)?;
        (encoder.set_repeat(Repeat::Infinite)).map_err(PictureError::encoding)?;
        Ok(Self {
            encoder,
            layout,
            stencil: Stencil::new(layout),
            hundredths: ((delay_ms + 5) / 10) as u16,
            unchanged,
            shown: Vec::new(),
        })
    }

    pub async fn add(&mut self, scene: &Scene, meter: &Meter) -> Result<(), PictureError> {
        let width = self.layout.width as usize;
        let mut inks = vec![0; width * self.layout.height as usize];
        for (y, row) in (0..).zip(inks.chunks_mut(width)) {
            self.stencil.paint_row(scene, y, row);
            meter.burn(width / PIXELS_PER_FUEL + 1).await;
        }
        let frame = Frame {
            delay: self.hundredths,
            dispose: DisposalMethod::Keep,
            ..self.changes(&inks)
        };
        (self.encoder.write_frame(&frame)).map_err(PictureError::encoding)?;
        let packed = frame.buffer.len();
        self.shown = inks;
        meter.burn(packed / PIXELS_PER_FUEL).await;
        check_length(self.encoder.get_ref().len())
    }

    pub fn finish(self) -> Result<Vec<u8>, PictureError> {
        self.encoder.into_inner().map_err(PictureError::encoding)
    }

    /// The frame that turns what is on show into `inks`. If nothing changes, it is one pixel.
    fn changes<'i>(&self, inks: &'i [u8]) -> Frame<'i> {
        if self.shown.is_empty() {
            return Frame {
                width: self.layout.width as u16,
                height: self.layout.height as u16,
                buffer: Cow::Borrowed(inks),
                ..Frame::default()
            };
        }
        let width = self.layout.width as usize;
        let rows = || inks.chunks(width).zip(self.shown.chunks(width));
        let differs = |(new, old): (&u8, &u8)| new != old;
        let mut changed = None;
        for (y, (new, old)) in rows().enumerate().filter(|(_, (new, old))| new != old) {
            let first = new.iter().zip(old).position(differs).unwrap_or(0);
            let last = new.iter().zip(old).rposition(differs).unwrap_or(0);
            let (left, right, top, _) = changed.unwrap_or((first, last, y, y));
            changed = Some((left.min(first), right.max(last), top, y));
        }
        let (left, right, top, bottom) = changed.unwrap_or_default();

        let mut buffer = Vec::with_capacity((right - left + 1) * (bottom - top + 1));
        for (new, old) in rows().take(bottom + 1).skip(top) {
            let pixels = new[left..=right].iter().zip(&old[left..=right]);
            buffer.extend(pixels.map(|(&new, &old)| match self.unchanged {
                Some(unchanged) if new == old => unchanged,
                _ => new,
            }));
        }
        Frame {
            left: left as u16,
            top: top as u16,
            width: (right - left + 1) as u16,
            height: (bottom - top + 1) as u16,
            transparent: self.unchanged,
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        }
    }
}
