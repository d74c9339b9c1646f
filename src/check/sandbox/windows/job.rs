//! Starts, measures and ends a program together with all processes that it starts.
#![allow(unsafe_code)]

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, ExitStatus};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::Diagnostics::ToolHelp as snapshots;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::{JobObjects as jobs, Threading as threads};

use super::handles::{checked, owned};
use crate::check::sandbox::launch::Launch;
use crate::check::sandbox::limits::TraceSignal;
use crate::check::sandbox::run::Usage;

/// When every processor is busy, a program that waits for one looks idle. Then only its wall time
/// divided by this counts as idle.
const UNKNOWN_IDLE_SHARE: u32 = 20;
/// The most processes of a job whose memory is measured.
const MOST_MEASURED: usize = 64;
/// How long we wait for a process to end after killing it.
const ENDING_MILLISECONDS: u32 = 5000;

/// A running program. Dropping it ends the program and all that it started.
pub struct Job {
    pub child: Child,
    handle: OwnedHandle,
    /// The job's other processes. An open handle lets us read a process's usage after it has ended.
    members: HashMap<u32, OwnedHandle>,
    machine_idle: Duration,
}

impl Job {
    pub(super) fn start(launch: &Launch, input: File) -> io::Result<Self> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let class = jobs::JobObjectExtendedLimitInformation;
        let size = size_of_val(&limits) as u32;
        // The program starts suspended, so it can start no child before it is in the job. It has
        // its own process group, so it does not get our Ctrl-C, which would look like a crash.
        let flags = threads::CREATE_SUSPENDED | threads::CREATE_NEW_PROCESS_GROUP;
        // SAFETY: the handles are live, and the pointer is to the class's type, of that size.
        unsafe {
            let handle = owned(jobs::CreateJobObjectW(null(), null()))?;
            let raw = handle.as_raw_handle();
            checked(jobs::SetInformationJobObject(raw, class, (&raw const limits).cast(), size))?;
            let child = launch.command(input).creation_flags(flags).spawn()?;
            let job = Self { child, handle, members: HashMap::new(), machine_idle: machine_idle() };
            checked(jobs::AssignProcessToJobObject(raw, job.child.as_raw_handle()))?;
            resume(job.child.id())?;
            Ok(job)
        }
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// What all processes of the job have used so far. `before` was measured `gap` ago.
    pub fn sample(&mut self, before: Usage, gap: Duration) -> Usage {
        self.find_members();
        let mut usage = before.max(self.usage());
        let earlier = std::mem::replace(&mut self.machine_idle, machine_idle());
        // A program that did not run while a processor was free had nothing to run.
        if usage.cpu == before.cpu {
            let free_time = self.machine_idle.saturating_sub(earlier);
            usage.idle += free_time.clamp(gap / UNKNOWN_IDLE_SHARE, gap);
        }
        usage
    }

    /// Windows has no such signals.
    pub fn send(&self, _signal: TraceSignal) {}

    /// Ends every process of the job, and says how the first one ended.
    pub fn finish(&mut self) -> io::Result<(ExitStatus, Usage)> {
        self.find_members();
        // SAFETY: the handles are live. Ending is asynchronous, and until then files stay locked.
        unsafe {
            jobs::TerminateJobObject(self.handle.as_raw_handle(), 1);
            for member in self.members.values() {
                threads::WaitForSingleObject(member.as_raw_handle(), ENDING_MILLISECONDS);
            }
        }
        // The first process is still running if it could not be added to the job.
        let _ = self.child.kill();
        Ok((self.child.wait()?, self.usage()))
    }

    /// Only Linux lets us tell.
    pub fn has_asked_for_too_much_memory(&self, _status: ExitStatus) -> bool {
        false
    }

    fn find_members(&mut self) {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
        #[repr(C)]
        struct List {
            assigned: u32,
            listed: u32,
            ids: [usize; MOST_MEASURED],
        }

        let empty = List { assigned: 0, listed: 0, ids: [0; MOST_MEASURED] };
        let list = self.query(jobs::JobObjectBasicProcessIdList, empty);
        let rights = threads::PROCESS_QUERY_LIMITED_INFORMATION
            | threads::PROCESS_VM_READ
            | threads::PROCESS_SYNCHRONIZE;
        for id in list.ids.into_iter().take(list.listed as usize).map(|id| id as u32) {
            if id != self.child.id() && !self.members.contains_key(&id) {
                // SAFETY: the handle is new.
                let member = unsafe { owned(threads::OpenProcess(rights, false.into(), id)) };
                if let Ok(member) = member {
                    self.members.insert(id, member);
                }
            }
        }
    }

    /// Memory is the working set, as on Linux. The job's own figure counts untouched arrays too.
    fn usage(&self) -> Usage {
        let nothing = jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let times = self.query(jobs::JobObjectBasicAccountingInformation, nothing);
        let mut together = 0;
        let mut largest = 0;
        let others = self.members.values().map(OwnedHandle::as_raw_handle);
        for process in others.chain([self.child.as_raw_handle()]) {
            let mut memory = PROCESS_MEMORY_COUNTERS::default();
            // SAFETY: the handle is live, and the pointer is to a value of that size.
            unsafe { K32GetProcessMemoryInfo(process, &mut memory, size_of_val(&memory) as u32) };
            together += memory.WorkingSetSize;
            largest = largest.max(memory.PeakWorkingSetSize);
        }
        let cpu = duration((times.TotalUserTime + times.TotalKernelTime) as u64);
        Usage { cpu, idle: Duration::ZERO, peak_bytes: Some(together.max(largest) as u64) }
    }

    /// Asks Windows to fill `facts`, which must be the struct of plain numbers that `class` names.
    /// On failure, `facts` is returned unchanged.
    fn query<T>(&self, class: jobs::JOBOBJECTINFOCLASS, mut facts: T) -> T {
        let job = self.handle.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: the handle is live, and the pointer is to a value of that size.
        unsafe {
            jobs::QueryInformationJobObject(job, class, (&raw mut facts).cast(), size, null_mut())
        };
        facts
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// Lets a suspended process run. The standard library does not hand out its thread.
fn resume(process: u32) -> io::Result<()> {
    let size = size_of::<snapshots::THREADENTRY32>() as u32;
    let mut entry = snapshots::THREADENTRY32 { dwSize: size, ..Default::default() };
    // SAFETY: each handle is new, and `entry` holds its own size before each call.
    unsafe {
        let all = owned(snapshots::CreateToolhelp32Snapshot(snapshots::TH32CS_SNAPTHREAD, 0))?;
        checked(snapshots::Thread32First(all.as_raw_handle(), &mut entry))?;
        while entry.th32OwnerProcessID != process {
            entry.dwSize = size;
            checked(snapshots::Thread32Next(all.as_raw_handle(), &mut entry))?;
        }
        let right = threads::THREAD_SUSPEND_RESUME;
        let thread = owned(threads::OpenThread(right, false.into(), entry.th32ThreadID))?;
        checked((threads::ResumeThread(thread.as_raw_handle()) != u32::MAX).into())
    }
}

/// How long the processors have had nothing to do, added up.
fn machine_idle() -> Duration {
    let mut idle = FILETIME::default();
    // SAFETY: the pointer is to a live value, and the other two may be null.
    unsafe { threads::GetSystemTimes(&mut idle, null_mut(), null_mut()) };
    duration(u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime))
}

/// Windows counts in units of 100 nanoseconds.
fn duration(units: u64) -> Duration {
    Duration::from_micros(units / 10)
}
