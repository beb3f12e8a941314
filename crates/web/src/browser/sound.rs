//! Sounds, made from a few decaying tones.

use std::cell::RefCell;

use app::runtime::Sound;
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsValue, closure::Closure};
use web_sys::{AudioContext, AudioContextState};

const RATE: f32 = 32_000.0;
/// A running context keeps the processor awake, so it is paused after this many quiet ms.
const QUIET: u32 = 3000;

/// When it starts and how long it takes to fade, in seconds; its pitch in Hz; its loudness.
struct Tone(f32, f32, f32, f32);

fn tones(sound: Sound) -> &'static [Tone] {
    match sound {
        // Wood rings briefly, at pitches that are no multiples of each other.
        Sound::Stone => &[
            Tone(0.0, 0.018, 310.0, 0.25),
            Tone(0.0, 0.012, 870.0, 0.3),
            Tone(0.0, 0.006, 1930.0, 0.22),
            Tone(0.0, 0.003, 3710.0, 0.15),
        ],
        Sound::Refusal => &[Tone(0.0, 0.03, 196.0, 0.3), Tone(0.1, 0.03, 175.0, 0.3)],
        // A note of the pentatonic scale for each stone as it lights up.
        Sound::Win => &[
            Tone(0.15, 0.12, 523.0, 0.11),
            Tone(0.27, 0.12, 587.0, 0.11),
            Tone(0.39, 0.12, 659.0, 0.11),
            Tone(0.51, 0.12, 784.0, 0.11),
            Tone(0.63, 0.3, 1047.0, 0.12),
        ],
        Sound::End => &[Tone(0.15, 0.15, 440.0, 0.12), Tone(0.33, 0.22, 330.0, 0.12)],
    }
}

struct Speaker {
    context: AudioContext,
    pause: Option<Timeout>,
    /// Pausing and resuming may be refused, which is no error of the page's.
    ignore: Closure<dyn FnMut(JsValue)>,
}

thread_local! {
    static SPEAKER: RefCell<Option<Speaker>> = const { RefCell::new(None) };
}

/// Call this within a tap or key press: browsers let sound start only then, and iOS asks for
/// another after a call or a locked screen.
pub fn wake() {
    SPEAKER.with_borrow_mut(|slot| {
        if slot.is_none() {
            *slot = AudioContext::new().ok().map(|context| Speaker {
                context,
                pause: None,
                ignore: Closure::new(drop),
            });
        }
        let is_silent = |it: &&mut Speaker| {
            it.pause.is_none() || it.context.state() != AudioContextState::Running
        };
        slot.as_mut().filter(is_silent).map(Speaker::resume);
    });
}

/// Silent until [`wake`] has been called.
pub fn play(sound: Sound) {
    SPEAKER.with_borrow_mut(|slot| slot.as_mut().map(|speaker| speaker.play(sound)));
}

impl Speaker {
    fn resume(&mut self) {
        self.context.resume().map(|resumed| resumed.catch(&self.ignore)).ok();
        self.pause = Some(Timeout::new(QUIET, || {
            SPEAKER.with_borrow(|slot| {
                slot.as_ref().map(|it| it.context.suspend().map(|paused| paused.catch(&it.ignore)))
            });
        }));
    }

    fn play(&mut self, sound: Sound) -> Result<(), JsValue> {
        self.resume();
        let samples = samples(sound);
        let buffer = self.context.create_buffer(1, samples.len() as u32, RATE)?;
        buffer.copy_to_channel(&samples, 0)?;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&self.context.destination())?;
        source.start()
    }
}

/// Each tone is a point that turns and shrinks a little with each sample.
fn samples(sound: Sound) -> Vec<f32> {
    let mut samples = Vec::new();
    for &Tone(start, fade, pitch, loudness) in tones(sound) {
        let (from, to) = ((start * RATE) as usize, ((start + 6.0 * fade) * RATE) as usize);
        samples.resize(samples.len().max(to), 0.0);
        let (turn, shrink) = (std::f32::consts::TAU * pitch / RATE, 1.0 - 1.0 / (fade * RATE));
        let (mut x, mut y) = (loudness, 0.0);
        for sample in &mut samples[from..to] {
            x = (x - turn * y) * shrink;
            y = (y + turn * x) * shrink;
            *sample += y;
        }
    }
    samples
}
