//! What only real values show: the names of fields, and where writing differs from reading.

use std::collections::BTreeSet;

use serde_json::Value;

use super::shape::{Field, Shape};

/// Adds the name of every field in `value`.
pub fn collect_keys(value: &Value, keys: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_keys(item, keys)),
        Value::Object(fields) => {
            keys.extend(fields.keys().cloned());
            fields.values().for_each(|field| collect_keys(field, keys));
        }
        _ => {}
    }
}

/// Takes out what is read but never written: a field that `sample` lacks, and a null that stands for
/// a default. `shape` is that of the part of `sample` at the JSON pointer `at`.
pub fn narrow(
    shape: &mut Shape,
    sample: &Value,
    at: &str,
    reload: &dyn Fn(Value) -> Option<Value>,
) {
    match shape.bare() {
        Shape::List(item) if sample.pointer(&format!("{at}/0")).is_some() => {
            narrow(item, sample, &format!("{at}/0"), reload);
        }
        Shape::Object(fields) => fields.retain_mut(|field| {
            let (at, mut changed) = (format!("{at}/{}", field.name), sample.clone());
            let Some(value) = changed.pointer_mut(&at) else {
                return false;
            };
            if let Shape::Nullable(inner) = &field.shape {
                value.take();
                if reload(changed).is_some_and(|it| it.pointer(&at) != Some(&Value::Null)) {
                    field.shape = (**inner).clone();
                }
            }
            narrow(&mut field.shape, sample, &at, reload);
            true
        }),
        _ => {}
    }
}

/// Adds what is written but never read: the nulls and the fields that only `value` has.
pub fn widen(shape: &mut Shape, value: &Value) {
    match (shape.bare(), value) {
        (Shape::Nullable(_), Value::Null) => {}
        (Shape::Nullable(shape), _) => widen(shape, value),
        (_, Value::Null) => *shape = shape.clone().or_null(),
        (Shape::List(shape), Value::Array(items)) => {
            items.iter().for_each(|item| widen(shape, item));
        }
        (Shape::Object(fields), Value::Object(values)) => {
            for (name, value) in values {
                match fields.iter_mut().find(|field| field.name == *name) {
                    Some(field) => widen(&mut field.shape, value),
                    None if value.is_null() => {}
                    // No number of samples could show that it is never null.
                    None => fields.push(field(name, like(value).or_null())),
                }
            }
        }
        _ => {}
    }
}

fn field(name: &str, shape: Shape) -> Field {
    Field {
        name: name.into(),
        shape,
        optional: false,
    }
}

fn like(value: &Value) -> Shape {
    match value {
        Value::Null => Shape::plain("unknown"),
        Value::Bool(_) => Shape::plain("boolean"),
        Value::Number(_) => Shape::plain("number"),
        Value::String(_) => Shape::plain("string"),
        Value::Array(items) => Shape::List(like(items.first().unwrap_or(&Value::Null)).into()),
        Value::Object(fields) => Shape::Object(
            fields
                .iter()
                .map(|(name, value)| field(name, like(value)))
                .collect(),
        ),
    }
}
