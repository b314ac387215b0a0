//! Geometries beyond the classic ones, and Solo's IDs for them.

use squares_core::games::sudoku::{Board, Geometry, Group, KIND, Level, Shape, generate, rate};
use squares_core::{Playthrough, Rng, Setup, Status};

use super::{act, count, sample, solution};

const KILLER: &str =
    "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e";

fn board(id: &str) -> Board {
    Board::from_id(id).unwrap_or_else(|cause| panic!("{id}: {cause}"))
}

#[test]
fn solos_own_puzzles_have_one_solution_and_are_written_as_solo_writes_them() {
    let ids = sample("solo-ids.txt");
    assert_eq!(ids.lines().count(), 22);
    for id in ids.lines() {
        assert_eq!(board(id).id(), id);
        solution(&board(id));
    }
}

#[test]
fn a_box_has_its_rows_first_and_diagonals_are_units() {
    let geometry = Geometry::regular("2x3x".parse().unwrap()).unwrap();
    assert_eq!(geometry.cells_of(Group::Box(3)), [15, 16, 17, 21, 22, 23]);
    assert_eq!(geometry.cells_of(Group::Diagonal(1)), [5, 10, 15, 20, 25, 30]);
    assert!(geometry.sees(0, 35) && geometry.sees(0, 8) && !geometry.sees(0, 13));
    assert!(!geometry.sees(0, 25) && !geometry.sees(0, 0));
}

#[test]
fn empty_grids_have_the_known_numbers_of_solutions() {
    assert_eq!(count(&board("2x2:p"), 1000), 288);
    assert_eq!(count(&board("2x2x:p"), 1000), 48);
    // Rows for regions leave the Latin squares, and rows for cages add no rule.
    assert_eq!(count(&board("4j:p,l____________"), 1000), 576);
    assert_eq!(count(&board("2x2k:p,l____________,10c10c10c10c"), 1000), 288);
}

#[test]
fn params_name_shapes() {
    let name = |params: &str| params.parse::<Shape>().map(|s| format!("{} {s}", s.params()));
    assert_eq!(name("3").unwrap(), "3x3 9x9");
    assert_eq!(name("3x").unwrap(), "3x3x 9x9 diagonal");
    assert_eq!(name("2x3jkxr2db").unwrap(), "6jxk 6x6 diagonal jigsaw killer");
    assert_eq!(name("2x12").unwrap(), "2x12 24x24");
    for params in ["", "x", "1x9", "2x13", "26j", "1j", "3x3q", "99999999999x99999999999"] {
        assert!(name(params).is_err(), "{params}");
    }
    assert_eq!(Shape::with_side(12).unwrap().params(), "3x4");
    assert_eq!(Shape::with_side(9).unwrap().boxes(), Some([3, 3]));
    assert_eq!(Shape::with_side(7), None);
}

/// With its rows for regions, a jigsaw starts with one long run of open edges.
#[test]
fn a_long_run_of_edges_is_read_as_solo_reads_it_and_as_it_writes_it() {
    let id = |run: &str| format!("6j:zj,{run}{}", "_".repeat(30));
    assert_eq!(board(&id("zd")).id(), id("zd"));
    assert_eq!(board(&id("ze")).id(), id("zd"));
}

#[test]
fn a_bad_id_is_refused_with_its_cause() {
    let refused = [
        ("2x2:o", "the grid must have 16 cells, not 15"),
        ("2x2:q", "the grid has more than 16 cells"),
        ("2x2:a?n", "the grid cannot be read from \"?n\""),
        ("2x2:257o", "257 at [0, 0] is out of range for a 4x4 puzzle"),
        ("2x2x:1n1", "1 is twice in a diagonal, at [0, 0] and [3, 3]"),
        ("4j:p", "the commas in a 4x4 jigsaw ID must number 1, not 0"),
        ("4j:p,l", "the regions must have 25 edges, not 13"),
        ("4j:p,x", "the region at [0, 0] must have 4 cells, not 16"),
        ("2x2k:p,l____________,10c10c10g", "the cage at [3, 0] must have one sum, not 0"),
        (
            "2x2k:p,l____________,10c10c10c11c",
            "the cage at [3, 0] has 4 cells, which cannot add up to 11",
        ),
    ];
    for (id, cause) in refused {
        assert_eq!(Board::from_id(id).unwrap_err(), cause);
    }
}

#[test]
fn a_damaged_id_is_refused_or_solved_but_never_panics() {
    let (ids, mut rng, mut read) = (sample("solo-ids.txt"), Rng::new(1), 0);
    for id in ids.lines().flat_map(|id| [id; 40]) {
        let (mut damaged, at) = (id.to_owned(), rng.below(id.len()));
        let spare = ["", "_", "a", "z", "1", "0", "99", ",", ":", "k", "é"];
        damaged.replace_range(at..=at, rng.pick(&spare).unwrap());
        if let Ok(puzzle) = Board::from_id(&damaged) {
            assert_eq!(board(&puzzle.id()), puzzle);
            read += count(&puzzle, 1);
        }
    }
    assert!(read > 10, "{read}");
}

#[test]
fn a_killer_is_won_only_with_its_sums() {
    let solution = solution(&board(KILLER));
    for (is_right, status) in [(true, Status::Won), (false, Status::Playing)] {
        let mut played = Playthrough::new(Setup::new(&KIND).with("board", KILLER)).unwrap();
        for (cell, digit) in solution.filled() {
            // Renaming the digits keeps every rule but the sums.
            let digit = if is_right { digit } else { digit % 6 + 1 };
            act(&mut played, &format!("select {} {}, digit {digit}", cell / 6, cell % 6));
        }
        assert_eq!(played.status(), status);
    }
}

fn made(shape: Shape, level: Level, seed: u64) -> Option<Board> {
    generate(shape, level, &mut Rng::new(seed), &|| false).unwrap()
}

#[test]
fn any_generated_variant_has_one_solution_and_its_level_and_reads_back() {
    let easy = ["2x2", "2x2xk", "4j", "4jxk", "5jx", "7j", "4x2", "3x3k", "2x5x", "12j", "3x4k"];
    let harder = [("2x3", Level::Hard), ("6jk", Level::Medium), ("9jx", Level::Medium)];
    let harder = harder.into_iter().chain([("3x3x", Level::Expert), ("2x3k", Level::Expert)]);
    for (params, level) in easy.map(|params| (params, Level::Easy)).into_iter().chain(harder) {
        let puzzle = made(params.parse().unwrap(), level, 1).unwrap();
        assert_eq!(puzzle.shape().params(), params);
        assert_eq!(board(&puzzle.id()), puzzle);
        solution(&puzzle);
        let is_bare = puzzle.shape().is_killer() && puzzle.shape().side() <= 9;
        assert!(!is_bare || puzzle.filled().count() == 0, "{puzzle}");
        assert_eq!(rate(&puzzle, &|| false).unwrap().level(), level, "{puzzle}");
    }
    for (params, level) in [("3j", Level::Easy), ("5j", Level::Hard), ("11j", Level::Easy)] {
        assert_eq!(made(params.parse().unwrap(), level, 1), None);
    }
}

#[test]
fn a_variant_is_made_from_its_options_and_kept_as_its_id() {
    let setup = Setup::new(&KIND).with("size", 6).with("jigsaw", "on").with("killer", "on");
    let mut played = Playthrough::new(setup).unwrap();
    let puzzle = act(&mut played, "").givens().clone();
    assert_eq!(Some(&puzzle), made("6jk".parse().unwrap(), Level::Easy, 0).as_ref());
    assert_eq!(played.setup().option("board"), Some(&*puzzle.id()));
    assert_eq!(played.setup().ignored_options().count(), 0);
    let other = played.setup().clone().with("x", "on").with("size", 9).prepare().unwrap();
    assert_eq!(Vec::from_iter(other.ignored_options()), ["size", "x"]);
}
