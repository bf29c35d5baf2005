package cairn.problem;

/** The verdict of one run of a solution. */
public enum Verdict {
    AC,
    WA,
    /** The checker has given a part of the points. */
    PC,
    TLE,
    MLE,
    OLE,
    RE,
    CE,
    /** The checker or the interactor has failed, so there is no verdict. */
    JE;

    public boolean exceedsLimit() {
        return this == TLE || this == MLE || this == OLE;
    }
}
