package cairn.problem;

/** What a judge makes of a run. */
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

    public boolean exceedsALimit() {
        return this == TLE || this == MLE || this == OLE;
    }
}
