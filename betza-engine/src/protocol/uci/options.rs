//! The options that `uci` lists and `setoption` sets.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use betza_runtime::{AnyPosition, AnyVariant};

use super::dialect::{Dialect, option_key};
use crate::limits::Options;
use crate::network::Network;
use crate::protocol::conventions::{NAME, hand_size, has_plus_forms};
use crate::protocol::input::{excerpt, split_at_word, split_word};
use crate::protocol::session::{MAX_HASH_MEGABYTES, MAX_LINES, MOVE_OVERHEAD, NO_PATH, Session};

const MAX_OVERHEAD_MILLISECONDS: i64 = 5000;
/// The ratings that stand for the least skill, and for the most but one.
const ELO: RangeInclusive<i64> = 500..=2850;

/// Those that are not the engine's own.
pub(super) struct UciOptions {
    pub dialect: Dialect,
    /// The value of `UCI_Variant`, which a later `VariantPath` may make good.
    chosen: Option<String>,
    pub is_chess960: bool,
    pub overhead: Duration,
    pub shows_chances: bool,
    /// Whether UCI has the moves of UCCI, as between most xiangqi programs.
    pub counts_from_zero: bool,
    /// Whether UCCI's times are not in milliseconds.
    pub uses_seconds: bool,
    /// `Skill Level` if it has been set, and `UCI_Elo`, which counts in its place with `UCI_LimitStrength`.
    skill: Option<i32>,
    elo: i64,
    limits_strength: bool,
    /// `EvalFile` and `Use NNUE`, and the variant that has been given them.
    network: Option<Network>,
    uses_network: bool,
    equipped: Option<Arc<dyn AnyVariant>>,
}

impl Default for UciOptions {
    fn default() -> UciOptions {
        UciOptions {
            dialect: Dialect::Uci,
            chosen: None,
            is_chess960: false,
            overhead: MOVE_OVERHEAD,
            shows_chances: false,
            counts_from_zero: false,
            uses_seconds: false,
            skill: None,
            elo: 1350,
            limits_strength: false,
            network: None,
            uses_network: true,
            equipped: None,
        }
    }
}

impl UciOptions {
    /// The dialect in which moves are written.
    pub fn moves_dialect(&self) -> Dialect {
        if self.counts_from_zero && self.dialect == Dialect::Uci {
            Dialect::Ucci
        } else {
            self.dialect
        }
    }

    pub fn introduce(&mut self, dialect: Dialect, session: &mut Session) {
        if dialect != std::mem::replace(&mut self.dialect, dialect) {
            self.choose_customary(session);
        }
        let Options { hash_megabytes, threads, lines, skill } = session.options;
        session.say(format_args!("id name {NAME}\nid author the Betza contributors"));
        for (name, default, least, most) in [
            ("Hash", hash_megabytes as i64, 1, MAX_HASH_MEGABYTES as i64),
            ("Threads", threads as i64, 1, Options::MAX_THREADS as i64),
            ("MultiPV", lines as i64, 1, MAX_LINES as i64),
            ("Move Overhead", self.overhead.as_millis() as i64, 0, MAX_OVERHEAD_MILLISECONDS),
            ("Skill Level", skill.into(), Options::MIN_SKILL.into(), Options::MAX_SKILL.into()),
            ("UCI_Elo", self.elo, *ELO.start(), *ELO.end()),
        ] {
            session.say(
                dialect
                    .option(name, &format!("type spin default {default} min {least} max {most}")),
            );
        }
        session.say(dialect.option("Clear Hash", "type button"));
        let flags =
            ["Ponder", "UCI_LimitStrength", "UCI_ShowWDL", "UCI_Chess960", "Ranks From Zero"];
        for name in &flags[..if dialect == Dialect::Uci { flags.len() } else { 2 }] {
            session.say(dialect.option(name, "type check default false"));
        }
        if dialect == Dialect::Ucci {
            session.say(dialect.option("usemillisec", "type check default true"));
        }
        session.say(dialect.option("Use NNUE", "type check default true"));
        if session.reads_files() {
            session.say(dialect.option("EvalFile", &format!("type string default {NO_PATH}")));
            session.say(dialect.option("VariantPath", &format!("type string default {NO_PATH}")));
        }
        self.offer_variants(session);
        session.say(format_args!("{}ok", dialect.name()));
    }

    /// Chooses the first variant whose players speak the dialect, if there is one.
    fn choose_customary(&mut self, session: &mut Session) {
        let Some(notation) = self.dialect.custom().filter(|_| self.chosen.is_none()) else {
            return;
        };
        let variants = session.variants();
        let found = variants.iter().position(|it| it.description().notations().contains(&notation));
        self.chosen = found.map(|index| variants[index].description().name().to_owned());
        found.into_iter().for_each(|index| session.select(index));
    }

    pub fn set_option(&mut self, arguments: &str, session: &mut Session) -> Result<(), String> {
        let (name, value) = match split_word(arguments) {
            ("name", rest) => split_at_word(rest, "value"),
            parts if self.dialect == Dialect::Ucci => parts,
            _ => return Err("setoption: write `setoption name NAME value VALUE`".into()),
        };
        let fault = |wanted: &str| {
            format!("setoption: {} must be {wanted}, not `{}`", excerpt(name), excerpt(value))
        };
        let number = |range: RangeInclusive<i64>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| fault(&format!("from {} to {}", range.start(), range.end())))
        };
        let count = |most: usize| number(1..=most as i64).map(|count| count as usize);
        let flag = || match &*value.to_ascii_lowercase() {
            "true" | "on" => Ok(true),
            "false" | "off" => Ok(false),
            _ => Err(fault("true or false")),
        };
        match &*option_key(name) {
            "hash" | "hashsize" => session.options.hash_megabytes = count(MAX_HASH_MEGABYTES)?,
            "threads" => session.options.threads = count(Options::MAX_THREADS)?,
            "multipv" => session.options.lines = count(MAX_LINES)?,
            "moveoverhead" => {
                self.overhead = Duration::from_millis(number(0..=MAX_OVERHEAD_MILLISECONDS)? as u64)
            }
            "clearhash" | "newgame" => session.engine().forget(),
            "ponder" => drop(flag()?),
            "ranksfromzero" => self.counts_from_zero = flag()?,
            "showwdl" => self.shows_chances = flag()?,
            "usemillisec" => self.uses_seconds = !flag()?,
            key @ ("skilllevel" | "elo" | "limitstrength") => {
                let skill = self.skill.get_or_insert(session.options.skill);
                match key {
                    "elo" => self.elo = number(ELO)?,
                    "limitstrength" => self.limits_strength = flag()?,
                    _ => {
                        *skill =
                            number(Options::MIN_SKILL.into()..=Options::MAX_SKILL.into())? as i32
                    }
                }
                session.options.skill =
                    if self.limits_strength { skill_of(self.elo) } else { *skill };
            }
            "chess960" => {
                self.is_chess960 = flag()?;
                if let Some(index) = self.variant(session) {
                    session.select(index);
                }
            }
            "variant" => {
                self.chosen = Some(value.to_owned());
                session.fetch(value);
                let found = session.find(value).zip(self.variant(session));
                session.lacks_variant = found.is_none();
                let (named, played) = found.ok_or_else(|| fault("one of the variants"))?;
                session.select(played);
                describe_variant(session.variants()[named].start_position(), session);
            }
            "variantpath" if session.reads_files() => self.load_files(value, session),
            "usennue" => (self.uses_network, self.equipped) = (flag()?, None),
            "evalfile" if session.reads_files() => {
                let path = Some(value).filter(|path| !["", NO_PATH].contains(path));
                let network = path.map(Network::read).transpose();
                let refusal =
                    |error| format!("setoption: cannot use `{}`: {error}", excerpt(value));
                (self.network, self.equipped) = (network.map_err(refusal)?, None);
            }
            _ => return Err(format!("setoption: there is no option `{}`", excerpt(name))),
        }
        Ok(())
    }

    /// Gives the variant's engine the network that the options ask for. That waits until it is needed, since
    /// a GUI sets the variant and the file in any order.
    pub fn equip(&mut self, session: &mut Session) {
        let variant = session.variant();
        if session.is_searching()
            || self.equipped.as_ref().is_some_and(|it| Arc::ptr_eq(it, &variant))
        {
            return;
        }
        self.equipped = Some(variant);
        if let Err(error) = session.lend_network(self.network.clone(), self.uses_network) {
            session.say(format_args!("info string error: EvalFile is not used: {error}"));
        }
    }

    /// The chosen variant keeps its name, and is refused while no file has it.
    fn load_files(&mut self, paths: &str, session: &mut Session) {
        for line in session.load_files(paths) {
            session.say(format_args!("info string {line}"));
        }
        self.chosen.iter().for_each(|name| session.fetch(name));
        let index = self.variant(session);
        session.lacks_variant = index.is_none();
        if let Some(index) = index.filter(|&index| !session.plays(index)) {
            session.select(index);
            session.lacks_position = true;
        }
        self.offer_variants(session);
    }

    /// The index of the chosen variant. With `UCI_Chess960` it stands for its shuffled form, if there is one.
    fn variant(&self, session: &Session) -> Option<usize> {
        let variants = session.variants();
        let chosen =
            session.find(self.chosen.as_deref().unwrap_or(variants[0].description().name()))?;
        let is_shuffled_form = |variant: &&dyn AnyVariant| {
            self.is_chess960 && variant.description().is_shuffle_of(variants[chosen].description())
        };
        variants.iter().position(is_shuffled_form).or(Some(chosen))
    }

    fn offer_variants(&self, session: &mut Session) {
        let names = session.names(|variant| variant.name().to_owned(), str::to_owned);
        let default =
            self.chosen.as_ref().filter(|it| self.dialect != Dialect::Uci && names.contains(it));
        let details = format!(
            "type combo default {} var {}",
            default.unwrap_or(&names[0]),
            names.join(" var ")
        );
        session.say(self.dialect.option("UCI_Variant", &details));
    }
}

/// The level that lies among those of weaker play as `elo` does in its range.
fn skill_of(elo: i64) -> i32 {
    let levels = i64::from(Options::MAX_SKILL - 1 - Options::MIN_SKILL);
    Options::MIN_SKILL + ((elo - ELO.start()) * levels / (ELO.end() - ELO.start())) as i32
}

fn describe_variant(start: AnyPosition, session: &mut Session) {
    let description = start.description();
    let (name, files, ranks) = (description.name(), description.files(), description.ranks());
    let pocket = hand_size(description);
    let template = if has_plus_forms(description) { "shogi" } else { "fairy" };
    session.say(format_args!(
        "info string variant {name} files {files} ranks {ranks} pocket {pocket} template {template} startpos {start}"
    ));
}
