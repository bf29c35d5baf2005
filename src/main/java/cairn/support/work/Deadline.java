package cairn.support.work;

/** The time, as {@link System#nanoTime} gives it, by which some work must end. */
public record Deadline(long nanos) {
    /** A deadline over twenty days away. */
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

    /** An earlier deadline, after this fraction of the remaining time. */
    public Deadline afterFraction(double fraction) {
        return in((long) (fraction * (double) millisLeft()));
    }
}
