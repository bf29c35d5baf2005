package cairn.problem;

/** How a judge calls a checker or a validator, and reads its verdict. */
public enum CheckerProtocol {
    /** INPUT OUTPUT ANSWER. Exit code 0 accepts, and {@code quitp} gives a share of the points. */
    TESTLIB("testlib's"),
    /** The same, but {@code quitp} gives the points themselves. */
    POLYGON("testlib's"),
    /** INPUT ANSWER FEEDBACK, with the output on standard input. 42 accepts, and 43 rejects. */
    KATTIS("Kattis's"),
    /** INPUT ANSWER OUTPUT. 0 accepts, and anything else rejects. */
    HUSTOJ("HUSTOJ's"),
    /** It opens the files input, user_out and answer, and prints a score out of 100. */
    SYZOJ("SYZOJ's"),
    /** INPUT OUTPUT ANSWER, the full score, and files for the score and the message. */
    LEMON("Lemon's");

    private final String owner;

    CheckerProtocol(String owner) {
        this.owner = owner;
    }

    /** As in "Kattis's convention". */
    public String title() {
        return owner + " convention";
    }
}
