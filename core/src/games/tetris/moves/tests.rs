//! The move finder against the rules themselves, a pose at a time.

use super::route::route;
use super::*;
use crate::Rng;
use crate::games::tetris::modern::srs::{Pose, Turn};
use crate::games::tetris::{Field, Shape, Spin};

/// A stack of any height, full of caves.
fn rubble(rng: &mut Rng) -> Field {
    let (mut field, height, density) = (Field::new(20, 40), rng.below(22), 15 + rng.below(45));
    for (row, column) in (0..height).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        if rng.below(100) < density {
            field.put(row, column, None);
        }
    }
    field
}

fn landed(pose: Pose, field: &Field) -> Pose {
    pose.moved(0, -(field.room_under(pose.fit(field).unwrap()) as isize))
}

/// What the rules make of a key.
fn press(key: Key, pose: Pose, field: &Field) -> Option<(Pose, Spin)> {
    let shift =
        |right, up| pose.moved(right, up).fit(field).map(|_| (pose.moved(right, up), Spin::None));
    let turn = |turn| {
        let (to, kick) = pose.turned(turn, |pose| pose.fit(field).is_some())?;
        Some((
            to,
            if landed(to, field) == to {
                to.spin(kick, |row, column| field.is_free(row, column))
            } else {
                Spin::None
            },
        ))
    };
    match key {
        Key::Left => shift(-1, 0),
        Key::Right => shift(1, 0),
        Key::Down => shift(0, -1),
        Key::FarDown => Some((landed(pose, field), Spin::None)),
        Key::Clockwise => turn(Turn::Clockwise),
        Key::Counterclockwise => turn(Turn::Counterclockwise),
        Key::Half => turn(Turn::Half),
        Key::FarLeft | Key::FarRight => unreachable!("only finesse holds a key"),
    }
}

fn lock((pose, spin): (Pose, Spin), field: &Field) -> ([(isize, isize); 4], u8) {
    let mut cells = landed(pose, field).cells();
    cells.sort_unstable();
    (cells, spin as u8)
}

#[test]
fn it_finds_what_the_rules_allow_with_the_best_spin_and_keys_that_work() {
    let (mut rng, mut spins) = (Rng::new(1), [0; 3]);
    for shape in Shape::ALL.into_iter().chain([Shape::T; 3]).cycle().take(300) {
        let field = rubble(&mut rng);
        let grid = Grid::of(field.stack().well());
        let space = Space::new(&grid, shape);
        let Some(start) = space.entry() else { continue };

        let mut states = vec![(start.pose(), Spin::None)];
        let mut next = 0;
        while let Some(&(pose, _)) = states.get(next) {
            for state in Key::PLAIN.iter().filter_map(|key| press(*key, pose, &field)) {
                if !states.contains(&state) {
                    states.push(state);
                }
            }
            next += 1;
        }
        let mut allowed = Vec::from_iter(states.into_iter().map(|state| lock(state, &field)));
        allowed.sort_unstable_by(|one, other| other.cmp(one));
        allowed.dedup_by_key(|(cells, _)| *cells);

        let mut found = Vec::new();
        placements(&space, start, |placement| {
            let steps = route(&space, start, placement, Key::PLAIN).unwrap();
            let pressed = |(pose, _), (key, _): Step| press(key, pose, &field).unwrap();
            let end = lock(steps.into_iter().fold((start.pose(), Spin::None), pressed), &field);
            assert_eq!(end, lock((placement.spot.pose(), placement.spin), &field));
            found.push(end);
            spins[placement.spin as usize] += 1;
        });
        found.sort_unstable_by(|one, other| other.cmp(one));
        assert_eq!(found, allowed, "{shape:?}\n{}", field.picture(None));
    }
    assert!(spins.iter().all(|count| *count > 10), "{spins:?}");
}

#[test]
fn a_ledge_halfway_down_takes_a_soft_drop_that_stops_in_the_air() {
    let mut grid = Grid::default();
    (grid.0[0], grid.0[1]) = (0b100_1111, 0b100_1111);
    let space = Space::new(&grid, Shape::O);
    let (start, spin) = (space.entry().unwrap(), Spin::None);
    let ledge = Placement { spot: Spot { column: 0, row: 4, ..start }, spin };
    assert_eq!(route(&space, start, ledge, Key::PLAIN), None);
    assert!(any_route(&space, start, ledge).unwrap().iter().any(|(key, _)| *key == Key::Down));
    let in_the_air = Placement { spot: Spot { column: 5, ..ledge.spot }, spin };
    assert_eq!(any_route(&space, start, in_the_air), None);
}
