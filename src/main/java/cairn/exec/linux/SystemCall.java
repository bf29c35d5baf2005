package cairn.exec.linux;

import java.util.List;

/** The Linux system calls that cairn makes or filters, with their numbers on x86-64 and on 64-bit Arm. Arm lacks those with -1. */
enum SystemCall {
    ADD_KEY(248, 217),
    BIND(49, 200),
    BPF(321, 280),
    CAPGET(125, 90),
    CAPSET(126, 91),
    CHDIR(80, 49),
    CHMOD(90, -1),
    CHOWN(92, -1),
    CLONE(56, 220),
    CLOSE(3, 57),
    CONNECT(42, 203),
    DUP3(292, 24),
    EXECVE(59, 221),
    EXIT_GROUP(231, 94),
    FALLOCATE(285, 47),
    FANOTIFY_INIT(300, 262),
    FCHMOD(91, 52),
    FCHMODAT(268, 53),
    FCHOWN(93, 55),
    FCHOWNAT(260, 54),
    FCNTL(72, 25),
    FORK(57, -1),
    FREMOVEXATTR(199, 16),
    FSETXATTR(190, 7),
    FUTIMESAT(261, -1),
    GETPID(39, 172),
    GETRUSAGE(98, 165),
    GETXATTR(191, 8),
    INOTIFY_ADD_WATCH(254, 27),
    IOCTL(16, 29),
    IOPRIO_SET(251, 30),
    KEYCTL(250, 219),
    KILL(62, 129),
    LANDLOCK_ADD_RULE(445, 445),
    LANDLOCK_CREATE_RULESET(444, 444),
    LANDLOCK_RESTRICT_SELF(446, 446),
    LCHOWN(94, -1),
    LGETXATTR(192, 9),
    LREMOVEXATTR(198, 15),
    LSETXATTR(189, 6),
    MIGRATE_PAGES(256, 238),
    MOVE_PAGES(279, 239),
    MQ_OPEN(240, 180),
    MQ_UNLINK(241, 181),
    MSGCTL(71, 187),
    MSGGET(68, 186),
    MSGRCV(70, 188),
    MSGSND(69, 189),
    OPEN(2, -1),
    OPENAT(257, 56),
    OPEN_BY_HANDLE_AT(304, 265),
    PERF_EVENT_OPEN(298, 241),
    PIDFD_OPEN(434, 434),
    PIPE2(293, 59),
    PPOLL(271, 73),
    PRCTL(157, 167),
    PRLIMIT64(302, 261),
    PROCESS_VM_READV(310, 270),
    PROCESS_VM_WRITEV(311, 271),
    PTRACE(101, 117),
    READ(0, 63),
    REMOVEXATTR(197, 14),
    REQUEST_KEY(249, 218),
    RT_SIGACTION(13, 134),
    RT_SIGPROCMASK(14, 135),
    RT_SIGQUEUEINFO(129, 138),
    RT_TGSIGQUEUEINFO(297, 240),
    SCHED_SETAFFINITY(203, 122),
    SCHED_SETATTR(314, 274),
    SCHED_SETPARAM(142, 118),
    SCHED_SETSCHEDULER(144, 119),
    SECCOMP(317, 277),
    SEMCTL(66, 191),
    SEMGET(64, 190),
    SEMOP(65, 193),
    SEMTIMEDOP(220, 192),
    SETNS(308, 268),
    SETPGID(109, 154),
    SETPRIORITY(141, 140),
    SETSID(112, 157),
    SETXATTR(188, 5),
    SHMAT(30, 196),
    SHMCTL(31, 195),
    SHMGET(29, 194),
    SOCKET(41, 198),
    SOCKETPAIR(53, 199),
    SYSLOG(103, 116),
    TGKILL(234, 131),
    TKILL(200, 130),
    TRUNCATE(76, 45),
    UNSHARE(272, 97),
    USERFAULTFD(323, 282),
    UTIME(132, -1),
    UTIMENSAT(280, 88),
    UTIMES(235, -1),
    VFORK(58, -1),
    WAIT4(61, 260),
    WRITE(1, 64);

    static final List<SystemCall> STARTING_A_THREAD = List.of(CLONE, FORK, VFORK);

    /** The first argument of each is the target. */
    static final List<SystemCall> SIGNALLING = List.of(KILL, TKILL, TGKILL, RT_SIGQUEUEINFO, RT_TGSIGQUEUEINFO);

    /** The first argument of each is the process, or 0 for the caller. */
    static final List<SystemCall> TUNING_A_PROCESS =
            List.of(PRLIMIT64, SCHED_SETAFFINITY, SCHED_SETATTR, SCHED_SETPARAM, SCHED_SETSCHEDULER);

    static final List<SystemCall> REACHING_INTO_PROCESSES =
            List.of(PTRACE, PROCESS_VM_READV, PROCESS_VM_WRITEV, MIGRATE_PAGES, MOVE_PAGES, IOPRIO_SET);
    static final List<SystemCall> OUTLASTING_A_RUN = List.of(
            SHMGET,
            SHMAT,
            SHMCTL,
            MSGGET,
            MSGSND,
            MSGRCV,
            MSGCTL,
            SEMGET,
            SEMOP,
            SEMTIMEDOP,
            SEMCTL,
            MQ_OPEN,
            MQ_UNLINK,
            ADD_KEY,
            REQUEST_KEY,
            KEYCTL);
    static final List<SystemCall> EXPOSING_THE_KERNEL =
            List.of(UNSHARE, SETNS, BPF, PERF_EVENT_OPEN, USERFAULTFD, SYSLOG, SECCOMP);
    static final List<SystemCall> SETTING_MODE_OR_DATES = List.of(CHMOD, FCHMOD, FCHMODAT, UTIMENSAT);
    static final List<SystemCall> SETTING_THE_OWNER = List.of(CHOWN, FCHOWN, LCHOWN, FCHOWNAT);
    static final List<SystemCall> PASSING_LANDLOCK_BY =
            List.of(UTIME, UTIMES, FUTIMESAT, TRUNCATE, OPEN_BY_HANDLE_AT, INOTIFY_ADD_WATCH, FANOTIFY_INIT);
    static final List<SystemCall> ON_ATTRIBUTES =
            List.of(GETXATTR, LGETXATTR, SETXATTR, LSETXATTR, FSETXATTR, REMOVEXATTR, LREMOVEXATTR, FREMOVEXATTR);

    private final int onX86;
    private final int onArm;

    SystemCall(int onX86, int onArm) {
        this.onX86 = onX86;
        this.onArm = onArm;
    }

    int number() {
        return LauncherProgram.IS_ARM ? onArm : onX86;
    }
}
