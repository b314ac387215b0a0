//! What the games' own flags select and refuse.

use super::home::{Home, fixture};
use super::rig::launch;

#[test]
fn a_flag_selects_the_first_mode_that_takes_it() {
    let home = Home::new();
    home.write("board", fixture("samples/sudoku/almost-done.py"));
    for (flags, selected) in [
        ("", "squares classic"),
        ("--strength 2", "squares computer"),
        ("--game snake --strength 2", "snake computer"),
        ("--size 16", "sudoku easy"),
        ("--board ~/board", "sudoku custom"),
        ("--level 2", "squares levels"),
    ] {
        let setup = launch(&home, flags).unwrap().preset;
        assert_eq!(format!("{} {}", setup.kind.name, setup.mode.name), selected, "{flags}");
    }
}

#[test]
fn variants_add_up() {
    for flags in ["--variant killer,x", "--variant x --variant killer,x"] {
        let setup = launch(&Home::new(), flags).unwrap().preset;
        let values = Vec::from_iter(setup.choices().map(|(_, value)| value));
        assert_eq!(values, ["9", "on", "off", "on"], "{flags}");
    }
}

#[test]
fn a_flag_or_a_file_that_does_not_fit_is_refused_with_the_cause() {
    let home = Home::new();
    home.write("map.txt", "fruit: 1\n#########\n#..>..1.#\n#.......#\n#########\n");
    home.write("sound.txt", fixture("samples/sudoku/almost-done.py"));
    home.write("twice.py", fixture("samples/sudoku/almost-done.py").replace("5, 0, 8", "5, 5, 8"));
    for (flags, cause) in [
        ("--game snake --level ~/map.txt", "map.txt:3: column 7: portal 1 needs two ends"),
        ("--board ~/twice.py", "twice.py:3: 5 is twice in a row, at [1, 0] and [1, 1]"),
        ("--game tetris --board ~/twice.py", "tetris classic cannot be played with --board"),
        ("--strength 1 --size 9", "squares classic cannot be played with --size with --strength"),
        ("--size 7", "size in easy must be one of 4, 6, 9, 12, 16, 25, not \"7\""),
        ("--variant x,odd", "[possible values: x, jigsaw, killer]"),
        ("--mode starter --variant x,killer", "sudoku starter cannot be played with --variant"),
        ("--board ~/sound.txt --variant killer", "is 9x9, and --variant can add only x to it"),
        ("--board a --size 9", "'--board <FILE>' cannot be used with '--size <N>'"),
        ("--drops a --replay b", "'--drops <FILE>' cannot be used with '--replay <FILE>'"),
    ] {
        let error = launch(&home, flags).err().unwrap();
        assert!(error.contains(cause), "{flags}: {error}");
    }
}

#[test]
fn a_file_with_no_flag_opens_by_what_it_holds() {
    let home = Home::new();
    home.write("record", fixture("stored/records/tetris-dig.rec"));
    home.write("level", "goal rows 2\nsquares 4\nO..OOOO..O\nO..OOOO..O\n");
    home.write("map", "fruit: 1\n#########\n#..>....#\n#.......#\n#########\n");
    home.write("puzzle", fixture("samples/sudoku/almost-done.py"));
    for (bare, flagged) in [
        ("~/level", "--game squares --level ~/level"),
        ("60 9 ~/map", "60 9 --game snake --level ~/map"),
        ("~/map 60 9", "60 9 --game snake --level ~/map"),
        ("./snake 20 ~/puzzle", "20 --board ~/puzzle"),
    ] {
        let [bare, flagged] = [bare, flagged].map(|line| launch(&home, line).unwrap());
        assert!(bare.file_name.is_some());
        assert_eq!((bare.preset, bare.fps), (flagged.preset, flagged.fps));
    }
    let replay = launch(&home, "~/record").unwrap().replay.unwrap();
    assert_eq!(replay.playback.played().setup().mode.name, "dig");

    home.write("damaged", "goal rows 2\nsquares 4\nO..OOOO..\n");
    for (line, cause) in [
        ("~/damaged", "not a record, a level or a puzzle. With --game squares --level: line 3: "),
        ("~/damaged --game squares", "damaged:3: "),
        ("~/level --game tetris", "this game opens no other file"),
        ("~/level ~/map", "unexpected argument"),
        ("~/level --replay ~/record", "unexpected argument"),
        ("~/record --record ~/record", "it is also an input"),
    ] {
        let error = launch(&home, line).err().unwrap();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
