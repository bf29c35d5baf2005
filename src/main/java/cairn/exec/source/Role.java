package cairn.exec.source;

/** Whose a program is. That decides what it may read in the sandbox, and whether it may run without one. */
public enum Role {
    /** A student's program, or any other source from outside the problem. It reads only its own files. */
    OUTSIDER,
    /** A program of someone else's package. It reads that package. */
    PACKAGE,
    /** A program of the setter's own folder or plugin. It reads what the user can, since rounds share headers and modules. */
    SETTER
}
