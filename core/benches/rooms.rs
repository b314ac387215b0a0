//! The simulation that a room of six costs, 150 ms from their host and at eight keys a second each.

#[allow(dead_code)]
#[path = "../tests/room/network.rs"]
mod network;

use std::hint::black_box;
use std::time::{Duration, Instant};

use network::{Line, Network};
use squares_core::games::{snake, squares, tetris};
use squares_core::{Edge, Input, Millis, Seat};

const FRAME: Millis = 33;
const FRAMES: usize = 3000;
/// Each is pressed and released.
const KEYS: [&str; 4] = ["left", "down", "right", "up"];

fn main() {
    println!(
        "Simulation in a frame, of the server and all six clients together (target: 2 ms for one)"
    );
    for kind in [&tetris::KIND, &squares::KIND, &snake::KIND] {
        let mut network =
            Network::new(kind, [0, 150, 150, 150, 150, 150].map(Line::with_round_trip), 1);
        let (mut frames, mut edges): (Vec<Duration>, _) = (Vec::new(), [0; 6]);
        while frames.len() < FRAMES {
            if network.peers[0].client.session().is_none_or(|it| it.confirmed().has_ended()) {
                network.start();
                edges = [network.now * 16 / 1000; 6];
            }
            let start = Instant::now();
            for _ in 0..FRAME {
                let due = network.now * 16 / 1000;
                network.pass_a_millisecond(|index, client| {
                    let count = &mut edges[index];
                    if *count < due {
                        let edge = [Edge::Press, Edge::Release][*count as usize % 2];
                        client.input(Input::new(Seat::FIRST, edge, KEYS[*count as usize / 2 % 4]));
                        *count += 1;
                    }
                    // The window takes these each time that it wakes.
                    black_box(client.take_cues());
                    black_box(
                        client.session().map(|it| [it.predicted().clone(), it.confirmed().clone()]),
                    );
                });
            }
            frames.push(start.elapsed());
        }
        frames.sort();
        let [median, high, worst] =
            [FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1].map(|at| frames[at]);
        println!(
            "  {:8} median {median:.2?}, 99th centile {high:.2?}, worst {worst:.2?}",
            kind.name
        );
    }
}
