//! What minifb reports on each system and layout, and the keys that it must come to.

use minifb::Key as Code;
use parlour_pixel::Stroke::{Down, Text, Up};
use parlour_pixel::{Event, Key, Keyboard, Stroke};

fn keys(strokes: &[Stroke]) -> Vec<Key> {
    let events = Keyboard::default().translate(strokes).into_iter();
    events.filter_map(Event::key).collect()
}

#[test]
fn a_modifier_is_down_while_either_of_its_keys_is() {
    // This is also what macOS reports when the left key alone goes down.
    let control = [
        Down(Code::LeftCtrl),
        Down(Code::RightCtrl),
        Up(Code::RightCtrl),
        Up(Code::RightCtrl),
        Down(Code::N),
        Text('\x0e'),
    ];
    assert_eq!(keys(&control), [Key::Control('n')]);

    let mut keyboard = Keyboard::default();
    keyboard.translate(&[Down(Code::LeftShift), Down(Code::RightShift)]);
    assert_eq!(keyboard.translate(&[Up(Code::RightShift)]), []);
    assert_eq!(
        keyboard.translate(&[Up(Code::LeftShift)]),
        [Event::KeyUp(Key::Shift)]
    );
}

#[test]
fn a_chord_works_again_though_its_release_was_never_reported() {
    let chord = [Down(Code::LeftCtrl), Down(Code::Z), Up(Code::LeftCtrl)];
    assert_eq!(keys(&[chord, chord].concat()), [Key::Control('z'); 2]);
}

#[test]
fn letters_and_digits_are_found_on_other_layouts() {
    let cases: [(&[Stroke], &str); 9] = [
        // French on X11, where the digit row has no key codes, and on Windows and macOS.
        (
            &[Text('&'), Text('é'), Down(Code::Apostrophe), Text('\'')],
            "124",
        ),
        (&[Text('3')], "3"),
        (
            &[Down(Code::Key2), Text('é'), Down(Code::Q), Text('a')],
            "2a",
        ),
        // Russian and Greek, in the same two ways.
        (&[Text('р'), Text('Я'), Text('ζ')], "hzz"),
        (&[Down(Code::H), Text('р')], "h"),
        // The keypad, with Num Lock on and off.
        (&[Down(Code::NumPad7), Text('7'), Down(Code::NumPad0)], "70"),
        // German on Windows, and Shift on a US keyboard.
        (&[Down(Code::Y), Text('z')], "z"),
        (&[Down(Code::Key7), Text('&')], "7"),
        (
            &[
                Down(Code::Apostrophe),
                Text('\''),
                Down(Code::Minus),
                Text('-'),
            ],
            "",
        ),
    ];
    for (strokes, expected) in cases {
        let expected: Vec<_> = expected.chars().map(Key::Char).collect();
        assert_eq!(keys(strokes), expected, "{strokes:?}");
    }
    for text in ['т', '\x0e'] {
        assert_eq!(
            keys(&[Down(Code::LeftCtrl), Text(text)]),
            [Key::Control('n')]
        );
    }
}

#[test]
fn text_keeps_its_own_letters_and_a_key_comes_up_as_it_went_down() {
    let mut keyboard = Keyboard::default();
    let events = keyboard.translate(&[Down(Code::Q), Text('A'), Up(Code::Q), Text('Ю')]);
    let a = Key::Char('a');
    assert_eq!(
        events,
        [
            Event::Typed('A'),
            Event::Key(a),
            Event::KeyUp(a),
            Event::Typed('Ю')
        ]
    );
}

#[test]
fn alt_f4_quits_and_no_other_chord_with_alt_is_a_command() {
    let strokes = [
        Down(Code::LeftAlt),
        Down(Code::F2),
        Down(Code::Key1),
        Down(Code::F4),
    ];
    assert_eq!(keys(&strokes), [Key::Control('q')]);
}
