/* Makes each call that the filter has a rule for, and names those on which it is wrong. A refused call
   fails with ENOSYS, which the kernel itself never says of these. The arguments make each one harmless.
   ANY is the id of a process that does not exist. */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#define ANY 0x7ffffff0
#define IS_REFUSED(...) (syscall(__VA_ARGS__, 0L, 0L, 0L, 0L, 0L, 0L) == -1 && errno == ENOSYS)
#define ALLOWED(call, ...) if (IS_REFUSED(SYS_##call, __VA_ARGS__)) puts("refused: " #call " " #__VA_ARGS__)
#define REFUSED(call, ...) if (!IS_REFUSED(SYS_##call, __VA_ARGS__)) puts("allowed: " #call " " #__VA_ARGS__)
#define HARMLESS(call) ALLOWED(call, -1L, -1L, -1L, -1L, -1L)

int main(void) {
    long own = getpid();
    ALLOWED(openat, -1, "x", O_RDONLY);
    ALLOWED(openat, -1, "x", O_WRONLY | O_TRUNC);
    ALLOWED(openat, -1, "x", O_RDWR | O_TRUNC);
    REFUSED(openat, -1, "x", O_RDONLY | O_TRUNC);
    REFUSED(openat, -1, "x", 3);
#ifdef SYS_open
    ALLOWED(open, "x", O_RDONLY);
    ALLOWED(open, "x", O_WRONLY | O_TRUNC);
    REFUSED(open, "x", O_RDONLY | O_TRUNC);
#endif
    /* The kernel finds each of these sets of flags invalid. */
    ALLOWED(clone, CLONE_THREAD | CLONE_FILES);
    REFUSED(clone, CLONE_THREAD);
    REFUSED(clone, CLONE_SIGHAND | CLONE_FILES);
    REFUSED(clone, CLONE_THREAD | CLONE_FILES | CLONE_NEWUSER);
    ALLOWED(mmap, 0L, 0L, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1);
    ALLOWED(mmap, 0L, 0L, PROT_READ, MAP_SHARED, -1);
    REFUSED(mmap, 0L, 0L, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1);
    ALLOWED(getpgid, 0);
    ALLOWED(getpgid, own);
    REFUSED(getpgid, ANY);
    ALLOWED(kill, own);
    ALLOWED(kill, -own);
    ALLOWED(kill, 0);
    REFUSED(kill, ANY);
    ALLOWED(tgkill, own, own);
    REFUSED(tgkill, ANY, ANY);
    ALLOWED(tkill, own);
    REFUSED(tkill, ANY);
    ALLOWED(prlimit64, 0);
    ALLOWED(prlimit64, own);
    REFUSED(prlimit64, ANY);
    ALLOWED(prctl, PR_SET_NAME);
    ALLOWED(prctl, PR_GET_NAME);
    ALLOWED(prctl, PR_SVE_GET_VL);
    REFUSED(prctl, PR_SET_PDEATHSIG, -1L);
    REFUSED(prctl, PR_SET_DUMPABLE, -1L);
    ALLOWED(ioctl, -1, TCGETS);
    ALLOWED(ioctl, -1, FIONREAD);
    ALLOWED(ioctl, -1, FIONBIO);
    ALLOWED(ioctl, -1, FIOCLEX);
    ALLOWED(ioctl, -1, FIONCLEX);
    REFUSED(ioctl, -1, TIOCSTI);
    REFUSED(ioctl, -1, FIOSETOWN);
    ALLOWED(fcntl, -1, F_DUPFD);
    ALLOWED(fcntl, -1, F_DUPFD_CLOEXEC);
    ALLOWED(fcntl, -1, F_GETFD);
    ALLOWED(fcntl, -1, F_SETFD);
    ALLOWED(fcntl, -1, F_GETFL);
    ALLOWED(fcntl, -1, F_SETFL);
    REFUSED(fcntl, -1, F_SETOWN);
    REFUSED(fcntl, -1, F_SETLK);
    REFUSED(fcntl, -1, F_SETPIPE_SZ);

    /* Those that need no rule on their arguments, but for the few that would end or block this run. */
    HARMLESS(read); HARMLESS(readv); HARMLESS(pread64); HARMLESS(write); HARMLESS(writev);
    HARMLESS(pwrite64); HARMLESS(lseek); HARMLESS(close); HARMLESS(close_range); HARMLESS(dup);
    HARMLESS(dup3); HARMLESS(fstat); HARMLESS(newfstatat); HARMLESS(statx); HARMLESS(statfs);
    HARMLESS(fstatfs); HARMLESS(faccessat); HARMLESS(faccessat2); HARMLESS(readlinkat);
    HARMLESS(getdents64); HARMLESS(getcwd); HARMLESS(chdir); HARMLESS(fchdir); HARMLESS(umask);
    HARMLESS(mkdirat); HARMLESS(unlinkat); HARMLESS(renameat2); HARMLESS(linkat);
    HARMLESS(ftruncate); HARMLESS(fsync); HARMLESS(fdatasync); HARMLESS(pipe2);
    HARMLESS(socketpair); HARMLESS(recvfrom); HARMLESS(eventfd2); HARMLESS(ppoll);
    HARMLESS(pselect6); HARMLESS(epoll_create1); HARMLESS(epoll_ctl); HARMLESS(epoll_pwait);
    HARMLESS(brk); ALLOWED(mremap, 0L); HARMLESS(munmap); HARMLESS(mprotect); HARMLESS(madvise);
    HARMLESS(msync); HARMLESS(set_tid_address); HARMLESS(set_robust_list); HARMLESS(rseq);
    HARMLESS(sched_yield); HARMLESS(execve); HARMLESS(sched_getaffinity); HARMLESS(personality);
    HARMLESS(wait4); HARMLESS(waitid); HARMLESS(rt_sigaction); HARMLESS(rt_sigprocmask);
    HARMLESS(rt_sigsuspend); HARMLESS(rt_sigtimedwait); HARMLESS(sigaltstack);
    HARMLESS(restart_syscall); HARMLESS(setitimer); HARMLESS(getitimer); HARMLESS(nanosleep);
    HARMLESS(clock_nanosleep); HARMLESS(clock_gettime); HARMLESS(clock_getres);
    HARMLESS(gettimeofday); HARMLESS(times); HARMLESS(getpid); HARMLESS(getppid); HARMLESS(gettid);
    HARMLESS(getuid); HARMLESS(geteuid); HARMLESS(getgid); HARMLESS(getegid); HARMLESS(getgroups);
    HARMLESS(getrusage); HARMLESS(uname); HARMLESS(sysinfo); HARMLESS(getrandom); HARMLESS(getcpu);
#ifdef __x86_64__
    HARMLESS(creat); HARMLESS(stat); HARMLESS(lstat); HARMLESS(access); HARMLESS(readlink);
    HARMLESS(mkdir); HARMLESS(rmdir); HARMLESS(unlink); HARMLESS(rename); HARMLESS(renameat);
    HARMLESS(link); HARMLESS(dup2); HARMLESS(pipe); HARMLESS(poll); HARMLESS(select);
    HARMLESS(epoll_wait); HARMLESS(arch_prctl); HARMLESS(alarm); HARMLESS(time); HARMLESS(getpgrp);
    HARMLESS(getrlimit); HARMLESS(setrlimit);
#endif

    /* What is on no list. Each would let a program out, or hide its memory or itself. */
    REFUSED(socket, -1);
    REFUSED(connect, -1);
    REFUSED(sendmsg, -1);
    REFUSED(ptrace, -1L, ANY);
    REFUSED(process_vm_readv, ANY);
    REFUSED(pidfd_open, ANY);
    REFUSED(io_uring_setup, 0);
    REFUSED(memfd_create, 0L);
    REFUSED(shmget, 0, 0L);
    REFUSED(setsid, 0);
    REFUSED(setpgid, ANY);
    REFUSED(unshare, -1);
    REFUSED(symlinkat, 0L);
    REFUSED(fchmod, -1);
    REFUSED(truncate, 0L);
    REFUSED(openat2, -1);
    REFUSED(fallocate, -1);
    puts("NO");
}
