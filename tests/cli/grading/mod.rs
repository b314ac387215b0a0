//! `squares-cli generate`, `check` and `grade`, on real C programs.

#[cfg(target_os = "linux")]
mod building;
mod check;
mod class;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod decisions;
#[cfg(target_os = "linux")]
mod downloads;
#[cfg(target_os = "linux")]
mod fair_marks;
mod generate;
#[cfg(target_os = "linux")]
mod lateness;
#[cfg(target_os = "linux")]
mod layouts;
mod misbehaviour;
mod mistakes;
#[cfg(target_os = "linux")]
mod out_folder;
#[cfg(target_os = "linux")]
mod own_task;
#[cfg(target_os = "linux")]
mod page;
#[cfg(target_os = "linux")]
mod repairs;
mod reports;
#[cfg(target_os = "linux")]
mod reruns;
#[cfg(target_os = "linux")]
mod returning;
#[cfg(target_os = "linux")]
mod rosters;
#[cfg(target_os = "linux")]
mod students;
