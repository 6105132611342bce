//! An object's class, period, names and thumbnail, from its apgcode; and its velocity.

use lifeloom_core::{Direction, analysis, format, speed_notation};

use crate::protocol::{Heading, ObjectClass, ObjectType, Thumbnail, Translations, Velocity};

impl ObjectType {
    /// `has_name` tells whether Life's name for the code fits the object's own rule.
    pub(super) fn new(apgcode: &str, has_name: bool) -> Self {
        // The head is as in `xp2_7`, or `ov_p2` for an object too large to be written out.
        let head = (apgcode.strip_prefix('x'))
            .or_else(|| apgcode.strip_prefix("ov_"))
            .and_then(|code| code.split('_').next()?.split_at_checked(1));
        let (class, period) = match head {
            Some(("s", _)) => (ObjectClass::StillLife, "1"),
            Some(("p", period)) => (ObjectClass::Oscillator, period),
            Some(("q", period)) => (ObjectClass::Spaceship, period),
            _ => (ObjectClass::Other, ""),
        };
        let translate = |look_up: fn(&str, _) -> Option<&'static str>| {
            has_name
                .then(|| Translations::of(|language| look_up(apgcode, language).unwrap_or(apgcode)))
        };
        Self {
            apgcode: apgcode.into(),
            class,
            period: period.parse().unwrap_or(0),
            name: translate(analysis::name),
            plural: translate(analysis::plural_name),
        }
    }

    /// Drawn from the apgcode and not from the board, so that it holds still while the board runs.
    pub(super) fn thumbnail(&self) -> Thumbnail {
        let first_layer = Vec::from_iter(self.apgcode.split('_').take(2)).join("_");
        let read = format::read(first_layer.as_bytes());
        read.map_or_else(|_| Thumbnail::default(), |it| (&it.document.pattern).into())
    }
}

impl Velocity {
    /// Nothing for what stays in place.
    pub(super) fn of(displacement: (i64, i64), period: u64) -> Option<Self> {
        let (speed, direction) = speed_notation(displacement, period)?;
        let heading = match direction {
            Direction::Orthogonal => Heading::Orthogonal,
            Direction::Diagonal => Heading::Diagonal,
            Direction::Oblique => Heading::Oblique,
        };
        Some(Self { speed, heading })
    }
}
