//! Keeping files to their owner, and saying so when that is somebody else.

use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
#[error("{} belongs to the user {owner}, and c4 is running as {user}", path.display())]
pub struct WrongOwner {
    path: PathBuf,
    owner: String,
    user: String,
    /// The shell command that mends it.
    pub command: String,
}

impl WrongOwner {
    /// Looks for another user's property: a folder, or what c4 keeps in it.
    #[cfg(unix)]
    pub fn find(folder: &Path, contents: &[PathBuf]) -> Option<Self> {
        let folder = std::path::absolute(folder).ok()?;
        let nearest = folder.ancestors().find(|it| it.exists()).filter(is_barred);
        let contents = contents.iter().filter_map(|it| std::path::absolute(it).ok());
        let contents: Vec<_> = contents.filter(is_barred).collect();
        let path = nearest.or(contents.first().map(PathBuf::as_path))?.to_owned();
        let user = user_name(uzers::get_effective_uid());
        // The folder may hold other things too, so it gets no `-R`.
        let commands = [
            (!folder.exists()).then(|| format!("sudo mkdir -p {}", quote(&folder))),
            nearest.map(|_| format!("sudo chown {user} {}", quote(&folder))),
            contents
                .iter()
                .map(quote)
                .reduce(|a, b| a + " " + &b)
                .map(|it| format!("sudo chown -R {user} {it}")),
        ];
        let command = commands.into_iter().flatten().collect::<Vec<_>>().join(" && ");
        Some(Self { owner: user_name(path.metadata().ok()?.uid()), path, user, command })
    }

    #[cfg(not(unix))]
    pub fn find(_: &Path, _: &[PathBuf]) -> Option<Self> {
        None
    }
}

/// Takes every permission away from everyone but the owner.
#[cfg(unix)]
pub fn make_private(path: &Path) -> io::Result<()> {
    match path.metadata()?.mode() {
        mode if mode.trailing_zeros() >= 6 => Ok(()),
        mode => std::fs::set_permissions(path, PermissionsExt::from_mode(mode & 0o700)),
    }
}

/// Windows gives a new file the permissions of its folder. `S-1-3-4` stands for the file's owner.
#[cfg(not(unix))]
pub fn make_private(path: &Path) -> io::Result<()> {
    let mut icacls = std::process::Command::new("icacls");
    let output = icacls.arg(path).args(["/inheritance:r", "/grant:r", "*S-1-3-4:F"]).output()?;
    if !output.status.success() {
        return Err(io::Error::other("its permissions could not be set"));
    }
    Ok(())
}

/// Keeps a file that was made under `sudo` usable by the bot. For anyone but root it does nothing.
#[cfg_attr(not(unix), expect(unused_variables))]
pub fn give_to_folders_owner(file: &Path) {
    #[cfg(unix)]
    if let Ok(folder) = super::folder_of(file).metadata()
        && folder.uid() != 0
    {
        let _ = std::os::unix::fs::chown(file, Some(folder.uid()), Some(folder.gid()));
    }
}

#[cfg(unix)]
fn is_barred(path: &impl AsRef<Path>) -> bool {
    use rustix::fs::{Access, access};
    let path = path.as_ref();
    path.metadata().is_ok_and(|it| it.uid() != uzers::get_effective_uid())
        && access(path, Access::READ_OK | Access::WRITE_OK) == Err(rustix::io::Errno::ACCESS)
}

/// A container may have no names for its users.
#[cfg(unix)]
fn user_name(id: u32) -> String {
    uzers::get_user_by_uid(id).map_or_else(|| id.to_string(), |it| it.name().display().to_string())
}

#[cfg(unix)]
fn quote(path: &impl AsRef<Path>) -> String {
    format!("'{}'", path.as_ref().display().to_string().replace('\'', r"'\''"))
}
