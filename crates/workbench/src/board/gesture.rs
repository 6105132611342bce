//! A pointer that is down on the board. Frames show what it has done so far, but nothing reaches
//! the timeline until it is released.

use lifeloom_core::{BigUint, Pattern, Point, Rect};

use super::stroke::{Stroke, StrokeMode};
use super::{Board, Clip};
use crate::protocol::{Cell, Notice, Preset, Tool};

pub(super) struct Gesture {
    /// The first cell, in the page's coordinates.
    start: Point,
    cells_before: Pattern,
    pub selection_before: Option<Rect>,
    kind: GestureKind,
}

enum GestureKind {
    Freehand(Stroke),
    /// The stroke is cloned and drawn from its start each time that the pointer moves.
    Line(Stroke),
    Rectangle {
        state: u8,
        is_filled: bool,
    },
    Select {
        has_moved: bool,
    },
    /// Drags the selection with its cells. The universe holds the cells that stay behind.
    Move {
        clip: Clip,
        from: Point,
    },
}

impl Board {
    pub fn has_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn press(&mut self, cell: &Cell, tool: Tool, state: Option<u8>) -> Result<(), Notice> {
        let start = cell.to_point(&Point::default());
        self.limits.check_point(&start)?;
        if state.is_some_and(|state| u16::from(state) >= self.rule().states()) {
            return Err(Notice::bad_message("the rule has no such state"));
        }
        let grabbed = (self.selection.clone()).filter(|area| area.contains(&start));
        let cells_before = match (tool, &grabbed) {
            // Selecting needs no copy of the cells, and leaves the engine as it is.
            (Tool::Select, None) => Pattern::default(),
            _ => self.cells_to_edit(),
        };
        let stroke = |mode| {
            let (rule, start) = (self.rule().clone(), cell.to_point(&self.origin()));
            Stroke::new(mode, state, rule, cells_before.clone(), start)
        };
        let kind = match (tool, grabbed) {
            (Tool::Draw, _) if self.preset == Preset::Table => {
                GestureKind::Freehand(stroke(StrokeMode::Flip))
            }
            (Tool::Draw, _) => GestureKind::Freehand(stroke(StrokeMode::FollowFirst)),
            (Tool::Erase, _) => GestureKind::Freehand(stroke(StrokeMode::Erase)),
            (Tool::Line, _) => GestureKind::Line(stroke(StrokeMode::Draw)),
            (Tool::Rectangle | Tool::FilledRectangle, _) => GestureKind::Rectangle {
                state: state.unwrap_or(1),
                is_filled: tool == Tool::FilledRectangle,
            },
            (Tool::Select, None) => GestureKind::Select { has_moved: false },
            (Tool::Select, Some(area)) => {
                let (clip, rest) = self.split_at(&cells_before, &area);
                self.universe.set_pattern(rest);
                let from = area.corner();
                GestureKind::Move { clip, from }
            }
        };
        self.gesture = Some(Gesture {
            start,
            cells_before,
            selection_before: self.selection.clone(),
            kind,
        });
        self.drag(cell).inspect_err(|_| self.cancel_stroke())
    }

    pub fn drag(&mut self, cell: &Cell) -> Result<(), Notice> {
        let origin = self.origin();
        let Some(gesture) = &mut self.gesture else {
            return Ok(());
        };
        let end = cell.to_point(&Point::default());
        let rect_of = |cell: &Point| Rect::new(cell.clone(), 1u8, 1u8);
        let spanned = rect_of(&gesture.start).covering(&rect_of(&end));
        self.limits.check_rect(&spanned)?;
        let before = &gesture.cells_before;
        let draw = |stroke: &mut Stroke| stroke.drag(&cell.to_point(&origin)).ok_or(Notice::TooFar);
        let cells = match &mut gesture.kind {
            GestureKind::Freehand(stroke) => self.universe.pattern().with_cells(draw(stroke)?)?,
            GestureKind::Line(stroke) => before.with_cells(draw(&mut stroke.clone())?)?,
            GestureKind::Rectangle { state, is_filled } => {
                let outer = spanned.translated(&origin);
                let mut shape = Pattern::rectangle(&outer, (*state).max(1))?;
                if let Some(inner) = inside(&outer).filter(|_| !*is_filled) {
                    shape = shape.cleared(&inner);
                }
                match state {
                    0 => before.difference(&shape),
                    _ => before.union(&shape),
                }
            }
            GestureKind::Select { has_moved } => {
                *has_moved |= end != gesture.start;
                let area = has_moved.then_some(spanned);
                return self.select(area);
            }
            GestureKind::Move { clip, from } => {
                clip.move_to(end.offset_from(&gesture.start.offset_from(from)));
                self.selection = Some(clip.area());
                return Ok(());
            }
        };
        self.universe.set_pattern(cells);
        Ok(())
    }

    /// Ends the gesture. Returns how many cells it moved over the grid's edge.
    pub fn release(&mut self) -> Result<BigUint, Notice> {
        let Some(gesture) = &self.gesture else {
            return Ok(BigUint::ZERO);
        };
        match &gesture.kind {
            GestureKind::Select { .. } => self.gesture = None,
            GestureKind::Move { clip, from } => {
                let offset = clip.area().corner().offset_from(from);
                self.cancel_stroke();
                return self.shift(&offset);
            }
            _ => {
                let (before, after) = (gesture.cells_before.clone(), self.cells());
                self.gesture = None;
                self.replace(&before, after);
            }
        }
        Ok(BigUint::ZERO)
    }

    pub fn cancel_stroke(&mut self) {
        let Some(gesture) = self.gesture.take() else {
            return;
        };
        self.selection = gesture.selection_before;
        if !matches!(gesture.kind, GestureKind::Select { .. }) {
            self.universe.set_pattern(gesture.cells_before);
        }
    }

    /// The cells that the pointer is dragging.
    pub(super) fn moving_cells(&self) -> Option<&Clip> {
        match &self.gesture.as_ref()?.kind {
            GestureKind::Move { clip, .. } => Some(clip),
            _ => None,
        }
    }
}

/// A rectangle less its outline.
fn inside(rect: &Rect) -> Option<Rect> {
    let side = |side: &BigUint| (*side > 2u8.into()).then(|| side - 2u8);
    let corner = Point::new(&rect.x + 1, &rect.y + 1);
    Some(Rect::new(corner, side(&rect.width)?, side(&rect.height)?))
}
