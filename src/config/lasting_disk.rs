//! Whether a file in the working folder would outlive a deploy.

use std::path::Path;
use std::{env, fs};

/// Platforms set the first, and our image the second.
const SIGNS_OF_A_CONTAINER: [&str; 2] = ["PORT", "C4_IN_IMAGE"];

/// In a container, only a mounted disk lasts. Anywhere else, every folder is taken to.
pub fn working_folder_lasts() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if !cfg!(target_os = "linux") || !SIGNS_OF_A_CONTAINER.into_iter().any(is_set) {
        return true;
    }
    let mounts = fs::read("/proc/self/mounts").unwrap_or_default();
    env::current_dir().is_ok_and(|dir| is_on_mounted_disk(&dir, &String::from_utf8_lossy(&mounts)))
}

/// Each line of `mounts` has a device, a mount point and a kind. A later mount covers an earlier one.
fn is_on_mounted_disk(folder: &Path, mounts: &str) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        Some((fields.next()?.replace(r"\040", " "), fields.next()?))
    });
    let nearest =
        mounts.filter(|(point, _)| folder.starts_with(point)).max_by_key(|(point, _)| point.len());
    nearest
        .is_some_and(|(point, kind)| point != "/" && !["tmpfs", "ramfs", "overlay"].contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_under_a_mounted_disk_lasts() {
        let mounts = "/dev/vda / ext4 rw 0 0\n/dev/vdb /data ext4 rw 0 0\nnone /data/tmp tmpfs rw 0 0\n\
                      /dev/vdc /my\\040disk xfs rw 0 0\n/dev/vdd /app ext4 rw 0 0\nx /app overlay rw 0 0";
        let lasts = |folder: &&str| is_on_mounted_disk(Path::new(folder), mounts);
        assert!(["/data", "/data/c4", "/my disk"].iter().all(lasts));
        assert!(!["/", "/database", "/data/tmp", "/app"].iter().any(lasts));
    }
}
