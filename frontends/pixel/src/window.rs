//! The real window. No other file knows minifb.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};
use parlour_pixel::{App, FRAME, Key, Mouse};

/// minifb only samples the mouse, so it is asked often, or short clicks would be lost.
const BUSY_POLL: Duration = Duration::from_millis(2);
const IDLE_POLL: Duration = Duration::from_millis(10);
/// The window counts as idle this long after the last input.
const IDLE_AFTER: Duration = Duration::from_secs(1);
/// minifb does not report being uncovered, so the picture is sent again this often.
const REFRESH: Duration = Duration::from_millis(1100);
/// Sending costs more in a larger window, so each time this many pixels adds one more wait.
const PIXELS_A_REFRESH: usize = 2_500_000;
/// A longer gap between two polls means that the computer slept, and is not play time.
const LONGEST_STEP: Duration = Duration::from_secs(5);

const BUTTONS: [(MouseButton, Mouse); 3] = [
    (MouseButton::Left, Mouse::Left),
    (MouseButton::Middle, Mouse::Middle),
    (MouseButton::Right, Mouse::Right),
];

enum Keystroke {
    Key(Key, bool),
    Typed(char),
}

struct Keyboard(Sender<Keystroke>);

// A send fails only once the window is closing, when keys no longer matter.
impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            self.0.send(Keystroke::Typed(letter)).ok();
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = translate(key) {
            self.0.send(Keystroke::Key(key, down)).ok();
        }
    }
}

/// An open window, and what was last seen of it.
pub struct Window {
    inner: minifb::Window,
    keystrokes: mpsc::Receiver<Keystroke>,
    title: String,
    size: (usize, usize),
    pointer: Option<(f32, f32)>,
    buttons: [bool; 3],
    focused: bool,
    pixels: Vec<u32>,
}

impl Window {
    /// Opens a window of the app's size.
    pub fn open(app: &mut App) -> minifb::Result<Self> {
        let title = app.title();
        let pixmap = app.frame().pixmap();
        let size = (pixmap.width() as usize, pixmap.height() as usize);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new(&title, size.0, size.1, options)?;
        inner.set_target_fps(0);
        let (sender, keystrokes) = mpsc::channel();
        inner.set_input_callback(Box::new(Keyboard(sender)));
        Ok(Self {
            inner,
            keystrokes,
            title,
            size,
            pointer: None,
            buttons: [false; 3],
            focused: false,
            pixels: Vec::new(),
        })
    }

    /// Runs the app until the window is closed.
    pub fn run(mut self, app: &mut App) -> minifb::Result<()> {
        let start = Instant::now();
        let (mut polled, mut touched, mut shown) = (start, start, start);
        self.show(app)?;
        while self.inner.is_open() && !app.has_quit() {
            let now = Instant::now();
            app.advance((now - polled).min(LONGEST_STEP));
            polled = now;
            if self.deliver_keys(app) | self.deliver_pointer(app) | self.deliver_changes(app) {
                touched = now;
            }
            let refresh = REFRESH * (1 + self.pixels.len() / PIXELS_A_REFRESH) as u32;
            if now - shown >= if app.has_new_frame() { FRAME } else { refresh } {
                self.show(app)?;
                shown = now;
            } else {
                let busy = now - touched < IDLE_AFTER || app.has_new_frame();
                thread::sleep(if busy { BUSY_POLL } else { IDLE_POLL });
                self.inner.update();
            }
        }
        Ok(())
    }

    fn show(&mut self, app: &mut App) -> minifb::Result<()> {
        if self.title != app.title() {
            self.title = app.title();
            self.inner.set_title(&self.title);
        }
        let pixmap = app.frame().pixmap();
        let (rgba, _) = pixmap.data().as_chunks();
        self.pixels.clear();
        self.pixels
            .extend(rgba.iter().map(|&pixel| u32::from_be_bytes(pixel) >> 8));
        let (width, height) = (pixmap.width() as usize, pixmap.height() as usize);
        self.inner.update_with_buffer(&self.pixels, width, height)
    }

    fn deliver_keys(&self, app: &mut App) -> bool {
        let mut any = false;
        for keystroke in self.keystrokes.try_iter() {
            match keystroke {
                Keystroke::Key(key, down) => app.key(key, down),
                Keystroke::Typed(letter) => app.typed(letter),
            }
            any = true;
        }
        any
    }

    fn deliver_pointer(&mut self, app: &mut App) -> bool {
        let pointer = self.inner.get_unscaled_mouse_pos(MouseMode::Discard);
        let buttons = BUTTONS.map(|(button, _)| self.inner.get_mouse_down(button));
        let wheel = self.inner.get_scroll_wheel();
        if pointer != self.pointer {
            let (x, y) = pointer.unwrap_or((-1.0, -1.0));
            app.pointer(x, y);
        }
        for (index, (_, button)) in BUTTONS.into_iter().enumerate() {
            if buttons[index] != self.buttons[index] {
                app.mouse(button, buttons[index]);
            }
        }
        if let Some((left, up)) = wheel {
            let notch = |turn: f32| i32::from(turn < 0.0) - i32::from(turn > 0.0);
            app.scroll(notch(left), notch(up));
        }
        let any = (pointer, buttons) != (self.pointer, self.buttons) || wheel.is_some();
        (self.pointer, self.buttons) = (pointer, buttons);
        any
    }

    fn deliver_changes(&mut self, app: &mut App) -> bool {
        let (size, focused) = (self.inner.get_size(), self.inner.is_active());
        if size != self.size {
            app.resize(size.0 as u32, size.1 as u32);
        }
        if self.focused && !focused {
            app.focus_lost();
        }
        let any = (size, focused) != (self.size, self.focused);
        (self.size, self.focused) = (size, focused);
        any
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as K;
    // minifb numbers the digits, then the letters, then the function keys.
    let number = key as u32;
    Some(match key {
        _ if number <= K::Z as u32 => Key::Char(char::from_digit(number, 36)?),
        _ if number <= K::F15 as u32 => Key::F((number - K::Z as u32) as u8),
        K::Left => Key::Left,
        K::Right => Key::Right,
        K::Up => Key::Up,
        K::Down => Key::Down,
        K::Home => Key::Home,
        K::End => Key::End,
        K::Space => Key::Space,
        K::Enter | K::NumPadEnter => Key::Enter,
        K::Tab => Key::Tab,
        K::Escape => Key::Escape,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::LeftShift | K::RightShift => Key::Shift,
        K::LeftCtrl | K::RightCtrl => Key::Control,
        K::LeftSuper | K::RightSuper if cfg!(target_os = "macos") => Key::Control,
        _ => return None,
    })
}
