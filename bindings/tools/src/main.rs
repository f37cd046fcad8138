//! Prints a JSON object with a value for each game: given `modules`, its TypeScript module, and
//! given `records`, games played in Rust for the other languages to play again.

mod record;
mod typescript;

use parlour_bindings::{Bound, Error, Visitor, each_game};
use serde_json::{Map, Value, json};

enum Job {
    Modules,
    Records,
}

struct Output(Job, Map<String, Value>);

impl Visitor for Output {
    fn visit<G: Bound>(&mut self) {
        let value = match self.0 {
            Job::Modules => json!(typescript::module::<G>()),
            Job::Records => json!(record::records::<G>()),
        };
        self.1.insert(G::NAME.into(), value);
    }
}

fn main() -> Result<(), Error> {
    let job = match std::env::args().nth(1).as_deref() {
        Some("modules") => Job::Modules,
        Some("records") => Job::Records,
        _ => return Err("give `modules` or `records`".into()),
    };
    let mut output = Output(job, Map::new());
    each_game(&mut output);
    println!("{}", Value::Object(output.1));
    Ok(())
}
