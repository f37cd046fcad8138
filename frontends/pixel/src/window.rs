//! The real window, the clipboard, and the signals that end the program.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use arboard::Clipboard;
use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use parlour_pixel::{App, Event, FRAME, Key, Keyboard, Mouse, Stroke};
use signal_hook::consts;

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

struct Strokes(mpsc::Sender<Stroke>);

// A send fails only once the window is closing, when keys no longer matter.
impl InputCallback for Strokes {
    fn add_char(&mut self, code: u32) {
        self.0
            .send(Stroke::Text(char::from_u32(code).unwrap_or_default()))
            .ok();
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0
            .send(if down {
                Stroke::Down(key)
            } else {
                Stroke::Up(key)
            })
            .ok();
    }
}

/// Opens a window of the app's size.
pub fn open(app: &mut App) -> minifb::Result<Window> {
    let (title, pixmap) = (app.title(), app.frame().pixmap());
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    Window::new(
        &title,
        pixmap.width() as usize,
        pixmap.height() as usize,
        options,
    )
}

/// Runs the app until the window is closed, or the program is told to end.
pub fn run(mut window: Window, app: &mut App) -> Result<(), Box<dyn Error>> {
    let must_end = Arc::new(AtomicBool::new(false));
    for signal in [
        consts::SIGINT,
        consts::SIGTERM,
        #[cfg(unix)]
        consts::SIGHUP,
    ] {
        signal_hook::flag::register(signal, must_end.clone())?;
    }
    let (sender, strokes) = mpsc::channel();
    window.set_input_callback(Box::new(Strokes(sender)));
    window.set_target_fps(0);
    // On X11, what was copied lasts as long as this does.
    let mut clipboard = Clipboard::new().ok();
    let (mut keyboard, mut seen) = (Keyboard::default(), Sample::default());
    let (mut title, mut pixels) = (app.title(), Vec::new());
    let start = Instant::now();
    let (mut polled, mut touched, mut shown) = (start, start, start);
    while window.is_open() && !app.has_quit() {
        let now = Instant::now();
        match now - std::mem::replace(&mut polled, now) {
            step if step <= LONGEST_STEP => app.advance(step),
            _ => app.send(Event::FocusLost),
        }
        let strokes: Vec<Stroke> = strokes.try_iter().collect();
        for event in keyboard.translate(&strokes) {
            app.send(event);
            if event == Event::Key(Key::Control('v')) {
                let text = clipboard.as_mut().and_then(|it| it.get_text().ok());
                app.paste(&text.unwrap_or_default());
            }
        }
        if seen.deliver(&window, &mut keyboard, app) || !strokes.is_empty() {
            touched = now;
        }
        app.copy_with(|text| {
            clipboard
                .as_mut()
                .is_some_and(|it| it.set_text(text).is_ok())
        });
        if must_end.load(Ordering::Relaxed) {
            break;
        }
        let refresh = REFRESH * (1 + pixels.len() / PIXELS_A_REFRESH) as u32;
        if pixels.is_empty() || now - shown >= if app.has_new_frame() { FRAME } else { refresh } {
            if title != app.title() {
                title = app.title();
                window.set_title(&title);
            }
            let pixmap = app.frame().pixmap();
            let (rgba, _) = pixmap.data().as_chunks();
            pixels.clear();
            pixels.extend(rgba.iter().map(|&pixel| u32::from_be_bytes(pixel) >> 8));
            window.update_with_buffer(
                &pixels,
                pixmap.width() as usize,
                pixmap.height() as usize,
            )?;
            shown = now;
        } else {
            let is_busy = now - touched < IDLE_AFTER || app.has_new_frame();
            thread::sleep(if is_busy { BUSY_POLL } else { IDLE_POLL });
            window.update();
        }
    }
    Ok(())
}

/// What minifb must be asked for, as it was at the last poll.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sample {
    size: (usize, usize),
    pointer: Option<(f32, f32)>,
    buttons: [bool; 3],
    focused: bool,
}

impl Sample {
    /// Tells the app what has changed, and returns whether anything has.
    fn deliver(&mut self, window: &Window, keyboard: &mut Keyboard, app: &mut App) -> bool {
        let now = Self {
            size: window.get_size(),
            pointer: window.get_unscaled_mouse_pos(MouseMode::Discard),
            buttons: BUTTONS.map(|(button, _)| window.get_mouse_down(button)),
            focused: has_focus(window),
        };
        if now.size != self.size {
            app.resize(now.size.0 as u32, now.size.1 as u32);
        }
        if now.pointer != self.pointer {
            let (x, y) = now.pointer.unwrap_or((-1.0, -1.0));
            app.pointer(x, y);
        }
        for index in (0..3).filter(|&index| now.buttons[index] != self.buttons[index]) {
            app.mouse(BUTTONS[index].1, now.buttons[index]);
        }
        if let Some((left, up)) = window.get_scroll_wheel() {
            let (left, up) = if keyboard.has_shift() {
                (up, left)
            } else {
                (left, up)
            };
            let notch = |turn: f32| i32::from(turn < 0.0) - i32::from(turn > 0.0);
            app.send(Event::Scroll(notch(left), notch(up)));
        }
        if self.focused && !now.focused {
            keyboard.release_all();
            app.send(Event::FocusLost);
        }
        std::mem::replace(self, now) != now
    }
}

#[cfg(not(target_os = "macos"))]
fn has_focus(window: &Window) -> bool {
    window.is_active()
}

/// On macOS minifb gives the same answer whether the focus came or went, so the system is asked.
#[cfg(target_os = "macos")]
fn has_focus(_: &Window) -> bool {
    objc2_app_kit::NSRunningApplication::currentApplication().isActive()
}
