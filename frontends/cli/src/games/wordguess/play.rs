use anyhow::Result;
use parlour_files::LanguageFlag;
use wordguess_core::Game;

use crate::usage;

#[derive(Debug, clap::Args)]
#[group(skip)]
pub struct Play {
    #[command(flatten)]
    play: crate::play::Play,
    #[command(flatten)]
    language: LanguageFlag,
}

impl Play {
    pub fn run(self) -> Result<()> {
        self.play.run_with::<Game>(|config| {
            if let Some(language) = &self.language.language {
                config.words = config.words.with_language(language).map_err(usage)?;
            }
            config.check().map_err(usage)
        })
    }
}
