//! A new file beside its target, which takes the target's name only when it is whole.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

pub struct Successor {
    pub file: File,
    /// Dropping it removes the file. A successor without one vanishes even if the process is killed.
    name: Option<TempPath>,
    target: PathBuf,
}

impl Successor {
    pub fn new(target: PathBuf) -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        if let Some(file) = linux::nameless_file(folder_of(&target)) {
            return Ok(Self { file, name: None, target });
        }
        let (file, name) = beside(&target, |name| File::create_new(name))?.into_parts();
        Ok(Self { file, name: Some(name), target })
    }

    /// A successor that differs from `old` only in its content, if there can be one.
    #[cfg(unix)]
    pub fn in_place_of(old: &File, target: PathBuf) -> Option<Self> {
        use std::os::unix::fs::{MetadataExt, fchown};

        let metadata = old.metadata().ok().filter(|metadata| metadata.nlink() == 1)?;
        let successor = Self::new(target).ok()?;
        #[cfg(target_os = "linux")]
        if linux::has_access_list(old) || linux::has_access_list(&successor.file) {
            return None;
        }
        fchown(&successor.file, Some(metadata.uid()), Some(metadata.gid())).ok()?;
        successor.file.set_permissions(metadata.permissions()).ok()?;
        Some(successor)
    }

    /// A successor, unless `old` has hard links. It takes its folder's access list, as any new file does.
    #[cfg(windows)]
    pub fn in_place_of(old: &File, target: PathBuf) -> Option<Self> {
        let links = winapi_util::file::information(old).ok()?.number_of_links();
        (links <= 1).then(|| Self::new(target).ok())?
    }

    pub fn publish(&mut self) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if self.name.is_none() {
            let named = beside(&self.target, |name| linux::give_name(&self.file, name))?;
            self.name = Some(named.into_temp_path());
        }
        let name = self.name.take().ok_or(io::ErrorKind::NotFound)?;
        Ok(name.persist(&self.target)?)
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Calls `make` with a free name in the folder of `target`.
fn beside<T>(
    target: &Path,
    make: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    tempfile::Builder::new().prefix(".nonorow-").make_in(folder_of(target), make)
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::{Path, PathBuf};

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    /// Not every file system has these, and naming one takes `/proc`.
    pub fn nameless_file(folder: &Path) -> Option<File> {
        let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666)).ok()?);
        handle_of(&file).exists().then_some(file)
    }

    pub fn give_name(file: &File, name: &Path) -> io::Result<()> {
        Ok(rustix::fs::linkat(CWD, handle_of(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    pub fn has_access_list(file: &File) -> bool {
        rustix::fs::fgetxattr(file, "system.posix_acl_access", &mut [0u8; 0][..]).is_ok()
    }

    fn handle_of(file: &File) -> PathBuf {
        format!("/proc/self/fd/{}", file.as_raw_fd()).into()
    }
}
