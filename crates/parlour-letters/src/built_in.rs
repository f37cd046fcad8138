//! The built-in languages. A save names one by its tag, so a released language's rules never change.

use crate::Rules;

type BuiltIn = Rules<&'static str>;

/// Final forms and the like, which are the same letter in every language, and then `$more`.
macro_rules! same_letters {
    ($more:literal) => {
        concat!("ς=σ ך=כ ם=מ ן=נ ף=פ ץ=צ i\u{307}=i ’=' ʼ='", $more)
    };
}

/// Letters that Unicode does not take apart, after `$first`.
macro_rules! folds {
    ($first:literal) => {
        concat!($first, "ẞ=SS Æ=AE Œ=OE Ø=O Ł=L Đ=D Ħ=H")
    };
}

/// With no language known, a letter keeps its accent unless that is only an accent in French,
/// Spanish, Portuguese, Italian, Greek and Russian alike.
pub(crate) const GENERAL: BuiltIn = Rules {
    tag: "und",
    right_to_left: false,
    dotless_i: false,
    bare_greek_capitals: true,
    own_letters: "ÑÅÄÖÜÆØĄĆĘŁŃŚŹŻČĎĚŇŘŠŤŮŽĹĽŔŐŰĂȘȚŞŢĞĐĦĊĠĖĮŲŪĀĒĪĢĶĻŅƠƯĈĜĤĴŜŬЙЇЎЃЌ",
    folds: folds!(""),
    points_are_accents: true,
    accent_blind: false,
    same_letters: same_letters!(""),
    digraphs: "",
    conjuncts: "\u{ccd} \u{a4d} \u{dca}\u{200d}",
    signs: "'’ʼ·•‧-‐‑׳״\"־・",
    sign_letters: "ʻ",
    ignored: "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{61c}\u{2060}\u{feff}ـ\
              \u{fe00}\u{fe01}\u{fe02}\u{fe03}\u{fe04}\u{fe05}\u{fe06}\u{fe07}\
              \u{fe08}\u{fe09}\u{fe0a}\u{fe0b}\u{fe0c}\u{fe0d}\u{fe0e}\u{fe0f}",
};

pub(crate) const ENGLISH: BuiltIn = language("en", "");

/// Tags that are other names for a built-in language.
pub(crate) const ALIASES: [(&str, &str); 6] = [
    ("nb", "no"),
    ("nn", "no"),
    ("iw", "he"),
    ("in", "id"),
    ("tl", "fil"),
    ("mo", "ro"),
];

const fn language(tag: &'static str, own_letters: &'static str) -> BuiltIn {
    Rules {
        tag,
        own_letters,
        ..GENERAL
    }
}

/// A language with no accented letters of its own.
const fn plain(tag: &'static str) -> BuiltIn {
    language(tag, "")
}

impl BuiltIn {
    const fn blind(mut self) -> Self {
        self.accent_blind = true;
        self
    }

    const fn dotless(mut self) -> Self {
        self.dotless_i = true;
        self
    }

    const fn leftward(mut self) -> Self {
        self.right_to_left = true;
        self
    }

    const fn digraphs(mut self, digraphs: &'static str) -> Self {
        self.digraphs = digraphs;
        self
    }

    const fn same(mut self, same_letters: &'static str) -> Self {
        self.same_letters = same_letters;
        self
    }

    const fn apostrophe(mut self) -> Self {
        self.sign_letters = "'’ʼ";
        self
    }
}

/// Arabic and Persian keyboards give different characters for kaf and yeh.
const fn arabic(tag: &'static str) -> BuiltIn {
    let rules = plain(tag).leftward().blind();
    rules.same(same_letters!(" أ=ا إ=ا آ=ا ٱ=ا ک=ك ی=ي"))
}

const fn persian(tag: &'static str) -> BuiltIn {
    arabic(tag).same(same_letters!(" أ=ا إ=ا آ=ا ك=ک ي=ی ى=ی"))
}

const fn shtokavian(tag: &'static str) -> BuiltIn {
    language(tag, "ČĆĐŠŽ").digraphs("dž lj nj")
}

pub(crate) static LANGUAGES: &[BuiltIn] = &[
    GENERAL,
    arabic("und-Arab"),
    language("und-Cyrl", GENERAL.own_letters).apostrophe(),
    plain("af").blind(),
    plain("am"),
    arabic("ar"),
    language("az", "ÇĞİÖŞÜ").dotless(),
    language("be", "ЁЙЎ").apostrophe(),
    language("bg", "Й").blind(),
    plain("bn"),
    shtokavian("bs"),
    language("ca", "Ç").blind(),
    language("cs", "ČĎŇŘŠŤŽ").digraphs("ch"),
    plain("cy").blind().digraphs("ch dd ff ng ll ph rh th"),
    language("da", "ÆØÅ").blind(),
    Rules {
        folds: folds!("Ä=AE Ö=OE Ü=UE "),
        ..plain("de")
    },
    plain("dv").leftward(),
    plain("el").blind(),
    ENGLISH,
    language("eo", "ĈĜĤĴŜŬ"),
    language("es", "Ñ").blind(),
    language("et", "ŠŽÕÄÖÜ"),
    language("eu", "Ñ").blind(),
    persian("fa"),
    plain("ff-Adlm").leftward(),
    language("fi", "ÅÄÖ"),
    language("fil", "Ñ").blind(),
    language("fo", "ÁÍÓÚÝÆØ"),
    plain("fr").blind(),
    plain("ga"),
    plain("gd"),
    language("gl", "Ñ").blind(),
    plain("gu"),
    plain("he").leftward().blind(),
    plain("hi"),
    shtokavian("hr"),
    language("hu", "ÁÉÍÓÖŐÚÜŰ").digraphs("cs dz dzs gy ly ny sz ty zs"),
    plain("hy"),
    plain("id"),
    language("is", "ÁÉÍÓÚÝÆÖ"),
    plain("it").blind(),
    plain("ja"),
    plain("ka"),
    language("kk", "ЁЙ"),
    plain("km"),
    plain("kn"),
    plain("ko"),
    plain("la").blind(),
    language("lb", "ÄËÉ"),
    language("lt", "ĄČĘĖĮŠŲŪŽ"),
    language("lv", "ĀČĒĢĪĶĻŅŠŪŽ"),
    language("mk", "ЃЌ").blind(),
    plain("ml"),
    language("mn", "ЁЙ"),
    plain("mr"),
    plain("ms"),
    language("mt", "ĊĠĦŻ").blind().digraphs("għ ie"),
    plain("ne"),
    plain("nl").blind().digraphs("ij"),
    language("no", "ÆØÅ").blind(),
    plain("nqo").leftward(),
    plain("or"),
    plain("pa"),
    language("pl", "ĄĆĘŁŃÓŚŹŻ"),
    plain("ps").leftward().blind(),
    plain("pt").blind(),
    language("ro", "ĂÂÎȘȚŞŢ").same(same_letters!(" ş=ș ţ=ț")),
    language("ru", "Й").blind(),
    plain("si"),
    language("sk", "ÄČĎĽŇÔŠŤŽ").digraphs("ch dz dž"),
    language("sl", "ČŠŽ").blind(),
    language("sq", "ÇË").digraphs("dh gj ll nj rr sh th xh zh"),
    language("sr", "ČĆĐŠŽ"),
    shtokavian("sr-Latn"),
    language("sv", "ÅÄÖ").blind(),
    plain("sw"),
    plain("syr").leftward().blind(),
    plain("ta"),
    plain("te"),
    plain("th"),
    language("tr", "ÇĞİÖŞÜ").dotless().blind(),
    language("uk", "ЙЇ").blind().apostrophe(),
    persian("ur"),
    language("vi", "ĂÂĐÊÔƠƯ"),
    Rules {
        points_are_accents: false,
        ..plain("yi").leftward()
    },
    plain("zh"),
];
