//! Reviews: each sentence's figures are checked by playing its moves in the real game.

use std::collections::BTreeSet;

use squares_core::games::squares::{Level, Shape, Squares};
use squares_core::games::tetris::{Board, Cue, Piece, Spin, Tetris, finesse};
use squares_core::{
    Grade, Input, LiveGame, Playthrough, Record, Remark, Review, Rng, Seat, Setup, Status, Step,
    Turn, Well, games,
};

fn review(record: Record) -> Review {
    Review::new(record, Seat::FIRST).unwrap()
}

/// The record with these lines after its first, with `;` between them.
fn typed(lines: &str) -> Record {
    Record::parse(&format!("squares-replay 1\n{}\n", lines.replace(';', "\n"))).unwrap()
}

fn remarks(record: Record) -> Vec<(usize, Remark)> {
    let numbered = |turn: Turn| turn.remarks().into_iter().map(move |it| (turn.number, it));
    review(record).flat_map(numbered).collect()
}

/// A game of the computer's, against strength 2 in any other seat.
fn computers(game: &str, mode: &str, seed: u64, strength: u8, seconds: u64) -> Record {
    let setup = Setup { seed, ..Setup::new(games::find(game).unwrap()) }.in_mode(mode).unwrap();
    let seats = setup.seats().zip([strength, 2]).map(|(seat, it)| setup.computer(seat, it));
    let mut live = LiveGame::new(Playthrough::new(setup.clone()).unwrap(), seats);
    live.advance_to(1000 * seconds);
    live.played().record()
}

fn squares(played: &Playthrough) -> &Squares {
    played.game().unwrap()
}

fn tetris(played: &Playthrough) -> &Board {
    played.game::<Tetris>().unwrap().board_of(Seat::FIRST)
}

fn tap(played: &mut Playthrough, step: &Step) {
    step.actions.iter().for_each(|action| assert!(played.input(Input::tap(action)), "{step:?}"));
}

/// The rows that each step clears in a real game of Squares, and that game afterwards.
fn rows_of(turn: &Turn, steps: &[Step]) -> (Vec<usize>, Playthrough) {
    let mut played = turn.before.clone();
    let rows = steps.iter().map(|step| {
        while squares(&played).board().cascade().is_some() {
            played.advance_to(played.next_change().unwrap());
        }
        let before = squares(&played).board().rows();
        tap(&mut played, step);
        squares(&played).board().rows() - before
    });
    (rows.collect(), played)
}

/// The most rows that any of these squares can clear at once.
fn most_rows(well: Well, shapes: &[Shape]) -> usize {
    let Some((shape, rest)) = shapes.split_first() else { return 0 };
    let after = |column| {
        let mut well = well;
        shape.drop(&mut well, column).unwrap().max(most_rows(well, rest))
    };
    shape.open_columns(&well).map(after).max().unwrap_or(0)
}

/// The well after a step, by the rules of Squares or of Tetris.
fn after(mut well: Well, step: &Step, loosens: bool) -> Well {
    step.cells.iter().for_each(|(row, column)| well.fill(*row, *column));
    if loosens && !well.full_rows().is_empty() {
        well.loosen();
    }
    well.remove(well.full_rows());
    well
}

/// A measure of a well, counted cell by cell.
fn measured(measure: &str, well: &Well) -> usize {
    let (columns, height) = (0..10, |column| well.height(column));
    let is_hole = |row, column| row < height(column) && !well.is_filled(row, column);
    let cells = || columns.clone().flat_map(|column| (0..40).map(move |row| (row, column)));
    let open_row = (0..).find(|row| !columns.clone().any(|at| is_hole(*row, at))).unwrap();
    let counts = columns.clone().map(|column| well.column(column).count());
    match measure {
        "height" => columns.map(height).max().unwrap(),
        "steps" => (0..9).map(|at| height(at).abs_diff(height(at + 1))).sum(),
        "holes" => cells().filter(|(row, at)| is_hole(*row, *at)).count(),
        "cover" => cells()
            .filter(|(row, at)| well.is_filled(*row, *at) && (0..*row).any(|it| is_hole(it, *at)))
            .count(),
        "shafts" => {
            let wall = |at: usize, of| well.height(at) >= height(of) + 3;
            let is_shaft = |at| (at == 0 || wall(at - 1, at)) && (at == 9 || wall(at + 1, at));
            columns.filter(|at| is_shaft(*at)).count()
        }
        "open_row" => open_row + 1,
        "odd_gaps" => {
            let letter = |column| if well.is_filled(open_row, column) { ' ' } else { '.' };
            let row = String::from_iter(columns.map(letter));
            row.split(' ').filter(|gap| gap.len() % 2 == 1).count()
        }
        "spread" => counts.clone().max().unwrap() - counts.min().unwrap(),
        _ => panic!("no test knows the measure {measure}"),
    }
}

fn squares_figure(turn: &Turn, remark: &Remark, steps: &[Step], is_played: bool) -> usize {
    let (board, (rows, mut end)) = (squares(&turn.before).board(), rows_of(turn, steps));
    let well = after(remark.well, &steps[0], true);
    let landed = rows_of(turn, &steps[..1]).1;
    assert_eq!(squares(&landed).board().drops().len(), board.drops().len() + 1);
    if squares(&landed).rising().is_none() && squares(&landed).versus().is_none() {
        assert_eq!(*squares(&landed).board().stack().well(), well);
    }
    let mut shapes = Vec::from_iter(board.next_shapes());
    shapes.resize(3, Shape::Whole);
    match remark.reason.measure {
        "cascade" if is_played => {
            let this = remark.reason.sentence.split(';').next().unwrap();
            let more =
                ["one more", "two more", "three more"].iter().position(|it| this.contains(it));
            rows[0].max(most_rows(well, &shapes[..more.map_or(0, |at| at + 1)]))
        }
        "cashed" | "cascade" => rows[rows.len() - 1],
        "room" if squares(&end).rising().is_some() || squares(&end).versus().is_some() => {
            usize::from(shapes[0].landing_row(&well, 4).is_some())
        }
        "room" => {
            end.advance_to(end.now() + 1000 * u64::from(rows[0] > 0));
            usize::from(end.status() != Status::Over)
        }
        measure => measured(measure, &well),
    }
}

fn tetris_figure(turn: &Turn, remark: &Remark, steps: &[Step]) -> usize {
    let (start, mut played) = (tetris(&turn.before), turn.before.clone().listening());
    tap(&mut played, &steps[0]);
    let sorted = |cells: &[(usize, usize)]| BTreeSet::from_iter(cells.to_vec());
    let landed = tetris(&played).field().last_landing().unwrap().piece;
    assert_eq!(sorted(&landed.cells), sorted(&steps[0].cells));
    steps[1..].iter().for_each(|step| tap(&mut played, step));
    let (cues, end) = (played.take_cues(), tetris(&played));
    let last =
        cues.of::<Tetris>().iter().map(|it| it.cue).rfind(|it| matches!(it, Cue::Awarded(_)));
    if let Some((_, feat)) = remark.reason.sentence.split_once("ending in a ")
        && steps == remark.better
    {
        let Some(Cue::Awarded(award)) = last.filter(|_| end.combo() > 0) else { panic!("{feat}") };
        let feats = [
            ("perfect clear.", award.perfect),
            ("tetris.", award.lines == 4),
            ("T-spin.", award.spin == Spin::Full),
        ];
        assert!(feats.contains(&(feat, true)), "{feat} {award:?}");
    }
    let points = |cue| if let Cue::Awarded(award) = cue { award.points as usize } else { 0 };
    match remark.reason.measure {
        "points" => cues.of::<Tetris>().iter().map(|cued| points(cued.cue)).sum(),
        "attack" => end.attack() - start.attack(),
        "lines" => end.field().lines() - start.field().lines(),
        "dug" => start.garbage_left() - end.garbage_left(),
        "room" => {
            let is_clear = (3..7).all(|column| end.field().stack().well().height(column) <= 20);
            usize::from(is_clear && end.status() != Status::Over)
        }
        measure => measured(measure, &after(remark.well, &steps[0], false)),
    }
}

/// The numbers in some words.
fn numbers(words: &str) -> Vec<usize> {
    let plain = words.replace(',', "");
    plain.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
}

/// Checks every remark on a game, and returns the measures that they used.
fn check(record: Record) -> Vec<&'static str> {
    let mut measures = Vec::new();
    for turn in review(record) {
        for remark in turn.remarks() {
            let Remark { reason, played, better, .. } = &remark;
            let figures = match turn.before.game::<Squares>() {
                Some(_) => [(played, true), (better, false)]
                    .map(|(steps, is_played)| squares_figure(&turn, &remark, steps, is_played)),
                None => [played, better].map(|steps| tetris_figure(&turn, &remark, steps)),
            };
            assert_eq!(figures, [reason.played, reason.better], "{remark:?}");

            let columns = BTreeSet::from_iter(better[0].cells.iter().map(|(_, at)| at + 1));
            let ends = BTreeSet::from([*columns.first().unwrap(), *columns.last().unwrap()]);
            let (this, that) = reason.sentence.split_once(';').unwrap();
            let has_figures = reason.measure != "room";
            let played = Some(reason.played).filter(|_| has_figures && !this.contains("no row"));
            assert_eq!(numbers(this), Vec::from_iter(played), "{this}");
            let figure = Some(reason.better).filter(|_| has_figures);
            let said = ends.into_iter().chain(figure.filter(|it| *it > 0));
            assert_eq!(that.ends_with("left none."), figure == Some(0), "{that}");
            assert_eq!(numbers(that), Vec::from_iter(said), "{that}");
            let more = ["one", "two", "three", "four", "five"]
                .iter()
                .position(|it| that.contains(&format!("and {it} more")));
            assert_eq!(more.map_or(1, |at| at + 2), better.len(), "{that}");
            measures.push(reason.measure);
        }
    }
    measures
}

#[test]
fn each_figure_about_squares_is_that_of_the_game() {
    let mut measures = BTreeSet::new();
    for (mode, seed) in [("quarry", 1), ("classic", 2), ("rising", 3), ("versus", 4)] {
        measures.extend(check(computers("squares", mode, seed, 1, 150)));
        let mut rng = Rng::new(seed);
        let drops = (1..40).map(|n| format!("{} column {};", 1200 * n, rng.below(9)));
        let drops = String::from_iter(drops);
        measures.extend(check(typed(&format!("game squares;mode {mode};rules 2;speed 1;{drops}"))));
    }
    let tower = String::from_iter((1..9).map(|n| format!("{n}00 drop;")));
    measures.extend(check(typed(&format!("game squares;{tower}"))));
    for measure in ["cascade", "cashed", "height", "odd_gaps", "open_row", "room", "spread"] {
        assert!(measures.contains(measure), "{measure} is not in {measures:?}");
    }
}

#[test]
fn each_figure_about_tetris_is_that_of_the_game() {
    let mut measures = BTreeSet::new();
    for (mode, strength) in [("marathon", 2), ("sprint", 1), ("dig", 2), ("versus", 2)] {
        measures.extend(check(computers("tetris", mode, 5, strength, 35)));
    }
    let drops = String::from_iter((1..14).map(|n| format!("{n}00 drop;")));
    measures.extend(check(typed(&format!("game tetris;mode ultra;{drops}"))));
    for measure in ["attack", "cover", "dug", "holes", "points", "room", "shafts"] {
        assert!(measures.contains(measure), "{measure} is not in {measures:?}");
    }
}

#[test]
fn a_stack_over_the_top_is_not_said_to_end_a_game_that_goes_on() {
    let tower = String::from_iter((1..11).map(|n| format!("{n}00 right;{n}00 right;{n}00 drop;")));
    let moves = format!("50 drop;{tower}2000 left;2000 drop");
    let record = typed(&format!("game tetris;mode sprint;pieces IOOOOOOOOOOOO;{moves}"));
    assert!(check(record.clone()).contains(&"room") && review(record.clone()).count() == 12);
    let (_, remark) = remarks(record).into_iter().find(|(number, _)| *number == 11).unwrap();
    assert!(remark.reason.sentence.starts_with("After this the stack reached over the top;"));
}

#[test]
fn near_the_top_the_height_says_more_than_the_shape() {
    let drops = String::from_iter((1..8).map(|n| format!("{n}00 drop;")));
    let (number, last) = remarks(typed(&format!("game squares;{drops}"))).pop().unwrap();
    assert_eq!((number, last.reason.measure, last.reason.played), (7, "height", 14));
}

#[test]
fn the_strongest_computers_get_no_marks() {
    for (game, mode, strength) in
        [("squares", "quarry", 3), ("squares", "levels", 3), ("tetris", "sprint", 5)]
    {
        let record = computers(game, mode, 1, strength, 6);
        assert!(review(record.clone()).count() > 0);
        assert_eq!(remarks(record), [], "{game} {mode}");
    }
}

#[test]
fn a_remark_does_not_depend_on_what_is_dealt_later_or_on_the_moves_after_it() {
    let on_second_move = |order: &str, more: &str| {
        let moves = format!("100 drop;200 drop;{more}");
        let mut all = remarks(typed(&format!("game tetris;mode ultra;pieces {order};{moves}")));
        all.retain(|(number, _)| *number == 2);
        all
    };
    let seen = on_second_move("SOLJZTSIIIIII", "");
    assert_eq!(seen.len(), 1);
    assert_eq!(seen, on_second_move("SOLJZTSZZZZZZ", "300 drop"));

    let first_six = |seed| {
        let deal = games::squares::Deal(seed);
        Vec::from_iter((0..6).map(|number| deal.shape(number)))
    };
    let twin = (2..).find(|seed| first_six(*seed) == first_six(1)).unwrap();
    let tower = |seed| {
        let drops = "100 column 1;200 column 1;300 column 1";
        remarks(typed(&format!("game squares;mode quarry;rules 2;seed {seed};{drops}")))
    };
    assert!(!tower(1).is_empty());
    assert_eq!(tower(1), tower(twin));
}

#[test]
fn a_move_in_a_level_is_weighed_against_the_shortest_win() {
    let mut grades = BTreeSet::new();
    for (level, column) in (1..=8).flat_map(|level| (0..9).map(move |column| (level, column))) {
        let head = format!("game squares;mode levels;rules 2;level {level}");
        let turn = review(typed(&format!("{head};100 column {column}"))).next().unwrap();
        let par = Level::parse(Level::built_in_text(level).unwrap()).unwrap().par.unwrap();
        let mut made = turn.before.clone();
        made.input(Input::tap(&format!("column {column}")));
        made.advance_to(5000);
        let puzzle = squares(&made).puzzle().unwrap();
        let needed = match puzzle.hint_job()() {
            _ if puzzle.is_won() => 1,
            games::squares::Hint::Play(_, squares) => 1 + squares,
            _ => 0,
        };
        let Some(Remark { grade, reason, better, .. }) = turn.remarks().pop() else {
            assert_eq!(needed, par, "level {level}, column {column}");
            continue;
        };
        assert_eq!((reason.played, reason.better), (needed, par));
        assert_eq!(numbers(&reason.sentence).last(), Some(&par));
        assert_eq!(needed == 0, grade == Grade::Blunder);
        assert!(needed == 0 || numbers(&reason.sentence)[0] == needed);
        let mut won = rows_of(&turn, &better).1;
        won.advance_to(won.now() + 5000);
        assert_eq!((won.status(), won.merit().stars), (Status::Won, Some(3)));
        grades.insert(grade);
    }
    assert!(grades.contains(&Grade::Blunder) && grades.contains(&Grade::Mistake));
}

#[test]
fn a_finesse_fault_names_the_keys_and_a_player_who_only_taps_may_tap() {
    let faults = |keys: &str| {
        let mut all = remarks(typed(&format!("game tetris;mode sprint;pieces O;{keys};900 drop")));
        all.retain(|(_, remark)| remark.grade == Grade::Finesse);
        Vec::from_iter(all.into_iter().map(|(_, remark)| remark))
    };
    let taps = "100 left;200 left;300 left";
    assert_eq!(faults(&format!("{taps};400 left")), []);
    assert_eq!(faults(&format!("{taps};400 left;500 left"))[0].reason.played, 5);
    let [fault] = &faults(&format!("{taps};400 +left;410 -left"))[..] else { panic!() };
    assert_eq!(
        fault.reason.sentence,
        "This O piece took 4 presses; it needed 1: hold left to the wall."
    );
    let cells = fault.played[0].cells.clone().try_into().unwrap();
    let keys = finesse::fewest_keys(Piece { shape: games::tetris::Shape::O, cells }).unwrap();
    assert_eq!((fault.reason.played, fault.reason.better), (4, keys.len()));
}

#[test]
fn a_move_after_an_undo_is_weighed_where_it_was_made() {
    let turns = review(typed("game tetris;mode practice;100 drop;200 drop;300 undo;400 drop"));
    let starts = turns.map(|turn| (turn.before.now(), tetris(&turn.before).field().placed()));
    assert_eq!(Vec::from_iter(starts), [(0, 0), (100, 1), (300, 1)]);
}

#[test]
fn each_stored_record_has_a_review_or_is_refused() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/stored/records");
    for file in std::fs::read_dir(folder).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let record = Record::parse(&text).unwrap();
        let (game, mode) = (record.setup.kind.name, record.setup.mode.name);
        let has_one = game == "squares" || game == "tetris" && mode != "classic";
        match Review::new(record, Seat::FIRST) {
            Ok(turns) => {
                let weighed = turns.take(3).map(|turn| turn.remarks());
                assert!(has_one && weighed.count() > 0, "{game} {mode}");
            }
            Err(error) => assert!(!has_one && error.to_string().contains("has no review")),
        }
    }
}
