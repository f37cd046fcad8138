mod route;
pub use route::{Reach, Route};
