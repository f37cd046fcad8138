//! A rotation system as a user writes it: a preset to start from, and the shapes and kicks that differ.

use arrayvec::{ArrayString, ArrayVec};
use serde::{Deserialize, Serialize};

use crate::rotation::picture::Picture;
use crate::{Facing, MAX_KICKS, Piece, RotationError, RotationSystem};

parlour_game::saved_as!(RotationSystem, System, save, load);

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "RotationSystem", default, deny_unknown_fields)]
struct System {
    base: Base,
    shapes: ArrayVec<Shapes, 7>,
    kicks: ArrayVec<Kicks, { 7 * 12 }>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Base {
    #[default]
    NoTurns,
    Classic,
    Srs,
    Srs180,
    SrsPlus,
    Nes,
    Ars,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Shapes {
    piece: Piece,
    /// With room for one that is too large, so that the error can name it.
    pictures: Option<[ArrayString<48>; 4]>,
    spawn: Option<(i8, i8)>,
    centre_column: Option<bool>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Kicks {
    pieces: ArrayVec<Piece, 7>,
    from: Facing,
    to: Facing,
    offsets: ArrayVec<(i8, i8), MAX_KICKS>,
}

fn save(system: &RotationSystem) -> System {
    let narrow = |(x, y): (i32, i32)| (x as i8, y as i8);
    let text = |picture: Picture| ArrayString::try_from(format_args!("{picture}"));
    let mut saved = System::default();
    for piece in Piece::ALL {
        let boxed = system.boxed(piece);
        saved.shapes.push(Shapes {
            piece,
            pictures: Some(Picture::four(piece, boxed).map(|it| text(it).unwrap_or_default())),
            spawn: Some(narrow(boxed.spawn())),
            centre_column: Some(boxed.centre_column),
        });
        for (from, to, turn) in system.turns(piece) {
            let offsets = (0..turn.kicks()).map(|kick| narrow(turn.kick(kick)));
            let offsets = ArrayVec::from_iter(offsets);
            let is_same = |it: &&mut Kicks| (it.from, it.to, &it.offsets) == (from, to, &offsets);
            match saved.kicks.iter_mut().find(is_same) {
                Some(same) => same.pieces.push(piece),
                None => saved.kicks.push(Kicks {
                    pieces: ArrayVec::from_iter([piece]),
                    from,
                    to,
                    offsets,
                }),
            }
        }
    }
    saved
}

fn load(saved: System) -> Result<RotationSystem, RotationError> {
    let mut system = match saved.base {
        Base::NoTurns => RotationSystem::NO_TURNS,
        Base::Classic => RotationSystem::CLASSIC,
        Base::Srs => RotationSystem::SRS,
        Base::Srs180 => RotationSystem::SRS_180,
        Base::SrsPlus => RotationSystem::SRS_PLUS,
        Base::Nes => RotationSystem::NES,
        Base::Ars => RotationSystem::ARS,
    };
    for shapes in &saved.shapes {
        if let Some(pictures) = &shapes.pictures {
            system = system.shapes(shapes.piece, pictures.each_ref().map(ArrayString::as_str))?;
        }
        if let Some(spawn) = shapes.spawn {
            system = system.spawn(shapes.piece, spawn)?;
        }
        if let Some(applies) = shapes.centre_column {
            system = system.centre_column(shapes.piece, applies);
        }
    }
    (saved.kicks.iter()).try_fold(system, |system, kicks| {
        system.kicks(&kicks.pieces, kicks.from, kicks.to, &kicks.offsets)
    })
}
