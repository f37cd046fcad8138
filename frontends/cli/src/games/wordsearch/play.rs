use anyhow::Result;
use parlour_files::LanguageFlag;
use wordsearch_core::{Config, Game};

use crate::usage;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Play {
    #[command(flatten)]
    play: crate::play::Play,
    #[command(flatten)]
    language: LanguageFlag,
    /// Draw from the whole English dictionary, rare words too
    #[arg(long, conflicts_with = "code")]
    full: bool,
}

impl Play {
    pub fn run(self) -> Result<()> {
        self.play.run_with::<Game>(|config| {
            config.language = self.language.language.or(config.language.take());
            if self.full {
                if config.words != Config::default().words && config.words != Config::full().words {
                    return Err(usage(
                        "--config has words of its own, so --full cannot be used",
                    ));
                }
                config.words = Config::full().words;
            }
            config.check().map_err(usage)
        })
    }
}
