//! A game's TypeScript module.
//!
//! The types are traced from the serde implementations, as `serde-reflection` does. So the games
//! need no attributes for it, and what is described is the JSON itself, stored forms and all.

mod probe;
mod sample;
mod shape;
mod trace;

use std::collections::BTreeSet;

use parlour_bindings::Bound;
use parlour_game::{Data, Outcome, Role, Verdict, View};
use serde_json::{Value, json};

use crate::record::record;
use shape::{Declarations, Shape, Way};
use trace::trace;

/// A module, with `$…` for what differs between games.
const TEMPLATE: &str = include_str!("module.ts.in");

pub fn module<G: Bound>() -> String {
    let config = G::Config::default();
    let (deal, played) = (G::generate(&config, 1).ok(), record::<G>(&config, 1));
    let views = Vec::from_iter(played.steps.into_iter().map(|step| step.view));
    let mut keys = BTreeSet::new();
    sample::collect_keys(&json!([config, views, deal]), &mut keys);

    let presets = G::PRESETS.iter().map(|(name, _)| Shape::literal(name));
    let types = Declarations::of(vec![
        (
            "Config",
            Way::Out,
            written::<G::Config>(&keys, &[played.config]),
        ),
        ("View", Way::Out, written::<G::View>(&keys, &views)),
        ("Event", Way::Out, trace::<G::Event>(&keys)),
        ("Hint", Way::Out, trace::<<G::View as View>::Hint>(&keys)),
        (
            "Deal",
            Way::Out,
            written::<G::Deal>(&keys, &Vec::from_iter(deal.iter().map(|it| json!(it)))),
        ),
        ("Outcome", Way::Out, trace::<Outcome>(&keys)),
        ("Verdict", Way::Out, trace::<Verdict>(&keys)),
        ("Role", Way::Out, trace::<Role>(&keys)),
        ("Action", Way::In, trace::<G::Action>(&keys)),
        ("ConfigInput", Way::In, trace::<G::Config>(&keys)),
        ("PresetName", Way::In, Shape::Union(presets.collect())),
    ]);
    (TEMPLATE.replace("$TYPES", &types.to_string()))
        .replace("$BUTTONS", &Value::from_iter(G::buttons()).to_string())
        .replace("$NAME", G::NAME)
}

/// The shape in which `T` is written, which only samples can tell from that in which it is read.
fn written<T: Data>(keys: &BTreeSet<String>, samples: &[Value]) -> Shape {
    let mut shape = trace::<T>(keys);
    let reload = |value| T::deserialize(&value).ok().map(|it| json!(it));
    if let Some(first) = samples.first() {
        sample::narrow(&mut shape, first, "", &reload);
    }
    samples
        .iter()
        .for_each(|value| sample::widen(&mut shape, value));
    shape
}
