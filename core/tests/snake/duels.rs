//! Several snakes in one arena.

use serde_json::json;
use squares_core::games::snake::{Cell, Direction, Tile};
use squares_core::{Playthrough, Rng, Seat, Setup, Status};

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

#[test]
fn every_map_starts_up_to_six_snakes_in_opposite_pairs_with_time_to_turn() {
    let mode = setup("versus").mode;
    for map in mode.choices.iter().find(|choice| choice.option == "map").unwrap().values {
        let mut table = Table::new(setup("versus").with("map", map).with("seats", 6));
        let arena = table.game().arena();
        let opposite = |it: Cell| cell(arena.rows() - 1 - it.row, arena.columns() - 1 - it.column);
        let is_wall = |cell| arena.tile(cell) == Tile::Wall;
        assert!(arena.cells().all(|cell| is_wall(cell) == is_wall(opposite(cell))), "{map}");
        for first in [0, 2, 4] {
            assert!(
                table.cells(first).into_iter().map(opposite).eq(table.cells(first + 1)),
                "{map}"
            );
        }
        table.0.advance_to(4500);
        assert_eq!(table.0.report()["places"], json!([1, 1, 1, 1, 1, 1]), "{map}");
    }
}

#[test]
fn of_many_snakes_one_that_crashes_leaves_and_the_others_never_miss_a_step() {
    // The first runs into the wall at once, and the third then crosses the cells where it lay.
    let map = "..>#....\n........\n.^......\n........\n........\n......>.";
    let mut table = Table::new(with_map("versus", map).with("seats", 3));
    table.0.advance_to(3140);
    let report = table.0.report();
    assert_eq!((&report["state"], &report["places"]), (&json!("playing"), &json!([3, 1, 1])));
    assert_eq!(report["snakes"][0], json!([]));
    assert_eq!([table.cells(1)[0], table.cells(2)[0]], [cell(5, 0), cell(0, 1)]);
}

#[test]
fn when_time_is_up_those_still_in_are_placed_by_points_ahead_of_those_who_are_out() {
    // The first eats and then crashes. The other two go round for ever.
    let rows = ["..>.*.#.", "........", "..>.....", "........", "..>....."];
    let map = rows.join("\n") + &"\n........".repeat(4);
    let rounds = (0..8).map(|seed| {
        let mut table = Table::new(Setup { seed, ..with_map("versus", &map).with("seats", 3) });
        table.0.advance_to(1_000_000);
        let scores = Vec::from_iter(table.game().standings().iter().map(|it| it.score));
        let places = table.0.places().unwrap().list().to_vec();
        assert!(table.0.now() == 183_000 && scores[0] > 0 && places[0] == 3);
        assert_eq!(places[1].cmp(&places[2]), scores[2].cmp(&scores[1]));
        scores[1] != scores[2]
    });
    assert!(rounds.filter(|is_decided| *is_decided).count() > 0);
}

#[test]
fn a_map_with_too_few_snakes_for_the_seats_is_refused() {
    let setup = with_map("versus", "..>.\n....\n..>.\n....").with("seats", 4);
    let error = Playthrough::new(setup).err().unwrap().to_string();
    assert!(error.contains("4 seats need a snake each, and the map has 2"), "{error}");
}
