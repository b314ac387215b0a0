//! The modes of Snake.

use serde_json::json;

use super::home::Home;
use super::rig::Rig;

#[test]
fn two_players_who_hold_keys_together_both_get_their_turns() {
    let mut rig = Rig::new("30 1 --game snake --mode versus");
    rig.start().wait(3100).down("Down").down("w").down("Right").down("a").wait(1500);
    let snakes = rig.finish().state["snakes"].take();
    // Each has made a U-turn into the next row.
    for (snake, row, way) in [(&snakes[0], 7, 1), (&snakes[1], 12, -1)] {
        let column = |segment: usize| snake[segment][1].as_i64().unwrap();
        assert_eq!((&snake[0][0], column(0) - column(1)), (&json!(row), way), "{snakes}");
    }
}

#[test]
fn a_users_level_is_played_and_recorded_with_its_map() {
    let home = Home::new();
    home.write("map.txt", "fruit: 1\r\n#########\r\n#..>..*.#\r\n#.......#\r\n#########\r\n");
    let mut rig = Rig::in_home(&home, "--game snake --level ~/map.txt");
    rig.shows("map.txt").keys("Enter").wait(5000).is("Snake - Won - Score 10");
    assert_eq!(rig.finish().state["size"], json!([4, 9]));
}

#[test]
fn each_combination_of_classic_s_options_has_its_own_best() {
    let mut rig = Rig::new("--game snake --seed 1");
    rig.keys("Enter").wait(9000).keys("Esc").shows("best 10").click("small");
    assert!(!rig.frame().text().contains("best 10"));
    rig.click("on").keys("Enter").wait(9000).keys("Esc").shows("best 10");
    for name in ["snake-classic-speed5", "snake-classic-arenasmall-powerson-speed5"] {
        assert!(rig.home.path(&format!("data/bests/{name}-chosenseed.rec")).exists(), "{name}");
    }
}

#[test]
fn a_restart_just_after_a_crash_costs_no_second_life() {
    let home = Home::new();
    home.write("map.txt", "fruit: 1\n#####\n#..>#\n#*..#\n#####\n");
    let mut rig = Rig::in_home(&home, "--game snake --level ~/map.txt");
    rig.keys("Enter").wait(3500).keys("r Down");
    assert_eq!(rig.finish().record.setup.option("lives"), Some("2"));
}
