//! Fetches what a fresh machine lacks.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{command, root, run};

pub fn npm_packages(folder: &str) -> Result<()> {
    let wanted = fs::read(root().join(folder).join("package-lock.json"))?;
    let stamp = root().join(folder).join("node_modules/.installed-from");
    if fs::read(&stamp).ok().as_ref() != Some(&wanted) {
        run(&mut command(folder, "npm ci --ignore-scripts")?)?;
        fs::write(stamp, wanted)?;
    }
    Ok(())
}

pub fn chromium() -> Result<PathBuf> {
    if let Some(named) = env::var_os("CHROMIUM") {
        return Ok(named.into());
    }
    // The headless shell opens a page for much less work than the whole browser does.
    let shell = "chromium-headless-shell";
    program(
        &[shell, "chromium", "chromium-browser", "google-chrome"],
        shell,
    )
    .context("the browser tests need Chromium or Chrome; if you have one, set CHROMIUM to its path")
}

/// The proxy tests run an nginx of their own, never the service that comes with the package.
pub fn nginx() -> Result<PathBuf> {
    program(&["openssl"], "openssl").context("the proxy tests need openssl for a certificate")?;
    if let Some(named) = env::var_os("NGINX") {
        return Ok(named.into());
    }
    // Only root has /usr/sbin on its PATH.
    program(&["nginx", "/usr/sbin/nginx"], "nginx-light")
        .context("the proxy tests need nginx; if you have one, set NGINX to its path")
}

/// Finds a program by any of its names, after installing its Debian package if that is allowed.
fn program(names: &[&str], package: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if let Some(found) = find() {
        return Ok(found);
    }
    let apt = |sudo: &str| {
        run(&mut command(".", &format!("{sudo} apt-get update"))?)?;
        let install = format!("{sudo} apt-get install --yes --no-install-recommends {package}");
        run(command(".", &install)?.env("DEBIAN_FRONTEND", "noninteractive"))
    };
    let installed = apt("").or_else(|_| apt("sudo --non-interactive"));
    let advice = format!("install it yourself; on Debian: sudo apt-get install {package}");
    installed.ok().and_then(|()| find()).context(advice)
}
