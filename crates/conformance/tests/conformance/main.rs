//! Every game keeps the properties, and what earlier releases recorded still holds.

mod faults;
mod fixtures;
mod formats;
mod mahjong;
mod mines;
mod replays;

mod shell {
    conformance::suite!(shell_core::Game);
}

mod tetromino {
    conformance::suite!(tetromino_core::Game);
}

mod versus {
    conformance::suite!(tetromino_core::versus::Match);
}

mod wordguess {
    conformance::suite!(wordguess_core::Game);
}

mod wordsearch {
    conformance::suite!(wordsearch_core::Game);
}
