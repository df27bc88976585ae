//! The settings of one side of a match.

use std::path::Path;
use std::time::Duration;

use betza_compiler::phrases::{quoted, suggestion};
use betza_engine::{AnyEngine, Options};
use betza_lab::arena::{Allowance, Entrant, Mind, Protocol};

use crate::failure::Failure;
use crate::{network, quantities};

const KEYS: [&str; 12] = [
    "name", "cmd", "proto", "variant", "net", "skill", "hash", "threads", "time", "clock", "depth",
    "nodes",
];
const LIMITS: [&str; 4] = ["time", "clock", "depth", "nodes"];
const USUAL_TIME: Duration = Duration::from_millis(100);

pub(super) type Setting = (String, String);

pub(super) fn setting(text: &str) -> Result<Setting, String> {
    let (key, value) =
        text.split_once('=').ok_or("write KEY=VALUE, and the variant before the options")?;
    if text.contains(char::is_control) {
        return Err("it has a control character".into());
    } else if !KEYS.contains(&key) && !key.starts_with("option.") {
        return Err(format!("there is no setting {}{}", quoted(key), suggestion(key, KEYS)));
    }
    Ok((key.into(), value.into()))
}

/// Those of both sides, and then one side's own. The last of a key counts.
pub(super) struct Settings(Vec<Setting>);

impl Settings {
    /// A side's own limit replaces all shared ones.
    pub fn new(shared: &[Setting], own: &[Setting]) -> Settings {
        let is_limit = |setting: &Setting| LIMITS.contains(&&*setting.0);
        let shared = shared.iter().filter(|it| !is_limit(it) || !own.iter().any(is_limit));
        Settings(shared.chain(own).cloned().collect())
    }

    pub fn entrant(&self, engine: &AnyEngine, usual_name: &str) -> Result<Entrant, Failure> {
        let mind = match self.get("cmd") {
            Some(command) => self.program(command)?,
            None => Mind::Own(Box::new(self.own(engine.clone())?)),
        };
        let name = self.get("name").or(self.get("cmd").is_none().then_some(usual_name));
        Ok(Entrant { name: name.map(String::from), mind, allowance: self.allowance()? })
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.0.iter().rfind(|setting| setting.0 == key).map(|setting| &*setting.1)
    }

    fn read<T>(
        &self,
        key: &str,
        wanted: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        let refusal =
            |value| Failure::BadInput(format!("{key} must be {wanted}, not {}", quoted(value)));
        self.get(key).map(|value| read(value).ok_or_else(|| refusal(value))).transpose()
    }

    fn number(&self, key: &str, least: i64, most: i64) -> Result<Option<i64>, Failure> {
        self.read(key, &format!("from {least} to {most}"), |it| {
            it.parse().ok().filter(|it| (least..=most).contains(it))
        })
    }

    fn refuse_any(&self, is_misplaced: impl Fn(&str) -> bool, cause: &str) -> Result<(), Failure> {
        let misplaced = self.0.iter().find(|setting| is_misplaced(&setting.0));
        misplaced
            .map_or(Ok(()), |(key, _)| Err(Failure::BadInput(format!("{} {cause}", quoted(key)))))
    }

    fn allowance(&self) -> Result<Allowance, Failure> {
        let time = |text: &str| quantities::seconds(text).ok().filter(|it| it.as_millis() > 0);
        let clock = |text: &str| {
            let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
            time(base).zip(quantities::seconds(increment).ok())
        };
        let allowance = Allowance {
            depth: self.number("depth", 1, 100)?.map(|it| it as u32),
            nodes: self.number("nodes", 1, 1 << 50)?.map(|it| it as u64),
            time: self.read("time", "the seconds for a move, such as 0.05", time)?,
            clock: self.read(
                "clock",
                "the seconds for the game and for each move, such as 10+0.1",
                clock,
            )?,
        };
        Ok(if allowance == Allowance::default() {
            Allowance { time: Some(USUAL_TIME), ..allowance }
        } else {
            allowance
        })
    }

    fn own(&self, engine: AnyEngine) -> Result<AnyEngine, Failure> {
        self.refuse_any(
            |key| ["proto", "variant"].contains(&key) || key.starts_with("option."),
            "needs a cmd",
        )?;
        let mut engine = match self.get("net") {
            Some("none") => engine.without_network(),
            Some(path) => network::with_file(engine, Path::new(path))?,
            None => engine,
        };
        let options = engine.options_mut();
        let skill = self.number("skill", Options::MIN_SKILL.into(), Options::MAX_SKILL.into())?;
        options.skill = skill.map_or(options.skill, |it| it as i32);
        options.hash_megabytes =
            self.number("hash", 1, 1 << 16)?.map_or(options.hash_megabytes, |it| it as usize);
        options.threads =
            self.number("threads", 1, Options::MAX_THREADS as i64)?.map_or(1, |it| it as usize);
        Ok(engine)
    }

    fn program(&self, command: &str) -> Result<Mind, Failure> {
        self.refuse_any(
            |key| ["net", "skill"].contains(&key),
            "is for betza's own engine; a cmd takes option.NAME",
        )?;
        let protocol = |name: &str| match &*name.to_lowercase() {
            "uci" => Some(Protocol::Uci),
            "xboard" => Some(Protocol::XBoard),
            _ => None,
        };
        let option = |(key, value): &Setting| match &**key {
            "hash" => Some(("Hash".into(), value.clone())),
            "threads" => Some(("Threads".into(), value.clone())),
            _ => Some((key.strip_prefix("option.")?.into(), value.clone())),
        };
        let words = if Path::new(command).is_file() {
            Some(vec![command.into()])
        } else {
            shlex::split(command)
        };
        Ok(Mind::Program {
            command: words
                .ok_or_else(|| Failure::bad_input("cmd has a quote that is never closed"))?,
            protocol: self.read("proto", "uci or xboard", protocol)?.unwrap_or(Protocol::Uci),
            variant: self.get("variant").map(String::from),
            options: self.0.iter().filter_map(option).collect(),
        })
    }
}
