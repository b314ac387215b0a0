//! All that differs between systems. Only `grade` needs what Windows lacks.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{
    Interrupts, LaunchError, ProcessGroup, SYSTEM_FOLDERS, Sandbox, TEMP_VARIABLE, Unprivileged,
    Usage, apart, check_file_rules, closed_to_others, crash_name, forbid_core_dumps, is_barred,
    is_executable, is_not_found, is_out_of_resources, is_root, keep_open_files_from_children,
    kill_with_offspring, launch_if_asked, make_private, open_in, open_to_others, raw_stdout,
    run_in, shell_command, was_killed,
};
#[cfg(windows)]
pub use windows::{Interrupts, apart, is_not_found, kill_with_offspring, raw_stdout, was_killed};
