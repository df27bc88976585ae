//! A network's file. docs/training.md has its format.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::fingerprint::checksum;
use super::{Fingerprint, LANES, MAX_OUTPUT, NEURONS, Network, NetworkError, Parameters};
use crate::evaluation::{Terms, phased};

const SIGNATURE: &[u8] = b"betzanet";
const VERSION: u16 = 1;
/// More than the file of any network has.
const MAX_BYTES: u64 = 4 << 20;

impl Network {
    /// The network of a file's bytes.
    ///
    /// # Errors
    /// If they are no network, a damaged one, or one of a later release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let mut fields = Fields(bytes.strip_prefix(SIGNATURE).ok_or(NetworkError::NoNetwork)?);
        let (body, sum) = bytes.split_last_chunk().ok_or(NetworkError::Damaged)?;
        let version = fields.take().map(u16::from_le_bytes);
        match version.filter(|_| checksum(body) == u64::from_le_bytes(*sum)) {
            Some(VERSION) => fields.parameters().map(Network::from).ok_or(NetworkError::Damaged),
            Some(later @ 2..) => Err(NetworkError::LaterVersion(later)),
            _ => Err(NetworkError::Damaged),
        }
    }

    /// The network of the file at `path`.
    ///
    /// # Errors
    /// If that cannot be read, or with a [`NetworkError`] as [`from_bytes`](Network::from_bytes).
    pub fn read(path: impl AsRef<Path>) -> io::Result<Network> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        Network::from_bytes(&bytes)
            .map_err(|error| io::Error::new(io::ErrorKind::InvalidData, error))
    }

    /// The bytes of its file.
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        let Parameters { name, fingerprint, weights, rows, outputs } = self.parameters();
        let mut out = [SIGNATURE, &VERSION.to_le_bytes()].concat();
        out.extend([fingerprint.outline, fingerprint.play].into_iter().flat_map(u64::to_le_bytes));
        out.extend(
            [name.len(), weights.0.len(), rows.len()]
                .into_iter()
                .flat_map(|it| (it as u32).to_le_bytes()),
        );
        out.extend(name.bytes());
        out.extend(weights.0.iter().flat_map(|it| [it.middle, it.end]).flat_map(i32::to_le_bytes));
        out.extend(
            outputs.iter().flatten().flat_map(|it| &it[..NEURONS]).flat_map(|it| it.to_le_bytes()),
        );
        for row in rows {
            out.extend(row[..NEURONS].iter().map(|&it| it as u8));
            out.extend(row[NEURONS..].iter().flat_map(|it| it.to_le_bytes()));
        }
        out.extend(checksum(&out).to_le_bytes());
        out
    }
}

/// Whether a file may be for rules with this outline. It is told without reading the rest.
pub(super) fn is_outlined_as(bytes: &[u8], outline: u64) -> bool {
    bytes[SIGNATURE.len() + size_of_val(&VERSION)..].starts_with(&outline.to_le_bytes())
}

/// What is still to be read.
struct Fields<'a>(&'a [u8]);

impl Fields<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn length(&mut self) -> Option<usize> {
        self.take().map(|bytes| u32::from_le_bytes(bytes) as usize)
    }

    fn parameters(&mut self) -> Option<Parameters> {
        let (outline, play) = (u64::from_le_bytes(self.take()?), u64::from_le_bytes(self.take()?));
        let (name, terms, rows) = (self.length()?, self.length()?, self.length()?);
        let name = str::from_utf8(self.0.split_off(..name)?).ok()?.replace(char::is_control, " ");
        // Terms that are newer than the network count for nothing in it.
        let mut weights = Terms::NONE;
        for weight in weights.0.get_mut(..terms)? {
            *weight = phased(i32::from_le_bytes(self.take()?), i32::from_le_bytes(self.take()?));
        }
        let mut outputs = [[[0; LANES]; 2]; 2];
        for output in outputs.iter_mut().flatten().flat_map(|it| &mut it[..NEURONS]) {
            *output = i16::from_le_bytes(self.take()?).clamp(-MAX_OUTPUT, MAX_OUTPUT);
        }
        let rows = (0..rows).map(|_| self.row()).collect::<Option<_>>()?;
        let fingerprint = Fingerprint { outline, play };
        (self.0.len() == size_of::<u64>()).then_some(Parameters {
            name,
            fingerprint,
            weights,
            rows,
            outputs,
        })
    }

    fn row(&mut self) -> Option<[i16; LANES]> {
        let (mut row, neurons) = ([0; LANES], self.take::<NEURONS>()?);
        row[..NEURONS].copy_from_slice(&neurons.map(|byte| byte.cast_signed().into()));
        for lane in &mut row[NEURONS..] {
            *lane = i16::from_le_bytes(self.take()?);
        }
        Some(row)
    }
}
