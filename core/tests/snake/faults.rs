//! Faults that players report in other Snake games: a test for each.

use squares_core::games::snake::Direction::{Down, Left, Right, Up};
use squares_core::{Setup, Status};

use super::table::{Table, cell, setup, with_map};

#[test]
fn two_turns_within_one_step_are_made_on_successive_steps() {
    let mut table = Table::replay("10 up\n20 left");
    assert_eq!(table.game().snakes()[0].facing(), Up, "the head shows the first turn at once");
    table.step();
    assert_eq!(table.head(), cell(9, 15));
    table.step();
    assert_eq!((table.head(), table.0.status()), (cell(9, 14), Status::Playing));
}

#[test]
fn the_opposite_arrow_is_ignored() {
    assert_eq!(Table::replay("10 left\n300 end").head(), cell(10, 17));
    assert_eq!(Table::replay("10 up\n20 down\n300 end").head(), cell(8, 15));
    // Neither it nor the same arrow uses up a step.
    assert_eq!(Table::replay("10 left\n20 right\n30 up\n140 end").head(), cell(9, 15));
}

#[test]
fn a_long_snake_gets_its_fruit_on_a_free_cell_in_reach() {
    let mut cut_off = 0;
    for seed in 0..4 {
        let (mut table, mut length) = (Table::new(Setup { seed, ..setup("classic") }), 3);
        table.pilot_until(|table| {
            if std::mem::replace(&mut length, table.length()) < length {
                let (fruit, routes) = (table.game().fruit().unwrap(), table.routes());
                assert!(!table.cells(0).contains(&fruit));
                assert!(routes.is_empty() || routes.iter().any(|(cell, _)| *cell == fruit));
                cut_off += usize::from(routes.len() + length < 600);
            }
            length == 200
        });
    }
    assert!(cut_off > 100, "only {cut_off} meals left any cell out of reach");
}

#[test]
fn eating_the_last_free_cell_wins_at_once() {
    let mut table = Table::new(setup("classic"));
    let mut last_meal = 0;
    while table.playing() {
        // To and fro down the rows, and back up the first column: a round of every cell.
        let (head, length) = (table.head(), table.length());
        table.go(match (head.row, head.column) {
            (1.., 0) => Up,
            (19, _) => Left,
            (row, column) if row % 2 == 0 && column < 29 => Right,
            (row, 2..) if row % 2 == 1 => Left,
            _ => Down,
        });
        last_meal = if table.length() > length { table.0.now() } else { last_meal };
    }
    assert_eq!((table.0.status(), table.length(), table.0.now()), (Status::Won, 600, last_meal));
    assert_eq!((table.0.score(), table.game().fruit()), (Some(5970), None));
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let mut table = Table::new(setup("classic"));
    table.walk("rrrrrrrul");
    for way in [Down, Right, Up, Left].repeat(3) {
        let tail = table.cells(0)[3];
        table.go(way);
        assert_eq!((table.head(), table.length(), table.playing()), (tail, 4, true));
    }
}

#[test]
fn heads_that_enter_one_cell_or_swap_cells_both_die() {
    for row in ["#..>...<..#", "#..>..<...#"] {
        let map = format!("###########\n{row}\n#.........#\n#*........#\n###########");
        let mut table = Table::new(with_map("versus", &map));
        table.0.advance_to(9000);
        assert_eq!((table.0.status(), table.winner()), (Status::Over, None));
        assert!(table.game().standings().iter().all(|snake| snake.crashed && snake.lives == 0));
    }
}

#[test]
fn one_look_a_second_at_full_speed_skips_no_wall_and_no_fruit() {
    let mut table = Table::new(Setup { speed: 100, ..setup("classic") });
    table.0.advance_to(1000);
    assert_eq!((table.0.status(), table.0.score()), (Status::Over, Some(10)));
    assert_eq!((table.head(), table.0.now()), (cell(10, 29), 100));

    let map = "..>..*..#...\n............\n............\n............";
    let mut table = Table::new(Setup { speed: 100, ..with_map("levels", map) }.with("lives", 1));
    (1..=4).for_each(|second| table.0.advance_to(second * 1000));
    assert_eq!((table.0.status(), table.0.score()), (Status::Over, Some(10)));
    assert_eq!(table.head(), cell(0, 7));
}
