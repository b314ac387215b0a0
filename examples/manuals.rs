//! Writes the manual pages and shell completions under the folder given, for `make install`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

const COMPLETIONS: [(Shell, &str, &str, &str); 3] = [
    (Shell::Bash, "bash-completion/completions", "", ""),
    (Shell::Zsh, "zsh/site-functions", "_", ""),
    (Shell::Fish, "fish/vendor_completions.d", "", ".fish"),
];

fn main() -> io::Result<()> {
    let share = std::env::args_os().nth(1).map(PathBuf::from);
    let share = share.ok_or_else(|| io::Error::other("usage: manuals FOLDER"))?;
    for command in [squares_x11::command(), squares_cli::command()] {
        let (name, mut command) =
            (command.get_name().to_owned(), command.disable_help_subcommand(true));
        command.build();
        write_pages(&command, &share.join("man/man6"))?;
        for (shell, folder, prefix, suffix) in COMPLETIONS {
            let mut file = create(&share.join(folder), &format!("{prefix}{name}{suffix}"))?;
            clap_complete::generate(shell, &mut command, &name, &mut file);
        }
    }
    Ok(())
}

/// A page in section 6, the games, for a command and for each under it.
fn write_pages(command: &Command, folder: &Path) -> io::Result<()> {
    let page = Man::new(command.clone()).section("6");
    page.render(&mut create(folder, &page.get_filename())?)?;
    command.get_subcommands().try_for_each(|under| write_pages(under, folder))
}

fn create(folder: &Path, name: &str) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    File::create(folder.join(name))
}
