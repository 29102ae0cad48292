//! The player's id and name, used to recognise their own challenges when they come back.

use serde::{Deserialize, Serialize};

use super::{Store, files, json::from_json};
use crate::{
    engine::{board::Seed, notation::decode},
    game::{Name, PlayerId, Signature},
};

const VERSION: u64 = 2;
const LIMIT: u64 = 1 << 12;

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    version: u64,
    #[serde(flatten)]
    signature: Signature,
}

impl Store {
    /// The stored signature, which is blank until the first challenge code is made.
    pub(crate) fn signature(&mut self) -> Signature {
        self.read_signature().unwrap_or_default()
    }

    /// Returns the signature for a new challenge code, with a new `name` if one is given. If the
    /// player file cannot be read, it is left unchanged and the signature has no id.
    pub(crate) fn sign(&mut self, name: Option<Name>) -> Signature {
        let Some((paths, stored)) = self.paths.clone().zip(self.read_signature()) else {
            return Signature { id: None, name: name.unwrap_or_default() };
        };
        let id = stored.id.or_else(|| Some(PlayerId::drawn(Seed(rand::random()))));
        let file = PlayerFile {
            version: VERSION,
            signature: Signature { id, name: name.unwrap_or(stored.name.clone()) },
        };
        if file.signature != stored {
            let write = |to: &mut _| Ok(serde_json::to_writer(to, &file)?);
            let result = files::create_folder_of(&paths.player)
                .and_then(|()| files::replace_file(&paths.player, write));
            if !self.report(&paths.player, result) {
                return Signature { id: stored.id, ..file.signature };
            }
        }
        file.signature
    }

    /// Reads the signature. Warns and returns `None` if the file exists but cannot be read.
    fn read_signature(&mut self) -> Option<Signature> {
        let path = &self.paths.as_ref()?.player;
        let parse = |bytes: Vec<u8>| {
            from_json(&decode(&bytes), VERSION, |file: &PlayerFile| file.version)
                .map(|file| file.signature)
                .map_err(|error| error.to_string())
        };
        let read = files::read(path, LIMIT)
            .map_err(|error| error.to_string())
            .and_then(|bytes| bytes.map_or(Ok(Signature::default()), parse));
        read.map_err(|cause| {
            self.warnings.push(format!("{} is left as it is: {cause}.", path.display()))
        })
        .ok()
    }
}
