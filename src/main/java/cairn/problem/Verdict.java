package cairn.problem;

/** What a judge makes of a run. */
public enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    OLE,
    RE,
    CE;

    public boolean exceedsALimit() {
        return this == TLE || this == MLE || this == OLE;
    }
}
