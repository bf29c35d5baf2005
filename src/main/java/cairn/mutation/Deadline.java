package cairn.mutation;

/** When some work must end. */
record Deadline(long nanos) {
    static Deadline in(long millis) {
        return new Deadline(System.nanoTime() + millis * 1_000_000);
    }

    long millisLeft() {
        return Math.max(0, (nanos - System.nanoTime()) / 1_000_000);
    }

    boolean hasPassed() {
        return millisLeft() == 0;
    }

    /** The end of this share of the time that is left. */
    Deadline share(double part) {
        return in((long) (part * (double) millisLeft()));
    }
}
