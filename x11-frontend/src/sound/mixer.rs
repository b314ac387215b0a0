//! Sounds added together, with no clipping however many there are.

use super::note::{Voice, samples};
use super::score::Sound;

/// Past this many notes, new sounds are left out: cutting off an old one would click.
const MOST_VOICES: usize = 48;
/// A sound that comes again within this many samples is heard once, not twice as loud.
const SAME_MOMENT: u64 = samples(25) as u64;

#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    /// How many samples have been mixed.
    time: u64,
    /// The sounds of the last moment, each with the time at which it began.
    begun: Vec<(Sound, u64)>,
}

impl Mixer {
    /// Starts a sound at a volume from 0 to 100.
    pub fn add(&mut self, sound: Sound, volume: u8) {
        self.begun.retain(|(_, time)| self.time < time + SAME_MOMENT);
        if self.voices.len() < MOST_VOICES && self.begun.iter().all(|(other, _)| *other != sound) {
            // Squared, so that even steps of volume sound even.
            let gain = (f32::from(volume) / 100.0).powi(2);
            self.voices.extend(sound.notes().into_iter().map(|note| note.voice(gain)));
            self.begun.push((sound, self.time));
        }
    }

    /// Ends all that is sounding or about to.
    pub fn hush(&mut self) {
        self.voices.iter_mut().for_each(Voice::damp);
    }

    /// Mixes the next samples, and says whether there was anything in them.
    pub fn fill(&mut self, samples: &mut [i16]) -> bool {
        self.time += samples.len() as u64;
        if self.voices.is_empty() {
            samples.fill(0);
            return false;
        }
        for sample in samples {
            let sum: f32 = self.voices.iter_mut().map(Voice::next_sample).sum();
            // Leaves a quiet signal as it is, and bends a loud one smoothly under full scale.
            let limited = sum / (1.0 + sum.powi(4)).sqrt().sqrt();
            *sample = (limited * f32::from(i16::MAX)) as i16;
        }
        self.voices.retain(|voice| !voice.has_ended());
        true
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    const ALL: [Sound; 15] = [
        Move,
        Turn,
        Land,
        Clear(1),
        Clear(4),
        Clear(12),
        Attack,
        Eat,
        PowerUp,
        Crash,
        Digit,
        Refusal,
        Count,
        Win,
        Loss,
    ];

    fn mixed(sounds: &[Sound], volume: u8) -> Vec<i16> {
        let (mut mixer, mut block, mut all) = (Mixer::default(), [0; 480], Vec::new());
        sounds.iter().for_each(|sound| mixer.add(*sound, volume));
        while mixer.fill(&mut block) {
            all.extend(block);
        }
        all
    }

    fn peak(samples: impl IntoIterator<Item = i16>) -> i32 {
        samples.into_iter().map(|sample| i32::from(sample).abs()).max().unwrap_or(0)
    }

    /// A click is a corner in the wave, which shows in the change of its slope.
    fn sharpest_corner(samples: &[i16]) -> i32 {
        let padded = [&[0, 0], samples, &[0, 0]].concat();
        let corner =
            |at: &[i16]| (i32::from(at[0]) - 2 * i32::from(at[1]) + i32::from(at[2])).abs();
        padded.windows(3).map(corner).max().unwrap_or(0)
    }

    #[test]
    fn each_sound_is_short_soft_and_without_a_click() {
        for sound in ALL {
            let heard = mixed(&[sound], 100);
            assert!(heard.len() <= samples(1500) as usize, "{sound:?}");
            assert!((2000..24_000).contains(&peak(heard.iter().copied())), "{sound:?}");
            assert!(sharpest_corner(&heard) < peak(heard) / 10, "{sound:?}");
        }
    }

    #[test]
    fn all_of_them_at_once_neither_clip_nor_click() {
        let heard = mixed(&ALL, 100);
        assert!(sharpest_corner(&heard) < 3000 && peak(heard) < i32::from(i16::MAX));
    }

    #[test]
    fn a_hush_ends_a_long_sound_at_once_and_without_a_click() {
        let (mut mixer, mut heard) = (Mixer::default(), [0; samples(420) as usize]);
        mixer.add(Loss, 100);
        let (before, after) = heard.split_at_mut(samples(300) as usize);
        mixer.fill(before);
        mixer.hush();
        mixer.fill(after);
        assert!(!mixer.fill(&mut [0]) && sharpest_corner(&heard) < peak(heard) / 10);
    }

    #[test]
    fn a_larger_clear_lasts_longer() {
        let lengths = Vec::from_iter((1..=12).map(|size| mixed(&[Clear(size)], 100).len()));
        assert!(lengths.is_sorted_by(|a, b| a < b), "{lengths:?}");
    }

    #[test]
    fn a_slide_across_the_well_is_no_louder_than_one_step() {
        assert_eq!(mixed(&[Move; 9], 100), mixed(&[Move], 100));
    }

    #[test]
    fn half_the_volume_is_a_quarter_of_the_level() {
        let [half, full] = [50, 100].map(|volume| peak(mixed(&[Digit], volume)));
        assert!((4 * half).abs_diff(full) < 20, "{half} and {full}");
    }
}
