//! Every kick of both tables.

use super::*;
use crate::games::tetris::modern::srs::{Kick, Turn};

/// The published tables, with x to the right and y up.
const COMMON: &str = "
    0>R 2>R : -1,0 -1,1 0,-2 -1,-2
    R>0 R>2 : 1,0 1,-1 0,2 1,2
    0>L 2>L : 1,0 1,1 0,-2 1,-2
    L>0 L>2 : -1,0 -1,-1 0,2 -1,2";
const LONG: &str = "
    0>R L>2 : -2,0 1,0 -2,-1 1,2
    R>0 2>L : 2,0 -1,0 2,1 -1,-2
    R>2 0>L : -1,0 2,0 -1,2 2,-1
    2>R L>0 : 1,0 -2,0 1,-2 -2,1";

const COMMON_HALVES: &str = "
    0>2 : 0,1 1,1 -1,1 1,0 -1,0
    2>0 : 0,-1 -1,-1 1,-1 -1,0 1,0
    R>L : 1,0 1,2 1,1 0,2 0,1
    L>R : -1,0 -1,2 -1,1 0,2 0,1";
const LONG_HALVES: &str = "
    0>2 : 0,1
    2>0 : 0,-1
    R>L : 1,0
    L>R : -1,0";

type Shift = (isize, isize);

/// Each turn of a table: from, to, and the shifts to try.
fn turns(table: &str) -> Vec<(Facing, Facing, Vec<Shift>)> {
    let facing = |name| Facing::ALL["0R2L".find(name).unwrap()];
    let pair = |text: &str| text.split_once(',').map(|(x, y)| (x.parse(), y.parse())).unwrap();
    let mut turns = Vec::new();
    for (names, kicks) in table.lines().filter_map(|line| line.split_once(':')) {
        let kicks = kicks.split_whitespace().map(pair).map(|(x, y)| (x.unwrap(), y.unwrap()));
        let shifts: Vec<_> = [(0, 0)].into_iter().chain(kicks).collect();
        for (from, to) in names.split_whitespace().filter_map(|name| name.split_once('>')) {
            turns.push((facing(from), facing(to), shifts.clone()));
        }
    }
    turns
}

/// A well that is solid but for the cells of these poses.
fn hollow(poses: &[Pose]) -> Field {
    let mut field = Field::new(ROWS, CEILING);
    let open = |(row, column)| {
        poses.iter().any(|pose| pose.cells().contains(&(row as isize, column as isize)))
    };
    let cells = (0..ROWS).flat_map(|row| (0..Well::COLUMNS).map(move |column| (row, column)));
    cells.filter(|cell| !open(*cell)).for_each(|(row, column)| field.put(row, column, None));
    field
}

/// Turns a shape in every way, with room only for the kicks from the nth on, for each n.
/// Returns the entries of the table that no turn ended on.
fn kicks_not_reached(shape: Shape, table: &str) -> Vec<(Facing, Facing, usize)> {
    let mut missed = Vec::new();
    for (from, to, shifts) in turns(table) {
        let start = Pose { shape, facing: from, top: 10, left: 3 };
        let quarters = (4 + to as usize - from as usize) % 4;
        let turn = [Turn::Clockwise, Turn::Half, Turn::Counterclockwise][quarters - 1];
        let places: Vec<_> =
            shifts.iter().map(|(x, y)| Pose { facing: to, ..start }.moved(*x, *y)).collect();
        // An I, S or Z has the same cells both ways up, so its half turn is never blocked.
        if turn != Turn::Half {
            assert_eq!(turned(start, turn, &hollow(&[start])), None);
        }
        for nth in 0..places.len() {
            let mut reached = false;
            for open in [&places[nth..=nth], &places[nth..]] {
                let field = hollow(&[&[start], open].concat());
                let first = places.iter().position(|place| place.fit(&field).is_some()).unwrap();
                let kick = if first == 4 && turn != Turn::Half { Kick::Last } else { Kick::Early };
                let expected = Some((places[first], kick));
                assert_eq!(turned(start, turn, &field), expected, "{shape:?} {from:?} to {to:?}");
                reached |= first == nth;
            }
            if !reached {
                missed.push((from, to, nth));
            }
        }
    }
    missed
}

fn turned(pose: Pose, turn: Turn, field: &Field) -> Option<(Pose, Kick)> {
    pose.turned(turn, |pose| pose.fit(field).is_some())
}

#[test]
fn every_kick_of_the_i_table_is_reached_in_its_order() {
    assert_eq!(turns(LONG).len(), 8);
    assert_eq!(kicks_not_reached(Shape::I, LONG), []);
}

#[test]
fn every_kick_of_the_common_table_is_reached_in_its_order() {
    assert_eq!(turns(COMMON).len(), 8);
    for shape in [Shape::J, Shape::L, Shape::S, Shape::Z] {
        assert_eq!(kicks_not_reached(shape, COMMON), [], "{shape:?}");
    }
    // Wherever these four would fit a T, an earlier kick does too.
    use Facing::{Down, Left, Right, Up};
    let shadowed = [(Up, Right, 3), (Down, Right, 2), (Up, Left, 3), (Down, Left, 2)];
    assert_eq!(kicks_not_reached(Shape::T, COMMON), shadowed);
}

#[test]
fn every_kick_of_a_half_turn_is_reached_in_its_order() {
    assert_eq!(kicks_not_reached(Shape::I, LONG_HALVES), []);
    let shapes = [Shape::J, Shape::L, Shape::S, Shape::T, Shape::Z];
    let missed = shapes.map(|shape| kicks_not_reached(shape, COMMON_HALVES));
    // Some kicks are shadowed for some shapes, but none for all.
    assert!(missed[0].iter().all(|kick| missed.iter().any(|of| !of.contains(kick))), "{missed:?}");
}

#[test]
fn an_o_turns_on_the_spot() {
    for facing in Facing::ALL {
        let start = Pose { shape: Shape::O, facing, top: 10, left: 3 };
        for turn in [Turn::Clockwise, Turn::Counterclockwise, Turn::Half] {
            let field = hollow(&[start]);
            let (turned, _) = turned(start, turn, &field).unwrap();
            assert_eq!((turned.top, turned.left), (start.top, start.left));
        }
    }
}

#[test]
fn shapes_turn_about_the_middle_of_their_box() {
    let drawn = |shape: Shape| {
        let facings = Facing::ALL.map(|facing| {
            let (cells, side) = (Pose { shape, facing, top: 0, left: 0 }.cells(), shape.size().1);
            let cell = |row: isize, column| if cells.contains(&(-row, column)) { '#' } else { '.' };
            let line = |row| (0..side as isize).map(|column| cell(row, column)).collect();
            (0..side as isize).map(line).collect::<Vec<String>>().join("/")
        });
        facings.join(" ")
    };
    let i = "..../####/..../.... ..#./..#./..#./..#. ..../..../####/.... .#../.#../.#../.#..";
    assert_eq!(drawn(Shape::I), i);
    assert_eq!(drawn(Shape::J), "#../###/... .##/.#./.#. .../###/..# .#./.#./##.");
    assert_eq!(drawn(Shape::L), "..#/###/... .#./.#./.## .../###/#.. ##./.#./.#.");
    assert_eq!(drawn(Shape::O), "##/## ##/## ##/## ##/##");
    assert_eq!(drawn(Shape::S), ".##/##./... .#./.##/..# .../.##/##. #../##./.#.");
    assert_eq!(drawn(Shape::T), ".#./###/... .#./.##/.#. .../###/.#. .#./##./.#.");
    assert_eq!(drawn(Shape::Z), "##./.##/... ..#/.##/.#. .../##./.## .#./##./#..");
}
