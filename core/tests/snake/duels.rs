//! Two snakes in one arena.

use squares_core::games::snake::{Cell, Direction};
use squares_core::{Rng, Seat, Setup, Status};

use super::table::{Table, cell, setup, with_map};

fn upside_down(Cell { row, column }: Cell) -> Cell {
    cell(19 - row, 29 - column)
}

#[test]
fn the_arena_favours_neither_start() {
    let table = Table::new(setup("versus"));
    let arena = table.game().arena();
    assert!(arena.cells().all(|cell| arena.tile(cell) == arena.tile(upside_down(cell))));
    assert_eq!(table.cells(0).into_iter().map(upside_down).collect::<Vec<_>>(), table.cells(1));
}

#[test]
fn mirrored_play_is_a_draw_unless_one_eats() {
    let mut draws = 0;
    for seed in 0..100 {
        let (mut table, mut rng) = (Table::new(Setup { seed, ..setup("versus") }), Rng::new(seed));
        let fed = |table: &Table| !table.meals().is_empty();
        while table.playing() && !fed(&table) {
            let way = *rng.pick(&Direction::ALL).unwrap();
            table.press(Seat::FIRST, way);
            table.press(Seat::SECOND, way.opposite());
            table.step();
            assert_eq!(upside_down(table.head()), table.cells(1)[0]);
        }
        if !table.playing() {
            assert_eq!((table.0.status(), table.winner()), (Status::Over, None));
            draws += 1;
        }
    }
    assert!(draws > 50, "{draws}");
}

#[test]
fn keys_held_by_both_players_lose_neither_a_turn() {
    let keys = "3010 +down\n3010 2:+up\n3020 2:+left\n3020 +right\n3300 end";
    let table = Table::replay(&format!("mode versus\n{keys}"));
    assert_eq!(table.cells(0), [cell(7, 24), cell(7, 23), cell(6, 23)]);
    assert_eq!(table.cells(1), [cell(12, 5), cell(12, 6), cell(13, 6)]);
}

#[test]
fn the_snake_that_outlives_the_other_wins() {
    for (keys, status, winner) in
        [("0 2:down", Status::Won, Seat::FIRST), ("0 up", Status::Over, Seat::SECOND)]
    {
        let table = Table::replay(&format!("mode versus\n{keys}\n9000 end"));
        assert_eq!((table.0.status(), table.winner()), (status, Some(winner)));
        assert_eq!(table.0.report()["winner"], winner.index() + 1);
    }
}

#[test]
fn a_rivals_tail_gives_way_unless_the_rival_eats() {
    for (row, playing) in [(".....>.*", true), (".....>*.", false)] {
        let map = format!("........\n........\n...v....\n{row}");
        let mut table = Table::new(with_map("versus", &map));
        table.step();
        assert_eq!(table.playing(), playing);
        assert_eq!(table.head(), if playing { cell(3, 3) } else { cell(2, 3) });
    }
}

#[test]
fn after_three_minutes_the_higher_score_wins() {
    // Both go round for ever, and only player two's row has a fruit.
    let map = "..>.....\n........\n........\n..>...*.\n........\n........";
    let mut table = Table::new(with_map("versus", map));
    table.0.advance_to(1_000_000);
    assert_eq!((table.0.now(), table.winner()), (183_000, Some(Seat::SECOND)));
}
