//! Damage to saved bytes.
//!
//! Most flipped bytes would only break JSON's syntax, so JSON is damaged as a tree: the result
//! parses, and reaches the game's own checks.

use parlour_seed::Stream;
use serde_json::{Value, json};

use super::format::Format;

/// `saved`, with one thing wrong.
pub(crate) fn corrupt(format: Format, saved: &[u8], dice: &mut Stream) -> Vec<u8> {
    match format {
        Format::Json => {
            let mut json = serde_json::from_slice(saved).expect("a save is JSON");
            damage_tree(&mut json, dice);
            json.to_string().into_bytes()
        }
        Format::Postcard => {
            let mut bytes = saved.to_vec();
            damage_bytes(&mut bytes, dice);
            bytes
        }
    }
}

fn index(len: usize, dice: &mut Stream) -> usize {
    dice.below(len as u32) as usize
}

fn damage_bytes(bytes: &mut Vec<u8>, dice: &mut Stream) {
    let at = index(bytes.len(), dice);
    match (dice.below(6), bytes.get_mut(at)) {
        (0 | 1, Some(byte)) => *byte ^= 1 << dice.below(8),
        (2, Some(byte)) => *byte = dice.next_u32() as u8,
        // In front of a varint, these make it enormous.
        (3, _) => drop(bytes.splice(at..at, vec![0xff; 1 + index(9, dice)])),
        _ => damage_list(bytes, dice),
    }
}

/// Drops, repeats, overwrites or swaps an item, or cuts the list short.
fn damage_list<T: Clone>(items: &mut Vec<T>, dice: &mut Stream) {
    if items.is_empty() {
        return;
    }
    let (at, other) = (index(items.len(), dice), index(items.len(), dice));
    match dice.below(5) {
        0 => drop(items.remove(at)),
        1 => items.insert(at, items[other].clone()),
        2 => items[at] = items[other].clone(),
        3 => items.swap(at, other),
        _ => items.truncate(at),
    }
}

/// Walks down at random, so that a lone field is hit as often as a long list.
fn damage_tree(json: &mut Value, dice: &mut Stream) {
    let go_deeper = dice.below(8) > 0;
    match json {
        Value::Object(fields) => {
            let Some(key) = fields.keys().nth(index(fields.len(), dice)).cloned() else {
                return;
            };
            if go_deeper {
                damage_tree(&mut fields[&key], dice);
            } else {
                fields.remove(&key);
            }
        }
        Value::Array(items) if !items.is_empty() && dice.below(3) > 0 => {
            let at = index(items.len(), dice);
            damage_tree(&mut items[at], dice);
        }
        Value::Array(items) if go_deeper => damage_list(items, dice),
        Value::String(text) if go_deeper => {
            let mut chars: Vec<char> = text.chars().collect();
            let at = index(chars.len(), dice);
            match (dice.below(4), chars.get_mut(at)) {
                (0, Some(char)) => *char = char::from(b' ' + dice.below(95) as u8),
                (1, Some(char)) => *char = 'é',
                _ => damage_list(&mut chars, dice),
            }
            *text = chars.into_iter().collect();
        }
        Value::Number(number) if go_deeper => {
            let old = number.as_i64().unwrap_or_default();
            let limit = u64::MAX >> [0, 32, 48, 56][index(4, dice)];
            let choices = [json!(old + 1), json!(old - 1), json!(0), json!(limit)];
            *json = choices[index(choices.len(), dice)].clone();
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Null => *json = [json!(0), json!([0, 0])][index(2, dice)].clone(),
        _ => *json = Value::Null,
    }
}
