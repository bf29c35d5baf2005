package cairn.input;

/** How many seeded random inputs a property test tries. */
public final class Rounds {
    private Rounds() {}

    /** The full number with {@code CI=true}, and otherwise a fifth. {@code -DroundsPercent=1000} gives ten times the full. */
    public static int of(int full) {
        return full * Integer.getInteger("roundsPercent", "true".equals(System.getenv("CI")) ? 100 : 20) / 100;
    }
}
