//! Packs the release binary for people who have neither Rust nor Node.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::licences;
use crate::shell::{self, command, output, root, target};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Where a file goes in the Debian package and, unless that is empty, in the archive.
struct Item {
    archive: String,
    debian: String,
    bytes: Vec<u8>,
    mode: u32,
}

pub fn run() -> Result<()> {
    let items = items(&shell::release()?)?;
    let dist = target().join("dist");
    fs::create_dir_all(&dist)?;
    archive(&items, &dist)?;
    if which::which("dpkg-deb").is_ok() {
        debian(&items, &dist)?;
    } else {
        println!(
            "No .deb was made: that needs dpkg-deb and dpkg-shlibdeps, from Debian's dpkg-dev."
        );
    }
    Ok(())
}

fn items(program: &Path) -> Result<Vec<Item>> {
    let mut items = Vec::new();
    let mut add = |archive: &str, debian: &str, bytes: Vec<u8>, mode| {
        items.push(Item {
            archive: archive.into(),
            debian: debian.into(),
            bytes,
            mode,
        });
    };
    let read = |name: &str| fs::read(root().join(name)).with_context(|| format!("reading {name}"));
    add(
        &format!("guesswork{EXE_SUFFIX}"),
        "usr/bin/guesswork",
        fs::read(program)?,
        0o755,
    );
    add(
        "guesswork.service",
        "lib/systemd/system/guesswork.service",
        read("packaging/guesswork.service")?,
        0o644,
    );
    for (shell, name, folder) in [
        ("bash", "guesswork", "bash-completion/completions"),
        ("zsh", "_guesswork", "zsh/vendor-completions"),
        ("fish", "guesswork.fish", "fish/vendor_completions.d"),
    ] {
        let script = output(Command::new(program).args(["completions", shell]))?;
        add(
            &format!("completions/{shell}/{name}"),
            &format!("usr/share/{folder}/{name}"),
            script.into(),
            0o644,
        );
    }

    let mut documents = vec![(
        "THIRD-PARTY-LICENSES.txt".to_owned(),
        licences::notices()?.into(),
    )];
    for name in output(&mut command(
        ".",
        "git ls-files README.md CONTRIBUTING.md LICENSE-* docs examples",
    )?)?
    .lines()
    {
        documents.push((name.into(), read(name)?));
    }
    for (name, bytes) in documents {
        add(
            &name,
            &format!("usr/share/doc/guesswork/{name}"),
            bytes,
            0o644,
        );
    }
    add(
        "",
        "usr/share/doc/guesswork/copyright",
        read("packaging/debian/copyright")?,
        0o644,
    );
    for script in ["postinst", "prerm", "postrm"] {
        add(
            "",
            &format!("DEBIAN/{script}"),
            read(&format!("packaging/debian/{script}"))?,
            0o755,
        );
    }
    Ok(items)
}

fn archive(items: &[Item], dist: &Path) -> Result<()> {
    let name = format!("guesswork-{VERSION}-{OS}-{ARCH}");
    let path = dist.join(format!("{name}.tar.gz"));
    let mut archive =
        tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::default()));
    let now = std::time::UNIX_EPOCH.elapsed()?.as_secs();
    for item in items.iter().filter(|item| !item.archive.is_empty()) {
        let mut header = tar::Header::new_gnu();
        header.set_size(item.bytes.len() as u64);
        header.set_mode(item.mode);
        header.set_mtime(now);
        header.set_uid(0);
        header.set_gid(0);
        archive.append_data(
            &mut header,
            format!("{name}/{}", item.archive),
            item.bytes.as_slice(),
        )?;
    }
    archive.into_inner()?.finish()?;
    println!("Wrote {}", path.display());
    Ok(())
}

fn debian(items: &[Item], dist: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let tree = scratch.path().join("debian/guesswork");
    for item in items {
        let path = tree.join(&item.debian);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, &item.bytes)?;
        #[cfg(unix)]
        fs::set_permissions(
            &path,
            std::os::unix::fs::PermissionsExt::from_mode(item.mode),
        )?;
    }
    // These work out the architecture, the size, and which libraries the binary needs.
    fs::copy(
        root().join("packaging/debian/control"),
        scratch.path().join("debian/control"),
    )?;
    let entry = format!(
        "guesswork ({VERSION}) unstable; urgency=medium\n\n  * Version {VERSION}.\n\n -- {}  {}\n",
        "The Guesswork contributors <guesswork@example.org>",
        output(&mut command(".", "git log -1 --format=%cD")?)?.trim()
    );
    fs::write(scratch.path().join("debian/changelog"), entry)?;
    for step in [
        "chmod -R go=rX debian/guesswork",
        "dpkg-shlibdeps debian/guesswork/usr/bin/guesswork",
        "dpkg-gencontrol -Pdebian/guesswork",
    ] {
        shell::run(command(".", step)?.current_dir(&scratch))?;
    }
    shell::run(
        command(".", "dpkg-deb --root-owner-group --build")?
            .arg(tree)
            .arg(dist),
    )
}
