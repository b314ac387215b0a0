//! A real PulseAudio server with no sound card, and what can be heard from it.

use std::f32::consts::TAU;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use super::desktop::Desktop;
use super::wait_for;

const RATE: f32 = 48_000.0;
/// Sound is judged in stretches of 20 ms.
const STRETCH: usize = 960;
/// The amplitude below which a stretch is silence.
const QUIET: f32 = 200.0;

/// A server on a socket in the desktop's home, and a recorder of all that it plays.
pub struct SoundServer {
    processes: [Child; 2],
    recording: PathBuf,
}

impl SoundServer {
    pub fn start(desktop: &Desktop) -> Self {
        let (socket, recording) = (desktop.sound_socket(), desktop.home().join("heard.raw"));
        let _ = std::fs::remove_file(&socket);
        let mut server = desktop.command("pulseaudio");
        server.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm=yes"]);
        server.args(["-L", "module-null-sink sink_name=t rate=48000 channels=1 norewinds=1", "-L"]);
        server.arg(format!(
            "module-native-protocol-unix socket={} auth-anonymous=1",
            socket.display()
        ));
        server.env("XDG_RUNTIME_DIR", desktop.home()).stderr(Stdio::null());
        let server = server.spawn().expect("`make test` installs pulseaudio");
        wait_for("the sound server", || socket.exists(), |there| *there);

        let mut recorder = desktop.command("parec");
        recorder.args(["-d", "t.monitor", "--raw", "--format=s16le"]);
        recorder.args(["--rate=48000", "--channels=1", "--latency-msec=20"]);
        recorder.stdout(File::create(&recording).unwrap()).stderr(Stdio::null());
        let recorder = recorder.spawn().expect("`make test` installs parec");
        wait_for("the recording", || recording.metadata().unwrap().len(), |length| *length > 0);
        Self { processes: [server, recorder], recording }
    }

    /// Of each stretch that is not silent, the pitch in Hz that is loudest in it, to a semitone.
    pub fn pitches(&self) -> Vec<u32> {
        let bytes = std::fs::read(&self.recording).unwrap();
        let sample = |pair: &[u8]| f32::from(i16::from_le_bytes([pair[0], pair[1]]));
        let samples: Vec<_> = bytes.chunks_exact(2).map(sample).collect();
        let sounding = |stretch: &&[f32]| stretch.iter().any(|sample| sample.abs() > QUIET);
        let loudest = |stretch: &[f32]| {
            let semitones = (-21..24).map(|from_a| 440.0 * (from_a as f32 / 12.0).exp2());
            let by_strength =
                semitones.map(|pitch| (strength(stretch, pitch) as u64, pitch.round() as u32));
            by_strength.max().unwrap().1
        };
        samples.chunks_exact(STRETCH).filter(sounding).map(loudest).collect()
    }

    /// Waits until the recording has these pitches in this order. Each may be a semitone out,
    /// since a note that falls can pass one between two stretches; no two of the scale are so near.
    #[track_caller]
    pub fn wait_to_hear(&self, wanted: &[u32]) {
        wait_for(
            &format!("the pitches {wanted:?}"),
            || self.pitches(),
            |heard| {
                let mut heard = heard.iter();
                wanted.iter().all(|pitch| heard.any(|other| other.abs_diff(*pitch) * 14 <= *pitch))
            },
        );
    }
}

/// How much of a pitch there is in some samples, by Goertzel's algorithm.
fn strength(samples: &[f32], pitch: f32) -> f32 {
    let twice_cos = 2.0 * (TAU * pitch / RATE).cos();
    let (a, b) = samples.iter().fold((0.0, 0.0), |(a, b), sample| (sample + twice_cos * a - b, a));
    a * a + b * b - twice_cos * a * b
}

impl Drop for SoundServer {
    fn drop(&mut self) {
        for process in &mut self.processes {
            let _ = (process.kill(), process.wait());
        }
    }
}
