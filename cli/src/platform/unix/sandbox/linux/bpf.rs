//! From rules for system calls to a seccomp filter.
//!
//! seccompiler's own compiler has one answer for a whole filter, and no ranges of calls. Loading a
//! filter for each answer would cost more than a case takes to run.

use libc::{
    BPF_ABS, BPF_ALU, BPF_AND, BPF_JEQ, BPF_JGE, BPF_JGT, BPF_JMP, BPF_LD, BPF_RET, BPF_W, c_long,
};
use seccompiler::sock_filter;

/// The last call that the rules were written with in mind, `mseal`. Later ones, and x32's numbers
/// for the earlier ones, fail as on a kernel that lacks them.
const LAST_KNOWN_CALL: u32 = 462;

/// `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`. Another architecture numbers its calls otherwise.
const ARCHITECTURE: u32 = if cfg!(target_arch = "x86_64") { 0xc000_003e } else { 0xc000_00b7 };

/// So many rules are tried in turn.
const FEW_RULES: usize = 4;

/// Offsets in `struct seccomp_data`.
const CALL_AT: u32 = 0;
const ARCHITECTURE_AT: u32 = 4;
const ARGUMENTS_AT: u32 = 16;

/// A call that is not made, and returns `errno`. With 0 it seems to have worked.
pub struct Rule {
    pub call: c_long,
    pub errno: i32,
    pub when: Option<Condition>,
}

/// Whether the bits `mask` of an argument's lower half are among `values`, or are not.
#[derive(Clone)]
pub struct Condition {
    pub argument: u32,
    pub mask: u32,
    pub is_among: bool,
    pub values: Vec<u32>,
}

/// A filter that allows every call to which no rule applies. A call may have only one rule.
pub fn assemble(mut rules: Vec<Rule>) -> Vec<sock_filter> {
    let mut filter = vec![
        load(ARCHITECTURE_AT),
        jump(BPF_JEQ, ARCHITECTURE, 1, 0),
        step(BPF_RET, libc::SECCOMP_RET_KILL_PROCESS),
        load(CALL_AT),
        jump(BPF_JGT, LAST_KNOWN_CALL, 0, 1),
        fail(libc::ENOSYS),
    ];
    rules.sort_by_key(|rule| rule.call);
    filter.extend(search(&rules));
    filter
}

/// The steps that answer by these rules. They halve the rules first, as the kernel walks through a
/// filter for every call that there is when it loads it.
fn search(rules: &[Rule]) -> Vec<sock_filter> {
    if rules.len() > FEW_RULES {
        let (lower, upper) = rules.split_at(rules.len() / 2);
        let below = search(lower);
        let split = jump(BPF_JGE, upper[0].call as u32, below.len(), 0);
        return [vec![split], below, search(upper)].concat();
    }
    let test = |rule: &Rule| {
        let answer = answer(rule);
        [jump(BPF_JEQ, rule.call as u32, 0, answer.len())].into_iter().chain(answer)
    };
    rules.iter().flat_map(test).chain([allow()]).collect()
}

fn answer(rule: &Rule) -> Vec<sock_filter> {
    let refuse = fail(rule.errno);
    let Some(Condition { argument, mask, is_among, values }) = &rule.when else {
        return vec![refuse];
    };
    let mut steps = vec![load(ARGUMENTS_AT + 8 * argument), step(BPF_ALU | BPF_AND, *mask)];
    // A match skips the other values, and the answer for no match.
    let skips = (1..=values.len()).rev();
    steps.extend(values.iter().zip(skips).map(|(value, skip)| jump(BPF_JEQ, *value, skip, 0)));
    steps.extend(if *is_among { [allow(), refuse] } else { [refuse, allow()] });
    steps
}

fn allow() -> sock_filter {
    step(BPF_RET, libc::SECCOMP_RET_ALLOW)
}

fn step(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn load(offset: u32) -> sock_filter {
    step(BPF_LD | BPF_W | BPF_ABS, offset)
}

fn fail(errno: i32) -> sock_filter {
    step(BPF_RET, libc::SECCOMP_RET_ERRNO | errno as u32)
}

/// Compares what was loaded with `value`, and skips so many steps if that holds, or if not.
fn jump(comparison: u32, value: u32, if_so: usize, if_not: usize) -> sock_filter {
    let [jt, jf] = [if_so, if_not].map(|skip| skip.try_into().expect("the rules are few"));
    sock_filter { jt, jf, ..step(BPF_JMP | comparison, value) }
}
