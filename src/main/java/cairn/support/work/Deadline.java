package cairn.support.work;

/** When some work must end. */
public record Deadline(long nanos) {
    /** In over twenty days. */
    public static final Deadline NEVER = in(Integer.MAX_VALUE);

    public static Deadline in(long millis) {
        return new Deadline(System.nanoTime() + millis * 1_000_000);
    }

    public long millisLeft() {
        return Math.max(0, (nanos - System.nanoTime()) / 1_000_000);
    }

    public boolean hasPassed() {
        return millisLeft() == 0;
    }

    /** The end of this share of the time that is left. */
    public Deadline share(double part) {
        return in((long) (part * (double) millisLeft()));
    }
}
