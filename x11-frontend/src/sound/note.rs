//! The one instrument: a soft, plucked tone.

use std::f32::consts::TAU;

use crate::platform::audio::SAMPLE_RATE;

/// Semitones above C of the major pentatonic scale, in which any notes sound well together.
const SCALE: [u8; 5] = [0, 2, 4, 7, 9];
/// The pitch of degree 0, C3, in Hz. Small speakers give little below it.
const LOWEST: f32 = 130.813;
/// A note rises for this many samples, 4 ms: any quicker is heard as a click.
const ATTACK: u32 = samples(4);
/// A level that no 16-bit sample can show.
const INAUDIBLE: f32 = 1e-5;

pub const fn samples(millis: u32) -> u32 {
    millis * (SAMPLE_RATE / 1000)
}

/// One note of a sound.
#[derive(Clone, Copy)]
pub struct Note {
    /// Degrees of the scale above C3: 5 is middle C.
    degree: u8,
    /// In samples from the start of the sound.
    start: u32,
    length: u32,
    level: f32,
    /// The semitones by which its pitch falls while it sounds.
    fall: f32,
}

impl Note {
    /// The start and the length are in milliseconds, and the level is a share of full scale.
    pub fn new(degree: u8, start: u32, length: u32, level: f32) -> Self {
        Self { degree, start: samples(start), length: samples(length), level, fall: 0.0 }
    }

    pub fn falling(self, semitones: f32) -> Self {
        Self { fall: semitones, ..self }
    }

    fn pitch(self) -> f32 {
        let semitones = 12 * (self.degree / 5) + SCALE[usize::from(self.degree % 5)];
        LOWEST * libm::exp2f(f32::from(semitones) / 12.0)
    }

    /// Its samples from the start of its sound, at a share of its own level.
    pub fn voice(self, gain: f32) -> Voice {
        Voice {
            note: Self { level: self.level * gain, ..self },
            age: 0,
            damping: 1.0,
            phase: 0.0,
            step: self.pitch() / SAMPLE_RATE as f32,
            glide: libm::exp2f(-self.fall / 12.0 / self.length as f32),
        }
    }
}

/// A note that is sounding, or about to.
pub struct Voice {
    note: Note,
    age: u32,
    /// In cycles, from 0 to 1.
    phase: f32,
    /// Cycles a sample.
    step: f32,
    /// What the step is multiplied by after each sample.
    glide: f32,
    /// What the level is multiplied by after each sample.
    damping: f32,
}

impl Voice {
    pub fn has_ended(&self) -> bool {
        self.age >= self.note.start + self.note.length || self.note.level < INAUDIBLE
    }

    /// Makes it die away within a few milliseconds, which is quick enough and yet no click.
    pub fn damp(&mut self) {
        self.damping = 0.99;
    }

    pub fn next_sample(&mut self) -> f32 {
        let Note { start, length, level, .. } = self.note;
        let sounded = self.age.checked_sub(start).filter(|sounded| *sounded < length);
        self.age += 1;
        self.note.level *= self.damping;
        let Some(sounded) = sounded else { return 0.0 };
        // The loudness rises from zero and returns to it smoothly, so there is no click.
        let risen = (sounded as f32 / ATTACK as f32).min(1.0);
        let left = 1.0 - sounded as f32 / length as f32;
        let loudness = risen * risen * (3.0 - 2.0 * risen) * left * left * left;
        let (sin, cos) = libm::sincosf(TAU * self.phase);
        self.phase = (self.phase + self.step).fract();
        self.step *= self.glide;
        // Two overtones, which die away first, as those of a struck bar do.
        let (second, third) = (2.0 * sin * cos, sin * (3.0 - 4.0 * sin * sin));
        level * loudness * (sin + left * (0.3 * second + 0.1 * third))
    }
}
